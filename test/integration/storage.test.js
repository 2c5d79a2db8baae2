import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import zlib from 'node:zlib';
import Database from 'better-sqlite3';
import { unzipSync } from 'fflate';
import { Cache } from '#db/cache.ts';
import { readDictionary, readRecording, recordingHash, storeRecording } from '#db/imported/contents.ts';
import { commandLine, root, startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { tone } from '../support/study.js';

/** A project with one of each kind of data, and its KINWORD_HOME, as Kinword 0.1 left them. */
function releasedHome() {
  const folder = tempFolder();
  const files = unzipSync(fs.readFileSync(path.join(root, 'test/fixtures/released/home-0.1.zip')));
  for (const [name, bytes] of Object.entries(files)) {
    // The window of a newer Electron wrote these with a version that Node 24 refuses.
    if (/cache\/(corpus|text-meta|hunspell)\//.test(name)) bytes[1] = 16;
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
  return { home: path.join(folder, 'home'), file: path.join(folder, 'old.kinword') };
}

async function start(t, options) {
  const kinword = await startEngine(options);
  t.after(kinword.close);
  const present = async () =>
    Object.fromEntries((await kinword.call('resources.list')).map(({ name, present }) => [name, present]));
  const warnings = () => kinword.events.flatMap(({ type, message }) => (type === 'warning' ? message : []));
  return { ...kinword, present, warnings };
}

async function figures({ call, home }) {
  const { scores } = await call('intelligibility.score', { meaning: 'static' });
  const { hash } = (await call('resources.list')).find(({ kind }) => kind === 'dictionary');
  const dictionary = readDictionary(new Cache(home).imported, hash);
  return { scores, dictionary, line: await call('corpus.lines', { corpus: 'tiny', from: 4, count: 1 }) };
}

const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? path.join(entry.parentPath, entry.name) : []));

test('imported data outlives an upgrade and the cache, and travels in one file', async (t) => {
  const old = releasedHome();
  const ana = await start(t, old);
  const names = Object.keys(await ana.present());
  const expected = await figures(ana);
  const copy = path.join(tempFolder(), 'whole.kinword');

  await t.test('what Kinword 0.1 imported is still there, and nothing is left in V8’s format', async () => {
    assert.deepEqual(Object.values(await ana.present()), [true, true, true, true, true]);
    assert.deepEqual(expected.line, [['El burro.', 'L’asino.']]);
    assert.deepEqual(expected.dictionary, [
      ['burro', 'asino'],
      ['casa', 'casa'],
    ]);
    assert.ok(expected.scores.every(({ score }) => score > 0.2));
    const isV8 = (file) => /^ff(0f|10)/.test(fs.readFileSync(file).toString('hex', 0, 2));
    assert.deepEqual(filesIn(old.home).filter(isV8), []);
  });

  await t.test('both sizes are shown, and the cache can be deleted', async () => {
    const { importedBytes, cacheBytes, data } = await ana.call('storage.show');
    assert.ok(cacheBytes > 0);
    assert.equal(
      importedBytes,
      data.reduce((total, { bytes }) => total + bytes, 0),
    );
    assert.deepEqual(data.map(({ about }) => about).sort(), names.toSorted());
    await assert.rejects(ana.call('storage.remove', { id: data[0].id }), /uses this data/);
    await ana.call('storage.clear');
    assert.equal((await ana.call('storage.show')).cacheBytes, 0);
    assert.deepEqual(await figures(ana), expected);
  });

  await t.test(
    'a copy with its data gives the same figures on an empty computer, even if it is read-only',
    async (t) => {
      // It takes two parts.
      const sound = Buffer.concat([tone(), Buffer.alloc(5_000_000, 7)]);
      const [used, unused] = [recordingHash(sound), storeRecording(new Cache(old.home).imported, Buffer.from('other'))];
      const id = await ana.call('stimuli.save', {
        fields: { foreign: 'es', native: 'it', target: 'casa', translation: 'casa' },
      });
      await ana.call('recordings.set', { id, field: 'wordRecording', files: [tempFile('casa.wav', sound)] });
      await ana.call('project.copy', { out: copy, withData: true });
      const readOnly = tempFile('journal.kinword', fs.readFileSync(copy));
      fs.chmodSync(readOnly, 0o444);
      const ben = await start(t, { file: readOnly });
      assert.deepEqual(await figures(ben), expected);
      const taken = new Cache(ben.home).imported;
      assert.ok(readRecording(taken, used).equals(sound) && !taken.has('recording', unused));

      const plain = path.join(tempFolder(), 'plain.kinword');
      await ben.call('project.copy', { out: plain });
      assert.ok(fs.statSync(plain).size < 1e6);
      const carla = await start(t, { file: plain });
      assert.ok(!Object.values(await carla.present()).includes(true));
      const again = { out: path.join(tempFolder(), 'again.kinword'), withData: true };
      await assert.rejects(carla.call('project.copy', again), /not on this computer: tiny, .*casa.wav/);
      assert.deepEqual(fs.readdirSync(path.dirname(again.out)), []);
      await carla.call('project.merge', { files: [copy] });
      assert.deepEqual(await figures(carla), expected);
    },
  );

  await t.test('data that is not what its hash stands for is left out, and nothing is written elsewhere', async (t) => {
    const file = tempFile('changed.kinword', fs.readFileSync(copy));
    const db = new Database(file);
    const replace = (kind, name, bytes) =>
      db.prepare('UPDATE attachment SET bytes = ? WHERE kind = ? AND name = ?').run(bytes, kind, name);
    replace('text', 'text', zlib.gzipSync('Other text.\n'));
    replace('dictionary', 'senses.json', zlib.gzipSync('[{"word":"burro","senses":[]}]'));
    replace('vectors', 'order', zlib.gzipSync(Uint32Array.of(0, 0, 9)));
    replace('recording', 'sound', zlib.gzipSync(Buffer.alloc(2 ** 22, 7)));
    const insert = db.prepare('INSERT INTO attachment VALUES (?, ?, ?, 0, ?)');
    const { hash } = db.prepare("SELECT hash FROM attachment WHERE kind = 'hunspell'").get();
    for (const place of [
      ['../..', hash, 'stray'],
      ['recording', '../../stray', 'sound'],
      ['hunspell', hash, '../../stray'],
    ])
      insert.run(...place, zlib.gzipSync('stray'));
    db.close();
    const ben = await start(t, { file, home: path.join(tempFolder(), 'home') });
    assert.deepEqual(new Cache(ben.home).imported.list(), [{ kind: 'hunspell', hash }]);
    assert.deepEqual(
      filesIn(path.dirname(ben.home)).filter((name) => name.includes('stray')),
      [],
    );
    assert.match(ben.warnings().join(), /changed.kinword is damaged, and was left out: .*vectors.*a recording.*tiny/);
    assert.equal((await ben.call('project.counts')).word, 6);
  });

  await t.test('a corpus that only a saved run still uses travels too', async () => {
    const corpus = (await ana.call('resources.list')).find(({ kind }) => kind === 'corpus');
    await ana.call('resources.remove', { id: corpus.id });
    const out = path.join(tempFolder(), 'later.kinword');
    await ana.call('project.copy', { out, kind: 'no-history', withData: true });
    const { json } = commandLine();
    const { data, attachedBytes } = json('storage', out);
    assert.ok(attachedBytes > 0 && data.some(({ id, inUse }) => id === corpus.hash && inUse));
    assert.ok(!json('storage', 'remove', corpus.hash).data.some(({ about }) => /corpus|left by/.test(about)));
    assert.deepEqual(Object.values(json('storage', 'limit', '0MB')).slice(2, 4), [0, 0]);
  });
});
