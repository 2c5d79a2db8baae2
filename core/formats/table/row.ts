import { obtain } from '../../collections.ts';
import { FileError } from '../../errors.ts';
import { sensesOf } from '../../lexicon/records.ts';
import { plainWidth, tidy } from '../../text/normalise.ts';
import type { DraftWord } from '../draft.ts';
import { widthOf, type GridRow } from '../grid.ts';
import { LIMITS } from '../limits.ts';
import type { Notes } from '../notes.ts';
import { formsInCell, type CellForm, type CellStyle } from './cells.ts';
import { ROLES, wordColumns, type Mapping, type Role } from './mapping.ts';
import { lineOf } from './reshape.ts';
import { cellAt, columnName, type View } from './view.ts';

/** The cells that are labels or codes, in which full-width letters mean the same as ordinary ones. */
const LABELS: Role[] = ['language', 'languageB', 'concept', 'set', 'partialSets', 'id'];

/** Reads the cells of a table's rows by role. */
export class RowReader {
  readonly view: View;
  readonly mapping: Mapping;
  readonly #columns = new Map<string, number>();
  readonly #extras = new Map<string, [name: string, column: number][]>();
  readonly #notes: Notes;
  readonly #expectedWidth: number;
  readonly #limited: number[];

  constructor(view: View, mapping: Mapping, notes: Notes) {
    this.#notes = notes;
    this.#expectedWidth = Math.max(view.headers.length, mapping.columns.length);
    this.#limited = [...mapping.columns.keys()].filter(
      (i) => !/note|extra|ignore|gloss|original|sources|loan/i.test(mapping.columns[i]!.role),
    );
    this.view = view;
    this.mapping = mapping;
    const isWide = mapping.layout === 'sets' || mapping.layout === 'concepts';
    const languages = new Set(isWide ? wordColumns(mapping.columns).map(({ language }) => language) : []);
    mapping.columns.forEach(({ role, language: given }, column) => {
      // A column that was once taken for words still has its language. If that has no words, it speaks of the whole row.
      const language = role !== 'etymon' && languages.has(given) ? given : '';
      const key = language ? `${role} ${language}` : role;
      // Only one column can have a role, and some roles need a language. A column that cannot play its role is kept as it is.
      const isSecond = this.#columns.has(key) && role !== 'ignore' && !(isWide && role === 'form');
      const isStray =
        isWide &&
        !language &&
        (['ipa', 'segments', 'loan'].includes(role) || (role === 'set' && mapping.layout === 'concepts'));
      if (!this.#columns.has(key)) this.#columns.set(key, column);
      if (role !== 'extra' && !isSecond && !isStray) return;
      const own = obtain(this.#extras, language, () => []);
      const name = (language && view.headings[column]?.text) || columnName(view, column);
      own.push([own.some(([other]) => other === name) ? `${name} ${column + 1}` : name, column]);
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
    const cell = column < 0 ? '' : cellAt(row, column);
    return cell && !this.view.isEdictor && LABELS.includes(role) ? plainWidth(cell) : cell;
  }

  text(row: GridRow, role: Role, language = ''): string {
    const raw = this.raw(row, role, language);
    return raw && (role === 'note' || role === 'setNote' ? raw.normalize('NFC') : tidy(raw));
  }

  extra(row: GridRow, language = ''): Record<string, string> {
    const extra: [string, string][] = [];
    for (const [name, column] of this.#extras.get(language) ?? [])
      if (cellAt(row, column)) extra.push([name, cellAt(row, column)]);
    return Object.fromEntries(extra);
  }

  /** The words in a cell. Each rule that changes one is noted. */
  forms(row: GridRow, column: number, style: CellStyle): CellForm[] {
    const cell = cellAt(row, column);
    const plain = plainWidth(cell);
    const forms = formsInCell(plain, style, (change) => this.#notes.changed(change, cell, lineOf(row, column)));
    if (plain === cell) return forms;
    this.#notes.changed('wide', cell, lineOf(row, column));
    return forms.length === 1 ? [{ ...forms[0]!, original: cell }] : forms;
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
      this.view.rows[0] && !this.mapping.transposed ? this.view.rows[0].line - Number(this.mapping.hasHeader) : null,
      cause,
    );
  }

  /** Why a row cannot be trusted, if it cannot. */
  problem(row: GridRow): string | undefined {
    const expected = this.#expectedWidth;
    const found = widthOf(row.cells);
    if (found > expected)
      throw new FileError(
        this.view.file,
        row.line,
        `this row has ${found} cells, but the table has ${expected} columns. Is there a stray separator?`,
      );
    if (this.mapping.hasHeader && this.view.headers.every((header, i) => header === cellAt(row, i)))
      return 'it repeats the header';
    const long = this.#limited.some((column) => (row.cells[column]?.length ?? 0) > LIMITS.formLength);
    return long ? `a cell is longer than ${LIMITS.formLength} characters` : undefined;
  }
}

/** A word's fields from its cell, with the gloss, note and further columns of its row. */
export function wordFields(
  { form, original, ipa = '', segments = '', gloss, note, gender }: CellForm,
  row: { gloss: string; note: string; extra: Record<string, string> },
): Pick<DraftWord, 'form' | 'original' | 'ipa' | 'segments' | 'senses' | 'note' | 'extra'> {
  return {
    form,
    original,
    ipa,
    segments,
    senses: sensesOf(gloss && gloss !== row.gloss ? `${gloss};${row.gloss}` : row.gloss),
    note: note && row.note ? `${note}; ${row.note}` : note || row.note,
    extra: gender ? { ...row.extra, gender } : row.extra,
  };
}

export const NAME_THE_COLUMNS = 'Choose the columns in the preview, or name them with --columns.';
export const NAME_THE_LANGUAGES = 'Choose the languages in the preview, or name them with --languages.';
