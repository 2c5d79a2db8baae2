import assert from 'node:assert/strict';

/** Checks every number in `expected` to so many significant digits. */
export function agree(actual, expected, digits, label = '') {
  if (typeof expected === 'object')
    for (const key of Object.keys(expected)) agree(actual[key], expected[key], digits, `${label} ${key}`);
  else
    assert.ok(
      Math.abs(actual - expected) <= 10 ** -digits * (Math.abs(expected) || 1),
      `${label}: ${actual} ≠ ${expected}`,
    );
}

export const figures = (model) => ({
  ...model,
  estimates: model.coefficients.map((one) => one.estimate),
  errors: model.coefficients.map((one) => one.se),
  ps: model.coefficients.map((one) => one.p),
});
