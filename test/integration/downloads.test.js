import assert from 'node:assert/strict';
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { CUDA_LIBRARIES, CUDA_POSSIBLE, cudaFolder, RUNTIME_FILES, runtimeVersion } from '#models/devices/cuda.ts';
import { Encoder } from '#models/encoder.ts';
import { ModelStore } from '#models/store/models.ts';
import { installCuda, offerOfCuda, WHEELS } from '../../electron/engine/models/cuda.ts';
import { download } from '../../electron/engine/resources/download.ts';
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { request } from '../../electron/engine/resources/network.ts';
import { ANSWERS, setEnvironment, tinyEncoder } from '../support/encoders.js';
import { CLI, commandLine, tempFile, tempFolder, tempHome } from '../support/kinword.js';
import { ANY_DEVICE, assertClose } from '../support/models.js';
import { listen, startHub } from '../support/servers.js';

process.env.KINWORD_DEVICE = 'cpu';

async function hubWith(t, folder = tinyEncoder()) {
  fs.writeFileSync(path.join(folder, 'README.md'), '---\nlicense: mit\n---\nlicense: other');
  const hub = await startHub(folder, (stop) => t.after(stop));
  setEnvironment(t, { HF_ENDPOINT: hub.address });
  return hub;
}

test('a download is verified, and resumes where it was cut off', async (t) => {
  const [hub, home] = [await hubWith(t), tempHome()];
  const weights = (answer) => (url, response, body) => url.endsWith('.safetensors') && answer(response, body);
  hub.intercept = weights((response, body) => response.end(body.toReversed()));
  await assert.rejects(addFromHub(home, 'owner/tiny'), /hash is wrong/);
  hub.intercept = weights((response, body) => {
    response.writeHead(200, { 'content-length': body.length });
    response.write(body.subarray(0, 5000), () => setTimeout(() => response.destroy(), 200));
    return true;
  });
  await assert.rejects(addFromHub(home, 'owner/tiny'), /cut off/);
  assert.deepEqual(new ModelStore(home).list(), []);
  hub.intercept = () => false;
  const model = await addFromHub(home, 'owner/tiny');
  assert.deepEqual(
    hub.requests.flatMap(({ url, from }) => (url.endsWith('.safetensors') ? from : [])),
    [0, 0, 5000],
  );
  const published = fs.readFileSync(path.join(tinyEncoder(), 'model.safetensors'));
  assert.deepEqual([model.licence, model.hash], ['mit', hash('sha256', published)]);
  new ModelStore(home).remove('tiny');
  assert.equal(fs.existsSync(model.folder), false);
});

test('shards and every module of a model are downloaded', async (t) => {
  await hubWith(t, tinyEncoder('xlm-roberta'));
  const { folder } = await addFromHub(tempHome(), 'owner/tiny');
  assert.equal(fs.readdirSync(folder).filter((name) => name.endsWith('.safetensors')).length, 3);
  await hubWith(t, tinyEncoder('bert', 'every'));
  const encoder = await Encoder.open(await addFromHub(tempHome(), 'owner/tiny'), ANY_DEVICE);
  const vectors = await encoder.embedSentences([ANSWERS.long]).finally(() => encoder.close());
  assertClose(vectors, ANSWERS.sentences.every.slice(-1));
});

test('each refusal of the hub is given its true cause', async (t) => {
  const hub = await hubWith(t);
  const refused = (part, status, headers, cause) => {
    hub.intercept = (url, response) => url.includes(part) && response.writeHead(status, headers).end('<html>');
    return assert.rejects(addFromHub(tempHome(), 'owner/tiny'), cause);
  };
  await assert.rejects(addFromHub(tempHome(), 'owner/other'), /no public model "owner\/other"/);
  await refused('/api/', 429, { 'retry-after': '90' }, /too many requests.*in 2 min/);
  await refused('/api/', 503, {}, /not working at the moment \(503\)/);
  await refused('config.json', 401, { 'x-error-code': 'GatedRepo' }, /is gated.*add its folder/);
  await refused('.safetensors', 403, { 'x-error-code': 'GatedRepo' }, /is gated/);
  for (const part of ['/api/', 'config.json']) await refused(part, 200, {}, /web page.*sign in/);
  await refused('.safetensors', 200, { 'content-type': 'text/html' }, /web page.*sign in/);
});

test('a certificate that is not trusted is named', async (t) => {
  const pem = path.join(tempFolder(), 'server.pem');
  const subject = ['-subj', '/CN=127.0.0.1', '-keyout', pem, '-out', `${pem}.crt`];
  const made = spawnSync('openssl', ['req', '-x509', '-newkey', 'ed25519', '-nodes', ...subject]).status === 0;
  if (!made) return t.skip('needs openssl');
  const server = https.createServer({ key: fs.readFileSync(pem), cert: fs.readFileSync(`${pem}.crt`) });
  const address = await listen(server, (stop) => t.after(stop), 'https');
  await assert.rejects(request(address), /certificate of 127.0.0.1:\d+ is not one that this computer trusts/);
});

test('size and licence are asked for through the proxy', async (t) => {
  const hub = await hubWith(t);
  const { options } = commandLine({ env: { http_proxy: hub.address, no_proxy: '', NO_PROXY: '' } });
  const args = [CLI, 'models', 'add', 'owner/tiny', '--dry-run'];
  assert.match(
    (await promisify(execFile)(process.execPath, args, options)).stdout,
    /^owner\/tiny: 4\d.\d kB. Licence: mit.\n$/,
  );
  assert.ok(hub.tunnels > 0 && !hub.requests.some(({ url }) => url.endsWith('.safetensors')));
});

test('a file with no published hash must be what its name says', async (t) => {
  let body;
  const address = await listen(
    http.createServer((_, response) => response.end(body)),
    (stop) => t.after(stop),
  );
  const fetched = async (name, served, file = path.join(tempFolder(), name)) => {
    body = served;
    await download({ url: `${address}/${name}`, file }, () => {}).catch((error) => {
      assert.deepEqual(fs.readdirSync(path.dirname(file)), []);
      throw error;
    });
    return fs.readFileSync(file);
  };
  const page = '\ufeff\n<!DOCTYPE html><title>Sign in</title>';
  await assert.rejects(fetched('news.txt', page), /web page.*sign in/);
  await assert.rejects(fetched('corpus.tmx.gz', 'Please sign in'), /is not corpus.tmx.gz/);
  await assert.rejects(fetched('words.vec', ''), /is not words.vec/);
  assert.equal(zlib.gunzipSync(await fetched('corpus.tmx.gz', zlib.gzipSync('text'))).toString(), 'text');
  assert.equal(String(await fetched('news.txt', 'News.', tempFile('news.txt', page))), 'News.');
});

test(
  'CUDA is added from the release or a file, if its hash is the published one',
  { skip: !CUDA_POSSIBLE },
  async (t) => {
    assert.ok(WHEELS[runtimeVersion()], 'the hashes of the wheels are those of the installed runtime');
    const [folder, name] = [tempFolder(), `onnxruntime-linux-x64-gpu_cuda13-${runtimeVersion()}.tgz`];
    fs.mkdirSync(path.join(folder, 'release/lib'), { recursive: true });
    for (const library of [...CUDA_LIBRARIES, 'other.so'])
      fs.writeFileSync(path.join(folder, 'release/lib', library), library);
    const archive = execFileSync('tar', ['-cz', '-C', folder, 'release']);
    const assets = [
      { name: name.replace('gpu_cuda13', 'cpu'), size: 1, digest: `sha256:${'0'.repeat(64)}` },
      { name, size: archive.length, digest: `sha256:${hash('sha256', archive)}` },
    ];
    let served = Buffer.concat([archive.subarray(0, -1), Buffer.of(1)]);
    const github = http.createServer(({ url }, response) =>
      response.end(url.startsWith('/api.github.com/') ? JSON.stringify({ assets }) : served),
    );
    setEnvironment(t, { KINWORD_MIRROR: await listen(github, (stop) => t.after(stop)) });
    const job = { home: tempHome(), progress() {}, renewProcesses: t.mock.fn() };
    assert.deepEqual(await offerOfCuda(), { name, bytes: archive.length, licence: 'mit' });
    await assert.rejects(installCuda(job, undefined), /hash is wrong/);
    for (const other of ['other.tgz', 'other.whl'])
      await assert.rejects(installCuda(job, tempFile(other, served)), /not that of a published file/);
    assert.ok(!fs.existsSync(cudaFolder(job.home)));
    served = archive;
    for (const file of [undefined, tempFile('saved.tgz', archive)]) {
      await installCuda(job, file);
      assert.deepEqual(fs.readdirSync(cudaFolder(job.home)).sort(), [...CUDA_LIBRARIES, ...RUNTIME_FILES].sort());
    }
    assert.deepEqual([fs.readdirSync(path.join(job.home, 'downloads')), job.renewProcesses.mock.callCount()], [[], 2]);
  },
);
