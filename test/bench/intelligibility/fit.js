// Chooses the listener index's parameters on one family and tests them on the other, then chooses them on both.
import { best } from '../../../core/collections.ts';
import { hearing } from '../../../core/intelligibility/indices.ts';
import { listenerModel } from '../../../core/intelligibility/listener.ts';
import { relativesFor } from '../../../core/intelligibility/score.ts';
import { mean, sum } from '../../../core/stats/basic.ts';
import { pearson, spearman } from '../../../core/stats/correlation.ts';
import { Cache } from '../../../db/cache.ts';
import { Scorer } from '../../../electron/engine/intelligibility/index.ts';

const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))),
    [{}],
  );

const OF_FORM = combinations({ extraEnding: [0.25, 0.5, 1], lostSound: [1, 2, 3] });
// Rivals are a part of the index, so their weight is never 0. The human scores cannot tell 0 from 0.15.
const OF_VALUE = combinations({ power: [2, 3, 4], gate: [0.1, 0.2], rivalWeight: [0.15, 0.4] });
/** Types rarer than one in this many tokens are sampled evenly. */
const SAMPLE = 3000;

/** For each pair that people were tested on, its tokens with the words that they may be taken for. */
export async function sampleCells(home, run, points) {
  const scorer = new Scorer({ cache: new Cache(home), progress() {}, defer() {} }, run);
  const cells = [];
  for (const point of points) {
    const direction = await scorer.direction(scorer.cell(point.speaker, point.listener));
    const { speaker, listener } = direction;
    const { known, common } = await hearing(speaker, listener, direction.withRelatives());
    const [total, byWord] = [sum(speaker.profile.content), Map.groupBy(direction.relatives, ({ a }) => a)];
    let owed = 0;
    const tokens = speaker.profile.matched.flatMap((match) => {
      const [share, { relatives }] = [(match.weight * match.tokens) / total, relativesFor(byWord, match)];
      if (!relatives.length || (share < 1 / SAMPLE && (owed += share * SAMPLE) < 1)) return [];
      if (share < 1 / SAMPLE) owed--;
      const words = relatives.map(({ a, b, meaning }) => ({
        heard: speaker.coded(match.key, a),
        known: known(b),
        meaning,
      }));
      return { share: Math.max(share, 1 / SAMPLE), words };
    });
    cells.push({ pair: `${point.speaker} ${point.listener}`, human: point.human, tokens, common });
  }
  return cells;
}

/** Every setting of the parameters, with its two correlations in each sample. */
function trials(samples) {
  return OF_FORM.flatMap((ofForm) => {
    for (const { tokens, common } of samples.flatMap(({ cells }) => cells)) {
      const { form, rivals, chance } = listenerModel(common, { ...ofForm, rivalWeight: 1 });
      for (const word of tokens.flatMap(({ words }) => words)) {
        word.form = form(word.heard, word.known);
        word.pull = 1 / chance(word.form, word.known, rivals(word.heard)) - 1;
      }
    }
    return OF_VALUE.map((ofValue) => {
      const parameters = { ...ofForm, ...ofValue };
      const { combine } = listenerModel([], parameters);
      const rate = (word) => combine(word.meaning, word.form) / (1 + parameters.rivalWeight * word.pull);
      const value = ({ share, words }) => share * words.reduce((top, word) => Math.max(top, rate(word)), 0);
      const agreements = samples.map(({ cells }) => {
        const [scores, people] = [cells.map(({ tokens }) => sum(tokens.map(value))), cells.map(({ human }) => human)];
        return { rank: spearman(scores, people).r, linear: pearson(scores.map(Math.log), people.map(Math.log)).r };
      });
      return { parameters, agreements };
    });
  });
}

/** The best setting for each family and for both, with its Spearman correlation in every sample. */
export function crossFit(samples) {
  const all = trials(samples);
  const fittedOn = (...families) => {
    // With so few pairs, ranks alone would reward a lucky swap, so the correlation of the logarithms counts as much.
    const { parameters, agreements } = best(all, ({ agreements }) =>
      mean(agreements.filter((_, i) => families.includes(samples[i].family)).map(({ rank, linear }) => rank + linear)),
    );
    return { parameters, spearman: agreements.map(({ rank }) => rank) };
  };
  return {
    romance: fittedOn('romance'),
    slavic: fittedOn('slavic'),
    both: fittedOn('romance', 'slavic'),
    unfitted: { spearman: samples.map((_, i) => mean(all.map(({ agreements }) => agreements[i].rank))) },
  };
}
