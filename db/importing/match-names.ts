// Finds a file's languages and concepts in the project, even where a new edition has renamed them.
import { append, best, byId, tally, unique } from '#core/collections.ts';
import type { Draft, DraftConcept, DraftLanguage, DraftWord } from '#core/formats/draft.ts';
import type { Concept, Language, Word } from '#core/lexicon/records.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { conceptId } from '../ids.ts';
import { matchLanguages, newLanguageId } from './match-languages.ts';

/** For each new name, the project's name that the file lacks and that has most of the same words, with their share. */
function* namesakes<T>(given: Map<T, string[]>, absent: Map<string, string[]>): Generator<[T, string, number]> {
  const owners = new Map<string, string[]>();
  for (const [id, keys] of absent) for (const key of unique(keys)) append(owners, key, id);
  const candidates = [...given].flatMap(([name, keys]) => {
    const shared = new Map<string, number>();
    for (const key of unique(keys)) for (const id of owners.get(key) ?? []) tally(shared, id);
    const shares = [...shared].map(([id, count]): [T, string, number] => [
      name,
      id,
      count / Math.max(unique(keys).length, unique(absent.get(id)!).length),
    ]);
    return shares.length ? [best(shares, ([, , share]) => share)!] : [];
  });
  const taken = new Set<string>();
  for (const candidate of candidates.sort((a, b) => b[2] - a[2]))
    if (!taken.has(candidate[1]) && taken.add(candidate[1])) yield candidate;
}

function keysBy<T, K>(items: T[], name: (item: T) => K, key: (item: T) => string): Map<K, string[]> {
  return new Map([...Map.groupBy(items, name)].map(([own, some]) => [own, some.map(key)]));
}

/** A new name for a language needs more than like words, which its neighbours have too: the rest of the list must be there. */
function findRenamedLanguages(
  draft: Draft,
  known: Language[],
  concepts: Concept[],
  words: Word[],
  ids: Map<DraftLanguage, string>,
): void {
  const matched = new Set(ids.values());
  const fresh = draft.words.filter(({ language }) => !ids.has(language));
  if (!fresh.length || matched.size === known.length) return;
  const [conceptsById, languagesById] = [byId(concepts), byId(known)];
  const absent = words.filter(({ language, origin }) => origin && !matched.has(language));
  const given = keysBy(
    fresh,
    ({ language }) => language,
    ({ concept, form }: DraftWord) => `${concept?.name ?? ''}\0${form}`,
  );
  const here = keysBy(
    absent,
    ({ language }) => language,
    ({ concept, form }) => `${conceptsById.get(concept)?.name ?? ''}\0${form}`,
  );
  for (const [language, id, share] of namesakes(given, here)) {
    const { origin } = absent.find((word) => word.language === id)!;
    const fellows = unique(
      words.flatMap((word) => (word.origin === origin && word.language !== id ? word.language : [])),
    );
    const present = fellows.filter((other) => matched.has(other)).length;
    // Names such as Ga and Ho were once taken for the codes of other languages.
    const wasCode = identifyLanguage(language.name.toLowerCase()).tag === (languagesById.get(id)!.tag || null);
    const isEdition = present >= Math.max(2, fellows.length / 2) && share >= 0.7;
    if (isEdition || (share === 1 && (wasCode || present > 0))) ids.set(language, id);
  }
}

function matchConcepts(draft: Draft, known: Concept[], words: Word[], languages: Map<DraftLanguage, string>) {
  const ids = new Map<DraftConcept | undefined, string>();
  const [byName, present, taken] = [new Map(known.map(({ name, id }) => [name, id])), byId(known), new Set<string>()];
  const give = (concept: DraftConcept, id: string | undefined) =>
    id && !ids.has(concept) && !taken.has(id) && taken.add(ids.set(concept, id).get(concept)!);
  for (const [name, concept] of draft.concepts) give(concept, byName.get(name));
  // It has been renamed in the project.
  for (const [name, concept] of draft.concepts) if (present.has(conceptId(name))) give(concept, conceptId(name));
  const fresh = draft.words.filter(({ concept }) => concept && !ids.has(concept));
  // Another list may have "arm" where this one has "hand". Only a new edition renames a concept.
  if (fresh.length && taken.size < known.length) {
    const keyOf = (language: string | undefined, form: string) => `${language}\0${form}`;
    const inFile = new Set(draft.words.map(({ language, form }) => keyOf(languages.get(language), form)));
    const editions = [...Map.groupBy(words, ({ origin }) => origin)].filter(([origin, own]) => {
      const shared = own.filter(({ language, form }) => inFile.has(keyOf(language, form))).length;
      return origin && shared * 2 >= Math.max(own.length, inFile.size);
    });
    const absent = editions.flatMap(([, own]) => own).filter(({ concept }) => concept && !taken.has(concept));
    const given = keysBy(
      fresh,
      ({ concept }) => concept!,
      ({ language, form }) => keyOf(languages.get(language), form),
    );
    const here = keysBy(
      absent,
      ({ concept }) => concept,
      ({ language, form }) => keyOf(language, form),
    );
    for (const [concept, id, share] of namesakes(given, here)) if (share >= 0.5) give(concept, id);
  }
  for (const [name, concept] of draft.concepts)
    for (let n = 0; !ids.has(concept); n++) give(concept, conceptId(name + ' '.repeat(n)));
  return ids;
}

/** The ID that each of a file's languages and concepts has in the project, or will have. */
export function matchNames(draft: Draft, known: { language: Language[]; concept: Concept[]; word: Word[] }) {
  const languages = matchLanguages([...draft.languages.values()], known.language);
  findRenamedLanguages(draft, known.language, known.concept, known.word, languages);
  for (const language of draft.languages.values())
    if (!languages.has(language)) languages.set(language, newLanguageId(language, known.language));
  return { languages, concepts: matchConcepts(draft, known.concept, known.word, languages) };
}
