import { FileError } from '#core/errors.ts';
import { filled, parseDelimited, type Cell, type Grid, type ParseOptions } from '#core/formats/grid.ts';
import { withoutControls } from '#core/formats/xml.ts';
import { describe, extensionOf, type InputFile } from './input-files.ts';
import { TextFile } from './text-file.ts';
import { isWorkbook, readSheets } from './workbooks.ts';

export interface TableOptions extends ParseOptions {
  encoding?: string | undefined;
  sheet?: string | undefined;
}

export interface LoadedTable {
  grid: Grid;
  /** '' for a workbook. */
  encoding: string;
  /** A workbook's sheets that are not empty, and the one that was read. */
  sheets: string[];
  sheet: string;
}

const UNREADABLE = ['.numbers', '.doc', '.docx', '.odt', '.pdf'];

export const isTextTable = (source: InputFile): boolean =>
  !isWorkbook(source) && !UNREADABLE.includes(extensionOf(source));

/** Reads delimited text, or every sheet of a workbook that is not empty, or only the sheet that is named. */
export async function loadTables(source: InputFile, options: TableOptions = {}): Promise<LoadedTable[]> {
  const file = describe(source);
  if (UNREADABLE.includes(extensionOf(source)))
    throw new FileError(file, null, 'Kinword cannot read a table in this format. Save it as XLSX or CSV.');
  if (!isWorkbook(source)) {
    const text = new TextFile(source, options.encoding);
    return [{ grid: parseDelimited(await text.text(), file, options), encoding: text.encoding, sheets: [], sheet: '' }];
  }
  const all = await readSheets(source);
  const sheets = all.map(({ sheet }) => sheet);
  if (options.sheet && !sheets.includes(options.sheet))
    throw new FileError(file, null, `there is no sheet "${options.sheet}", only: ${sheets.join(', ')}.`);
  const chosen = all.length ? all.filter(({ sheet }) => sheet === (options.sheet || sheet)) : [{ sheet: '', rows: [] }];
  return chosen.map(({ sheet, rows }) => ({ grid: { file, rows }, encoding: '', sheets, sheet }));
}

/** Reads delimited text or one sheet of a workbook. */
export async function loadTable(source: InputFile, options: TableOptions = {}): Promise<LoadedTable> {
  const tables = await loadTables(source, options);
  // A cover sheet has a few remarks in one column.
  return tables.find(({ grid }) => grid.rows.filter((row) => filled(row) > 1).length > 1) ?? tables[0]!;
}

const CELL_LENGTH = 32_767;

/** A workbook in which text is typed as text, so that no cell is a formula. Each sheet's first row is its header. */
export async function workbookOf(sheets: { name: string; rows: Cell[][] }[]): Promise<Buffer> {
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const used = new Set<string>();
  const content = sheets.map(({ name, rows }, index) => {
    const plain =
      withoutControls(name)
        .replace(/[\\/?*[\]:']/g, ' ')
        .slice(0, 27)
        .trim() || 'Table';
    const sheet = used.has(plain.toLowerCase()) ? `${plain} ${index + 1}` : plain;
    used.add(sheet.toLowerCase());
    const width = (column: number) =>
      Math.min(50, 3 + Math.max(...rows.slice(0, 200).map((cells) => String(cells[column] ?? '').length)));
    const data = rows.map((cells, row) =>
      cells.map((cell) => {
        if (typeof cell === 'number') return Number.isFinite(cell) ? { value: cell, type: Number } : null;
        if (cell && cell.length > CELL_LENGTH)
          throw new FileError(
            name,
            row + 1,
            `a cell is longer than the ${CELL_LENGTH} characters that XLSX allows. Export as CSV instead.`,
          );
        return cell
          ? {
              value: withoutControls(cell),
              type: String,
              format: '@',
              ...(row === 0 && { fontWeight: 'bold' as const }),
            }
          : null;
      }),
    );
    return { sheet, data, stickyRowsCount: 1, columns: (rows[0] ?? []).map((_, column) => ({ width: width(column) })) };
  });
  return writeWorkbook(content).toBuffer();
}
