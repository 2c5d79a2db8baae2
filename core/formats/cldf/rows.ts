import { FileError } from '../../errors.ts';
import type { Fields, Table } from '../../lexicon/records.ts';
import { tidy } from '../../text/normalise.ts';
import { parseDelimited } from '../grid.ts';
import { readComputed } from '../computed.ts';
import { faultIn } from '../unwritten.ts';
import {
  COMPONENTS,
  COMPUTED_COLUMN,
  EXTRA,
  OWN_COLUMN,
  termOf,
  type CldfMetadata,
  type CldfTable,
  type Component,
} from './metadata.ts';

interface Column {
  name: string;
  index: number;
  separator: string | null | undefined;
  /** The cells that stand for no value. */
  nulls: string[];
}

/** A table's columns, in order and by CLDF property or header. */
interface Columns {
  file: string;
  all: Column[];
  byKey: Map<string, Column>;
}

/** One row, from which each field is taken once; what nobody takes is kept as extra. */
export class CldfRow {
  readonly line: number;
  readonly #cells: string[];
  readonly #columns: Columns;

  constructor(line: number, cells: string[], columns: Columns) {
    [this.line, this.#cells, this.#columns] = [line, cells, columns];
  }

  get file(): string {
    return this.#columns.file;
  }

  /** A cell by CLDF property or, for columns that have none, by header. It is left to be kept as extra. */
  peek(key: string): string {
    const column = this.#columns.byKey.get(key);
    const cell = (column && this.#cells[column.index]) ?? '';
    return cell && column!.nulls.includes(cell.trim()) ? '' : cell;
  }

  raw(key: string): string {
    const cell = this.peek(key);
    if (cell) this.#cells[this.#columns.byKey.get(key)!.index] = '';
    return cell;
  }

  text(key: string): string {
    const cell = this.raw(key);
    return cell && cell.trim().normalize('NFC');
  }

  list(key: string, separator = ';'): string[] {
    const column = this.#columns.byKey.get(key);
    const text = this.text(key);
    if (!text) return [];
    const items = text.split(column?.separator ?? separator);
    return items.map((item) => item.trim()).filter((item) => item && !column!.nulls.includes(item));
  }

  /** The IDs in a cell, which holds several only if its column says so. */
  references(key: string): string[] {
    return this.list(key, '\0');
  }

  /** Everything not yet taken: Kinword's own fields, and the unknown columns. */
  rest<T extends Table>(table: T): Partial<Fields<T>> {
    const own = this.raw(OWN_COLUMN);
    const kept = this.#columns.all.filter(
      ({ index, nulls }) => this.#cells[index] && !nulls.includes(this.#cells[index]),
    );
    const extra = Object.fromEntries(kept.map(({ name, index }) => [name, this.#cells[index]]));
    try {
      const values = own ? (JSON.parse(own) as object) : {};
      if (own && faultIn(table, values)) throw new Error();
      return { extra, ...values } as unknown as Partial<Fields<T>>;
    } catch {
      throw new FileError(this.file, this.line, `the ${OWN_COLUMN} column is damaged.`);
    }
  }
}

/** What Kinword computed for an export is not read back, unless somebody has changed it. */
function emptyComputed(cells: string[], marks: Column, { byKey }: Columns): void {
  const indexOf = (name: string) => byKey.get(name)?.index ?? marks.index;
  for (const [name, isUnchanged] of readComputed(cells[marks.index] ?? '', (name) => cells[indexOf(name)]))
    if (isUnchanged) cells[indexOf(name)] = '';
  cells[marks.index] = '';
}

const REQUIRED = /^(id|form|languageReference|formReference|cognatesetReference)$/;

/** A dataset's tables, as rows whose cells are found by property. */
export class Dataset {
  readonly metadata: CldfMetadata;
  /** Kinword wrote it, so its tables say everything, and columns kept from other datasets say nothing new. */
  readonly isOurs: boolean;
  readonly #texts: Map<string, string>;

  constructor(metadata: CldfMetadata, texts: Map<string, string>) {
    [this.metadata, this.#texts] = [metadata, texts];
    this.isOurs = JSON.stringify(metadata['prov:wasGeneratedBy'] ?? '').includes('"Kinword"');
  }

  table(component: Component): CldfTable | undefined {
    return this.metadata.tables.find((table) => termOf(table['dc:conformsTo']) === component);
  }

  /** The header of the column that has this property. */
  headerOf(component: Component, term: string): string | undefined {
    return this.table(component)?.tableSchema.columns.find(({ propertyUrl }) => termOf(propertyUrl) === term)?.name;
  }

  rows(component: Component): CldfRow[] {
    return this.rowsOf(this.table(component), COMPONENTS[component].columns);
  }

  /** `usual` gives the header of each property that the metadata does not place. */
  rowsOf(table: CldfTable | undefined, usual: Record<string, string> = {}): CldfRow[] {
    if (!table) return [];
    const { url: file, tableSchema } = table;
    const {
      delimiter = ',',
      header = true,
      skipRows = 0,
      commentPrefix,
    } = { ...this.metadata.dialect, ...table.dialect };
    const { rows: all } = parseDelimited(this.#texts.get(file) ?? '', file, { separator: delimiter, unquoted: false });
    const rows = all.filter(
      ({ line, cells }) => line > skipRows && !(commentPrefix && cells[0]!.startsWith(commentPrefix)),
    );
    const described = tableSchema.columns.filter((column) => !column.virtual);
    const headers = header ? (rows.shift()?.cells ?? []).map(tidy) : described.map(({ name }) => name);
    const columns: Columns = { file, all: [], byKey: new Map() };
    for (const [index, heading] of headers.entries()) {
      const own = described.find(({ name, titles }) => [name, titles].flat().includes(heading));
      const nulls = [own?.null ?? tableSchema.null ?? table.null ?? this.metadata.null ?? []].flat();
      const column = {
        name: (this.isOurs ? undefined : own?.name) ?? heading,
        index,
        separator: own?.separator,
        nulls,
      };
      columns.all.push(column);
      for (const key of [column.name, termOf(own?.propertyUrl)]) if (key) columns.byKey.set(key, column);
    }
    for (const [term, name] of Object.entries(usual)) {
      const placed = described.find(({ propertyUrl }) => termOf(propertyUrl) === term)?.name;
      const column = columns.all.find((other) => other.name === (placed ?? name));
      if (column) columns.byKey.set(term, column);
      else if (rows.length && REQUIRED.test(term))
        throw new FileError(
          file,
          1,
          headers.length === 1
            ? `the first line is not a header with "${delimiter}" between its names. Was the file saved with another separator?`
            : `the column "${placed ?? name}" is missing.`,
        );
    }
    const marks = this.isOurs ? columns.byKey.get(COMPUTED_COLUMN) : undefined;
    if (marks) for (const { cells } of rows) emptyComputed(cells, marks, columns);
    if (this.isOurs)
      for (const column of columns.all)
        if (column.name.startsWith(EXTRA)) column.name = column.name.slice(EXTRA.length);
    return rows.map(({ line, cells }) => new CldfRow(line, cells, columns));
  }
}
