import { FileError } from '../../errors.ts';
import { tidy } from '../../text/normalise.ts';
import { widthOf, type GridRow } from '../grid.ts';
import { LIMITS } from '../limits.ts';
import { ROLES, type Mapping, type Role } from './mapping.ts';
import { cellAt, columnName, type View } from './view.ts';

/** Reads the cells of a table's rows by role. */
export class RowReader {
  readonly view: View;
  readonly mapping: Mapping;
  readonly #columns = new Map<string, number>();
  readonly #extras: [name: string, column: number][] = [];

  constructor(view: View, mapping: Mapping) {
    this.view = view;
    this.mapping = mapping;
    mapping.columns.forEach(({ role, language }, column) => {
      const annotatesOne = mapping.layout === 'sets' || mapping.layout === 'concepts' ? role !== 'etymon' : false;
      const key = annotatesOne && language ? `${role} ${language}` : role;
      if (!this.#columns.has(key)) this.#columns.set(key, column);
      if (role !== 'extra') return;
      const name = columnName(view, column);
      this.#extras.push([this.#extras.some(([other]) => other === name) ? `${name} ${column + 1}` : name, column]);
    });
  }

  column(role: Role, language = ''): number {
    return this.#columns.get(language ? `${role} ${language}` : role) ?? -1;
  }

  has(role: Role): boolean {
    return this.column(role) >= 0;
  }

  raw(row: GridRow, role: Role, language = ''): string {
    const column = this.column(role, language);
    return column < 0 ? '' : cellAt(row, column);
  }

  text(row: GridRow, role: Role, language = ''): string {
    const raw = this.raw(row, role, language);
    return raw && (role === 'note' || role === 'setNote' ? raw.normalize('NFC') : tidy(raw));
  }

  extra(row: GridRow): Record<string, string> {
    return Object.fromEntries(
      this.#extras.map(([name, column]) => [name, cellAt(row, column)] as const).filter(([, value]) => value),
    );
  }

  /** The language that the mapping gives a column. */
  languageOf(role: Role): string {
    return this.mapping.columns[this.column(role)]?.language ?? '';
  }

  require(role: Role, advice: string): void {
    if (!this.has(role)) throw this.fault(`no column was recognised as "${ROLES[role][0]}". ${advice}`);
  }

  fault(cause: string): FileError {
    return new FileError(
      this.view.file,
      this.view.rows[0]?.line ? this.view.rows[0].line - Number(this.mapping.hasHeader) : null,
      cause,
    );
  }

  /** Why a row cannot be trusted, if it cannot. */
  problem(row: GridRow): string | undefined {
    const width = this.mapping.hasHeader ? this.view.headers.findLastIndex(Boolean) + 1 : this.mapping.columns.length;
    const expected = Math.max(width, this.mapping.columns.findLastIndex(({ role }) => role !== 'extra') + 1);
    const found = widthOf(row.cells);
    if (found > expected)
      throw new FileError(
        this.view.file,
        row.line,
        `this row has ${found} cells, but the table has ${expected} columns. Is there a stray separator?`,
      );
    if (this.mapping.hasHeader && this.view.headers.every((header, i) => header === cellAt(row, i)))
      return 'it repeats the header';
    const long = this.mapping.columns.some(
      ({ role }, i) =>
        !/note|extra|ignore|gloss|original|sources/i.test(role) && (row.cells[i]?.length ?? 0) > LIMITS.formLength,
    );
    return long ? `a cell is longer than ${LIMITS.formLength} characters` : undefined;
  }
}

export const NAME_THE_COLUMNS = 'Choose the columns in the preview, or name them with --columns.';
export const NAME_THE_LANGUAGES = 'Choose the languages in the preview, or name them with --languages.';
