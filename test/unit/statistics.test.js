import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { standardDeviation } from '#core/stats/basic.ts';
import { pearson, spearman } from '#core/stats/correlation.ts';
import { predict, regress } from '#core/stats/regression.ts';
import { correct } from '#core/stats/significance.ts';
import reference from '../fixtures/statistics.json' with { type: 'json' };
import { data as dataFile, needsData } from '../support/kinword.js';

const columns = { ...reference.data, share: reference.data.right.map((k, i) => k / reference.data.trials[i]) };
const dataWith = (more = {}) => new Map(Object.entries({ ...columns, ...more }));

function agree(actual, expected, digits, label = '') {
  if (typeof expected === 'object')
    for (const key of Object.keys(expected)) agree(actual[key], expected[key], digits, `${label} ${key}`);
  else
    assert.ok(
      Math.abs(actual - expected) <= 10 ** -digits * (Math.abs(expected) || 1),
      `${label}: ${actual} ≠ ${expected}`,
    );
}

const figures = (model) => ({
  ...model,
  estimates: model.coefficients.map((one) => one.estimate),
  errors: model.coefficients.map((one) => one.se),
  ps: model.coefficients.map((one) => one.p),
});

function nist(name, start = 60) {
  const lines = fs.readFileSync(dataFile('numeric/nist', `${name}.dat`), 'utf8').split(/\r?\n/);
  const fields = lines.map((line) => line.trim().split(/\s+/));
  return {
    head: fields.slice(30, 60),
    rows: fields
      .slice(start)
      .filter(([first]) => first)
      .map((row) => row.map(Number)),
  };
}

for (const name of 'Norris Pontius NoInt1 NoInt2 Filip Longley Wampler1 Wampler2 Wampler3 Wampler4 Wampler5'.split(' '))
  test(`regression gives NIST's certified values for ${name} to 12 digits`, needsData, () => {
    const { head, rows } = nist(name);
    const certified = head.filter(([first]) => /^B\d+$/.test(first));
    const last = (label) => Number(head.findLast((row) => row[0] === label && /\d|Inf/.test(row.at(-1))).at(-1));
    const data = new Map(rows[0].map((_, j) => [j ? `x${j}` : 'y', rows.map((row) => row[j])]));
    const powers = certified.map(([label]) => label.slice(1)).filter((power) => power !== '0');
    const predictors = powers.map((power) => (data.size > 2 ? `x${power}` : `x1^${power}`));
    const model = regress(data, { outcome: 'y', predictors, intercept: certified[0][0] === 'B0' });
    const expected = {
      estimates: certified.map((row) => Number(row[1])),
      errors: certified.map((row) => Number(row[2])),
      r2: last('R-Squared'),
      residualSd: last('Standard'),
      ...(Number.isFinite(last('Regression')) && { f: last('Regression') }),
    };
    agree(figures(model), expected, 12);
  });

test('the standard deviation survives a large offset (NumAcc4)', needsData, () =>
  agree(standardDeviation(nist('NumAcc4', 44).rows.flat()), 0.1, 8),
);

test('correlations and corrections agree with SciPy and statsmodels', () => {
  agree(pearson(columns.b, columns.share), reference.pearson, 11);
  agree(spearman([...columns.b, null, 3], [...columns.share, 1, NaN]), { ...reference.spearman, n: 24 }, 11);
  const { ps, ...methods } = reference.corrections;
  for (const [method, expected] of Object.entries(methods)) agree(correct([...ps, null], method), expected, 12);
  assert.equal(pearson([0.1, 0.1, 0.1, 0.1], [1, 2, 3, 4]).r, null);
  assert.deepEqual(spearman([1, 2, 3, 4], [9, 5, 2, 1]), { n: 4, r: -1, p: 0, low: -1, high: -1 });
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
