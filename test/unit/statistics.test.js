import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { standardDeviation } from '#core/stats/basic.ts';
import { pearson, spearman } from '#core/stats/correlation.ts';
import { predict, regress } from '#core/stats/regression.ts';
import { correct } from '#core/stats/significance.ts';
import reference from '../fixtures/statistics.json' with { type: 'json' };
import { agree, figures } from '../support/figures.js';

const columns = { ...reference.data, share: reference.data.right.map((k, i) => k / reference.data.trials[i]) };
const dataWith = (more = {}) => new Map(Object.entries({ ...columns, ...more }));

test('an ill-conditioned polynomial is recovered to 12 digits, and a large offset costs a standard deviation none', () => {
  const x = Array.from({ length: 21 }, (_, i) => i);
  const powers = [1, 2, 3, 4, 5];
  // Sixth differences of any polynomial of the fifth degree vanish, so these errors leave every estimate at 1.
  const errors = [1, -6, 15, -20, 15, -6, 1];
  const y = x.map(
    (value) => powers.reduce((total, power) => total + value ** power, 1) + 1e6 * (errors[value - 7] ?? 0),
  );
  const model = regress(new Map(Object.entries({ x, y })), {
    outcome: 'y',
    predictors: powers.map((power) => `x^${power}`),
  });
  agree(figures(model), { estimates: [1, 1, 1, 1, 1, 1], residualSd: 1e6 * Math.sqrt(924 / 15) }, 12);
  agree(standardDeviation([-0.25, 0, 0.25].map((value) => 2 ** 40 + value)), 0.25, 12);
});

test('correlations and corrections agree with SciPy and statsmodels', () => {
  agree(pearson(columns.b, columns.share), reference.pearson, 11);
  agree(spearman([...columns.b, null, 3], [...columns.share, 1, NaN]), { ...reference.spearman, n: 24 }, 11);
  const { ps, ...methods } = reference.corrections;
  for (const [method, expected] of Object.entries(methods)) agree(correct([...ps, null], method), expected, 12);
  assert.equal(pearson([0.1, 0.1, 0.1, 0.1], [1, 2, 3, 4]).r, null);
  // Of the 24 orders of four ranks two are perfect, and of the 120 orders of five, ten reach 0.9.
  assert.deepEqual(spearman([1, 2, 3, 4], [9, 5, 2, 1]), { n: 4, r: -1, p: 2 / 24, low: null, high: null });
  assert.ok(Math.abs(spearman([1, 2, 3, 4, 5], [2, 1, 3, 4, 5]).p - 10 / 120) < 1e-12);
});

test('linear and binomial models agree with statsmodels', () => {
  const fit = (formula) => figures(regress(dataWith(), { predictors: ['a', 'b'], ...formula }));
  agree(fit({ outcome: 'share', predictors: ['a', 'b', 'a*b', 'Group'] }), reference.linear, 10);
  for (const outcome of ['share', 'right'])
    agree(fit({ outcome, family: 'binomial', trials: 'trials' }), reference.quasi, 6);
  agree(fit({ outcome: 'yes', family: 'binomial' }), reference.logistic, 5);
});

test('collinear and missing data is named', () => {
  const data = dataWith({
    sum: columns.a.map((a, i) => a + 0.1 * columns.b[i]),
    flat: columns.a.map(() => 0.1),
    share: columns.share.with(5, null),
  });
  const model = regress(data, { outcome: 'share', predictors: ['a', 'b', 'trials', 'sum', 'flat'] });
  assert.deepEqual(model.notes, [
    '1 row left out for having no value of share.',
    'sum was left out: it is collinear with a, b.',
    'flat was left out: it is constant.',
  ]);
  assert.deepEqual([model.n, model.coefficients[4].estimate], [23, null]);
  const split = dataWith({ high: columns.a.map((a) => Number(a > 0.5)) });
  assert.throws(() => regress(split, { outcome: 'high', predictors: ['a'], family: 'binomial' }), /separate/);
});

test('a held-out prediction is what a model fitted without that row predicts', () =>
  fc.assert(
    fc.property(fc.nat(23), fc.constantFrom('linear', 'binomial'), (row, family) => {
      const formula = { outcome: 'share', predictors: ['a', 'b^2', 'group'], family };
      const without = regress(dataWith({ share: columns.share.with(row, null) }), formula);
      agree(regress(dataWith(), formula).points[row].heldOut, predict(without, dataWith(), row), 7);
    }),
    { seed: 1, numRuns: 12 },
  ));
