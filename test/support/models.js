// Real models for tests, downloaded once and kept outside the checkout.
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { MODEL_HOME } from './kinword.js';

export const ANY_DEVICE = { avoid: [], using: async () => {} };

/** A model from the hub. If the hub is unreachable, the test is skipped and the result is undefined. */
export const hubModel = (t, name) =>
  addFromHub(MODEL_HOME, name).catch((error) => {
    if (!/cannot reach/.test(error.message)) throw error;
    t.skip(error.message);
  });
