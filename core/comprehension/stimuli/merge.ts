import { append, best, sameData } from '../../collections.ts';
import { similarity } from '../../text/levenshtein.ts';
import { slug } from '../../text/normalise.ts';
import { pairName, wording, type Roles, type Stimulus } from './stimulus.ts';

const targetKey = (one: Stimulus) => `${pairName(one)} ${wording(one.target, one.foreign)}`;

/** What makes two rows the same stimulus. A word on its own is told from its homonyms by its translation. */
export const identityOf = (one: Stimulus): string =>
  `${targetKey(one)}\n${slug(one.sentence) || wording(one.translation, one.native)}`;

export interface StimulusDifference {
  target: string;
  field: string;
  here: string;
  there: string;
}

/** A row of a file. */
export interface StimulusClaim {
  row: Stimulus;
  /** The ID that it gets if it is new. */
  id: string;
  /** The fields that the file has a column for. */
  roles: Roles;
  /** Names the stimuli whose scores must not be taken from it. */
  keepsScores: (id: string) => boolean;
}

/** The texts that a new edition takes away by leaving their cells blank. */
const EMPTIABLE = ['accepted', 'base', 'literal', 'literalTarget', 'correct'] as const;
/** In a new edition, a sentence that is this like one which has gone, and has its target, is that one corrected. */
const CORRECTED = 0.7;

/** Lays imported rows over a project's stimuli. Blanks are filled; other values change only with `replace`. */
export class StimulusMerger {
  readonly changed = new Map<string, Stimulus>();
  readonly differences: StimulusDifference[] = [];
  readonly #all: Map<string, Stimulus>;
  readonly #byTarget = new Map<string, string[]>();
  readonly #replace: boolean;

  constructor(existing: ReadonlyMap<string, Stimulus>, replace: boolean) {
    this.#all = new Map(existing);
    this.#replace = replace;
    for (const [id, one] of existing) append(this.#byTarget, targetKey(one), id);
  }

  /** A row without a sentence, such as a score by word, belongs to every stimulus with its target and translation. */
  #matches(row: Stimulus, id: string): string[] {
    if (this.#all.has(id)) return [id];
    const agrees = (a: string, b: string) => !a || !b || wording(a, row.native) === wording(b, row.native);
    return (this.#byTarget.get(targetKey(row)) ?? []).filter((other) => {
      const { sentence, translation } = this.#all.get(other)!;
      return row.sentence && sentence ? slug(row.sentence) === slug(sentence) : agrees(row.translation, translation);
    });
  }

  #overlay<T extends Record<string, unknown>>(target: string, here: T, there: Partial<T>, emptiable: string[] = []): T {
    const merged = new Map(Object.entries(here));
    for (const [field, value] of Object.entries(there)) {
      const [old = '', given = ''] = [merged.get(field), value].map((one) => String(one ?? ''));
      if (!given && !emptiable.includes(field)) continue;
      if (/\p{L}/u.test(given) ? wording(old, '') === wording(given, '') : old === given) continue;
      if (old) this.differences.push({ target, field, here: old, there: given });
      if (!old || this.#replace) merged.set(field, value);
    }
    return Object.fromEntries(merged) as T;
  }

  #put(id: string, stimulus: Stimulus): void {
    this.#all.set(id, stimulus);
    this.changed.set(id, stimulus);
  }

  /** Of the stimuli that no row of a file has, the one whose sentence this row corrects. */
  #corrected(row: Stimulus, found: ReadonlySet<string>): string | undefined {
    const likeness = (id: string) => similarity([...slug(this.#all.get(id)!.sentence)], [...slug(row.sentence)]);
    const gone = (this.#byTarget.get(targetKey(row)) ?? []).filter((id) => !found.has(id));
    const nearest = best(gone, likeness);
    return nearest && row.sentence && likeness(nearest) >= CORRECTED ? nearest : undefined;
  }

  /** Adds a file's rows. It is a new edition if the project has most of them. */
  add(claims: readonly StimulusClaim[]): void {
    const known = claims.map(({ row, id }) => this.#matches(row, id));
    const [found, seen] = [new Set(known.flat()), new Set<string>()];
    const isEdition = known.filter(({ length }) => length).length * 2 > claims.length;
    for (const claim of claims) {
      const own = this.#matches(claim.row, claim.id);
      const corrected = isEdition && !own.length && this.#corrected(claim.row, found);
      const matches = corrected ? [corrected] : own;
      // A further row for a stimulus only adds to the first.
      this.#addRow(claim, matches, isEdition && !matches.some((id) => seen.has(id)));
      for (const id of [claim.id, ...matches]) for (const ids of [found, seen]) ids.add(id);
    }
  }

  #addRow({ row, id, roles, keepsScores }: StimulusClaim, matches: string[], mayEmpty: boolean): void {
    const emptiable = EMPTIABLE.filter((field) => mayEmpty && roles[field]);
    if (!matches.length) {
      append(this.#byTarget, targetKey(row), id);
      this.#put(id, row);
    }
    for (const match of matches) {
      const own = this.#all.get(match)!;
      const { columns, edits, sentenceRecording, wordRecording, ...fields } = keepsScores(match)
        ? { ...row, context: null, alone: null, contextAnswers: null, aloneAnswers: null }
        : row;
      const merged = {
        ...this.#overlay(own.target, own, fields, emptiable),
        columns: this.#overlay(own.target, own.columns, columns),
      };
      if (!sameData(merged, own)) this.#put(match, merged);
    }
  }
}
