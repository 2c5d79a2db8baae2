import zlib from 'node:zlib';
import { memoise, pairKey, unorderedPairs } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { studyLinks, studyWords, type Link, type StudyWords } from '#core/intelligibility/inputs.ts';
import type { StudyPlan } from '#core/intelligibility/run.ts';
import { RELATION_FIELDS, Relations } from '#core/lexicon/relations.ts';
import type { Language, Pair } from '#core/lexicon/records.ts';
import type { Cache } from '#db/cache.ts';
import { derivedId } from '#db/ids.ts';
import type { Project } from '#db/project.ts';
import { fieldsOf } from '#db/queries/fields.ts';
import { getRun, saveRun, type RunBase } from '#db/runs.ts';
import type { Store } from '#db/store.ts';
import { Texts } from '../resources/texts.ts';

/** Raise it when matching or scoring changes: earlier results then show as stale. */
export const METHOD_VERSION = 7;

/** The kind, in the cache and among a project's runs, of a language's words or of two languages' links. */
export const INPUT = 'study-input';

export interface Input {
  hash: string;
  json: string;
}

function inputOf(value: StudyWords | Link[]): Input {
  const json = JSON.stringify(value);
  return { hash: derivedId(INPUT, json), json };
}

const VERDICT_FIELDS = [...RELATION_FIELDS.pair, 'meaning', 'override'] as const;
type Verdict = Pick<Pair, (typeof VERDICT_FIELDS)[number]>;

/** What scores depend on, as the project is now. After an edit, only what the edit can affect is worked out again. */
export function currentInputs(project: Project, cache: Cache) {
  const { store } = project;
  const lexicon = project.remember('study-words', ['language', 'word', 'resource'], () => {
    const all = fieldsOf(store, 'word', [...RELATION_FIELDS.word, 'form', 'ipa', 'segments', 'origin', 'concept']);
    const byLanguage = Map.groupBy(all, ({ language }) => language);
    const languages = store.all('language').filter(({ id }) => byLanguage.has(id));
    const words = memoise((language: Language) => {
      const hunspell = new Texts(store, cache).resourceFor('hunspell', language)?.hash ?? '';
      const own = studyWords(language, byLanguage.get(language.id)!, hunspell);
      return { ...inputOf(own), places: new Map(own.ids.map((id, place) => [id, place])) };
    });
    return { all, languages, words };
  });
  const tables = ['language', 'word', 'resource', 'cognateSet', 'member', 'borrowing'] as const;
  const { relations, known } = project.remember('study-relations', tables, () => ({
    relations: new Relations<Verdict>({
      word: lexicon.all,
      cognateSet: fieldsOf(store, 'cognateSet', RELATION_FIELDS.cognateSet),
      member: fieldsOf(store, 'member', RELATION_FIELDS.member),
      borrowing: fieldsOf(store, 'borrowing', RELATION_FIELDS.borrowing),
      pair: [],
    }),
    known: new Map<string, { verdicts: string; links: Input }>(),
  }));
  const verdicts = project.remember('study-verdicts', ['word', 'pair'], () => {
    const groups = Map.groupBy(fieldsOf(store, 'pair', VERDICT_FIELDS), ({ a, b }) => relations.languagesOf(a, b));
    return memoise((key: string) => ({ rows: groups.get(key) ?? [], json: JSON.stringify(groups.get(key) ?? []) }));
  });
  const links = (first: Language, second: Language): Input => {
    const [key, { rows, json }] = [first.id + second.id, verdicts(pairKey(first.id, second.id))];
    if (known.get(key)?.verdicts !== json) {
      const pairs = relations.between(first.id, second.id, rows);
      const found = studyLinks(pairs, lexicon.words(first).places, lexicon.words(second).places);
      known.set(key, { verdicts: json, links: inputOf(found) });
    }
    return known.get(key)!.links;
  };
  return {
    /** Those that have words. */
    languages: lexicon.languages,
    of: (languages: Language[]) => ({
      languages: languages.map((language): Input => lexicon.words(language)),
      links: [...unorderedPairs(languages)].map(([first, second]) => links(first, second)),
    }),
  };
}

export const hashesOf = ({ inputs }: StudyPlan): string[] => [...inputs.languages, ...inputs.links];

export function readInput<T extends StudyWords | Link[]>(cache: Cache, hash: string): T {
  const json = cache.read<string>(INPUT, hash);
  if (json === undefined) throw new UserError('The words behind this run were not kept. Compute the scores again.');
  return JSON.parse(json) as T;
}

interface KeptInput extends RunBase {
  packed: string;
}

/** The project keeps a run's inputs, so that it can be repeated after any edit and on any computer. */
export function keepInputs(store: Store, inputs: readonly Input[]): void {
  for (const { hash, json } of inputs) {
    if (store.has('run', hash)) continue;
    const kept: KeptInput = { id: hash, time: 0, packed: zlib.deflateRawSync(json, { level: 1 }).toString('base64') };
    saveRun(store, INPUT, kept);
  }
}

/** Far more than the words of any language. */
const LARGEST_INPUT = 2 ** 28;

/** Puts a run's inputs back in the cache, where jobs read them. */
export function restoreInputs(store: Store, cache: Cache, plan: StudyPlan): void {
  for (const hash of hashesOf(plan)) {
    const kept = cache.has(INPUT, hash) ? undefined : getRun<KeptInput>(store, hash);
    if (!kept) continue;
    const json = zlib.inflateRawSync(Buffer.from(kept.packed, 'base64'), { maxOutputLength: LARGEST_INPUT }).toString();
    // The cache serves other projects too, so a file from elsewhere must not put other content under a hash.
    if (derivedId(INPUT, json) === hash) cache.write(INPUT, hash, json);
  }
}

/** Each directed pair of a plan's languages, by their places, with the hashes of all that its score depends on. */
export function cellsOf({ options, corpus, meaningHash, inputs }: StudyPlan) {
  const method = JSON.stringify({ ...options, corpus: corpus.hash, languages: [] });
  return [...unorderedPairs([...inputs.languages.keys()])]
    .flatMap(([i, j], pair) => [
      { speaker: i, listener: j, links: inputs.links[pair]! },
      { speaker: j, listener: i, links: inputs.links[pair]! },
    ])
    .map((cell) => {
      const words = [inputs.languages[cell.speaker]!, inputs.languages[cell.listener]!];
      return { ...cell, fingerprint: derivedId(METHOD_VERSION, method, meaningHash, cell.links, ...words) };
    });
}

export type PlannedCell = ReturnType<typeof cellsOf>[number];
