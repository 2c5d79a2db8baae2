import { range } from '../collections.ts';
import { UserError } from '../errors.ts';
import { parseNumber } from '../formats/grid.ts';
import { slug } from '../text/normalise.ts';
import { isKnown, mean, median } from './basic.ts';
import { holdsText, requireColumn, type Data } from './design.ts';

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

function condition(data: Data, text: string): (row: number) => boolean {
  const [, name, sign, wanted] = /^([^<>=!]+)(<=|>=|!=|<|>|=)=?(.+)$/.exec(text) ?? [];
  if (!name || !sign || !wanted)
    throw new UserError(`"${text}" is no condition. Write one such as: distance > 0.5 and language = pl.`);
  const column = requireColumn([...data.keys()], name);
  const values = data.get(column)!;
  if (holdsText(data, column)) {
    if (!sign.endsWith('=') || /[<>]/.test(sign)) throw new UserError(`"${column}" holds text: use = or !=.`);
    const levels = wanted.split('|').map(slug);
    return (row) => values[row] !== null && levels.includes(slug(String(values[row]))) === (sign === '=');
  }
  const numbers = (values as (number | null)[]).filter(isKnown);
  const word = slug(wanted);
  const bound = word === 'mean' ? mean(numbers) : word === 'median' ? median(numbers) : parseNumber(wanted);
  if (Number.isNaN(bound) && numbers.length)
    throw new UserError(`Compare "${column}" with a number, "mean" or "median", not "${wanted.trim()}".`);
  return (row) => values[row] !== null && COMPARISONS[sign]!(values[row] as number, bound);
}

/** The rows that meet conditions such as "surprisal > mean and language = pl|cs". A missing value meets none. */
export function rowsWhere(data: Data, filter: string): number[] {
  const parts = filter.trim() ? filter.trim().split(/\s+and\s+(?=[^<>=]+[<>=])/i) : [];
  const conditions = parts.map((text) => condition(data, text));
  const [first = []] = data.values();
  return range(first.length).filter((row) => conditions.every((holds) => holds(row)));
}

export const subset = (data: Data, rows: readonly number[]): Data =>
  new Map([...data].map(([name, values]) => [name, rows.map((row) => values[row] ?? null)]));

/** Gives any numeric column's values in the rows that meet a filter. */
export function numbersWhere(data: Data, filter: string): (name: string) => (number | null)[] {
  const rows = rowsWhere(data, filter);
  return (name) => {
    const column = requireColumn([...data.keys()], name);
    if (holdsText(data, column)) throw new UserError(`The column "${column}" holds text where numbers are needed.`);
    return rows.map((row) => data.get(column)![row] as number | null);
  };
}
