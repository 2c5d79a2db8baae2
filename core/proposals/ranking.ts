import { unique } from '../collections.ts';
import type { RankedProposal, Sort } from '../contract/proposals.ts';
import type { Proposal } from '../lexicon/records.ts';
import { logit, mean, sigmoid } from '../stats/basic.ts';
import { evenSample } from '../stats/sample.ts';
import { fitWeights } from './weights.ts';

export function sortOf({ kind, words, features }: Pick<Proposal, 'kind' | 'words' | 'features'>): Sort {
  if (kind === 'boundaries' || kind === 'loan') return kind;
  if (features['family'] || features['across']) return features['family'] ? 'family' : 'across';
  if (kind === 'set') return words.length < 2 ? 'alone' : words.some(({ morpheme }) => morpheme) ? 'partial' : 'set';
  return features['name'] ? 'name' : features['lookAlike'] ? 'look-alike' : 'pair';
}

/** Whether accepting it merges the sets that its words are in. */
export const joinsSets = (proposal: Pick<Proposal, 'kind' | 'words' | 'features'>): boolean =>
  ['across', 'family'].includes(sortOf(proposal));

export const isJudged = ({ status }: Pick<Proposal, 'status'>): boolean =>
  status === 'accepted' || status === 'rejected';

type Ranked = Pick<RankedProposal, 'features' | 'initial' | 'status'>;

/** A few verdicts move the ranking a little, and dozens move it a lot. */
const FIRMNESS = 40;
/** Brings the run's log-odds to the scale of the standardised features. */
const ODDS_SCALE = 3;
const SAMPLE = 2000;
/** A file from someone else may name any number of features. */
const MOST_FEATURES = 24;

/**
 * The confidence in a proposal, given the verdicts on others of its scope: a logistic model that starts as the run's own
 * confidence and learns how far the annotators lean from it, and on what evidence. Bulk acceptance teaches nothing.
 */
export function learnRanking(proposals: readonly Ranked[]): (proposal: Ranked) => number {
  const judged = proposals.filter(isJudged).slice(-SAMPLE);
  if (!judged.length) return ({ initial }) => initial;
  const sample = [...judged, ...evenSample(proposals, SAMPLE)];
  const scales = unique(sample.flatMap(({ features }) => Object.keys(features)))
    .slice(0, MOST_FEATURES)
    .map((name) => {
      const values = sample.map(({ features }) => features[name] ?? 0);
      const centre = mean(values);
      return { name, centre, spread: Math.max(0.2, Math.sqrt(mean(values.map((value) => (value - centre) ** 2)))) };
    });
  const initialOf = ({ initial }: Ranked) => logit(Math.min(0.995, Math.max(0.005, initial))) / ODDS_SCALE;
  const scaled = ({ features }: Ranked, { name, centre, spread }: (typeof scales)[number]) =>
    ((features[name] ?? 0) - centre) / spread;
  const { bias, of } = fitWeights(
    judged.map((proposal) => ({
      features: {
        ...Object.fromEntries(scales.map((scale, n) => [n, scaled(proposal, scale)])),
        initial: initialOf(proposal),
      },
      right: proposal.status === 'accepted',
    })),
    { bias: 0, of: { ...Object.fromEntries(scales.map((_, n) => [n, 0])), initial: ODDS_SCALE } },
    FIRMNESS,
  );
  return (proposal) =>
    sigmoid(
      scales.reduce(
        (odds, scale, n) => odds + of[n]! * scaled(proposal, scale),
        bias + of['initial']! * initialOf(proposal),
      ),
    );
}
