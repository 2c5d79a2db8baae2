import { hash, randomBytes } from 'node:crypto';
import { pairKey } from '#core/collections.ts';
import type { Mention } from '#core/lexicon/records.ts';
import { languageKey, type LanguageName } from '#core/text/languages.ts';

export const randomId = (): string => randomBytes(8).toString('hex');

/** An ID that depends on content alone, so that two people who enter the same thing get the same ID. */
export const derivedId = (...parts: (string | number)[]): string => hash('sha256', parts.join('\0')).slice(0, 16);

export const languageId = (language: LanguageName): string => derivedId('language', languageKey(language));

export const conceptId = (name: string): string => derivedId('concept', name);

export const wordId = (language: string, form: string, concept = '', homonym = 0): string =>
  derivedId('word', language, form, concept, homonym);

/** Named after the least of its first words, so colleagues who group alike name their sets alike. */
export function cognateSetId(words: readonly string[], taken: (id: string) => boolean): string {
  const least = words.reduce((a, b) => (b < a ? b : a), words[0] ?? randomId());
  for (let attempt = 0; ; attempt++) {
    const id = derivedId('set', least, attempt);
    if (!taken(id)) return id;
  }
}

/** A word's place in a set is one record whichever set it is, so moving it two ways at once is a conflict. */
export const memberId = (word: string, slot: number): string => `${word}.${slot}`;

export const pairId = (a: string, b: string): string => pairKey(a, b).replace(' ', '.');

export const borrowingId = (word: string, donor: string): string => `${word}.${donor}`;

export const sourceId = (key: string): string => derivedId('source', key);

export const resourceId = (kind: string, name: string): string => derivedId('resource', kind, name.toLowerCase());

export const documentId = (kind: string, name: string): string => derivedId('document', kind, name);

/** The same for the same words, so that a proposal once rejected is recognised when it is made again. */
export const proposalId = (kind: string, words: readonly Mention[]): string =>
  derivedId(
    'proposal',
    kind,
    ...words.map(({ language, form, id }) => (kind === 'set' && id ? id : `${language} ${form}`)).sort(),
  );
