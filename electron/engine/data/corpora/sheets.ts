import { isKeyed } from '#core/formats/corpus-table.ts';
import { TabRows } from '#core/formats/tab-rows.ts';
import { knownLanguage } from '#core/text/languages.ts';
import { extensionOf, type InputFile } from '../../resources/input-files.ts';
import { head, type Prose } from '../../resources/prose/index.ts';
import { loadTable } from '../../resources/table-files.ts';
import type { TextFile } from '../../resources/text-file.ts';

const BARS = '|||';

export const isSheet = (source: InputFile): boolean => ['.csv', '.xlsx', '.xls', '.ods'].includes(extensionOf(source));

/** Reads a table from its start, many rows at a time. */
export type TableRows = () => AsyncIterable<string[][]> | Iterable<string[][]>;

export async function sheetRows(file: TextFile): Promise<TableRows> {
  const { grid, encoding } = await loadTable(file.source, { encoding: file.encoding });
  file.encoding = encoding;
  return () => [grid.rows.map(({ cells }) => cells)];
}

async function* tabRows(file: TextFile): AsyncGenerator<string[][]> {
  const rows = new TabRows();
  let isBarred: boolean | undefined;
  for await (const lines of file.lines()) {
    // Word aligners such as fast_align put bars between the languages.
    isBarred ??= lines[0]?.includes(BARS) && !lines[0].includes('\t');
    yield rows.read(isBarred ? lines.map((line) => line.replaceAll(BARS, '\t')) : lines);
  }
  yield rows.end();
}

/** Running text has a tab here and there, as before a paragraph. */
const hasColumns = (rows: string[][]) =>
  rows.filter((cells) => cells.filter((cell) => cell.trim()).length > 1).length * 3 > rows.length;

/** The rows of a file that stands alone, if it is a table. Tab-separated text is streamed. */
export async function tableIn(prose: Prose, isOneLanguage: boolean): Promise<TableRows | undefined> {
  const { file, format, inParagraphs } = prose;
  if (inParagraphs && !isOneLanguage) {
    const rows = (await Array.fromAsync(prose.read())).flatMap(({ lines }) => lines.map((line) => line.split('\t')));
    return hasColumns(rows) ? () => [rows] : undefined;
  }
  if (format !== 'plain') return undefined;
  const lines = await head(file.lines());
  const headings = (lines[0] ?? '').replaceAll('"', '').split(/[,;]/);
  if (headings.length > 1 && headings.every((cell) => knownLanguage(cell))) return sheetRows(file);
  const isTsv = extensionOf(file.source) === '.tsv';
  if ((isOneLanguage && !isTsv) || isKeyed(lines)) return undefined;
  return isTsv || hasColumns(await head(tabRows(file))) ? () => tabRows(file) : undefined;
}
