import { UserError } from '../errors.ts';
import { holdsText, parsePredictor, type Data } from './design.ts';
import { rowsWhere, subset } from './filter.ts';
import type { Formula } from './formula.ts';
import { fitMixed, type MixedModel } from './mixed/model.ts';
import { regress as fitOrdinary, type Regression } from './regression.ts';

export type Model = Regression | MixedModel;

/** Fits a model to the rows that meet a filter. Its row numbers are those of the whole table. */
export function regressWhere(data: Data, formula: Formula, filter: string): Model {
  const regress = formula.random?.length ? fitMixed : fitOrdinary;
  if (!filter.trim()) return regress(data, formula);
  const rows = rowsWhere(data, filter);
  // Checked on the whole table, so that an error names the right row.
  const names = [...data.keys()];
  for (const text of [formula.outcome, ...formula.predictors])
    for (const { column } of parsePredictor(names, text)) holdsText(data, column);
  const model = regress(subset(data, rows), formula);
  return {
    ...model,
    points: model.points.map((point) => ({ ...point, row: rows[point.row]! })),
    missing: model.missing.map((gap) => ({ ...gap, rows: gap.rows.map((row) => rows[row]!) })),
  } as Model;
}

export interface SubsetFit {
  filter: string;
  model: Model | null;
  /** Why there is no model. */
  problem: string;
}

/** One model fitted to several subsets; one that cannot be fitted says why and spoils no other. */
export const regressSubsets = (data: Data, formula: Formula, filters: readonly string[]): SubsetFit[] =>
  filters.map((filter) => {
    try {
      return { filter, model: regressWhere(data, formula, filter), problem: '' };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { filter, model: null, problem: error.message };
    }
  });
