import { byId } from '../collections.ts';
import {
  glossOf,
  type Basis,
  type Concept,
  type Language,
  type Pair,
  type Source,
  type Table,
  type Tables,
  type Word,
} from '../lexicon/records.ts';
import {
  describeMissing,
  REFERENCES,
  type Listed,
  type RunBody,
  type RunHeader,
  type RunKind,
  type RunState,
  type RunSummary,
} from '../runs/index.ts';
import { count } from '../text/normalise.ts';
import { note, warning, type Block, type Inline } from './document.ts';
import type { Recipe, Section } from './recipe.ts';

export const REPORT_TABLES = [
  'language',
  'concept',
  'word',
  'cognateSet',
  'member',
  'pair',
  'borrowing',
  'comment',
  'source',
  'resource',
] as const;

/** Who gave a verdict that stands. */
export interface Credit {
  annotator: string;
  time: number;
  basis: Basis;
  /** Whether merged copies disagree about it, and nobody has settled that. */
  disputed: boolean;
}

export interface Authorship extends Partial<Record<'meaning' | 'relation', Credit>> {
  /** Everyone who has worked on the record, its maker first. */
  annotators: string[];
}

export interface ProjectFacts extends Tables<(typeof REPORT_TABLES)[number]> {
  name: string;
  version: string;
  time: number;
  /** Those between colleagues that nobody has settled. */
  conflicts: number;
  /** For each corpus that Kinword aligned by sentence, by its hash, the doubtful places that nobody has checked. */
  doubtful: Map<string, number>;
  authorship: (table: Table, id: string) => Authorship;
  /** Newest first, each with its options and figures. */
  runs: RunSummary[];
}

export const isoDate = (time: number): string => new Date(time).toLocaleDateString('sv');

/** A report as it is being written: the project's records, and what the sections so far have used and cited. */
export class Draft {
  readonly facts: ProjectFacts;
  readonly recipe: Recipe;
  readonly words: Map<string, Word>;
  readonly languages: Map<string, Language>;
  /** The sentences of the methods paragraph, and the entries of the bibliography. */
  readonly methods = new Set<string>();
  readonly references = new Set<string>();
  /** The runs whose figures the report shows, by ID. */
  readonly shownRuns = new Map<string, RunHeader & Partial<RunState>>();
  readonly #concepts: Map<string, Concept>;
  readonly #sources: Map<string, Source>;
  readonly #previewed: number;

  /** A preview shows only the first few entries of a section. */
  constructor(facts: ProjectFacts, recipe: Recipe, previewed = Infinity) {
    [this.facts, this.recipe, this.#previewed] = [facts, recipe, previewed];
    [this.words, this.languages, this.#concepts] = [byId(facts.word), byId(facts.language), byId(facts.concept)];
    this.#sources = new Map(facts.source.map((source) => [source.key, source]));
  }

  /**
   * The runs of a kind that a section shows, oldest first: those that it lists, else those that have a name, else the
   * latest. With `subjectOf`, that choice is made for each subject, such as a pair of languages.
   */
  runsFor<Body extends RunBody>(
    { kind, schema }: RunKind<Body>,
    section: Pick<Section, 'runs'>,
    subjectOf: (run: Listed<Body>) => string = () => '',
  ): Listed<Body>[] {
    const all = this.facts.runs
      .filter((run) => run.kind === kind && run.readable)
      .map((run): Listed<Body> => ({ ...schema.parse(run), ...run }));
    const listed = all.filter(({ id }) => section.runs.includes(id));
    const usual = (own: Listed<Body>[]) => {
      const named = own.filter(({ name }) => name);
      return named.length ? named : [own.find(({ stale }) => !stale) ?? own[0]!];
    };
    const chosen = section.runs.length ? listed : [...Map.groupBy(all, subjectOf).values()].flatMap(usual);
    // Two runs may differ only in when they were made.
    const dated = (run: Listed<Body>) => `${run.title}, ${new Date(run.time).toLocaleString('sv')}`;
    const isTwin = (run: Listed<Body>) => chosen.some(({ id, title }) => id !== run.id && title === run.title);
    return chosen.map((run) => (isTwin(run) ? { ...run, title: dated(run) } : run)).reverse();
  }

  /** Puts a run's own account into Methods, and gives the warnings that must stand before its figures. */
  show(run: RunHeader & Partial<RunState>): Block[] {
    this.shownRuns.set(run.id, run);
    for (const entry of run.method.references) this.references.add(entry);
    const stale = `Out of date: these results were computed on ${isoDate(run.time)}. ${run.changes?.join(' ')} Run the analysis again before citing them.`;
    return [run.stale && stale, describeMissing(run)].flatMap((text) => (text ? warning(text) : []));
  }

  cite(work: keyof typeof REFERENCES): string {
    this.references.add(REFERENCES[work][1]);
    return REFERENCES[work][0];
  }

  /** A source of the project's, written as in CLDF: "key" or "key[pages]". */
  citeSource(mention: string): string {
    const [, key = mention, pages] = /^(.*?)\[(.*)\]$/.exec(mention) ?? [];
    const citation = this.#sources.get(key)?.citation;
    if (!citation) return mention;
    this.references.add(citation);
    const [, authors, year] = /^(.*?)\. (\d{4})\./.exec(citation) ?? [];
    const names = authors?.split(' & ').map((name) => name.split(',')[0]) ?? [];
    const short = year ? `${names.length > 2 ? `${names[0]} et al.` : names.join(' & ')} ${year}` : key;
    return pages ? `${short}: ${pages}` : short;
  }

  languageName(word: Word): string {
    const language = this.languages.get(word.language);
    return language?.name || language?.tag || 'Unknown language';
  }

  meaningOf(word: Word): string {
    return glossOf(word) || (this.#concepts.get(word.concept)?.name ?? '');
  }

  /** Of one chosen language, a pair needs one word; of several, both. */
  showsLanguages(...ids: string[]): boolean {
    const chosen = this.recipe.filter.languages;
    return chosen.length > 1 ? ids.every((id) => chosen.includes(id)) : chosen.every((id) => ids.includes(id));
  }

  showsTags(...tags: string[]): boolean {
    return overlaps(this.recipe.filter.tags, tags);
  }

  showsWorkOf(...annotators: string[]): boolean {
    return overlaps(this.recipe.filter.annotators, annotators);
  }

  showsEditsOf(table: Table, id: string): boolean {
    return !this.recipe.filter.annotators.length || this.showsWorkOf(...this.facts.authorship(table, id).annotators);
  }

  showsPair(pair: Pair): boolean {
    const [a, b] = [this.words.get(pair.a), this.words.get(pair.b)];
    return (
      a !== undefined &&
      b !== undefined &&
      this.showsLanguages(a.language, b.language) &&
      this.showsTags(...pair.tags, ...a.tags, ...b.tags) &&
      overlaps(this.recipe.filter.verdicts, [pair.relation, pair.meaning]) &&
      this.showsEditsOf('pair', pair.id)
    );
  }

  /** The items that a section has room for, and a note on those left out. */
  limited<T>(items: T[], section: Pick<Section, 'limit'>, noun: string): { shown: T[]; rest: Block[] } {
    const wanted = Math.min(items.length, section.limit || Infinity);
    const shown = items.slice(0, Math.min(wanted, this.#previewed));
    const texts: Inline[] = [];
    if (shown.length < wanted) texts.push(`The preview stops here. The exported report has ${count(wanted, noun)}.`);
    else if (wanted < items.length) texts.push(`These are the first ${wanted} of ${count(items.length, noun)}.`);
    return { shown, rest: texts.map((text) => note(text)) };
  }
}

const overlaps = (chosen: readonly string[], values: readonly string[]) =>
  !chosen.length || values.some((value) => chosen.includes(value));
