// The false-friend score on held-out expert lists, lists of look-alikes, and contextual scores beside a Python pipeline.
import { falseAlarms, heldOutLists, lookAlikes } from './divergence/accuracy.js';
import { contextual, vectors } from './divergence/speed.js';
import { fromNothing } from './divergence/window.js';
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { MODEL_HOME } from '../support/kinword.js';

export default async function (bench) {
  const model = await addFromHub(MODEL_HOME, 'default');
  await contextual(bench, model);
  await vectors(bench);
  await lookAlikes(bench);
  await fromNothing(bench);
  await falseAlarms(bench);
  await heldOutLists(bench, model);
}
