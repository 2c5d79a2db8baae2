// The words from which a missing word is predicted, and how far each is trusted.
import { compare } from '../../collections.ts';
import { normalised } from '../choice.ts';
import type { ComparedSet, Reflex } from '../sets.ts';
import type { KnownSites, Witness } from './known.ts';

/** Only the most reliable languages of a set are heard, which is both quicker and more accurate. */
const MOST_HEARD = 6;
/** Reliabilities are raised to this power. */
const SHARPNESS = 6;

export interface Heard {
  reflex: Reflex;
  seen: Witness;
  /** How often its sound is the target's. */
  same: number;
  /** Its shares among those heard, by how regularly it corresponds to the target and by how often it is the same. */
  weight: number;
  likeness: number;
}

export function witnessesFor(known: KnownSites, set: ComparedSet): Heard[] {
  const heard = [...set.witnesses.values()]
    .filter(({ language }) => language !== known.language)
    .map((reflex) => ({ reflex, ...known.reliability(reflex.language) }))
    .sort((a, b) => b.regular - a.regular || compare(a.reflex.language, b.reflex.language))
    .slice(0, MOST_HEARD);
  const weights = normalised(heard.map(({ regular }) => regular ** SHARPNESS));
  const likeness = normalised(heard.map(({ same }) => same ** SHARPNESS));
  return heard.map(({ reflex, same }, i) => ({
    reflex,
    seen: known.witness(reflex.language),
    same,
    weight: weights[i]!,
    likeness: likeness[i]!,
  }));
}
