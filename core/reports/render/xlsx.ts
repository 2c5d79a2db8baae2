import writeExcelFile, { type Cell as SheetCell } from 'write-excel-file/universal';
import { asCell, plainText, printable, type Cell, type Report, type Table } from '../document.ts';
import { shadeColour } from './drawing.ts';

/** The most that a spreadsheet's cell holds. */
const CELL_LIMIT = 32_767;

/** Typed as text, so that "=1+1" is never a formula. Spreadsheets would read "_x0041_" as "A". */
const text = (value: string) => ({
  type: String,
  format: '@',
  value: (value.length > CELL_LIMIT ? `${value.slice(0, CELL_LIMIT - 1).toWellFormed()}…` : value).replace(
    /_(?=x[\da-f]{4}_)/gi,
    '_x005F_',
  ),
});

function sheetCell({ content, shade }: Cell): SheetCell {
  const only = content.length === 1 && typeof content[0] === 'object' ? content[0] : undefined;
  const look = {
    alignVertical: 'top' as const,
    ...(only?.style === 'form' && { fontStyle: 'italic' as const }),
    ...(only?.style === 'machine' && { fontFamily: 'Arial', fontSize: 10 }),
    ...(shade !== undefined && { backgroundColor: `#${shadeColour(shade)}` }),
  };
  if (only?.value === undefined) return { ...look, ...text(plainText(content)), wrap: true };
  const decimals = /\.\d+/.exec(only.text)?.[0].replace(/\d/g, '0') ?? '';
  return { ...look, type: Number, value: only.value, format: `0${decimals}${only.text.endsWith('%') ? '%' : ''}` };
}

function sheetOf({ columns, rows }: Table, sheet: string) {
  const cells = rows.map((row) => row.map(asCell));
  const width = (i: number) =>
    cells.reduce((most, row) => Math.max(most, plainText(row[i]?.content ?? []).length), columns[i]!.title.length);
  return {
    sheet,
    stickyRowsCount: 1,
    columns: columns.map((_, i) => ({ width: Math.min(60, width(i) + 3) })),
    data: [
      columns.map(({ title }): SheetCell => ({ ...text(printable(title)), fontWeight: 'bold' })),
      ...cells.map((row) => row.map(sheetCell)),
    ],
  };
}

/** Each captioned table as a sheet, after one that lists them with the report's warnings. */
export async function renderXlsx(report: Report): Promise<Uint8Array> {
  const counts = { Table: 0, Data: 0 };
  const tables = report.blocks.flatMap((block) => {
    if (block.type !== 'table' || !block.caption) return [];
    const series = block.dataOnly ? 'Data' : 'Table';
    return { block, name: `${series} ${++counts[series]}` };
  });
  const rows = [
    ['Report', report.title],
    ['Written', report.byline],
    ...tables.map(({ block, name }) => [name, block.caption ?? '']),
    ...report.blocks.flatMap((block) =>
      block.type === 'paragraph' && block.role === 'warning' ? [['Warning', block.content]] : [],
    ),
  ];
  const index = sheetOf({ type: 'table', columns: [{ title: 'Sheet' }, { title: 'Content' }], rows }, 'Contents');
  const sheets = [index, ...tables.map(({ block, name }) => sheetOf(block, name))];
  const blob = await writeExcelFile(sheets, { fontFamily: 'Charis SIL', fontSize: 11 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
