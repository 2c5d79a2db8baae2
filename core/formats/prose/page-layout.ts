import { commonest, tally } from '../../collections.ts';
import { quantile } from '../../stats/basic.ts';
import { joinWrapped, UNSPACED } from './passages.ts';

/** A piece of text on a page of a PDF, in points from the bottom left corner. */
export interface PlacedText {
  str: string;
  x: number;
  y: number;
  width: number;
  fontSize: number;
}

interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

function linesOf(page: PlacedText[]): Line[] {
  const lines: Line[] = [];
  for (const { str, x, y, width, fontSize } of page) {
    const line = lines.at(-1);
    if (line && Math.abs(y - line.y) < 0.6 * Math.max(line.size, fontSize)) {
      const isNoteMark = /^[\d*†]+$/.test(str) && fontSize < 0.8 * line.size && y > line.y + 0.15 * line.size;
      if (!isNoteMark) line.text += str;
      if (str.trim()) [line.left, line.right] = [Math.min(line.left, x), Math.max(line.right, x + width)];
      if (str.length * 2 > line.text.length) [line.size, line.y] = [fontSize, y];
    } else if (str.trim()) lines.push({ text: str, left: x, right: x + width, y, size: fontSize });
  }
  return lines.map((line) => ({ ...line, text: line.text.trim() }));
}

const PAGE_NUMBER = /^[-–—([\s]*(\d{1,4}|[ivx]{1,6})(\s*\/\s*\d+)?[-–—)\]\s]*$/;

/** Leaves out page numbers, and the lines that pages repeat at the same height above or below their text. */
function withoutMargins(pages: Line[][], leading: number): Line[][] {
  const keyOf = ({ text, y }: Line) => `${Math.round(y)} ${text.replace(/\d+/g, '')}`;
  const edges = pages.map((lines) => {
    const heights = lines.map(({ y }) => y).sort((a, b) => a - b);
    const isApart = ({ y, size }: Line) =>
      !heights.some((other) => Math.abs(other - y) > 1 && Math.abs(other - y) < 1.25 * leading * size);
    return lines.filter((line) => (line.y < heights[0]! + 1 || line.y > heights.at(-1)! - 1) && isApart(line));
  });
  const repeats = new Map<string, number>();
  for (const line of edges.flat()) tally(repeats, keyOf(line));
  const isMargin = (line: Line) =>
    PAGE_NUMBER.test(line.text) || repeats.get(keyOf(line))! >= Math.max(2, Math.min(3, pages.length));
  return pages.map((lines, i) => lines.filter((line) => !(edges[i]!.includes(line) && isMargin(line))));
}

/** Whether a line goes on in the next: it is full, and the next is neither set apart, indented nor in other type. */
function goesOn(line: Line, next: Line, width: number, leading: number, isSamePage: boolean): boolean {
  if (Math.abs(next.size - line.size) > 0.1 * line.size) return false;
  const isUnspaced = UNSPACED.test(line.text);
  if (!isUnspaced && !line.text.includes(' ')) return false;
  if (/^\p{Ll}/u.test(next.text) && /[\p{L},-]$/u.test(line.text) && line.right - line.left > width / 2) return true;
  const isBelow = isSamePage && next.y < line.y;
  if (isBelow && line.y - next.y > 1.25 * leading * line.size) return false;
  const endsSentence = /[\p{Sentence_Terminal}:…][\s"”“»«)]*$/u.test(line.text.slice(-5));
  const indent = isBelow ? next.left - line.left : 0;
  if (endsSentence && indent > 0.8 * line.size) return false;
  const firstWord = isUnspaced ? 2 : next.text.split(' ', 1)[0]!.length + 1;
  const needed = (firstWord * (next.right - next.left)) / next.text.length;
  // To break a sentence does more harm than to join two paragraphs.
  const slack = endsSentence ? 0 : 2 * line.size;
  return line.right - line.left + Math.max(0, -indent) + needed + slack > width;
}

/** Rebuilds paragraphs from the lines of a PDF's pages. A word that was broken at a line's end is mended. */
export function pdfParagraphs(placed: PlacedText[][]): string[] {
  const all = placed.map(linesOf);
  const steps = all.flatMap((lines) =>
    lines.slice(1).map((line, i) => Math.round((20 * (lines[i]!.y - line.y)) / line.size) / 20),
  );
  const leading = commonest(steps.filter((step) => step > 0.8 && step < 3)) ?? 1.2;
  const lines = withoutMargins(all, leading).flatMap((own, page) => own.map((line) => ({ ...line, page })));
  const width = quantile(
    lines.map(({ left, right }) => right - left),
    0.9,
  );
  const words = new Set(lines.flatMap(({ text }) => text.toLowerCase().split(/[^\p{L}\p{M}-]+/u)));
  const paragraphs: string[] = [];
  lines.forEach((line, i) => {
    const last = lines[i - 1];
    if (!last || !goesOn(last, line, width, leading, last.page === line.page)) return void paragraphs.push(line.text);
    const before = paragraphs.pop()!;
    const start = /([\p{L}\p{M}]+)[-‐\u00ad]$/u.exec(last.text.slice(-50))?.[1];
    if (!start) return void paragraphs.push(joinWrapped(before, line.text));
    const end = /^\p{Ll}[\p{L}\p{M}]*/u.exec(line.text)?.[0];
    const keepsHyphen = !end || words.has(`${start}-${end}`.toLowerCase());
    paragraphs.push((keepsHyphen ? before : before.slice(0, -1)) + line.text);
  });
  return paragraphs;
}
