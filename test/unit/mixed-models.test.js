import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { Matrix, solve, determinant } from 'ml-matrix';
import { range } from '#core/collections.ts';
import { RandomIntercepts } from '#core/stats/mixed/intercepts.ts';
import { fitMixed } from '#core/stats/mixed/model.ts';
import lme4 from '../fixtures/lme4.json' with { type: 'json' };
import { MIXED_CASES, simulate } from '../support/mixed-cases.js';

/** Three significant digits, or three decimals of a figure that is nearly 0. */
function agree(actual, expected, label) {
  if (expected === null) return;
  if (typeof expected === 'object') for (const key in expected) agree(actual[key], expected[key], `${label} ${key}`);
  else
    assert.ok(
      Math.abs(actual - expected) <= 5e-4 * (Math.abs(expected) < 1e-3 ? 1 : Math.max(Math.abs(expected), 0.1)),
      `${label}: ${actual} ≠ ${expected}`,
    );
}

for (const [name, [design, formula]] of Object.entries(MIXED_CASES))
  test(`a mixed model equals lme4's to three digits: ${name}`, () => {
    const model = fitMixed(simulate(design), formula);
    const column = (field) => model.coefficients.map((one) => one[field]);
    const figures = {
      ...model,
      ...{ estimates: column('estimate'), errors: column('se'), df: column('df'), ps: column('p') },
      deviations: Object.fromEntries(model.random.map(({ name, sd }) => [name, sd])),
      fitted: model.points.map(({ fitted }) => fitted),
    };
    const { ps, ...expected } = lme4[name];
    agree(figures, expected, name);
    ps.forEach((p, j) => assert.ok(Math.abs(figures.ps[j] - p) < 5e-4 && figures.ps[j] < 1.1 * p, `p of ${j}`));
    assert.equal(/singular/.test(model.notes.join()), name.includes('singular'));
  });

test('the sparse system has the determinant and the solutions of the dense one', () => {
  const row = fc.tuple(fc.nat(4), fc.nat(2), fc.nat(1), fc.double({ min: 0.01, max: 3, noNaN: true }));
  const property = fc.property(fc.array(row, { maxLength: 30 }), (drawn) => {
    const rows = [...range(5).map((level) => [level, 0, 0, 1]), ...drawn];
    const [sizes, theta] = [
      [5, 3, 2],
      [0.7, -1.3, 2],
    ];
    const intercepts = new RandomIntercepts(
      sizes.map((size, k) => ({ size, levels: Int32Array.from(rows, (one) => one[k]) })),
    );
    const z = new Matrix(
      rows.map((one) => sizes.flatMap((size, k) => range(size).map((l) => (l === one[k] ? theta[k] : 0)))),
    );
    const weights = rows.map((one) => one[3]);
    const dense = z.transpose().mulRowVector(weights).mmul(z).add(Matrix.eye(10));
    const system = intercepts.factor(theta, Float64Array.from(weights));
    agree(system.logDeterminant, Math.log(determinant(dense)), 'determinant');
    agree(
      system.solve(Float64Array.from(range(10))),
      solve(dense, Matrix.columnVector(range(10))).to1DArray(),
      'solution',
    );
    const solved = solve(dense, z.transpose());
    const expected = intercepts.levels.map((own) => Array.from(own, (level, i) => solved.get(level, i)));
    agree(system.covariances(), expected, 'covariances');
  });
  return fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a mixed model that cannot be fitted says why', () => {
  const data = simulate({ respondents: 8, items: 6 });
  data.set('row', range(48)).set('same', new Array(48).fill('a')).set('share', data.get('distance'));
  data.set(
    'far',
    data.get('distance').map((value) => Number(value > 0.5)),
  );
  const fit = (formula) =>
    fitMixed(data, { outcome: 'milliseconds', predictors: ['distance'], random: ['item'], ...formula });
  assert.throws(() => fit({ random: ['same'] }), /"same" is the same in every row/);
  assert.throws(() => fit({ random: ['row'] }), /"row" is different in every row/);
  assert.throws(() => fit({ outcome: 'share', family: 'binomial' }), /as 0 or 1, or a column with the number/);
  assert.throws(() => fit({ outcome: 'far', family: 'binomial' }), /separate right from wrong/);
  data.set(
    'who',
    data.get('respondent').map((name, i) => (i ? (name === 'r1' ? 1 : name) : null)),
  );
  const { n, random, notes } = fit({ random: ['who', 'item'] });
  assert.deepEqual([n, random[0].levels, notes[0]], [47, 8, '1 row left out for having no value of who.']);
});
