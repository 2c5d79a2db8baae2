import { append } from '../../collections.ts';
import type { Language, Word } from '../../lexicon/records.ts';
import { identifyLanguage, languageKey } from '../../text/languages.ts';
import { standardSpelling } from '../../text/normalise.ts';
import { readEntries, type Entry } from './entry.ts';
import { languageLabels } from './read.ts';

/** The kind of document in which a project keeps a LIFT file that it has imported. */
export const KEPT_LIFT = 'lift-file';

export interface LiftFile {
  xml: string;
  entries: Entry[];
}

/** A word's entry, as each edition of its file had it, with the newest of those files. */
export interface Origin {
  file: LiftFile;
  editions: Entry[];
}

const GUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/** Finds the entry that each word came from, in files that are given oldest first. */
export function originsOf(texts: string[], words: Word[], languages: Map<string, Language>): Map<Word, Origin> {
  const found = new Map<string, Origin & { language: string; ids: Set<string> }>();
  for (const xml of texts) {
    const file = { xml, entries: readEntries(xml, 'An imported LIFT file') };
    const [labelOf, seen, keys] = [languageLabels(file.entries), new Map<string, number>(), new Map<string, string>()];
    for (const entry of file.entries.filter(({ headword }) => headword)) {
      const label = labelOf(entry);
      const language = keys.get(label) ?? keys.set(label, languageKey(identifyLanguage(label))).get(label)!;
      // FieldWorks begins an entry's ID with its headword, so only the GUID outlasts a respelling.
      const name = entry.element.attributes['guid'] ?? `${language} ${entry.id}`;
      const key = `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`;
      const { editions = [], ids = new Set<string>() } = found.get(key) ?? {};
      if (!entry.isDeleted) found.set(key, { file, editions: [...editions, entry], language, ids: ids.add(entry.id) });
    }
  }
  const [byId, byForm] = [
    new Map<string, (Origin & { language: string })[]>(),
    new Map<string, (Origin & { language: string })[]>(),
  ];
  for (const origin of found.values()) {
    for (const id of origin.ids) append(byId, id, origin);
    append(byForm, origin.editions.at(-1)!.headword!.text, origin);
  }
  const [origins, taken] = [new Map<Word, Origin>(), new Set<Origin>()];
  const match = (word: Word, candidates: (Origin & { language: string })[] = [], isSure = false) => {
    const language = languages.get(word.language)!;
    const isSpelt = ({ editions }: Origin) =>
      editions.some(({ headword }) => standardSpelling(headword!.text, language.tag) === word.form);
    const free = candidates.filter(
      (own) =>
        !taken.has(own) &&
        (isSure ||
          own.language === languageKey(language) ||
          (own.editions.at(-1)!.id === word.sourceId && isSpelt(own))),
    );
    const origin = free.find(isSpelt) ?? free[0];
    if (origin && taken.add(origin)) origins.set(word, origin);
  };
  for (const word of words) match(word, byId.get(word.sourceId), GUID.test(word.sourceId));
  // A word that the project had before the file was imported has another ID, or none.
  for (const word of words) if (!origins.has(word)) match(word, byForm.get(word.form));
  return origins;
}
