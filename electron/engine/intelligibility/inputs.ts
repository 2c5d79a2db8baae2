import { memoise, pairKey, unorderedPairs } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import {
  languageWords,
  languageWordsSchema,
  linksOf,
  linksSchema,
  type LanguageWords,
  type Link,
} from '#core/intelligibility/inputs.ts';
import { LISTENER } from '#core/intelligibility/listener.ts';
import { INTELLIGIBILITY_RUN, type ScorePlan } from '#core/intelligibility/run.ts';
import { RELATION_FIELDS, Relations } from '#core/lexicon/relations.ts';
import type { Language, Pair } from '#core/lexicon/records.ts';
import type { Cache } from '#db/cache.ts';
import { derivedId } from '#db/ids.ts';
import type { Project } from '#db/project.ts';
import { fieldsOf } from '#db/queries/fields.ts';
import { readSnapshot, snapshotOf, type Snapshot } from '#db/runs.ts';
import type { Store } from '#db/store.ts';
import { recordedFor } from '../resources/texts.ts';

/** The kind, in the cache, of a language's words or of two languages' links. */
const INPUT = 'intelligibility-input';

const WORD_FIELDS = [...RELATION_FIELDS.word, 'form', 'ipa', 'segments', 'origin', 'concept', 'tags'] as const;
const VERDICT_FIELDS = [...RELATION_FIELDS.pair, 'meaning', 'override'] as const;
type Verdict = Pick<Pair, (typeof VERDICT_FIELDS)[number]>;

/** What scores depend on, as the project is now. After an edit, only what the edit can affect is worked out again. */
export function currentInputs(project: Project) {
  const { store } = project;
  const lexicon = project.remember('intelligibility-words', ['language', 'word', 'resource'], () => {
    const all = fieldsOf(store, 'word', WORD_FIELDS);
    const byLanguage = Map.groupBy(all, ({ language }) => language);
    const languages = store.all('language').filter(({ id }) => byLanguage.has(id));
    const words = memoise((language: Language) => {
      const hunspell = recordedFor(store, 'hunspell', language)?.hash ?? '';
      const own = languageWords(language, byLanguage.get(language.id)!, hunspell);
      return { ...snapshotOf(own), places: new Map(own.ids.map((id, place) => [id, place])) };
    });
    return { all, languages, words };
  });
  const tables = ['language', 'word', 'resource', 'cognateSet', 'member', 'borrowing'] as const;
  const { relations, known } = project.remember('intelligibility-relations', tables, () => ({
    relations: new Relations<Verdict>({
      word: lexicon.all,
      cognateSet: fieldsOf(store, 'cognateSet', RELATION_FIELDS.cognateSet),
      member: fieldsOf(store, 'member', RELATION_FIELDS.member),
      borrowing: fieldsOf(store, 'borrowing', RELATION_FIELDS.borrowing),
      pair: [],
    }),
    known: new Map<string, { verdicts: string; links: Snapshot }>(),
  }));
  const verdicts = project.remember('intelligibility-verdicts', ['word', 'pair'], () => {
    const groups = Map.groupBy(fieldsOf(store, 'pair', VERDICT_FIELDS), ({ a, b }) => relations.languagesOf(a, b));
    return memoise((key: string) => ({ rows: groups.get(key) ?? [], json: JSON.stringify(groups.get(key) ?? []) }));
  });
  const links = (first: Language, second: Language): Snapshot => {
    const [key, { rows, json }] = [first.id + second.id, verdicts(pairKey(first.id, second.id))];
    if (known.get(key)?.verdicts !== json) {
      const pairs = relations.between(first.id, second.id, rows);
      const found = linksOf(pairs, lexicon.words(first).places, lexicon.words(second).places);
      known.set(key, { verdicts: json, links: snapshotOf(found) });
    }
    return known.get(key)!.links;
  };
  return {
    /** Those that have words. */
    languages: lexicon.languages,
    of: (languages: Language[]) => ({
      languages: languages.map((language): Snapshot => lexicon.words(language)),
      links: [...unorderedPairs(languages)].map(([first, second]) => links(first, second)),
    }),
  };
}

/** Jobs read a run's words and links from the cache. */
export function cacheInputs(cache: Cache, inputs: readonly Snapshot[]): void {
  for (const { hash, json } of inputs) if (!cache.has(INPUT, hash)) cache.write(INPUT, hash, json);
}

export function readInput<T extends LanguageWords | Link[]>(cache: Cache, hash: string): T {
  const json = cache.read<string>(INPUT, hash);
  if (json === undefined) throw new UserError('The words behind this run were not kept. Compute the scores again.');
  return JSON.parse(json) as T;
}

/** Puts the words and links that the project kept with a run back into the cache. */
export function restoreInputs(store: Store, cache: Cache, { inputs }: ScorePlan): void {
  for (const hash of [...inputs.languages, ...inputs.links]) {
    const json = cache.has(INPUT, hash) ? undefined : readSnapshot(store, hash);
    if (json === undefined) continue;
    const schema = inputs.languages.includes(hash) ? languageWordsSchema : linksSchema;
    const checked = schema.safeParse(JSON.parse(json));
    if (checked.success) cache.write(INPUT, hash, JSON.stringify(checked.data));
  }
}

/** Each directed pair of a plan's languages, by their places, with the hashes of all that its score depends on. */
export function cellsOf({ options, corpus, meaningHash, inputs }: ScorePlan) {
  const method = JSON.stringify([
    INTELLIGIBILITY_RUN.version,
    { ...options, corpus: corpus.hash, languages: [] },
    options.index === 'listener' && LISTENER,
  ]);
  return [...unorderedPairs([...inputs.languages.keys()])]
    .flatMap(([i, j], pair) => [
      { speaker: i, listener: j, links: inputs.links[pair]! },
      { speaker: j, listener: i, links: inputs.links[pair]! },
    ])
    .map((cell) => {
      const words = [inputs.languages[cell.speaker]!, inputs.languages[cell.listener]!];
      return { ...cell, fingerprint: derivedId(method, meaningHash, cell.links, ...words) };
    });
}

export type PlannedCell = ReturnType<typeof cellsOf>[number];
