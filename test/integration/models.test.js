import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import zlib from 'node:zlib';
import * as fc from 'fast-check';
import { cosine } from '#core/meaning/projection.ts';
import { ModelStore } from '#models/store/models.ts';
import { storeVectors, WordVectors } from '#models/word-vectors.ts';
import { commandLine, startEngine, tempFile, tempFolder, tempHome } from '../support/kinword.js';

const FILES = {
  'config.json': '{"model_type":"bert"}',
  'tokenizer.json': '{}',
  'README.md': '---\nlicense: mit\n---\nlicense: other',
  'model.safetensors': 'weights '.repeat(20_000),
};

function modelFolder(changes = {}) {
  const folder = path.join(tempFolder(), 'mine');
  fs.mkdirSync(folder);
  for (const [name, text] of Object.entries({ ...FILES, ...changes }))
    if (text) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

test('a folder is added where it lies, and removing it leaves it there', () => {
  const { json } = commandLine();
  const folder = modelFolder();
  json('models', 'add', folder);
  assert.deepEqual(
    json('models', 'list').models.map(({ name, isDefault }) => [name, isDefault]),
    [['mine', true]],
  );
  json('models', 'remove', 'mine');
  assert.ok(fs.existsSync(path.join(folder, 'model.safetensors')));
});

test('unusable folders are refused by cause, and a name is a path only where that is allowed', async () => {
  const store = new ModelStore(tempHome());
  await assert.rejects(
    store.addFolder(modelFolder({ 'model.safetensors': '', 'pytorch_model.bin': 'x' })),
    /never reads pickles/,
  );
  await assert.rejects(store.addFolder(modelFolder({ 'config.json': '{"model_type":"t5"}' })), /architecture "t5"/);
  const { folder } = await store.addFolder(modelFolder());
  await assert.rejects(store.addFolder(modelFolder()), /already/);
  await assert.rejects(store.require(folder), /models add/);
  assert.equal((await store.require(folder, true)).name, 'mine');
});

async function stored(lines) {
  const folder = path.join(tempFolder(), 'vectors');
  await storeVectors([lines], 'test.vec', 'it', folder);
  return new WordVectors(folder, (word) => word.replace(/(are|ando)$/, ''));
}

test('a word without a vector borrows one by stem, then by spelling', async () => {
  const vectors = await stored(['4 2', 'Gatto 1 1', 'gatto 1 0', 'cantando 0 1', 'cantate 1 2']);
  const found = ['gatto', 'cantare', 'gatti', 'zebra'].map((key) => vectors.find(key));
  assert.deepEqual(
    found.map((one) => one && `${one.word} ${one.via}`),
    ['gatto exact', 'cantando stem', 'gatto spelling', undefined],
  );
  assert.deepEqual([...found[0].vector], [1, 0]);
  assert.deepEqual(
    vectors.nearest(found[1].vector, 2).map(({ word }) => word),
    ['cantando', 'cantate'],
  );
});

test('a word may be a no-break space, as in fastText’s files', async () => {
  const vectors = await stored(['3 3', 'gato 0.1 0.2 0.3 ', '\u00a0 0.3 0.1 0.1 ', 'perro 0.3 0.2 0.1 ']);
  assert.deepEqual(
    vectors.nearest(vectors.exact('perro').vector, 2).map(({ word }) => word),
    ['perro', 'gato'],
  );
});

test('numbers are read in any notation', async () => {
  const value = fc.double({ min: -100, max: 100, noNaN: true });
  const notation = fc.constantFrom(
    String,
    (x) => x.toFixed(6),
    (x) => x.toExponential(),
    (x) => x.toFixed(6).replace('.', ','),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(value, { minLength: 1, maxLength: 5 }), notation, async (values, write) => {
      const vectors = await stored([`x 1 ${values.map((x) => write(x)).join(' ')} `]);
      assert.ok(cosine(vectors.exact('x').vector, Float32Array.of(1, ...values)) > 0.99999);
      vectors.close();
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('imported vectors give static meaning, and a bad file changes nothing', async (t) => {
  const { call, close } = await startEngine();
  t.after(close);
  const add = (language, text) =>
    call('vectors.import', { language, files: [tempFile('v.vec.gz', zlib.gzipSync(text))] });
  const score = () =>
    call('divergence.score', {
      languages: ['it', 'pt'],
      meaning: 'static',
      pairs: [
        ['città', 'cidade'],
        ['città', 'zzz'],
      ],
    });
  assert.deepEqual(await add('it', '2 2\r\ncitta\u0300 3 4\r\nmare 1 0\r\n'), { words: 2, dimensions: 2, missing: 0 });
  await assert.rejects(add('pt', 'cidade 1 0\nmar 1'), /line 2: this vector has 1 number/);
  await assert.rejects(score(), /no word vectors for Portuguese.*import vectors/);
  await add('pt', 'cidade 1 0 0');
  await assert.rejects(score(), /not aligned/);
  await add('pt', 'cidade 1 0');
  assert.deepEqual(
    (await score()).cases.map(({ meaning }) => meaning?.toFixed(4)),
    ['0.6000', undefined],
  );
});
