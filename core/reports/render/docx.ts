import * as docx from 'docx';
import { estimatePageNumbersWith } from 'docx/layout';
import { sum } from '../../stats/basic.ts';
import {
  asCell,
  endsGroup,
  numberBlocks,
  plainText,
  printable,
  textOf,
  type Figure,
  type Inline,
  type Numbered,
  type Report,
  type Table,
} from '../document.ts';
import { chartRun } from './docx-chart.ts';
import { NUMBERING, STYLES } from './docx-styles.ts';
import { shadeColour } from './drawing.ts';
import type { Fonts } from './html.ts';
import { hasRightToLeft, isRightToLeft, splitDirections } from './scripts.ts';
import { columnShares } from './widths.ts';

/** In twentieths of a point. */
const PAPER = { a4: { width: 11906, height: 16838 }, letter: { width: 12240, height: 15840 } };
const MARGIN = 1360;

/** Word has to be told which stretches run from right to left, and where tabs and line breaks are. */
function runs(item: Inline): docx.TextRun[] {
  const style = typeof item === 'string' || item.style === 'typed' ? undefined : item.style;
  const whole = textOf(item);
  const base = isRightToLeft(whole);
  return whole.split('\n').flatMap((line, n) =>
    (hasRightToLeft(whole) ? splitDirections(line, base) : [line]).flatMap((part, i) =>
      part.split('\t').flatMap((text, k) => {
        const rightToLeft = base === (i % 2 === 0) || undefined;
        const run = new docx.TextRun({ text, style, rightToLeft, break: n && !i && !k ? 1 : undefined });
        return k ? [new docx.TextRun({ children: [new docx.Tab()] }), run] : [run];
      }),
    ),
  );
}

const paragraph = (content: readonly Inline[], options: docx.IParagraphOptions = {}) =>
  new docx.Paragraph({
    ...options,
    bidirectional: isRightToLeft(plainText(content)) || undefined,
    children: content.flatMap(runs),
  });

const caption = (name: string, block: Numbered<Table | Figure>) =>
  new docx.Paragraph({
    style: 'Caption',
    keepNext: block.type === 'table',
    children: [
      new docx.TextRun(`${name} `),
      new docx.SimpleField(`SEQ ${name} \\* ARABIC`, String(block.number)),
      ...runs(`. ${block.caption}`),
    ],
  });

const RULE = { style: 'single', size: 8, color: '000000' } as const;

function table(block: Numbered<Table>, pageWidth: number): docx.FileChild[] {
  const columnWidths = columnShares(block).map((share) => Math.floor(share * pageWidth));
  const titles = block.columns.map(({ title }) => title);
  const row = (cells: Table['rows'][number], n: number) => {
    const tableHeader = cells === titles;
    const keepNext =
      (block.group ? !endsGroup(block, n) : block.rows.length < 25 && n < block.rows.length - 1) || undefined;
    const children = cells.map(asCell).map(({ content, shade }, i) => {
      const style = tableHeader ? 'TableHeading' : 'TableText';
      return new docx.TableCell({
        children: [paragraph(content, { style, keepNext, alignment: block.columns[i]?.align })],
        verticalAlign: block.columns[i]?.width ? undefined : 'center',
        ...(block.group && endsGroup(block, n) && { borders: { bottom: { ...RULE, size: 2 } } }),
        ...(tableHeader && { borders: { bottom: { ...RULE, size: 4 } }, verticalAlign: 'bottom' }),
        ...(shade !== undefined && { shading: { type: 'clear', fill: shadeColour(shade) } }),
      });
    });
    return new docx.TableRow({ children, cantSplit: true, tableHeader: tableHeader || undefined });
  };
  return [
    ...(block.caption ? [caption('Table', block)] : []),
    new docx.Table({
      columnWidths,
      width: { size: sum(columnWidths), type: 'dxa' },
      layout: 'fixed',
      alignment: block.caption ? 'center' : 'left',
      borders: { ...docx.TableBorders.NONE, top: RULE, bottom: RULE },
      margins: { left: 70, right: 70, top: 10, bottom: 10 },
      rows: [...(titles.some(Boolean) ? [row(titles, -1)] : []), ...block.rows.map(row)],
    }),
    // Word would weld two tables with nothing between them.
    new docx.Paragraph({ spacing: { line: 100, lineRule: 'exact', after: 0 } }),
  ];
}

function blockChildren(block: Numbered, pageWidth: number): docx.FileChild[] {
  switch (block.type) {
    case 'heading':
      return [paragraph(block.content, { heading: `Heading${block.level}`, pageBreakBefore: block.newPage })];
    case 'paragraph':
      return [paragraph(block.content, { style: block.role })];
    case 'example':
      return block.lines.map((line, i) =>
        paragraph(line, {
          style: 'Example',
          keepNext: i < block.lines.length - 1,
          numbering: i ? undefined : { reference: 'example', level: 0 },
        }),
      );
    case 'list':
      return block.items.map((item) =>
        paragraph(item, { numbering: { reference: 'list', level: 0, instance: block.number } }),
      );
    case 'table':
      return table(block, pageWidth);
    case 'figure':
      return [new docx.Paragraph({ style: 'Figure', children: [chartRun(block)] }), caption('Figure', block)];
  }
}

/** Past this many blocks the contents' page numbers are left to Word, which is quicker at finding them. */
const LAID_OUT = 3000;

export async function renderDocx(report: Report, fonts: Fonts): Promise<Uint8Array> {
  const size = PAPER[report.paper];
  const blocks = numberBlocks(report.blocks);
  const pageNumber = new docx.TextRun({ children: [docx.PageNumber.CURRENT] });
  const document = new docx.Document({
    title: printable(report.title),
    creator: 'Kinword',
    styles: STYLES,
    numbering: NUMBERING,
    fonts: [{ name: 'Charis SIL', data: fonts.regular, italic: fonts.italic, bold: fonts.bold } as never],
    ...(report.contents && blocks.length < LAID_OUT && { pageNumbers: estimatePageNumbersWith({ guess: true }) }),
    sections: [
      {
        properties: { page: { size, margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } } },
        footers: {
          default: new docx.Footer({ children: [new docx.Paragraph({ alignment: 'center', children: [pageNumber] })] }),
        },
        children: [
          paragraph([report.title], { heading: 'Title' }),
          paragraph([report.byline], { style: 'Subtitle' }),
          ...(report.contents
            ? [
                paragraph(['Contents'], { style: 'TOCHeading' }),
                new docx.TableOfContents('Contents', { hyperlink: true, headingStyleRange: '1-2' }),
              ]
            : []),
          ...blocks.flatMap((block) => blockChildren(block, size.width - 2 * MARGIN)),
        ],
      },
    ],
  });
  return new Uint8Array(await docx.Packer.toArrayBuffer(document));
}
