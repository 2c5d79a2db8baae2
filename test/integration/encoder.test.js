import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { chunks, range } from '#core/collections.ts';
import { DEFAULT_MODEL } from '#core/contract/models.ts';
import { cosine } from '#core/meaning/projection.ts';
import { Cache } from '#db/cache.ts';
import { StoredText } from '#db/corpus/text-reader.ts';
import { TextWriter } from '#db/corpus/text-writer.ts';
import { Encoder } from '#models/encoder.ts';
import { Embedder } from '../../electron/engine/resources/embedder.ts';
import { tempHome } from '../support/kinword.js';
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

test('interrupted work resumes from its last checkpoint', async (t) => {
  const model = await hubModel(t, 'Xenova/all-MiniLM-L6-v2');
  if (!model) return;
  process.env.KINWORD_DEVICE = 'cpu';
  const cache = new Cache(tempHome());
  const writer = new TextWriter(cache, 'en');
  writer.add(range(1030).map(String));
  const text = new StoredText(cache, writer.finish().hash);
  const senses = (progress) => {
    const embedder = new Embedder(model, { cache, device: ANY_DEVICE });
    return embedder.senses(text, [...chunks(range(1030), 10)], progress).finally(() => embedder.close());
  };
  await assert.rejects(senses((fraction) => assert.ok(fraction < 0.89)));
  const fractions = [];
  const resumed = await senses((fraction) => fractions.push(fraction));
  assert.ok(fractions[0] > 0.85, 'the first thousand sentences are not read again');
  assert.deepEqual(
    resumed.map(({ occurrences }) => occurrences),
    range(103).map(() => 10),
  );
  assert.deepEqual(await senses(() => assert.fail('nothing is left to compute')), resumed);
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
