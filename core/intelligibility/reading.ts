import { mean } from '../stats/basic.ts';
import { tokenise } from '../text/tokenise.ts';
import type { Tier } from './matching.ts';
import type { Rating } from './score.ts';

/** What a listener makes of a token. */
export interface Understanding {
  relative?: Rating & { a: string; b: string; formA: string; formB: string; tier: Tier };
  /** Words of the listener's that it looks like but does not mean. */
  falseFriends: string[];
}

/** A word, or what stands between two words. Only content words count toward a score. */
export interface Piece extends Partial<Understanding> {
  text: string;
  content: boolean;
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

export function splitSentences(text: string): string[] {
  const segments = new Intl.Segmenter('und', { granularity: 'sentence' }).segment(text.normalize('NFC'));
  return [...segments].map(({ segment }) => segment.trim()).filter(Boolean);
}

function pooled(pieces: readonly Piece[]): Pick<Reading, 'score' | 'contentTokens'> {
  const values = pieces.filter(({ content }) => content).map(({ relative }) => relative?.value ?? 0);
  return { score: values.length ? mean(values) : null, contentTokens: values.length };
}

export function readSentences(
  texts: readonly string[],
  tag: string,
  counts: (key: string) => boolean,
  understand: (key: string) => Understanding,
): Reading {
  const sentences = texts.map((sentence) => {
    const pieces: Piece[] = [];
    let done = 0;
    for (const { key, start, end } of tokenise(sentence, tag)) {
      const content = counts(key);
      const { relative, falseFriends } = understand(key);
      if (start > done) pieces.push({ text: sentence.slice(done, start), content: false });
      pieces.push({ text: sentence.slice(start, (done = end)), content, falseFriends, ...(content && { relative }) });
    }
    if (done < sentence.length) pieces.push({ text: sentence.slice(done), content: false });
    return { pieces, ...pooled(pieces) };
  });
  return { sentences, ...pooled(sentences.flatMap(({ pieces }) => pieces)) };
}
