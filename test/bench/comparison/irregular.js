// How many words that were moved to wrong sets come early in the queue. None of these lists is in the fit.
import { range } from '#core/collections.ts';
import fitted from '#core/comparison/weights.json' with { type: 'json' };
import { mean } from '#core/stats/basic.ts';
import { codedWords, misplaced, queueOf } from '../../fit/comparison/irregular.js';

/** The share of the moved words that are within a queue of twice their number. */
function found(words) {
  const moved = words.filter(({ isMoved }) => isMoved).length;
  const queue = queueOf(words, fitted.irregular).slice(0, 2 * moved);
  return queue.filter(({ right }) => right).length / moved;
}

export function irregular({ report, full }) {
  for (const name of ['walworthpolynesian', ...(full ? ['D_training_Austronesian-210-20.tsv'] : [])])
    for (const [where, anywhere] of [
      ['another set of their concept', false],
      ['any set', true],
    ]) {
      const words = codedWords(name);
      const shares = range(5).map((seed) => found(misplaced(words, 100 + seed, anywhere)));
      report(`Words of ${name} moved to ${where}`, { found: mean(shares), lowest: Math.min(...shares) });
    }
}
