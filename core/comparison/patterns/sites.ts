// The columns of aligned sets in which languages can be compared.
import { commonest, obtain, range, tally, Vocabulary } from '../../collections.ts';
import type { ComparedSet, Reflex } from '../sets.ts';
import { BREAK, isSound, NO_SOUND } from '../sounds.ts';
import { environmentsOf } from './environments.ts';

/** The cell of a word that lacks the whole morpheme, and so has neither kept nor lost this sound. */
export const LACKING = -1;

export interface Site {
  set: ComparedSet;
  column: number;
  /** The languages that have a sound here or have lost it, by their numbers, and what each has. */
  languages: number[];
  sounds: number[];
  environments: string[];
}

type Edge = 'start' | 'end';

/** A stretch of gaps stands for a missing morpheme if the other words have this many sounds in it. */
const MORPHEME = { atEdge: 2, inside: 3 };
/** A language that lacks what most others have at one edge of this share of its words has lost sounds there. */
const HABIT = 0.25;

interface Shape {
  /** The columns in which most witnesses have a sound. */
  isCore: boolean[];
  /** Each reflex's cells, with `LACKING` and without boundaries. */
  cells: Map<Reflex, number[]>;
  /** Each reflex's edges at which it lacks a column of the core. */
  cut: Map<Reflex, Edge[]>;
}

const shapes = new WeakMap<ComparedSet, Shape>();

function shapeOf(set: ComparedSet): Shape {
  const witnesses = [...set.witnesses.values()];
  const holders = range(set.width).map((column) => witnesses.filter(({ cells }) => isSound(cells[column]!)));
  const isCore = holders.map(({ length }) => length * 2 > witnesses.length);
  const stretches = new Map<number, number[]>();
  const lackingIn = (from: number, to: number) =>
    obtain(stretches, from * set.width + to, () => {
      const least = from === 1 || to === set.width - 1 ? MORPHEME.atEdge : MORPHEME.inside;
      const isMorpheme = ({ cells }: Reflex) =>
        cells.slice(from, to).filter((sound) => sound !== NO_SOUND).length >= least;
      const long = new Set(to - from < least ? [] : witnesses.filter(isMorpheme));
      return range(to - from)
        .map((i) => from + i)
        .filter(
          (column) => holders[column]!.filter((holder) => long.has(holder)).length * 2 >= holders[column]!.length,
        );
    });
  const shape: Shape = { isCore, cells: new Map(), cut: new Map() };
  for (const reflex of set.reflexes) {
    const cells = reflex.cells.map((sound) => (sound === BREAK ? NO_SOUND : sound));
    for (let from = 1, to = 1; from < set.width; from = ++to) {
      while (cells[to] === NO_SOUND) to++;
      if (to > from) for (const column of lackingIn(from, to)) cells[column] = LACKING;
    }
    const cut: Edge[] = [];
    if (cells.findIndex(isSound) > isCore.indexOf(true)) cut.push('start');
    if (cells.findLastIndex(isSound) < isCore.lastIndexOf(true)) cut.push('end');
    shape.cells.set(reflex, cells);
    shape.cut.set(reflex, cut);
  }
  return shape;
}

const kept = new WeakMap<ComparedSet, { key: string; sites: Site[] }>();
const numbers = new Vocabulary();

/** Languages are numbered once for the session, so that a set's sites serve until the set changes. */
export const LANGUAGES: readonly string[] = numbers.items;
export const languageNumber = (id: string): number => numbers.id(id);

/** Reads the sites of a list's sets. */
export class Sites {
  /** The languages that habitually lose sounds at an edge, each as the language and the edge. */
  readonly #losing: Set<string>;
  readonly #key: string;

  constructor(sets: readonly ComparedSet[]) {
    const [words, cut] = [
      new Map<string, number>(),
      { start: new Map<string, number>(), end: new Map<string, number>() },
    ];
    for (const set of sets)
      for (const reflex of set.witnesses.size > 2 ? set.witnesses.values() : []) {
        tally(words, reflex.language);
        for (const edge of Sites.prepare(set).cut.get(reflex)!) tally(cut[edge], reflex.language);
      }
    this.#losing = new Set(
      Object.entries(cut).flatMap(([edge, counts]) =>
        [...counts]
          .filter(([language, n]) => n >= HABIT * (words.get(language)! + 10))
          .map(([language]) => `${language} ${edge}`),
      ),
    );
    this.#key = [...this.#losing].sort().join();
  }

  /** Does what can be done for one set before the others are known. */
  static readonly prepare = (set: ComparedSet): Shape => obtain(shapes, set, () => shapeOf(set));

  coreOf(set: ComparedSet): boolean[] {
    return Sites.prepare(set).isCore;
  }

  /** What a word has in each column: a sound, a gap where it has lost one, or `LACKING`. */
  cellsOf(set: ComparedSet, reflex: Reflex): number[] {
    const { isCore, cells, cut } = Sites.prepare(set);
    const own = cells.get(reflex)!;
    const edges = cut.get(reflex)!.filter((edge) => this.#losing.has(`${reflex.language} ${edge}`));
    if (!edges.length) return own;
    const [first, last] = [own.findIndex(isSound), own.findLastIndex(isSound)];
    const isLost = (column: number) => edges.some((edge) => (edge === 'start' ? column < first : column > last));
    // A whole morpheme is missing where the others mark its boundary.
    const isMarked = set.reflexes.some((other) => other.cells.some((sound, at) => sound === BREAK && isLost(at)));
    return own.map((sound, column) => (isCore[column] && !isMarked && isLost(column) ? NO_SOUND : sound));
  }

  of(set: ComparedSet): Site[] {
    if (kept.get(set)?.key !== this.#key) kept.set(set, { key: this.#key, sites: this.#read(set) });
    return kept.get(set)!.sites;
  }

  #read(set: ComparedSet): Site[] {
    if (set.witnesses.size < 2) return [];
    const rows = [...set.witnesses.values()].map((reflex) => ({ reflex, cells: this.cellsOf(set, reflex) }));
    return range(set.width).flatMap((column) => {
      const present = rows.filter(({ cells }) => cells[column] !== LACKING);
      const holders = present.filter(({ cells }) => isSound(cells[column]!)).map(({ reflex }) => reflex);
      if (!holders.length || present.length < 2) return [];
      const usual = (part: 'cells' | 'before' | 'after' | 'distant') =>
        commonest(holders.map((own) => own[part][column]!))!;
      return {
        set,
        column,
        languages: present.map(({ reflex }) => languageNumber(reflex.language)),
        sounds: present.map(({ cells }) => cells[column]!),
        environments: environmentsOf({
          sound: usual('cells'),
          before: usual('before'),
          after: usual('after'),
          distant: usual('distant'),
        }),
      };
    });
  }
}

export const soundAt = ({ languages, sounds }: Site, language: number): number | undefined =>
  sounds[languages.indexOf(language)];
