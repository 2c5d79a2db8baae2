// Dictionaries, Hunspell dictionaries and recordings: how each is stored, and the hash by which projects know it.
import { hash as digest } from 'node:crypto';
import type { DictionaryEntry } from '#core/formats/draft.ts';
import { languageLabel, type LanguageName } from '#core/text/languages.ts';
import { derivedId } from '../ids.ts';
import type { ImportedData } from './store.ts';

/** Words and their translations, as match keys. */
export type DictionaryEntries = [string, string][];

export const dictionaryHash = (
  languages: readonly LanguageName[],
  entries: DictionaryEntries,
  senses: unknown[] = [],
): string =>
  derivedId(
    languages.map(languageLabel).join('–'),
    entries.join('\n'),
    ...(senses.length ? [JSON.stringify(senses)] : []),
  );

export function storeDictionary(
  data: ImportedData,
  languages: LanguageName[],
  entries: DictionaryEntries,
  senses: DictionaryEntry[] = [],
): string {
  const hash = dictionaryHash(languages, entries, senses);
  data.write('dictionary', hash, {
    'entries.json': JSON.stringify(entries),
    'senses.json': JSON.stringify(senses),
  });
  return hash;
}

/** The whole entries of a dictionary that came from Wiktionary, in its first language. Other dictionaries have none. */
export function readDictionarySenses(data: ImportedData, hash: string): DictionaryEntry[] {
  return JSON.parse(data.read('dictionary', hash, 'senses.json')?.toString() || '[]') as DictionaryEntry[];
}

export function readDictionary(data: ImportedData, hash: string): DictionaryEntries | undefined {
  const json = data.read('dictionary', hash, 'entries.json');
  return json && (JSON.parse(json.toString()) as DictionaryEntries);
}

/** The text of an .aff and a .dic file. */
type HunspellFiles = { affixes: string; words: string };

export const hunspellHash = ({ affixes, words }: HunspellFiles): string => derivedId(affixes, words);

export function storeHunspellFiles(data: ImportedData, files: HunspellFiles): string {
  const hash = hunspellHash(files);
  data.write('hunspell', hash, files);
  return hash;
}

export function readHunspellFiles(data: ImportedData, hash: string): HunspellFiles | undefined {
  const [affixes, words] = [data.read('hunspell', hash, 'affixes'), data.read('hunspell', hash, 'words')];
  return affixes && words && { affixes: affixes.toString(), words: words.toString() };
}

export const recordingHash = (sound: Uint8Array): string => digest('sha256', sound).slice(0, 32);

/** Keeps the bytes of a sound file as they are. Its name and media type belong in the record that refers to it. */
export function storeRecording(data: ImportedData, sound: Uint8Array): string {
  const hash = recordingHash(sound);
  data.write('recording', hash, { sound });
  return hash;
}

export const readRecording = (data: ImportedData, hash: string): Buffer | undefined =>
  data.read('recording', hash, 'sound');
