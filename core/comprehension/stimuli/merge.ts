import { append, sameData } from '../../collections.ts';
import { slug } from '../../text/normalise.ts';
import { pairName, wording, type Stimulus } from './stimulus.ts';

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

  #overlay<T extends Record<string, unknown>>(target: string, here: T, there: Partial<T>): T {
    const merged = new Map(Object.entries(here));
    for (const [field, value] of Object.entries(there)) {
      const [old = '', given = ''] = [merged.get(field), value].map((one) => String(one ?? ''));
      if (!given || (/\p{L}/u.test(given) ? wording(old, '') === wording(given, '') : old === given)) continue;
      if (old) this.differences.push({ target, field, here: old, there: given });
      if (!old || this.#replace) merged.set(field, value);
    }
    return Object.fromEntries(merged) as T;
  }

  #put(id: string, stimulus: Stimulus): void {
    this.#all.set(id, stimulus);
    this.changed.set(id, stimulus);
  }

  /** `keepsScores` names the stimuli whose scores must not be taken from this row. */
  add(row: Stimulus, id: string, keepsScores: (id: string) => boolean): void {
    const matches = this.#matches(row, id);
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
        ...this.#overlay(own.target, own, fields),
        columns: this.#overlay(own.target, own.columns, columns),
      };
      if (!sameData(merged, own)) this.#put(match, merged);
    }
  }
}
