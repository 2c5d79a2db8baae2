import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import * as fc from 'fast-check';
import { cosine } from '#core/meaning/projection.ts';
import { ModelStore } from '#models/store/models.ts';
import { storeVectors, WordVectors } from '#models/word-vectors.ts';
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { CLI, commandLine, startEngine, tempFile, tempFolder, tempHome } from '../support/kinword.js';

const FILES = {
  'config.json': '{"model_type":"bert"}',
  'tokenizer.json': '{}',
  'README.md': '---\nlicense: mit\n---\nlicense: other',
  'model.safetensors': 'weights '.repeat(20_000),
};

/** A hub with one model. `fault` spoils the next download of its weights. */
async function startHub(t) {
  const hub = { fault: '', ranges: [], tunnels: 0 };
  const listing = Object.entries(FILES).map(([name, text]) => ({
    type: 'file',
    path: name,
    size: text.length,
    lfs: { oid: hash('sha256', text) },
  }));
  const server = http.createServer(({ url, headers }, response) => {
    if (!url.includes('/owner/tiny/')) return response.writeHead(404).end();
    if (url.startsWith('/api/'))
      return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(listing));
    const from = Number(/\d+/.exec(headers.range ?? '0')[0]);
    const body = FILES[path.basename(url)].slice(from);
    const fault = url.endsWith('.safetensors') && (hub.ranges.push(from), hub.fault);
    response.writeHead(from ? 206 : 200, { 'content-length': body.length });
    if (fault === 'cut') response.write(body.slice(0, 50_000), () => setTimeout(() => response.destroy(), 200));
    else response.end(fault === 'damaged' ? body.toUpperCase() : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.HF_ENDPOINT = `http://127.0.0.1:${server.address().port}`;
  // It is its own proxy too, and tunnels to nothing but itself.
  server.on('connect', (_, socket) => {
    hub.tunnels++;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    server.emit('connection', socket);
  });
  t.after(() => server.close().closeAllConnections());
  return hub;
}

test('a download is verified, and resumes where it was cut off', async (t) => {
  const hub = await startHub(t);
  const home = tempHome();
  const store = new ModelStore(home);
  const add = (name = 'owner/tiny') => addFromHub(home, name);
  await assert.rejects(add('owner/other'), /no public model/);
  hub.fault = 'damaged';
  await assert.rejects(add(), /hash is wrong/);
  hub.fault = 'cut';
  await assert.rejects(add(), /cut off/);
  assert.deepEqual(store.list(), []);
  hub.fault = '';
  const model = await add();
  assert.deepEqual(hub.ranges, [0, 0, 50_000]);
  assert.deepEqual([model.licence, model.hash], ['mit', hash('sha256', FILES['model.safetensors'])]);
  store.remove('tiny');
  assert.equal(fs.existsSync(model.folder), false);
});

test('size and licence are asked for through the proxy', async (t) => {
  const hub = await startHub(t);
  const { options } = commandLine({ env: { http_proxy: process.env.HF_ENDPOINT, no_proxy: '', NO_PROXY: '' } });
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [CLI, 'models', 'add', 'owner/tiny', '--dry-run'],
    options,
  );
  assert.equal(stdout, 'owner/tiny: 160 kB. Licence: mit.\n');
  assert.ok(hub.tunnels > 0);
  assert.deepEqual(hub.ranges, []);
});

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
