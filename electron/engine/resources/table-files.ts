import path from 'node:path';
import { FileError, messageOf } from '#core/errors.ts';
import { filled, parseDelimited, type Cell, type Grid, type ParseOptions } from '#core/formats/grid.ts';
import { LIMITS } from '#core/formats/limits.ts';
import { withoutControls } from '#core/formats/xml.ts';
import { whole } from '#core/text/numbers.ts';
import { bytesOf, describe, extensionOf, zipEntries, type Source } from './input-files.ts';
import { TextFile } from './text-file.ts';

/** The reader holds a whole workbook in memory, so its unpacked size and its furthest cell are checked first. */
async function checkWorkbook(file: string): Promise<void> {
  const refuse = (cause: string) => new FileError(path.basename(file), null, cause);
  let total = 0;
  for (const entry of await zipEntries(file)) {
    let [rows, columns, tail] = [0, 0, ''];
    for await (const chunk of bytesOf(entry)) {
      if ((total += chunk.length) > LIMITS.wholeFileBytes)
        throw refuse(`it unpacks to more than ${LIMITS.wholeFileBytes / 2 ** 20} MB.`);
      if (!entry.name.includes('worksheets/')) continue;
      const xml = tail + chunk.toString('latin1');
      for (const [, letters = '', row] of xml.matchAll(/ r="([A-Z]*)(\d+)"/g)) {
        columns = Math.max(
          columns,
          [...letters].reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0),
        );
        if (letters) rows = Math.max(rows, Number(row));
      }
      if (rows * columns > LIMITS.sheetCells)
        throw refuse(`a sheet spans more than ${whole(LIMITS.sheetCells)} cells.`);
      tail = xml.slice(-20);
    }
  }
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : cell === null ? '' : String(cell);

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

/** Reads delimited text or a sheet of a workbook. */
export async function loadTable(source: Source, options: TableOptions = {}): Promise<LoadedTable> {
  const file = describe(source);
  if (['.xls', '.ods', '.numbers', '.docx', '.pdf'].includes(extensionOf(source)))
    throw new FileError(file, null, 'Kinword cannot read this format. Save it as XLSX or CSV.');
  if (extensionOf(source) !== '.xlsx') {
    const text = new TextFile(source, options.encoding);
    return { grid: parseDelimited(await text.text(), file, options), encoding: text.encoding, sheets: [], sheet: '' };
  }
  if (source.name !== source.path) throw new FileError(file, null, 'unpack this workbook before importing it.');
  await checkWorkbook(source.path);
  const { default: readWorkbook } = await import('read-excel-file/node');
  const workbook = await readWorkbook(source.path, { trim: false }).catch((error: unknown) => {
    throw new FileError(file, null, `this is not a readable XLSX workbook (${messageOf(error)}).`);
  });
  const sheets = workbook
    .map(({ sheet, data }) => ({
      sheet,
      rows: data.map((cells, i) => ({ line: i + 1, cells: cells.map(cellText) })).filter(filled),
    }))
    .filter(({ rows }) => rows.length);
  const names = sheets.map(({ sheet }) => sheet);
  // A cover sheet has a few remarks in one column.
  const chosen = options.sheet
    ? sheets.find(({ sheet }) => sheet === options.sheet)
    : (sheets.find(({ rows }) => rows.filter((row) => filled(row) > 1).length > 1) ?? sheets[0]);
  if (options.sheet && !chosen)
    throw new FileError(file, null, `there is no sheet "${options.sheet}", only: ${names.join(', ')}.`);
  return { grid: { file, rows: chosen?.rows ?? [] }, encoding: '', sheets: names, sheet: chosen?.sheet ?? '' };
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
