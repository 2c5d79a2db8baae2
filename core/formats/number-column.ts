import { parseNumber } from './grid.ts';

/** "1,300" and "1.300" may be thousands or decimals. */
const EITHER = /^[-+−]?[1-9]\d{0,2}([.,])\d{3}$/;
/** "1 300", "1,300.5" and "1.300.000" are thousands. */
const GROUPED = /^[-+−]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/**
 * The numbers in a column, where the column as a whole says whether the mark in "1,300" parts thousands or decimals.
 * NaN stands for a cell that is no number, and for one that could be read either way.
 */
export function parseNumbers(cells: readonly string[]): number[] {
  const texts = cells.map((cell) => cell.trim());
  const numbers = texts.map(parseNumber);
  if (!texts.some((text) => GROUPED.test(text))) return numbers;
  const clear = texts.filter((text) => !EITHER.test(text));
  const wholes = clear.filter((text) => /^[-+−]?\d+$/.test(text)).map((text) => Math.abs(parseNumber(text)));

  function partsThousands(mark: string): boolean | undefined {
    const plain = clear.filter((text) => !GROUPED.test(text) && !Number.isNaN(parseNumber(text)));
    if (plain.some((text) => text.includes(mark))) return false;
    if (clear.some((text) => GROUPED.exec(text)?.[1] === mark) || plain.some((text) => /[.,]/.test(text))) return true;
    if (!wholes.some(Boolean) || wholes.some((value) => value >= 1000)) return false;
    if (wholes.some((value) => value >= 100)) return true;
    // Beside small whole numbers a point is a decimal one, and a program that writes "2" would not write "1,300".
    if (mark === '.') return false;
    return texts.some((text) => EITHER.test(text) && text.endsWith('0')) || undefined;
  }

  const thousands = new Map([...',.'].map((mark) => [mark, partsThousands(mark)]));
  return texts.map((text, i) => {
    const mark = GROUPED.exec(text)?.[1];
    const isGrouped = mark !== undefined && (!EITHER.test(text) || thousands.get(mark));
    if (isGrouped === undefined) return NaN;
    return isGrouped ? parseNumber(text.replaceAll(mark!, '')) : numbers[i]!;
  });
}
