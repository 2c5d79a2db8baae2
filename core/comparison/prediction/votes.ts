// The known sites vote for their outcomes, each by how much it resembles the site in question.
import { CLASS_OF, NO_SOUND } from '../sounds.ts';
import type { KnownSites } from './known.ts';
import type { Heard } from './witnesses.ts';

/** How much a vote's logarithm grows with agreement in the sound, its class, its neighbours and the whole word. */
export const VOTES = [
  { name: 'sounds', sound: 8, kind: 4, near: 0, word: 0 },
  { name: 'sounds and words', sound: 5, kind: 3, near: 4, word: 6 },
] as const;
/** A known site that lacks one of the witnesses agrees on it this far. */
const UNKNOWN = 0.3;

export class Voters {
  readonly #known: KnownSites;
  readonly #heard: Heard[];
  readonly #own: number;
  /** For each known set: what makes up for the witnesses that it lacks, and the share of these words that it has. */
  readonly #scale: Float64Array;
  readonly #likeness: Float64Array;

  /** The known set numbered `own` has no vote. */
  constructor(known: KnownSites, heard: Heard[], own: number) {
    [this.#known, this.#heard, this.#own] = [known, heard, own];
    const present = new Float64Array(known.sets.length);
    this.#likeness = new Float64Array(known.sets.length);
    for (const { reflex, seen, weight } of heard) {
      for (const n of seen.sets) present[n]! += weight;
      const columns = reflex.cells.flatMap((sound, column) => (column && sound !== NO_SOUND ? column : []));
      for (const column of columns) {
        const [sound, before] = [reflex.cells[column]!, reflex.before[column]!];
        const sightings = seen.byClass.get(CLASS_OF[sound]!);
        for (let i = 0, last = -1; sightings && i < sightings.sites.length; i++) {
          if (sightings.sounds[i] !== sound || sightings.before[i] !== before) continue;
          const n = known.setAt[sightings.sites[i]!]!;
          if (n !== last) this.#likeness[(last = n)]! += weight / columns.length;
        }
      }
    }
    this.#scale = present.map((share) => 1 + (UNKNOWN * (1 - share)) / share);
  }

  /** For each kind of vote, what each outcome gets. */
  on(column: number): Float64Array[] {
    const { outcomeAt, setAt, outcomes, agreement } = this.#known;
    const voting: number[] = [];
    for (const { reflex, seen, weight } of this.#heard) {
      const [sound, left, right, far] = [
        reflex.cells[column]!,
        reflex.before[column]!,
        reflex.after[column]!,
        reflex.distant[column]!,
      ];
      const [leftClass, rightClass] = [CLASS_OF[left], CLASS_OF[right]];
      const sightings = seen.byClass.get(CLASS_OF[sound]!);
      if (!sightings) continue;
      const { sites, sounds, before, after, distant } = sightings;
      for (let i = 0; i < sites.length; i++) {
        const at = 3 * sites[i]!;
        if (!agreement[at]) voting.push(sites[i]!);
        agreement[at]! += weight;
        if (sounds[i] === sound) agreement[at + 1]! += weight;
        let near = distant[i] === far ? 0.25 : 0;
        if (CLASS_OF[before[i]!] === leftClass) near += before[i] === left ? 1 : 0.5;
        if (CLASS_OF[after[i]!] === rightClass) near += after[i] === right ? 1 : 0.5;
        agreement[at + 2]! += weight * near;
      }
    }
    const votes = VOTES.map(() => new Float64Array(outcomes.items.length));
    for (const site of voting) {
      const [n, at] = [setAt[site]!, 3 * site];
      const scale = this.#scale[n]!;
      for (let v = 0; v < VOTES.length && n !== this.#own; v++) {
        const { sound, kind, near, word } = VOTES[v]!;
        const agreed =
          kind * agreement[at]! + sound * agreement[at + 1]! + near * agreement[at + 2]! + word * this.#likeness[n]!;
        votes[v]![outcomeAt[site]!]! += Math.exp(scale * agreed - (sound + kind + near + word / 2));
      }
      agreement[at] = agreement[at + 1] = agreement[at + 2] = 0;
    }
    return votes;
  }
}
