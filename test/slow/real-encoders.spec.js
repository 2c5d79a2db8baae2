// Published encoders beside the vectors that sentence-transformers gives.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from '@playwright/test';
import { DEFAULT_MODEL } from '#core/contract/models.ts';
import { cosine } from '#core/meaning/projection.ts';
import { Encoder } from '#models/encoder.ts';
import { SWIFTSHADER } from '../support/encoders.js';
import { ANY_DEVICE, hubModel, passage } from '../support/models.js';

const { models } = JSON.parse(fs.readFileSync(new URL('../fixtures/meaning.json', import.meta.url), 'utf8'));
const agreement = (vector, expected) => cosine(vector.subarray(0, expected.length), Float32Array.from(expected));

async function assertMatches(name, rows, least, environment = {}) {
  const model = await hubModel({ skip: (reason) => test.skip(true, reason) }, name);
  Object.assign(process.env, { KINWORD_DEVICE: 'cpu', KINWORD_PRECISION: '' }, environment);
  const encoder = await Encoder.open(model, ANY_DEVICE);
  const spans = await encoder.embedSpans(rows.map(({ text, word }) => passage(text, word)));
  const sentences = await encoder.embedSentences(rows.map(({ text }) => text));
  await encoder.close();
  Object.assign(process.env, { KINWORD_DEVICE: '', KINWORD_PRECISION: '' });
  rows.forEach(({ text, span, sentence }, i) => {
    assert.ok(agreement(spans[i][0], span) >= least, text);
    assert.ok(agreement(sentences[i], sentence) >= least, text);
  });
}

for (const [name, rows] of Object.entries(models))
  test(`${name} matches PyTorch`, () => assertMatches(name, rows, 0.9999));

test('the default encoder stays close to PyTorch in 8 bits', () =>
  assertMatches(DEFAULT_MODEL.name, models[DEFAULT_MODEL.name], 0.999, { KINWORD_PRECISION: 'int8' }));

for (const name of ['sentence-transformers/all-MiniLM-L6-v2', 'Xenova/all-MiniLM-L6-v2'])
  test(`${name} matches PyTorch on WebGPU`, () => {
    test.skip(!fs.existsSync(SWIFTSHADER), 'needs SwiftShader');
    const onWebGpu = { KINWORD_DEVICE: 'webgpu', VK_DRIVER_FILES: SWIFTSHADER };
    return assertMatches(name, models['Xenova/all-MiniLM-L6-v2'].slice(-1), 0.9999, onWebGpu);
  });
