import { sameData } from '../../collections.ts';
import { DEFAULTS, type Fields } from '../../lexicon/records.ts';
import { markComputed } from '../computed.ts';
import { toJson, unwritten, type Values } from '../unwritten.ts';
import { columnName, COLUMNS, COMPUTED, joinParts, REST, splitParts, type Cells } from './columns.ts';

interface Placing {
  /** The fields that are written in another way. */
  written?: readonly string[];
  isPart?: boolean;
  hasWhole?: boolean;
  /** What a field's cell shows in place of the stored values, because it is computed. */
  shown?: Record<string, string[]>;
}

/** The cells of one word. A value that its cell cannot hold exactly goes into the JSON too, and the cell counts as computed. */
export class RowWriter {
  readonly cells: Cells = {};
  readonly computed = new Set<string>();
  readonly #rest: Record<string, Values> = {};
  readonly #unwritable: RegExp;

  constructor(keepsLines: boolean) {
    this.#unwritable = keepsLines ? /[^\n -~\u00a0-\ufffd]+/g : /[^ -~\u00a0-\u2027\u202a-\ufffd]+/g;
  }

  plain(text: string): string {
    return text && text.replace(this.#unwritable, ' ').trim();
  }

  put(column: string, text: string | undefined, isComputed = false): void {
    if (!text) return;
    this.cells[column] = this.plain(text);
    if (isComputed) this.computed.add(column);
  }

  /** Writes the columns of one record, or of one for each morpheme. Gives what is left of each. */
  describe<T extends keyof typeof COLUMNS>(
    table: T,
    records: (Fields<T> | undefined)[],
    placing: Placing = {},
  ): Values[] {
    const { written = [], isPart = false, hasWhole = false, shown = {} } = placing;
    const rests = records.map((record) => (record ? unwritten(table, record, written) : {}));
    for (const column of COLUMNS[table]) {
      const { field, show, read } = column;
      if (!shown[field] && !rests.some((rest) => field in rest)) continue;
      const texts = shown[field] ?? rests.map((rest) => (field in rest ? show(rest[field]) : ''));
      const cell = this.plain(isPart ? joinParts(texts) : (texts[0] ?? ''));
      const back = isPart ? splitParts(cell) : [cell];
      const stored = (k: number) => rests[k]![field] ?? (DEFAULTS[table] as Values)[field];
      const isExact = records.every((record, k) => !record || sameData(read(back[k] ?? ''), stored(k)));
      this.put(columnName(column, isPart, hasWhole), cell, !isExact);
      if (isExact) for (const rest of rests) delete rest[field];
    }
    return rests;
  }

  /** Keeps what is left of a record under its kind and the code by which the row knows it. */
  keep(kind: string, key: string, rest: Values | undefined): void {
    if (rest && Object.keys(rest).length) this.#rest[kind] = { ...this.#rest[kind], [key]: rest };
  }

  finish(): Cells {
    this.put(COMPUTED, markComputed(this.cells, this.computed));
    this.put(REST, toJson(this.#rest));
    return this.cells;
  }
}
