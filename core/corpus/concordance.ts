import { tokenise } from '../text/tokenise.ts';
import type { Bitext } from './cooccurrence.ts';
import type { TextIndex } from './index.ts';

/** A sentence in pieces, some of them marked. */
export type Marked = { text: string; marked: boolean }[];

export interface Example {
  line: number;
  first: Marked;
  second: Marked;
}

export function markWords(sentence: string, tag: string, isWanted: (key: string) => boolean): Marked {
  const pieces: Marked = [];
  let done = 0;
  for (const { key, start, end } of tokenise(sentence, tag)) {
    if (!isWanted(key)) continue;
    pieces.push(
      { text: sentence.slice(done, start), marked: false },
      { text: sentence.slice(start, end), marked: true },
    );
    done = end;
  }
  return [...pieces, { text: sentence.slice(done), marked: false }].filter(({ text }) => text);
}

export function markSentence(text: TextIndex, sentence: number, types: readonly number[]): Marked {
  const keys = new Set(types.map((type) => text.types[type]));
  return markWords(text.sentence(sentence), text.tag, (key) => keys.has(key));
}

export const plainText = (sentence: Marked): string => sentence.map(({ text }) => text).join('');

export type Showing = 'both' | 'first' | 'second';

export interface Concordance {
  /** Sentences with both words, with the first alone and with the second alone. */
  counts: Record<Showing, number>;
  examples: Example[];
}

export function concordance(
  bitext: Bitext,
  firstTypes: number[],
  secondTypes: number[],
  showing: Showing,
  limit: number,
): Concordance {
  const { first, second, both } = bitext.overlap(firstTypes, secondTypes);
  const lines = bitext.lastLines(showing, limit);
  return {
    counts: { both, first: first - both, second: second - both },
    examples: lines.map((line) => ({
      line: line + 1,
      first: markSentence(bitext.first, line, firstTypes),
      second: markSentence(bitext.second, line, secondTypes),
    })),
  };
}
