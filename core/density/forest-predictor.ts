import { range, Vocabulary } from '../collections.ts';
import { mean } from '../stats/basic.ts';
import { seeded } from '../stats/random.ts';
import { growForest, predictForest, type Forest } from './forest.ts';
import type { SentenceCounts } from './sentence-counts.ts';
import { crossValidated, foldOf, FOLDS, type Example } from './reference.ts';

/** What some folds say of each word: how often it occurs, and how dense its sentences are. */
interface WordStatistics {
  logCounts: Float32Array;
  effects: Float32Array;
}

/** One forest for each fold, grown without it. Together they score a new text. */
interface ForestModel {
  words: string[];
  /** The commonest words, whose rates are features. */
  common: string[];
  folds: { statistics: WordStatistics; forest: Forest }[];
}

const COMMON_WORDS = 20;
/** A word's effect is shrunk as if it had stood in this many average sentences too. */
const SHRINKAGE = 12;
const LEARNED_FEATURES = 5;

/** A sentence's features, with room at the front for those that depend on the fold. */
export function surfaceFeatures(
  { text, words, lengths, syllables, characters }: SentenceCounts,
  common: readonly string[],
): Float32Array {
  const [n, spoken] = [words.length || 1, syllables || 1];
  const rate = (pattern: RegExp) => (text.match(pattern)?.length ?? 0) / n;
  let [short, long, figures] = [0, 0, 0];
  const rates = new Array<number>(common.length).fill(0);
  words.forEach((word, i) => {
    if (lengths[i]! <= 1) short++;
    if (lengths[i]! >= 4) long++;
    if (word.charCodeAt(0) < 58) figures += lengths[i]!;
    const at = word.length < 8 ? common.indexOf(word) : -1;
    if (at >= 0) rates[at]! += 1 / n;
  });
  const features = [
    ...[syllables, n, characters, syllables / n, characters / n, characters / spoken, text.length / spoken],
    ...[short / n, long / n, figures / spoken, new Set(words).size / n],
    ...[rate(/,/g), rate(/[.!?;:]/g), rate(/["«»“”„()–—]/g), rate(/ \p{Lu}/gu), rate(/['’`-]\p{L}/gu)],
    ...rates,
  ];
  const row = new Float32Array(LEARNED_FEATURES + features.length);
  row.set(features, LEARNED_FEATURES);
  return row;
}

function withLearned(
  surface: Float32Array,
  ids: readonly number[],
  { logCounts, effects }: WordStatistics,
): Float32Array {
  let [effect, least, most, frequency, unknown] = [0, 0, 0, 0, 0];
  for (const id of ids) {
    const own = effects[id] ?? 0;
    effect += own;
    if (own < least) least = own;
    if (own > most) most = own;
    frequency += logCounts[id] ?? 0;
    if (!logCounts[id]) unknown++;
  }
  const [row, n] = [surface.slice(), ids.length || 1];
  row.set([effect / n, least, most, frequency / n, unknown / n]);
  return row;
}

export function trainForest(
  examples: readonly Example[],
  progress: (fraction: number) => void = () => undefined,
): { model: ForestModel; heldOut: number[] } {
  const vocabulary = new Vocabulary();
  const ids = examples.map(({ words }) => words.map((word) => vocabulary.id(word)));
  const size = vocabulary.items.length;
  const tallies = range(FOLDS).map(() => ({ counts: new Float32Array(size), sums: new Float32Array(size) }));
  examples.forEach((example, i) => {
    const { counts, sums } = tallies[foldOf(example)]!;
    for (const id of ids[i]!) {
      counts[id]!++;
      sums[id]! += example.target;
    }
  });
  const without = (...folds: number[]): WordStatistics => {
    const kept = tallies.filter((_, fold) => !folds.includes(fold));
    const statistics = { logCounts: new Float32Array(size), effects: new Float32Array(size) };
    for (let id = 0; id < size; id++) {
      let [count, total] = [0, 0];
      for (const { counts, sums } of kept) {
        count += counts[id]!;
        total += sums[id]!;
      }
      statistics.logCounts[id] = Math.log1p(count / kept.length);
      statistics.effects[id] = total / (count + SHRINKAGE);
    }
    return statistics;
  };
  const { logCounts } = without();
  const common = range(size)
    .sort((a, b) => logCounts[b]! - logCounts[a]!)
    .slice(0, COMMON_WORDS)
    .map((id) => vocabulary.items[id]!);
  const surfaces = examples.map((example) => surfaceFeatures(example, common));

  const model: ForestModel = { words: vocabulary.items, common, folds: [] };
  const heldOut = crossValidated(examples, (held, fold) => {
    progress(fold / FOLDS);
    // A training sentence must not learn its words' effects from itself, so its own fold is left out as well.
    const inner = range(FOLDS).map((other) => without(fold, other));
    const training = range(examples.length).filter((i) => foldOf(examples[i]!) !== fold);
    const forest = growForest(
      training.map((i) => withLearned(surfaces[i]!, ids[i]!, inner[foldOf(examples[i]!)]!)),
      training.map((i) => examples[i]!.target),
      { trees: 50, leaf: training.length > 300 ? 10 : 4, random: seeded(fold + 1) },
    );
    const statistics = inner[fold]!;
    model.folds.push({ statistics, forest });
    return predictForest(
      forest,
      held.map((i) => withLearned(surfaces[i]!, ids[i]!, statistics)),
    );
  });
  return { model, heldOut };
}

export function forestScores({ words, common, folds }: ForestModel, sentences: readonly SentenceCounts[]): number[] {
  const known = new Map(words.map((word, id) => [word, id]));
  const ids = sentences.map((sentence) => sentence.words.map((word) => known.get(word) ?? words.length));
  const surfaces = sentences.map((sentence) => surfaceFeatures(sentence, common));
  const guesses = folds.map(({ forest, statistics }) =>
    predictForest(
      forest,
      surfaces.map((surface, i) => withLearned(surface, ids[i]!, statistics)),
    ),
  );
  return sentences.map((_, i) => mean(guesses.map((scores) => scores[i]!)));
}
