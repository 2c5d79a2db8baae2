import { sum } from '../../stats/basic.ts';
import { asCell, plainText, type Table } from '../document.ts';

/** About as many characters as fit across a page in a table's type. */
const LINE = 92;

/** Each column's share of the page's width, for the formats that do not lay tables out themselves. */
export function columnShares({ columns, rows, caption }: Table): number[] {
  if (columns.some((column) => column.width)) {
    const total = sum(columns.map((column) => column.width ?? 1));
    return columns.map((column) => (column.width ?? 1) / total);
  }
  const needs = columns.map(({ title }, i) => {
    const longest = rows.reduce((most, row) => Math.max(most, plainText(asCell(row[i] ?? '').content).length), 0);
    return 3 + Math.max(Math.min(longest, 50), ...title.split(' ').map((word) => word.length * 1.2));
  });
  const total = sum(needs);
  const page = total > LINE ? total : caption ? Math.min(LINE, total / 0.7) : LINE;
  return needs.map((need) => need / page);
}
