// How well a word fits a set that it may or may not be in.
import { obtain } from '../collections.ts';
import { evenSample } from '../stats/sample.ts';
import type { Patterns } from './patterns/patterns.ts';
import { languageNumber } from './patterns/sites.ts';
import type { ComparedSet } from './sets.ts';
import { CLASS_OF, isSound, NO_SOUND, SOUNDS } from './sounds.ts';

/** How a cognate comes by a sound: as the patterns turn another language's, unchanged, within its class, or by chance. */
const ORIGINS = { pattern: 0.5, same: 0.15, kind: 0.2, chance: 0.15 };
/** The log-odds against skipping a sound, and against skipping a column that most words lack. */
const GAP_COST = { usual: 1.5, rare: 0.3 };
const BY_CHANCE = Math.log(ORIGINS.chance);
const MOST_WITNESSES = 8;

interface Inventory {
  /** The counts of sounds and of classes, by their numbers. */
  sounds: Float64Array;
  classes: Float64Array;
  total: number;
}

type Counterparts = (Int32Array | undefined)[];

export class SetFits {
  readonly #inventories = new Map<string, Inventory>();
  /** For a language and a sound of its, each language's sound in the pattern that it is most often in. */
  readonly #counterparts = new Map<string, Counterparts>();
  readonly #witnesses = new Map<ComparedSet, { cells: number[]; language: string; counterparts: Counterparts }[]>();
  readonly #patterns: Patterns;
  /** What the witnesses in one column give to each sound and each class. */
  readonly #votes = { bySound: new Float64Array(SOUNDS.length), byClass: new Float64Array(SOUNDS.length) };

  constructor(patterns: Patterns, sets: readonly ComparedSet[]) {
    this.#patterns = patterns;
    const none = () => ({
      sounds: new Float64Array(SOUNDS.length).fill(1),
      classes: new Float64Array(SOUNDS.length).fill(1),
      total: 30,
    });
    for (const { reflexes } of sets)
      for (const { language, cells } of reflexes) {
        const own = obtain(this.#inventories, language, none);
        for (const sound of cells) {
          if (!isSound(sound)) continue;
          own.sounds[sound]!++;
          own.classes[CLASS_OF[sound]!]!++;
          own.total++;
        }
      }
  }

  #counterpartsOf(language: string): Counterparts {
    const [found, most, number] = [
      SOUNDS.map((): Int32Array | undefined => undefined),
      new Int32Array(SOUNDS.length),
      languageNumber(language),
    ];
    for (const { cluster } of this.#patterns.all) {
      const [sound, n] = [cluster.usual[number] ?? -1, cluster.totals[number] ?? 0];
      if (n > (most[sound] ?? 0)) [found[sound], most[sound]] = [cluster.usual, n];
    }
    return found;
  }

  /** The log-odds that a word's best-matching stretch comes from the set's other languages and not from chance (Smith & Waterman 1981). */
  of(sounds: readonly number[], language: string, set: ComparedSet): number {
    const others = obtain(this.#witnesses, set, () =>
      evenSample([...set.witnesses.values()], MOST_WITNESSES).map(({ cells, language: own }) => ({
        cells,
        language: own,
        counterparts: obtain(this.#counterparts, own, () => this.#counterpartsOf(own)),
      })),
    ).filter((other) => other.language !== language);
    const [inventory, target] = [this.#inventories.get(language)!, languageNumber(language)];
    const scores = new Array<number>(sounds.length + 1).fill(0);
    const { bySound, byClass } = this.#votes;
    let highest = 0;
    for (let column = 1; column < set.width - 1; column++) {
      let holders = 0;
      for (const { cells, counterparts } of others) {
        const theirs = cells[column]!;
        if (!isSound(theirs)) continue;
        holders++;
        bySound[Math.max(NO_SOUND, counterparts[theirs]?.[target] ?? theirs)]! += ORIGINS.pattern;
        bySound[theirs]! += ORIGINS.same;
        byClass[CLASS_OF[theirs]!]! += ORIGINS.kind;
      }
      const skipping = holders * 2 < others.length ? GAP_COST.rare : GAP_COST.usual;
      for (let i = 0, diagonal = 0; holders && i < sounds.length; i++) {
        const sound = sounds[i]!;
        const kind = CLASS_OF[sound]!;
        const share = bySound[sound]! / inventory.sounds[sound]! + byClass[kind]! / inventory.classes[kind]!;
        const matched = diagonal + (share ? Math.log(ORIGINS.chance + (share * inventory.total) / holders) : BY_CHANCE);
        diagonal = scores[i + 1]!;
        scores[i + 1] = Math.max(0, matched, diagonal - skipping, scores[i]! - GAP_COST.usual);
        highest = Math.max(highest, scores[i + 1]!);
      }
      for (const { cells, counterparts } of others) {
        const theirs = cells[column]!;
        bySound[Math.max(NO_SOUND, counterparts[theirs]?.[target] ?? theirs)] =
          bySound[theirs] =
          byClass[CLASS_OF[theirs]!] =
            0;
      }
    }
    return highest;
  }
}
