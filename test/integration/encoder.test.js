import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { DEFAULT_MODEL } from '#core/contract/models.ts';
import { cosine } from '#core/meaning/projection.ts';
import { Encoder } from '#models/encoder.ts';
import { ANY_DEVICE, hubModel } from '../support/models.js';

const { models } = JSON.parse(fs.readFileSync(new URL('../fixtures/meaning.json', import.meta.url), 'utf8'));
const passage = (text, word) => ({ text, spans: [[text.lastIndexOf(word), text.lastIndexOf(word) + word.length]] });
const agreement = (vector, expected) => cosine(vector.subarray(0, expected.length), Float32Array.from(expected));

async function open(t, name, { exact = true, provider = 'cpu', device = ANY_DEVICE } = {}) {
  const model = await hubModel(t, name);
  process.env.KINWORD_DEVICE = provider;
  const encoder = model && (await Encoder.open(model, device, exact));
  t.after(() => encoder?.close());
  return encoder;
}

async function assertMatchesPyTorch(encoder, rows, least) {
  const spans = await encoder.embedSpans(rows.map(({ text, word }) => passage(text, word)));
  const sentences = await encoder.embedSentences(rows.map(({ text }) => text));
  rows.forEach(({ text, span, sentence }, i) => {
    assert.ok(agreement(spans[i][0], span) >= least, text);
    assert.ok(agreement(sentences[i], sentence) >= least, text);
  });
}

for (const [name, rows] of Object.entries(models))
  test(`${name} matches PyTorch at full precision`, async (t) => {
    const encoder = await open(t, name);
    if (encoder) await assertMatchesPyTorch(encoder, rows, 0.9999);
  });

test('the encoder in 8 bits', async (t) => {
  const encoder = await open(t, DEFAULT_MODEL.name, { exact: false });
  if (!encoder) return;
  assert.equal(encoder.precision, 'int8');
  await t.test('stays close to PyTorch', () => assertMatchesPyTorch(encoder, models[DEFAULT_MODEL.name], 0.995));
  await t.test('gives a word one vector, whatever is read beside it', async () => {
    const [alone] = await encoder.embedSpans([passage('la casa es grande', 'casa')]);
    const [beside] = await encoder.embedSpans([passage('la casa es grande', 'casa'), passage('el mar es 1999', 'mar')]);
    assert.deepEqual(beside, alone);
  });
  await t.test('reads a word past the length limit in a window around it', async () => {
    const ending = `${'y luego hubo más '.repeat(20)}y comió una manzana`;
    const [[far], [near], [other]] = await encoder.embedSpans([
      passage(`${'y luego hubo más '.repeat(200)}${ending}`, 'manzana'),
      passage(ending, 'manzana'),
      passage(ending, 'luego'),
    ]);
    assert.ok(cosine(far, near) > 0.9 && cosine(far, other) < 0.7);
  });
});

test('a provider that is missing or has crashed leaves the work to the CPU', async (t) => {
  const tried = [];
  const device = { avoid: ['webgpu'], using: async (provider) => void tried.push(provider) };
  for (const provider of ['no-such-provider', 'webgpu']) {
    const encoder = await open(t, 'Xenova/all-MiniLM-L6-v2', { provider, device });
    if (!encoder) return;
    assert.equal(encoder.provider, 'cpu');
  }
  assert.deepEqual(new Set(tried), new Set(['cpu', 'no-such-provider']));
});

const electron =
  process.env.ELECTRON_OVERRIDE_DIST_PATH ?? path.join(import.meta.dirname, '../../node_modules/electron/dist');
const driver = path.join(electron, 'vk_swiftshader_icd.json');
const skip =
  !(process.platform === 'linux' && process.arch === 'x64' && fs.existsSync(driver)) && 'needs SwiftShader on Linux';

test('WebGPU matches PyTorch on SwiftShader', { skip }, async (t) => {
  process.env.VK_DRIVER_FILES = driver;
  const encoder = await open(t, 'sentence-transformers/all-MiniLM-L6-v2', { exact: false, provider: 'webgpu' });
  if (!encoder) return;
  assert.deepEqual([encoder.provider, encoder.precision], ['webgpu', 'float32']);
  await assertMatchesPyTorch(encoder, models['Xenova/all-MiniLM-L6-v2'].slice(-1), 0.9999);
});
