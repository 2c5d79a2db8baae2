// Real models for tests, downloaded once and kept outside the checkout.
import assert from 'node:assert/strict';
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { MODEL_HOME } from './kinword.js';

export const ANY_DEVICE = { avoid: [], using: async () => {} };

/** A model from the hub. If the hub is unreachable, the test is skipped and the result is undefined. */
export const hubModel = (t, name) =>
  addFromHub(MODEL_HOME, name).catch((error) => {
    if (!/cannot reach/.test(error.message)) throw error;
    t.skip(error.message);
  });

/** A text, with the last occurrence of a word in it as the span to embed. */
export const passage = (text, word) => ({
  text,
  spans: [[text.lastIndexOf(word), text.lastIndexOf(word) + word.length]],
});

export function assertClose(found, expected, within = 5e-5) {
  const lengths = (vectors) => vectors.map(({ length }) => length);
  assert.deepEqual(lengths(found), lengths(expected));
  found.forEach((vector, row) =>
    vector.forEach((value, i) =>
      assert.ok(Math.abs(value - expected[row][i]) < within, `${value} is not ${expected[row][i]}`),
    ),
  );
}
