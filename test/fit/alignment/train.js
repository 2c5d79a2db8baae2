// Fits the pair model by maximum likelihood of the experts' alignments of pairs of words.
import { obtain, unorderedPairs, Vocabulary } from '#core/collections.ts';
import { CorrespondenceCounts, countSet } from '#core/phonology/alignment/counts.ts';
import { gapFeatures, positionFeatures, soundFeatures } from '#core/phonology/alignment/features.ts';
import { Lattice } from '#core/phonology/alignment/lattice.ts';
import { alignSounds } from '#core/phonology/alignment/multiple.ts';
import { PairModel, POSITIONS, SLOTS, SOUNDS, UNMATCHED } from '#core/phonology/alignment/pair-model.ts';
import { prepare } from '#core/phonology/alignment/posteriors.ts';
import { columnsOf } from '#core/phonology/alignment/rows.ts';
import { soundClass } from '#core/phonology/classes.ts';
import { permutation, seeded } from '#core/stats/random.ts';
import { minimise } from './minimise.js';

const PAIRS_A_SET = 24;
/** How firmly the weights are drawn toward 0. The few that weigh a list's own correspondences need little of it. */
const ridgeOf = (name) => (name.startsWith('learned') ? 0.2 : 4);
/** In a new family the fitted weights know less than they do here, so its own correspondences count for more. */
const NEW_FAMILY = 1.6;
const STEPS = ['match', 'first', 'second'];

/** A sample of each set's pairs of words that differ in shape. Large sets and large families count for less. */
function samplePairs({ sets }) {
  const random = seeded(1);
  return sets.flatMap(({ words, rows }) => {
    const shapes = new Map(words.map((word, i) => [word.map(soundClass).join(''), i]));
    const usable = [...shapes.values()].flatMap((i) => {
      const { parts, whole } = prepare(words[i]);
      return parts.length > 1 ? [] : { ...whole.described, columns: whole.places.map((at) => columnsOf(rows[i])[at]) };
    });
    const all = [...unorderedPairs(usable)];
    const chosen = [...permutation(all.length, random).subarray(0, PAIRS_A_SET)];
    const weight = Math.sqrt(75 / sets.length / chosen.length / PAIRS_A_SET);
    return chosen.map((n) => ({ words: all[n], weight }));
  });
}

/** The steps of the pairs' lattices. Steps with the same features are one factor, whose odds are worked out once. */
function unroll(families, countsOf, names) {
  const factors = [];
  const known = new Map();
  const factor = (key, features) =>
    obtain(
      known,
      key,
      () => factors.push(Object.entries(features()).map(([name, value]) => [names.id(name), value])) - 1,
    );
  const gap = (sound, slot) => [
    factor(`gap ${sound} ${slot}`, () => gapFeatures(UNMATCHED.items[sound], SLOTS.items[slot])),
  ];
  const examples = families.flatMap((family) =>
    samplePairs(family).map(({ words: [a, b], weight }) => {
      const counts = countsOf?.get(family);
      const [n, m] = [a.sounds.length, b.sounds.length];
      const steps = [];
      for (let i = -1, at = 0; i < n; i++)
        for (let j = -1; j < m; j++, at++) {
          if (i >= 0) steps.push([1, at, !b.columns.includes(a.columns[i]), ...gap(a.unmatched[i], b.slots[j + 1])]);
          if (j >= 0) steps.push([2, at, !a.columns.includes(b.columns[j]), ...gap(b.unmatched[j], a.slots[i + 1])]);
          if (i < 0 || j < 0) continue;
          const [x, y] = [SOUNDS.items[a.sounds[i]], SOUNDS.items[b.sounds[j]]];
          const [p, q] = [a.positions[i], b.positions[j]];
          const sounds = factor(`${counts && family.name} ${x} ${y}`, () => ({
            ...soundFeatures(x, y),
            ...counts?.features(x, y),
          }));
          const places = factor(`at ${p} ${q}`, () => positionFeatures(POSITIONS.items[p], POSITIONS.items[q]));
          steps.push([0, at, a.columns[i] === b.columns[j], sounds, places]);
        }
      const packed = Int32Array.from(
        steps.flatMap(([kind, at, right, one, other = factor('', () => ({}))]) => [kind, at, right, one, other]),
      );
      return { n, m, steps: packed, weight };
    }),
  );
  return { factors, examples };
}

function fit(families, countsOf, start = {}) {
  const names = new Vocabulary();
  const { factors, examples } = unroll(families, countsOf, names);
  const ridges = names.items.map(ridgeOf);
  const lattice = new Lattice();
  const evaluate = (weights) => {
    const odds = Float64Array.from(factors, (own) =>
      Math.exp(own.reduce((sum, [k, value]) => sum + weights[k] * value, 0)),
    );
    const pulls = new Float64Array(factors.length);
    let loss = weights.reduce((sum, value, k) => sum + (ridges[k] * value * value) / 2, 0);
    for (const { n, m, steps, weight } of examples) {
      lattice.makeRoom(n, m);
      const tables = STEPS.map((name) => lattice[name]);
      // All alignments, less those that have just the experts' columns.
      for (const sign of [weight, -weight]) {
        for (let s = 0; s < steps.length; s += 5)
          tables[steps[s]][steps[s + 1]] = sign > 0 || steps[s + 2] ? odds[steps[s + 3]] * odds[steps[s + 4]] : 0;
        loss += sign * Math.log(lattice.solve(n, m));
        for (let s = 0; s < steps.length; s += 5) {
          const pull = sign * tables[steps[s]][steps[s + 1]];
          pulls[steps[s + 3]] += pull;
          pulls[steps[s + 4]] += pull;
        }
      }
    }
    const gradient = weights.map((value, k) => ridges[k] * value);
    factors.forEach((own, f) => own.forEach(([k, value]) => (gradient[k] += pulls[f] * value)));
    return { loss, gradient };
  };
  const weights = minimise(
    evaluate,
    Float64Array.from(names.items, (name) => start[name] ?? 0),
  );
  const named = names.items.map((name, k) => [name, weights[k]]).filter(([, value]) => Math.abs(value) >= 0.01);
  return Object.fromEntries(named.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A first fit aligns each family, which gives the counts that a user's list would give. The second fit weighs those too. */
export function fitAlignment(families) {
  const first = fit(families);
  const model = new PairModel(first);
  const counts = new Map(
    families.map((family) => [
      family,
      new CorrespondenceCounts(family.sets.map(({ words }) => countSet(alignSounds(words, model)))),
    ]),
  );
  const second = Object.entries(fit(families, counts, first));
  return Object.fromEntries(
    second.map(([name, value]) => [name, name.startsWith('learned') ? NEW_FAMILY * value : value]),
  );
}
