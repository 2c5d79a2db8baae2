// Fits the weights of mined pairs, and scores pairs against the curated lists.
import { choosePairs } from '../../../core/proposals/mining/mine.ts';
import { fitWeights } from '../../../core/proposals/weights.ts';
import { sum } from '../../../core/stats/basic.ts';

const SPELLING = ['form', 'root', 'lengthGap', 'rivals', 'formRivals'];
const FITTED = { corpus: [...SPELLING, 'formOverlap', 'apart'], vocabulary: SPELLING };

/**
 * Not fitted. The lists know only words that have relatives, so they cannot show how often a word with none finds a
 * look-alike by accident; and they come with no evidence on meaning.
 */
const ASSUMED = { corpus: { chance: -0.4, meaning: 1 }, vocabulary: { chance: -0.4, meaning: 2 } };

/** Pairs that are spelled the same are left out: the lists omit so many of them. */
export function fitMining(results, kind) {
  const judged = results.flatMap(({ groups }) => groups.flat()).filter(({ verdict }) => verdict?.differs);
  const { bias, of } = fitWeights(
    judged.map(({ features, verdict }) => ({ features, right: verdict.connected })),
    { bias: 0, of: Object.fromEntries(FITTED[kind].map((name) => [name, 0])) },
    1,
  );
  return { bias, of: { ...of, ...ASSUMED[kind] } };
}

/** `weightsFor` gives the weights for a pair of languages. */
export function scoreMining(results, weightsFor, threshold) {
  const verdicts = results
    .flatMap(({ languages, groups }) => choosePairs(groups, weightsFor(languages), threshold))
    .flatMap(({ verdict }) => verdict ?? []);
  const number = (test) => verdicts.filter(test).length;
  return {
    judged: verdicts.length,
    precisionListed: number(({ listed }) => listed) / verdicts.length,
    precisionConnected: number(({ connected }) => connected) / verdicts.length,
    recall: number(({ listed, differs }) => listed && differs) / sum(results.map(({ findable }) => findable)),
  };
}
