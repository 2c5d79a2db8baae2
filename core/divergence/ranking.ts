// How much a pair would matter to a learner if its words were false friends. The weights are set by judgement.
import { haveSamePos } from '../meaning/gloss-dictionary.ts';
import type { DescribedPair, LexicalResources } from './features.ts';

/** Words are everyday ones from these Zipf frequencies: the rarer of a pair, and the commoner. */
const EVERYDAY = { rarer: 4.6, commoner: 5.3 };

/** A mined pair that the search for look-alikes did not find is seldom two content words in their dictionary forms. */
const ONLY_MINED = 0.1;

/** From 0 to 1. It grows with likeness and frequency, and falls where senses are shared or the dictionary knows little. */
export function importanceOf(
  { likeness, mined, features, entries, zipf }: DescribedPair,
  dictionaries: LexicalResources['dictionaries'],
): number {
  const rarity =
    0.3 * Math.max(0, EVERYDAY.rarer - Math.min(...zipf)) + 0.2 * Math.max(0, EVERYDAY.commoner - Math.max(...zipf));
  const attested = entries.map((entry, side) => (entry ? entry.attested / dictionaries[side]!.usualAttestation : 1));
  const [first, second] = entries;
  // A noun is seldom taken for a verb unless they are spelled the same.
  const differInKind = first && second && !haveSamePos(first, second) && features.form < 1;
  return (
    (likeness ?? (mined ? ONLY_MINED : 1) * features.form ** 2) *
    Math.exp(-rarity - 2.5 * (features.entries?.overlap ?? 0)) *
    Math.min(1, ...attested) ** 0.7 *
    (differInKind ? 0.22 : 1) *
    // Words with no gloss in common are often alike by mere chance.
    (features.entries?.overlap === 0 ? 0.8 : 1)
  );
}
