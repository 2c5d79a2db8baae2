// Chooses the listener index's parameters on one family, and tests them on the other. Kinword uses the fit to both.
import { best } from '../../../core/collections.ts';
import { listenerModel } from '../../../core/intelligibility/listener.ts';
import { relativesFor } from '../../../core/intelligibility/score.ts';
import { mean, sum } from '../../../core/stats/basic.ts';
import { spearman } from '../../../core/stats/correlation.ts';
import { Cache } from '../../../db/cache.ts';
import { hearing } from '../../../electron/engine/intelligibility/indexes.ts';
import { Study } from '../../../electron/engine/intelligibility/study.ts';

const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))),
    [{}],
  );

const OF_FORM = combinations({ extraSound: [0.6, 1], lostVowel: [1, 1.5, 2], betterRoute: [0.5, 0.75, 1] });
const OF_VALUE = combinations({ power: [2, 3, 4], gate: [0.05, 0.1, 0.2] });
/** Types rarer than one in this many tokens are sampled evenly. */
const SAMPLE = 4000;

/** For each pair that people were tested on, its tokens with the words that they may be taken for. */
export async function sampleCells(home, run, points) {
  const study = new Study({ cache: new Cache(home), progress() {} }, run);
  const cells = [];
  for (const point of points) {
    const {
      speaker,
      listener,
      meetings,
      relatives: all,
    } = await study.prepare(study.cell(point.speaker, point.listener));
    const [{ heard, known }, profile] = [await hearing(speaker, listener, meetings()), await speaker.profile()];
    const [total, byWord] = [sum(profile.content), Map.groupBy(all, ({ a }) => a)];
    let owed = 0;
    const tokens = profile.matched.flatMap((match) => {
      const [token, share, { relatives }] = [match.key, match.tokens / total, relativesFor(byWord, match)];
      if (share < 1 / SAMPLE && (owed += share * SAMPLE) < 1) return [];
      if (share < 1 / SAMPLE) owed--;
      const words = relatives.map(({ a, b, meaning }) => ({ heard: heard(a, token), known: known(b), meaning }));
      return { share: Math.max(share, 1 / SAMPLE), words };
    });
    cells.push({ human: point.human, tokens });
  }
  return cells;
}

/** Every setting of the parameters, with its agreement in each study. */
export function trials(studies) {
  return OF_FORM.flatMap((ofForm) => {
    const { form } = listenerModel(ofForm);
    const words = studies.flatMap(({ cells }) => cells.flatMap(({ tokens }) => tokens.flatMap(({ words }) => words)));
    for (const word of words) word.form = form(word.heard, word.known);
    return OF_VALUE.map((ofValue) => {
      const parameters = { ...ofForm, ...ofValue };
      const { combine } = listenerModel(parameters);
      const value = ({ share, words }) =>
        share * words.reduce((top, word) => Math.max(top, combine(word.meaning, word.form)), 0);
      const agreement = ({ cells }) =>
        spearman(
          cells.map(({ tokens }) => sum(tokens.map(value))),
          cells.map(({ human }) => human),
        ).r;
      return { parameters, agreements: studies.map(agreement) };
    });
  });
}

export function crossFit(bench, studies) {
  const all = trials(studies);
  const byStudy = (agreementAt) =>
    Object.fromEntries(studies.map(({ family, corpus }, i) => [`${family} ${corpus}`, agreementAt(i)]));
  for (const fitted of ['romance', 'slavic', 'both']) {
    const chosen = best(all, ({ agreements }) =>
      mean(agreements.filter((_, i) => ['both', studies[i].family].includes(fitted))),
    );
    bench.report(`listener index fitted on ${fitted}`, {
      ...chosen.parameters,
      ...byStudy((i) => chosen.agreements[i]),
    });
  }
  bench.report(
    `listener index, mean of all ${all.length} settings`,
    byStudy((i) => mean(all.map(({ agreements }) => agreements[i]))),
  );
}
