import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decimal, percent, plain, pValue, significant, whole } from '#core/text/numbers.ts';

test('a number has the same digits on a page and in a terminal', () => {
  assert.deepEqual([decimal(-1234.567), plain(-1234.567)], ['−1,234.57', '-1234.57']);
  assert.deepEqual([decimal(1.005), plain(1.005)], ['1.01', '1.01']);
  assert.deepEqual([whole(12345), percent(0.1234, 1), significant(0.000123456, 3)], ['12,345', '12.3%', '0.000123']);
  assert.deepEqual([0.0004, 0.001, 0.0456].map(pValue), ['< 0.001', '0.001', '0.046']);
});

test('what rounds to zero has no sign, and what is missing is a dash', () => {
  assert.equal(decimal(-0.001), '0.00');
  for (const format of [decimal, plain, whole, percent, significant, pValue])
    for (const missing of [null, undefined, NaN, Infinity]) assert.equal(format(missing), '–');
});
