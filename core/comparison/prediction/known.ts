// All that the sets show of one language, the target, beside each of the others.
import { append, memoise, obtain, Vocabulary } from '../../collections.ts';
import type { ComparedSet, Reflex } from '../sets.ts';
import { CLASS_OF, isSound, NO_SOUND, BREAK, SOUNDS } from '../sounds.ts';

/** The columns in which some of these words have a sound, with the first and the last. They are the sites. */
export function sitesOf(witnesses: readonly Reflex[]): number[] {
  const columns: number[] = [];
  for (let column = 0; column < witnesses[0]!.cells.length; column++)
    if (witnesses.some(({ cells }) => cells[column] !== NO_SOUND)) columns.push(column);
  return columns;
}

/**
 * What a word has at each site: a sound, nothing, or several sounds parted by spaces. A sound that stands between two
 * sites goes with the earlier one, except after the last, where it goes with the end of the word.
 */
export function outcomesAt({ cells }: Reflex, sites: readonly number[]): string[] {
  const last = sites.length - 1;
  return sites.map((column, i) => {
    const from = i === last ? sites[i - 1]! + 1 : column;
    const to = i >= last - 1 ? column + 1 : sites[i + 1]!;
    return cells.slice(from, to).map(outcomeOf).filter(Boolean).join(' ');
  });
}

export const outcomeOf = (sound: number): string => (isSound(sound) || sound === BREAK ? SOUNDS[sound]! : '');

/** The known sites at which another language has a sound of one class. */
export interface Sightings {
  sites: number[];
  sounds: number[];
  /** Whether the target has the same sound. */
  isKept: boolean[];
  before: number[];
  after: number[];
  distant: number[];
}

export interface Witness {
  /** The numbers of the known sets that it has a word in. */
  sets: number[];
  byClass: Map<number, Sightings>;
}

export interface Reliability {
  /** How often its sound is the target's. */
  same: number;
  /** How often its sound's commonest counterpart is the target's, with each site left out. */
  regular: number;
}

/** A language that shares few words with the target is taken to agree with it at half of this many more sites. */
const UNSEEN_SITES = 8;

export class KnownSites {
  readonly language: string;
  /** Each known set, with the number of its first site, and the columns of its sites. */
  readonly sets: { set: ComparedSet; first: number; columns: number[] }[] = [];
  readonly numberOfSet = new Map<string, number>();
  readonly outcomes = new Vocabulary();
  /** For each site, its outcome and its set. */
  readonly outcomeAt: number[] = [];
  readonly setAt: number[] = [];
  /** The sites of each outcome. */
  readonly frequency: number[] = [];
  /** Room for three sums a site while the sites vote. It is all zeros between votes. */
  readonly agreement: Float64Array;

  /** `isSetAside` names the sounds that show no sound law, such as exceptions that were explained. */
  constructor(sets: Iterable<ComparedSet>, language: string, isSetAside?: (reflex: Reflex, column: number) => boolean) {
    this.language = language;
    this.outcomes.id('');
    for (const set of sets) {
      const own = set.witnesses.get(language);
      if (!own || set.witnesses.size < 2) continue;
      const sites = sitesOf([...set.witnesses.values()].filter((reflex) => reflex !== own));
      const known = { set, first: this.setAt.length, columns: [] as number[] };
      outcomesAt(own, sites).forEach((text, i) => {
        if (isSetAside?.(own, sites[i]!)) return;
        const outcome = this.outcomes.id(text);
        this.frequency[outcome] = (this.frequency[outcome] ?? 0) + 1;
        this.outcomeAt.push(outcome);
        this.setAt.push(this.sets.length);
        known.columns.push(sites[i]!);
      });
      this.numberOfSet.set(set.id, this.sets.push(known) - 1);
    }
    this.agreement = new Float64Array(3 * this.setAt.length);
  }

  readonly witness = memoise((language: string): Witness => {
    const witness: Witness = { sets: [], byClass: new Map() };
    const none = (): Sightings => ({ sites: [], sounds: [], isKept: [], before: [], after: [], distant: [] });
    this.sets.forEach(({ set, first, columns }, n) => {
      const reflex = set.witnesses.get(language);
      if (!reflex) return;
      witness.sets.push(n);
      columns.forEach((column, i) => {
        const sound = reflex.cells[column]!;
        const seen = obtain(witness.byClass, CLASS_OF[sound]!, none);
        seen.sites.push(first + i);
        seen.sounds.push(sound);
        seen.isKept.push(this.outcomes.items[this.outcomeAt[first + i]!] === SOUNDS[sound]);
        seen.before.push(reflex.before[column]!);
        seen.after.push(reflex.after[column]!);
        seen.distant.push(reflex.distant[column]!);
      });
    });
    return witness;
  });

  readonly reliability = memoise((language: string): Reliability => {
    const counterparts = new Map<number, number[]>();
    let [sites, same, regular] = [0, 0, 0];
    for (const { set } of this.sets) {
      const [own, other] = [set.witnesses.get(this.language)!.cells, set.witnesses.get(language)?.cells];
      for (let column = 1; other && column < set.width - 1; column++) {
        if (own[column] === NO_SOUND && other[column] === NO_SOUND) continue;
        sites++;
        if (own[column] === other[column]) same++;
        append(counterparts, other[column]!, own[column]!);
      }
    }
    const counts = new Int32Array(SOUNDS.length);
    for (const [sound, all] of counterparts) {
      let most = 0;
      for (const own of all) most = Math.max(most, ++counts[own]!);
      regular += most === counts[sound] ? most : most - 1;
      for (const own of all) counts[own] = 0;
    }
    const share = (count: number) => (count + UNSEEN_SITES / 2) / (sites + UNSEEN_SITES);
    return { same: share(same), regular: share(regular) };
  });
}
