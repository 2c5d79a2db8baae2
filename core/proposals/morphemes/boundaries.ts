import { range } from '../../collections.ts';
import { BOUNDARY } from '../../phonology/segments.ts';
import { evenSample } from '../../stats/sample.ts';
import { fitWeights, probability, type Features, type Weights } from '../weights.ts';
import type { Entry } from '../wordlist/wordlist.ts';
import { boundaryEvidence } from './boundary-evidence.ts';
import fitted from './boundary-weights.json' with { type: 'json' };

/** Written by `npm run fit -- boundaries`. */
const BOUNDARY_WEIGHTS: Weights = fitted;
/** The list's own marked words that are learned from, at most, and how many examples the fitted weights count as. */
const MOST_EXAMPLES = 1000;
const FIRMNESS = 10;
/** Boundaries are less sure in unmarked words: marked ones all have some, and another list's need not be this one's. */
const CAUTION = 0.8;

export interface ProposedBoundaries {
  entry: number;
  /** Its sounds with the boundaries. */
  sounds: string[];
  /** The chance of the least certain boundary, and the evidence for it. */
  confidence: number;
  evidence: Features;
}

/** What counts as a boundary differs from list to list, so the weights move toward the words that are marked already. */
function adapted(entries: readonly Entry[], weights: Weights): Weights {
  const marked = new Set(
    evenSample(
      range(entries.length).filter((entry) => entries[entry]!.sounds.includes(BOUNDARY)),
      MOST_EXAMPLES,
    ),
  );
  if (!marked.size) return { ...weights, bias: weights.bias - CAUTION };
  const examples = boundaryEvidence(entries).flatMap(({ entry, boundaries, places }) =>
    marked.has(entry) ? places().map((features, n) => ({ features, right: boundaries.includes(n + 1) })) : [],
  );
  const { bias, of } = fitWeights([...examples], weights, FIRMNESS);
  return { bias: bias - CAUTION, of };
}

/** The unmarked entries with a place that has at least this chance of being a boundary. Of two neighbouring places, only the likelier counts. */
export function proposeBoundaries(
  entries: readonly Entry[],
  threshold: number,
  start = BOUNDARY_WEIGHTS,
): ProposedBoundaries[] {
  const weights = adapted(entries, start);
  const proposed = boundaryEvidence(entries).flatMap(({ entry, boundaries, places }) => {
    const evidence = boundaries.length ? [] : places();
    const chances = evidence.map((features) => probability(weights, features));
    const chosen = range(chances.length).filter(
      (n) => chances[n]! >= threshold && chances[n]! > (chances[n - 1] ?? 0) && chances[n]! >= (chances[n + 1] ?? 0),
    );
    const [weakest] = chosen.toSorted((a, b) => chances[a]! - chances[b]!);
    if (weakest === undefined) return [];
    const sounds = entries[entry]!.sounds.flatMap((sound, n) => (chosen.includes(n) ? [sound, BOUNDARY] : [sound]));
    return [{ entry, sounds, confidence: chances[weakest]!, evidence: evidence[weakest]! }];
  });
  return [...proposed];
}
