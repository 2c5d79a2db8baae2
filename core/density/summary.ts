import { range } from '../collections.ts';
import type { Bin, Reference, ScoredSentence } from './run.ts';
import { ticksFor } from '../stats/ticks.ts';
import { count } from '../text/normalise.ts';
import { decimal } from '../text/numbers.ts';

/** Below this many sentences a reference's percentiles are rough. */
const SMALL_REFERENCE = 500;

export function histogramOf(scores: readonly number[]): Bin[] {
  const ticks = ticksFor(scores);
  const [first, width] = [ticks[0]!, (ticks[1]! - ticks[0]!) / 4];
  const bins = range((ticks.length - 1) * 4).map((i) => ({
    from: first + i * width,
    to: first + (i + 1) * width,
    count: 0,
  }));
  for (const score of scores)
    bins[Math.min(bins.length - 1, Math.max(0, Math.floor((score - first) / width)))]!.count++;
  return bins.slice(
    bins.findIndex(({ count }) => count),
    bins.findLastIndex(({ count }) => count) + 1,
  );
}

const FEWEST_WORDS = 4;

export const EXTREMES_NOTE = `Sentences of fewer than ${FEWEST_WORDS} words score unreliably, and are listed only if the text has no others to compare.`;

/** The densest and the least dense sentences. Headings and exclamations are too short to score, so they come in only if they must. */
export function extremesOf(sentences: readonly ScoredSentence[], most: number) {
  const distinct = [...new Map(sentences.map((sentence) => [sentence.text, sentence])).values()];
  const full = distinct.filter(({ words }) => words >= FEWEST_WORDS);
  const ranked = (full.length > 1 ? full : distinct).toSorted((a, b) => b.score - a.score);
  const each = Math.min(most, Math.floor(ranked.length / 2));
  return { densest: ranked.slice(0, each), loosest: ranked.slice(ranked.length - each).reverse() };
}

const VERDICTS = {
  better: 'It beats that baseline.',
  unclear: 'It does not clearly beat that baseline, so read its scores with caution.',
  worse: 'It does not beat that baseline, so its scores say no more than length does.',
};

export const isDoubtful = ({ sentences, accuracy }: Reference): boolean =>
  sentences < SMALL_REFERENCE || (accuracy !== null && accuracy.verdict !== 'better');

/** What a reader must know of a measure's reference, in a few sentences. */
export function describeReference({ corpora, sentences, accuracy, vectors }: Reference): string {
  return [
    `Reference: ${count(sentences, 'sentence')} of ${corpora.map(({ name }) => name).join(', ')}${vectors ? `, with ${vectors.name}` : ''}.`,
    sentences < SMALL_REFERENCE &&
      'That is very small, so percentiles are rough; a parallel corpus of a few thousand lines does much better.',
    accuracy &&
      `On held-out text the measure has R² ${decimal(accuracy.r2)}, against ${decimal(accuracy.baselineR2)} for length alone. ${VERDICTS[accuracy.verdict]}`,
  ]
    .filter(Boolean)
    .join(' ');
}
