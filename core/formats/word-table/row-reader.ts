import { z } from 'zod';
import { FileError } from '../../errors.ts';
import type { Fields, Table } from '../../lexicon/records.ts';
import { readComputed } from '../computed.ts';
import { faultIn, type Values } from '../unwritten.ts';
import { columnName, COLUMNS, COMPUTED, REST, splitParts, type Cells } from './columns.ts';

const restSchema = z.record(z.string(), z.record(z.string(), z.record(z.string(), z.unknown())));

/** One word's cells in Kinword's own table. A cell that is still as Kinword computed it counts as empty. */
export class OwnRow {
  readonly file: string;
  readonly line: number;
  readonly cells: Cells;
  /** For each computed cell, whether it is unchanged. */
  readonly computed: Map<string, boolean>;
  readonly #rest: z.output<typeof restSchema> = {};

  constructor(file: string, line: number, cells: Cells) {
    [this.file, this.line, this.cells] = [file, line, cells];
    this.computed = readComputed(cells[COMPUTED] ?? '', (column) => cells[column]);
    try {
      if (cells[REST]) this.#rest = restSchema.parse(JSON.parse(cells[REST]));
    } catch {
      throw new FileError(file, line, `the ${REST} column is damaged. Empty this cell to import the row without it.`);
    }
  }

  cell(column: string): string {
    return this.computed.get(column) ? '' : (this.cells[column] ?? '');
  }

  keys(kind: string): string[] {
    return Object.keys(this.#rest[kind] ?? {});
  }

  /** The fields that the JSON has for a record. */
  kept(kind: string, key: string): Values {
    return this.keys(kind).includes(key) ? this.#rest[kind]![key]! : {};
  }

  /** The fields of a record, or of one morpheme's, in its columns. A cell that was emptied by hand overrules the JSON. */
  fields(table: keyof typeof COLUMNS, kept: Values, morpheme = 0, hasWhole = false): Values {
    const values = { ...kept };
    for (const column of COLUMNS[table]) {
      const name = columnName(column, morpheme > 0, hasWhole);
      const cell = morpheme ? splitParts(this.cell(name))[morpheme - 1] : this.cell(name);
      if (cell) values[column.field] = column.read(cell);
      else if (this.computed.get(name) === false) delete values[column.field];
    }
    return values;
  }

  checked<T extends Table>(table: T, values: Values): Partial<Fields<T>> {
    const fault = faultIn(table, values);
    if (fault) throw new FileError(this.file, this.line, `this row has a value that cannot be used (${fault}).`);
    return values as Partial<Fields<T>>;
  }
}
