import { FileError, messageOf, UserError } from '#core/errors.ts';
import { filled, widthOf, type GridRow } from '#core/formats/grid.ts';
import { LIMITS } from '#core/formats/limits.ts';
import { whole } from '#core/text/numbers.ts';
import { bytesOf, describe, extensionOf, wholeBytesOf, zipEntries, type InputFile } from './input-files.ts';

export const isWorkbook = (source: InputFile): boolean =>
  ['.xlsx', '.xlsm', '.xls', '.ods'].includes(extensionOf(source));

/** Counts, piece by piece, how many cells the XML of an XLSX sheet spans. */
function xlsxSpan(): (xml: string) => number {
  let [rows, columns, tail] = [0, 0, ''];
  return (xml) => {
    for (const [, letters = '', row] of (tail + xml).matchAll(/ r="([A-Z]*)(\d+)"/g)) {
      columns = Math.max(
        columns,
        [...letters].reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0),
      );
      if (letters) rows = Math.max(rows, Number(row));
    }
    tail = xml.slice(-20);
    return rows * columns;
  };
}

/** The same for ODS, where one element can stand for a million equal rows. Empty rows and cells at the end cost nothing. */
function odsSpan(): (xml: string) => number {
  let [spanned, row, rowRepeats, column, widest, tail] = [0, 0, 0, 0, 0, ''];
  return (xml) => {
    const text = tail + xml;
    const end = text.lastIndexOf('>') + 1;
    for (const [tag, kind] of text
      .slice(0, end)
      .matchAll(/<(?:\w+:)?(table|table-row|(?:covered-)?table-cell)(?=[\s/>])[^<>]*>/g)) {
      const repeats = Number(/number-(?:rows|columns)-repeated\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? 1);
      if (kind === 'table') [row, rowRepeats, widest] = [0, 0, 0];
      else if (kind === 'table-row') [row, rowRepeats, column] = [row + rowRepeats, repeats, 0];
      else if (((column += repeats), !tag.endsWith('/>') || tag.includes('value')))
        spanned = Math.max(spanned, (row + rowRepeats) * (widest = Math.max(widest, column)));
    }
    tail = text.slice(end).slice(-10_000);
    return spanned;
  };
}

/** The readers hold a whole workbook in memory, so its unpacked size and its furthest cell are checked first. */
async function checkArchive(source: InputFile): Promise<void> {
  const refuse = (cause: string) => new FileError(describe(source), null, cause);
  if (source.name !== source.path) throw refuse('unpack this workbook before importing it.');
  let total = 0;
  for (const entry of await zipEntries(source.path)) {
    const span = entry.name.includes('worksheets/') ? xlsxSpan() : entry.name === 'content.xml' ? odsSpan() : undefined;
    for await (const chunk of bytesOf(entry)) {
      if ((total += chunk.length) > LIMITS.wholeFileBytes)
        throw refuse(`it unpacks to more than ${LIMITS.wholeFileBytes / 2 ** 20} MB.`);
      if (span && span(chunk.toString('latin1')) > LIMITS.sheetCells)
        throw refuse(`a sheet spans more than ${whole(LIMITS.sheetCells)} cells.`);
    }
  }
}

type Sheets = { sheet: string; data: unknown[][] }[];

async function readXlsx(source: InputFile): Promise<Sheets> {
  await checkArchive(source);
  const { default: readWorkbook } = await import('read-excel-file/node');
  return readWorkbook(source.path, { trim: false });
}

/** The library complains on the console about LibreOffice's number formats, which Kinword does not use. */
function quietly<T>(work: () => T): T {
  const { error } = console;
  console.error = () => {};
  try {
    return work();
  } finally {
    console.error = error;
  }
}

async function readXlsOrOds(source: InputFile): Promise<Sheets> {
  const bytes = await wholeBytesOf(source);
  const signature = bytes.toString('latin1', 0, 2);
  if (signature === 'PK') await checkArchive(source);
  // The library would take anything else for text, in an encoding of its own choice.
  else if (signature !== '\xd0\xcf') throw new Error('if it is text, give its name the ending .csv');
  const [library, codePages] = await Promise.all([import('@e965/xlsx'), import('@e965/xlsx/dist/cpexcel.full.mjs')]);
  library.set_cptable(codePages);
  const options = { dense: true, cellDates: true, cellFormula: false, cellHTML: false, UTC: true };
  const { SheetNames, Sheets } = quietly(() => library.read(bytes, options));
  return SheetNames.map((sheet) => ({
    sheet,
    data: (Sheets[sheet]?.['!data'] ?? []).map((cells) =>
      Array.from(cells ?? [], (cell) => (cell?.t === 'e' ? cell.w : cell?.v)),
    ),
  }));
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');

/** The sheets of a workbook that are not empty. All rows of a sheet have the same number of cells. */
export async function readSheets(source: InputFile): Promise<{ sheet: string; rows: GridRow[] }[]> {
  const [file, ending] = [describe(source), extensionOf(source)];
  const sheets = await (ending.length === 5 ? readXlsx : readXlsOrOds)(source).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    throw new FileError(
      file,
      null,
      `this is not a readable ${ending.slice(1).toUpperCase()} workbook (${messageOf(error)}).`,
    );
  });
  return sheets.flatMap(({ sheet, data }) => {
    const rows = data.map((cells, i) => ({ line: i + 1, cells: cells.map(cellText) })).filter(filled);
    const width = rows.reduce((most, { cells }) => Math.max(most, widthOf(cells)), 0);
    if (width > LIMITS.columns || width * rows.length > LIMITS.sheetCells)
      throw new FileError(
        file,
        null,
        `the sheet "${sheet}" has more than ${LIMITS.columns} columns or ${whole(LIMITS.sheetCells)} cells.`,
      );
    for (const row of rows) row.cells = Array.from({ length: width }, (_, i) => row.cells[i] ?? '');
    return rows.length ? { sheet, rows } : [];
  });
}
