import { pairKey, range, unique } from '#core/collections.ts';
import type { CorpusUsed, ReferenceChoice } from '#core/density/run.ts';
import type { Stretch } from '#core/corpus/misalignment.ts';
import { UserError } from '#core/errors.ts';
import type { Resource } from '#core/lexicon/records.ts';
import { identifyLanguage, type LanguageName } from '#core/text/languages.ts';
import { slug } from '#core/text/normalise.ts';
import { closestVariety, type Corpus } from '#db/corpus/corpus.ts';
import type { Store } from '#db/store.ts';
import { declarationIn, editionOf } from '#models/declaration.ts';
import { openCorpus } from '../resources/texts.ts';
import type { Job } from '../runtime/job.ts';

/** A language as it is counted: with the voice that the project gives it, or '' for the usual one. */
export interface VoicedLanguage extends LanguageName {
  voice: string;
}

/** Aligned lines in several languages. */
export interface ReferenceCorpus extends CorpusUsed {
  /** Names its lines in the cache. */
  key: string;
  languages: LanguageName[];
  totalLines: number;
  lines(language: LanguageName): string[];
  /** For each of those lines, whether the two languages seem to be out of step there. */
  misaligned(a: LanguageName, b: LanguageName): boolean[];
}

/** Of a larger corpus, this many lines are read, in runs spread evenly through it. */
const [MOST_LINES, RUN] = [50_000, 100];

function sampledLines(total: number): number[] {
  if (total <= MOST_LINES) return range(total);
  return range(MOST_LINES).map((i) => Math.floor((Math.floor(i / RUN) * RUN * total) / MOST_LINES) + (i % RUN));
}

function ofCorpus(corpus: Corpus): ReferenceCorpus {
  const { name, hash, manifest } = corpus;
  const sample = sampledLines(manifest.sentences);
  return {
    name,
    hash,
    key: hash,
    languages: manifest.sides.map(({ tag, name }) => ({ tag, name })),
    totalLines: manifest.sentences,
    lines(language) {
      const text = corpus.text(language);
      return sample.map((line) => text.sentence(line));
    },
    misaligned(a, b) {
      const stretches: Stretch[] = manifest.misaligned[pairKey(corpus.text(a).hash, corpus.text(b).hash)] ?? [];
      return sample.map((line) => stretches.some(([from, to]) => line >= from && line < to));
    },
  };
}

export const BUILT_IN_LANGUAGES = 'en fr es it pt ro ca de nl da sv pl cs sk sl hr bg ru uk el hu fi tr'
  .split(' ')
  .map(identifyLanguage);

export const DECLARATION = { kind: 'built-in reference', name: 'Universal Declaration of Human Rights', hash: '' };

/** The Universal Declaration of Human Rights, a paragraph a line. An article divided otherwise than in English is left empty. */
function declaration(language?: LanguageName): ReferenceCorpus {
  const english = declarationIn('en').articles;
  const lines = (wanted: LanguageName) => {
    const { articles } = declarationIn(wanted.tag);
    return [...english].flatMap(([number, { length }]) => {
      const own = articles.get(number);
      return own?.length === length ? own : range(length).map(() => '');
    });
  };
  const extra = language && !closestVariety(BUILT_IN_LANGUAGES, language) && editionOf(language.tag) ? [language] : [];
  return {
    name: 'the Universal Declaration of Human Rights (built in)',
    hash: '',
    key: 'udhr',
    languages: [...BUILT_IN_LANGUAGES, ...extra],
    totalLines: [...english.values()].flat().length,
    lines,
    misaligned: () => [],
  };
}

/** The project's corpora that a choice stands for, or undefined if it stands for the built-in reference. */
export function chosenCorpora(store: Store, choice: ReferenceChoice, language?: LanguageName): Resource[] | undefined {
  const { corpus, genre, builtIn } = choice;
  const all = store.where('resource', 'kind', ['corpus']);
  if (builtIn || (!all.length && !corpus && !genre)) return undefined;
  const found = all.filter((own) =>
    corpus ? own.name.toLowerCase() === corpus.toLowerCase() : !genre || slug(own.genre) === slug(genre),
  );
  if (found.length) return found.filter((own) => !language || closestVariety(own.languages, language));
  const listed = (field: 'name' | 'genre') => unique(all.flatMap((own) => own[field] || [])).join(', ') || 'none';
  throw new UserError(
    corpus
      ? `There is no corpus "${corpus}", only: ${listed('name')}.`
      : `No corpus has the genre "${genre}". The genres are: ${listed('genre')}.`,
  );
}

/** The corpora chosen; with a language, those that have it. */
export function parallelsFor(
  job: Job,
  store: Store | undefined,
  source: ReferenceChoice,
  language?: LanguageName,
): ReferenceCorpus[] {
  const corpora = store && chosenCorpora(store, source, language);
  const found = (corpora?.map((own) => ofCorpus(openCorpus(job.cache, own))) ?? [declaration(language)]).filter(
    (parallel) => !language || closestVariety(parallel.languages, language),
  );
  if (found.length) return found;
  const where = source.corpus ? `The corpus "${source.corpus}" has no` : 'There is no reference with';
  throw new UserError(
    `${where} ${language?.name} text. Import a parallel corpus that has it, or choose another reference.`,
  );
}

export const spokenAs = (store: Store | undefined, { tag, name }: LanguageName): VoicedLanguage => ({
  tag,
  name,
  voice: closestVariety(store?.all('language') ?? [], { tag, name })?.voice ?? '',
});
