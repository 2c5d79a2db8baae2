import { paragraphsOf, sentencesOf } from '../text/sentences.ts';
import { sum } from '../stats/basic.ts';
import { tokenise } from '../text/tokenise.ts';
import type { Tier } from './matching.ts';
import type { Rating } from './score.ts';

/** What a listener makes of a token. */
export interface TokenReading {
  relative?: Rating & { a: string; b: string; formA: string; formB: string; tier: Tier };
  /** Words of the listener's that it looks like but does not mean. */
  falseFriends: string[];
}

/** A word, or what stands between two words. Only content words count toward a score. */
export interface Piece extends Partial<TokenReading> {
  text: string;
  content: boolean;
  /** How much a content word counts. */
  weight?: number;
}

export interface ReadSentence {
  pieces: Piece[];
  score: number | null;
  contentTokens: number;
}

export interface Reading {
  sentences: ReadSentence[];
  score: number | null;
  contentTokens: number;
}

export const splitSentences = (text: string, tag: string): string[] =>
  paragraphsOf(text).flatMap((paragraph) => sentencesOf(paragraph, tag));

function pooled(pieces: readonly Piece[]): Pick<Reading, 'score' | 'contentTokens'> {
  const counted = pieces.filter(({ content }) => content);
  const total = (value: (piece: Piece) => number) => sum(counted.map((piece) => piece.weight! * value(piece)));
  const score = counted.length ? total(({ relative }) => relative?.value ?? 0) / total(() => 1) : null;
  return { score, contentTokens: counted.length };
}

export function readSentences(
  texts: readonly string[],
  tag: string,
  weightOf: (key: string, capitalisedInside: boolean) => number,
  understand: (key: string) => TokenReading,
): Reading {
  const sentences = texts.map((sentence) => {
    const pieces: Piece[] = [];
    let done = 0;
    for (const { key, start, end } of tokenise(sentence, tag)) {
      const weight = weightOf(key, done > 0 && /^\p{Lu}/u.test(sentence.slice(start, end)));
      const content = weight > 0;
      const { relative, falseFriends } = understand(key);
      if (start > done) pieces.push({ text: sentence.slice(done, start), content: false });
      pieces.push({
        text: sentence.slice(start, (done = end)),
        content,
        falseFriends,
        ...(content && { relative, weight }),
      });
    }
    if (done < sentence.length) pieces.push({ text: sentence.slice(done), content: false });
    return { pieces, ...pooled(pieces) };
  });
  return { sentences, ...pooled(sentences.flatMap(({ pieces }) => pieces)) };
}
