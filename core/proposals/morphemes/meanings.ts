// Which meanings languages often express with one word or root.
import { memoise, pairKey } from '../../collections.ts';
import fitted from './colexifications.json' with { type: 'json' };

/** For two meanings, by `pairKey`, the number of families in which they were seen joined. */
export type Colexifications = Record<string, number>;

/** Written by `npm run fit -- colexifications`. */
export const COLEXIFICATIONS: Colexifications = fitted;

const EMPTY_WORDS = new Set('a an the to be of or and in on with for'.split(' '));

/** The words of an English gloss that carry its meaning: "to bite (of a dog)" gives "bite". */
export const wordsOfGloss = memoise((gloss: string): string[] =>
  (
    gloss
      .toLowerCase()
      .replace(/\(.*?\)|\[.*?\]/g, ' ')
      .match(/\p{L}+/gu) ?? []
  ).filter((word) => !EMPTY_WORDS.has(word)),
);

export const meaningOf = memoise((gloss: string): string => wordsOfGloss(gloss).join('-'));

export const familiesJoining = (a: string, b: string, table: Colexifications): number =>
  table[pairKey(meaningOf(a), meaningOf(b))] ?? 0;

export const shareAWord = (a: string, b: string): boolean =>
  wordsOfGloss(a).some((word) => wordsOfGloss(b).includes(word));
