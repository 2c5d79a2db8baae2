import { compare, memoise, range, unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import { slug } from '../text/normalise.ts';
import { isKnown } from './basic.ts';
import { ONE, times, wide, type Wide } from './wide.ts';

export type Datum = number | string | null;

/** Columns of equal length, by name. A column with text in it is a category; null is missing. */
export type Data = ReadonlyMap<string, readonly Datum[]>;

export const INTERCEPT = '(Intercept)';
const MAX_TERMS = 200;

/** One factor of a term: a column to a power, its logarithm, or whether it equals a level. */
export interface Factor {
  column: string;
  power?: number;
  log?: boolean;
  level?: string;
}

/** A column of the model: the product of its factors. The intercept has none. */
export interface Term {
  name: string;
  factors: Factor[];
}

/** The name meant, whatever its case and spacing, unless two columns differ only in that. */
export function findColumn(names: readonly string[], text: string): string | undefined {
  if (names.includes(text)) return text;
  const loose = (name: string) =>
    name
      .normalize()
      .toLowerCase()
      .replace(/[\s_]+/g, ' ')
      .trim();
  const alike = names.filter((name) => loose(name) === loose(text));
  if (alike.length || /[*×:^()]/.test(text)) return alike.length === 1 ? alike[0] : undefined;
  const similar = names.filter((name) => slug(name) === slug(text));
  return similar.length === 1 && slug(text) ? similar[0] : undefined;
}

export function requireColumn(names: readonly string[], text: string): string {
  const name = findColumn(names, text);
  if (name === undefined) throw new UserError(`There is no column "${text.trim()}", only: ${names.join(', ')}.`);
  return name;
}

/** A fault in one row of the data. */
export class RowError extends UserError {
  readonly row: number;

  constructor(row: number, cause: string) {
    super(cause);
    this.row = row;
  }
}

/** Whether a column is a category. A mistyped number must not turn it into one. */
export function holdsText(data: Data, column: string): boolean {
  const values = data.get(column)!;
  const row = values.findIndex((datum) => typeof datum === 'string');
  if (row >= 0 && values.some((datum) => typeof datum === 'number'))
    throw new RowError(row, `"${values[row]}" in the column "${column}" cannot be read as a number.`);
  return row >= 0;
}

/** Reads "a", "a^2", "log(a)" and products such as "a*b". A column's own name is never taken apart. */
export function parsePredictor(names: readonly string[], text: string): Factor[] {
  const whole = findColumn(names, text);
  if (whole !== undefined) return [{ column: whole }];
  const parts = text.split(/[*×]/.test(text) ? /[*×]/ : ':');
  if (parts.length > 1) return parts.flatMap((part) => parsePredictor(names, part));
  const [, base, power] = /^(.+)\^\s*([1-9]\d?)$/.exec(text.trim()) ?? [];
  if (base) return [{ column: requireColumn(names, base), power: Number(power) }];
  const logged = /^log\((.+)\)$/i.exec(text.trim())?.[1];
  return [logged ? { column: requireColumn(names, logged), log: true } : { column: requireColumn(names, text) }];
}

const factorName = ({ column, power, log, level }: Factor) =>
  level !== undefined ? `${column}=${level}` : log ? `log(${column})` : power ? `${column}^${power}` : column;

/** A term's value in one row, or undefined where it has none. */
export function termValue(term: Term, data: Data, row: number): Wide | undefined {
  let product = ONE;
  for (const { column, power = 1, log, level } of term.factors) {
    const datum = data.get(column)?.[row] ?? null;
    if (datum === null) return undefined;
    const plain = level === undefined ? Number(datum) : Number(String(datum) === level);
    const value = log ? Math.log(plain) : plain;
    if (!isKnown(value)) return undefined;
    for (let i = 0; i < power; i++) product = times(product, wide(value));
  }
  return product;
}

export interface Design {
  terms: Term[];
  /** The levels that each category had. */
  levels: Record<string, string[]>;
  /** The rows in which everything needed is known. */
  rows: number[];
  missing: { column: string; rows: number[] }[];
}

/** The terms of a model and the rows that can be used. A category gives one term a level, but for its first. */
export function designOf(
  data: Data,
  numeric: string[],
  predictors: string[],
  intercept: boolean,
  groups: string[],
): Design {
  const parsed = predictors.map((text) => parsePredictor([...data.keys()], text));
  const isCategory = memoise((column: string) => holdsText(data, column));
  for (const column of [...numeric, ...parsed.flat().flatMap((f) => (f.log || f.power ? [f.column] : []))])
    if (isCategory(column)) throw new UserError(`The column "${column}" holds text where numbers are needed.`);

  const needed = [...[...numeric, ...groups].map((column) => ({ column })), ...parsed.flat()];
  // The levels of a grouping are labels, so numbers and text may stand together there.
  const isLabel = (column: string) => groups.includes(column) || isCategory(column);
  const all = range(data.get(numeric[0]!)!.length);
  const lacks = ({ column, log }: Factor, datum: Datum) =>
    datum === null || (!isLabel(column) && (!isKnown(Number(datum)) || (log && Number(datum) <= 0)));
  const missing = [...new Map(needed.map((f: Factor) => [f.log ? factorName(f) : f.column, f]))]
    .map(([column, factor]) => ({ column, rows: all.filter((row) => lacks(factor, data.get(factor.column)![row]!)) }))
    .filter(({ rows }) => rows.length);
  const dropped = new Set(missing.flatMap(({ rows }) => rows));
  const rows = all.filter((row) => !dropped.has(row));

  const levels = new Map<string, string[]>();
  // Without an intercept, the first category stands in for it and keeps all its levels.
  let anchored = intercept;
  const expand = (factor: Factor, alone: boolean): Factor[] => {
    const { column } = factor;
    if (!isCategory(column)) return [factor];
    const found = unique(rows.map((row) => String(data.get(column)![row]))).sort(compare);
    levels.set(column, found);
    const first = (anchored || !alone) && found.length > 1 ? 1 : 0;
    anchored ||= alone;
    return found.slice(first).map((level) => ({ column, level }));
  };
  const terms: Term[] = intercept ? [{ name: INTERCEPT, factors: [] }] : [];
  for (const factors of parsed) {
    let products: Factor[][] = [[]];
    for (const choices of factors.map((factor) => expand(factor, factors.length === 1))) {
      if (terms.length + products.length * choices.length > MAX_TERMS)
        throw new UserError(`"${factors.map(factorName).join(' × ')}" takes the model past ${MAX_TERMS} terms.`);
      products = products.flatMap((product) => choices.map((choice) => [...product, choice]));
    }
    terms.push(...products.map((product) => ({ name: product.map(factorName).join(' × '), factors: product })));
  }
  return { terms, levels: Object.fromEntries(levels), rows, missing };
}
