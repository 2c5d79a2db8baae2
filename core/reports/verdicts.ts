import { tally } from '../collections.ts';
import { basisOf, type Basis } from '../lexicon/records.ts';
import type { Draft } from './draft.ts';
import type { Verdict } from './recipe.ts';

/** Who may stand behind a verdict or a membership: as a column's title, and in a sentence. */
export const ORIGINS: [basis: Basis, title: string, phrase: string][] = [
  ['', 'By an annotator', 'made by an annotator'],
  ['imported', 'Imported', 'imported'],
  ['bulk', 'Accepted in bulk', 'proposed by the program and accepted in bulk'],
  ['model', 'Model-labelled', 'model-labelled and not checked by a linguist'],
];

/** Counts the verdicts on the pairs that a report shows, all or of one kind. A pair may have one on kinship and one on meaning. */
export function verdictCounter(draft: Draft): (basis: Basis, verdict?: Verdict) => number {
  const counts = new Map<string, number>();
  for (const pair of draft.facts.pair.filter((pair) => draft.showsPair(pair)))
    for (const field of ['meaning', 'relation'] as const)
      if (pair[field]) for (const verdict of [pair[field], '']) tally(counts, `${basisOf(pair, field)} ${verdict}`);
  return (basis, verdict) => counts.get(`${basis} ${verdict ?? ''}`) ?? 0;
}
