// The false-friend score on held-out pairs, and contextual scores beside a Python pipeline.
import { accuracy, knownCases } from './divergence/accuracy.js';
import { contextual, vectors } from './divergence/speed.js';
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { MODEL_HOME } from '../support/kinword.js';

export default async function (bench) {
  const model = await addFromHub(MODEL_HOME, 'default');
  await contextual(bench, model);
  await vectors(bench);
  await knownCases(bench);
  await accuracy(bench);
}
