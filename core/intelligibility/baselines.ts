import { range } from '../collections.ts';
import { mean } from '../stats/basic.ts';
import { similarity } from '../text/levenshtein.ts';

/** A sentence as the baselines see it: its words in plain Latin letters. */
export interface PlainSentence {
  words: string[];
  /** Those that are neither numbers nor stop words. */
  content: string[];
}

export interface Baselines {
  chrF: number | null;
  levenshtein: number | null;
}

const ORDERS = range(6).map((n) => n + 1);

/** Hashes of a text's character n-grams, sorted. */
function ngrams(text: string, n: number): Int32Array {
  const hashes = new Int32Array(Math.max(0, text.length - n + 1));
  for (let i = 0; i < hashes.length; i++)
    for (let k = 0; k < n; k++) hashes[i] = Math.imul(hashes[i]!, 0x01000193) ^ text.charCodeAt(i + k);
  return hashes.sort();
}

function shared(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const order = a[i]! - b[j]!;
    if (order === 0) count++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return count;
}

/** chrF (Popović 2015; 1- to 6-grams, β = 2, no spaces), with the first text as hypothesis and then with the second. */
export function chrF(first: readonly string[], second: readonly string[]): [number, number] {
  const rates = ORDERS.map((n) => {
    let [both, inFirst, inSecond] = [0, 0, 0];
    first.forEach((text, line) => {
      const [a, b] = [ngrams(text, n), ngrams(second[line]!, n)];
      both += shared(a, b);
      inFirst += a.length;
      inSecond += b.length;
    });
    return [both / inFirst, both / inSecond] as const;
  }).filter((pair) => pair.every(Number.isFinite));
  const [x, y] = [mean(rates.map(([rate]) => rate)), mean(rates.map(([, rate]) => rate))];
  const f = (precision: number, recall: number) => (5 * precision * recall) / (4 * precision + recall) || 0;
  return [f(x, y), f(y, x)];
}

/** The mean similarity of each content word to the word most like it in the aligned sentence. */
export function nearestWords(spoken: readonly PlainSentence[], aligned: readonly PlainSentence[]): number | null {
  let [total, tokens] = [0, 0];
  spoken.forEach(({ content }, line) => {
    for (const word of content) {
      let top = 0;
      for (const other of aligned[line]!.words)
        if (Math.min(word.length, other.length) > top * Math.max(word.length, other.length))
          top = Math.max(top, similarity(word, other));
      total += top;
      tokens++;
    }
  });
  return tokens ? total / tokens : null;
}

/** Both baselines with the first language as speaker, and then with the second. They use no lexicon. */
export function baselines(first: readonly PlainSentence[], second: readonly PlainSentence[]): [Baselines, Baselines] {
  const letters = (sentences: readonly PlainSentence[]) => sentences.map(({ words }) => words.join(''));
  const [forward, backward] = first.length ? chrF(letters(first), letters(second)) : [null, null];
  return [
    { chrF: forward, levenshtein: nearestWords(first, second) },
    { chrF: backward, levenshtein: nearestWords(second, first) },
  ];
}
