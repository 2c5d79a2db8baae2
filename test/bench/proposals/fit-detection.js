// Fits the word-list detector's weights, and scores lists that the fit has not seen.
import { bCubed } from '../../../core/stats/agreement.ts';
import { ConceptPairs } from '../../../core/proposals/wordlist/chances.ts';
import { groupConcept, knownPairs } from '../../../core/proposals/wordlist/detect.ts';
import { decisionsOf } from '../../../core/proposals/wordlist/entries.ts';
import { scoreWordlist } from '../../../core/proposals/wordlist/scoring.ts';
import { encodeWordlist } from '../../../core/proposals/wordlist/wordlist.ts';
import { fitLogistic } from '../../../core/stats/binomial.ts';
import { seeded } from '../../../core/stats/random.ts';

const PAIRS_A_LIST = 3000;
/** Grouping treats pairs as independent, which joins a little too readily. */
const CAUTION = 0.2;

/** Adds what fitting and scoring need to a list. */
export function prepare(list) {
  const coded = encodeWordlist(list.words);
  const known = knownPairs(coded, decisionsOf({ cognateSet: [], member: [], pair: [] }, list.words));
  return { ...list, coded, known, scores: scoreWordlist(coded, known) };
}

/** A fit to an even sample of each list's pairs, so that every list counts the same. */
function fit(lists, featuresOf) {
  const random = seeded(1);
  const sample = [];
  for (const { words, coded, scores } of lists)
    coded.concepts.forEach((members, concept) => {
      const features = featuresOf(new ConceptPairs(coded, scores, concept));
      const share = PAIRS_A_LIST / coded.pairStarts.at(-1);
      for (let i = 0; i < members.length; i++)
        for (let j = 0; j < i; j++) {
          const [a, b] = [words[members[i].entry], words[members[j].entry]];
          if (random() < share && a.language !== b.language)
            sample.push({ x: [...features(i, j)], y: Number(a.gold === b.gold), trials: Math.max(1, share) });
        }
    });
  return fitLogistic(
    sample,
    sample[0].x.map(() => 0),
  ).coefficients;
}

export function fitDetection(lists) {
  const pair = fit(lists, (pairs) => pairs.ownFeatures);
  const [bias, ...rest] = fit(lists, (pairs) => pairs.conceptFeatures(pair));
  // The shipped extraMorpheme was chosen on Sino-Tibetan lists, so held-out scores do without it.
  return { pair, concept: [bias - CAUTION, ...rest], extraMorpheme: 0 };
}

export const scoreLabels = (words, labels) =>
  bCubed(words.map(({ language, gold }, i) => ({ language, gold, test: labels[i] })));

export function scoreWith(model, { words, coded, scores, known }) {
  const labels = [];
  for (const concept of coded.concepts.keys())
    for (const { entries } of groupConcept(coded, scores, concept, { model, known }))
      for (const entry of entries) labels[entry] = entries[0];
  return scoreLabels(words, labels);
}
