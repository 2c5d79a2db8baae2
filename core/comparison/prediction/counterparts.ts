// What one witness's sound has corresponded to in the target, in general and in surroundings like these.
import { CLASS_OF } from '../sounds.ts';
import { outcomeOf, type KnownSites } from './known.ts';
import type { Heard } from './witnesses.ts';

export const CONTEXTS = ['sound', 'sound before', 'sound after', 'classes around', 'sounds around', 'distant sound'];
const [SOUND, BEFORE, AFTER, CLASSES, AROUND, DISTANT, CLASS] = [0, 1, 2, 3, 4, 5, 6];
const ROW = CLASS + 1;
/** Counts are drawn toward those of a wider context as by this many more sites. */
const SMOOTHING = 1.5;

export interface Candidates {
  outcomes: string[];
  /** The place among them of each outcome that the target is known to have; past the last for the others. */
  placeOf: Int32Array;
  /** The share of the target's sites that have each. */
  priors: number[];
}

/** For each candidate, its chance in each of the `CONTEXTS`. The known set numbered `own` is left out. */
export function counterparts(
  known: KnownSites,
  { reflex, seen, same }: Heard,
  column: number,
  { outcomes, placeOf, priors }: Candidates,
  own: number,
): number[][] {
  const [sound, left, right, far] = [
    reflex.cells[column]!,
    reflex.before[column]!,
    reflex.after[column]!,
    reflex.distant[column]!,
  ];
  const counts = new Array<number>(ROW * (outcomes.length + 1)).fill(0);
  const sightings = seen.byClass.get(CLASS_OF[sound]!);
  let kept = 0;
  for (let i = 0; sightings && i < sightings.sites.length; i++) {
    const site = sightings.sites[i]!;
    if (known.setAt[site] === own) continue;
    const at = ROW * placeOf[known.outcomeAt[site]!]!;
    if (sightings.sounds[i] !== sound) {
      if (sightings.isKept[i]) kept++;
      else counts[at + CLASS]!++;
      continue;
    }
    const [before, after] = [sightings.before[i]!, sightings.after[i]!];
    counts[at + SOUND]!++;
    if (before === left) counts[at + BEFORE]!++;
    if (after === right) counts[at + AFTER]!++;
    if (before === left && after === right) counts[at + AROUND]!++;
    if (CLASS_OF[before] === CLASS_OF[left] && CLASS_OF[after] === CLASS_OF[right]) counts[at + CLASSES]!++;
    if (sightings.distant[i] === far) counts[at + DISTANT]!++;
  }
  const totals = new Array<number>(ROW).fill(0);
  for (let at = 0; at < counts.length; at++) totals[at % ROW]! += counts[at]!;
  // An unseen sound stays as it is as often as the others of its class do, and otherwise goes where they go.
  const stays = (kept + 2 * SMOOTHING * same) / (kept + totals[CLASS]! + 2 * SMOOTHING);
  return outcomes.map((outcome, c) => {
    const chance = (context: number, wider: number) =>
      (counts[c * ROW + context]! + SMOOTHING * wider) / (totals[context]! + SMOOTHING);
    const base = chance(SOUND, stays * Number(outcome === outcomeOf(sound)) + (1 - stays) * chance(CLASS, priors[c]!));
    const [before, after, classes] = [chance(BEFORE, base), chance(AFTER, base), chance(CLASSES, base)];
    return [base, before, after, classes, chance(AROUND, (before + after + classes) / 3), chance(DISTANT, base)];
  });
}
