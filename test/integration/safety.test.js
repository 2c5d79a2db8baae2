import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { contentOf, WORD_LIST } from '../support/content.js';
import { killRepeatedly } from '../support/crashing.js';
import { CLI, commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';

const longList = (rows) =>
  tempFile('long.tsv', `language\tform\n${Array.from({ length: rows }, (_, i) => `ro\tword${i}`).join('\n')}`);

async function closedProject() {
  const kinword = await startEngine();
  await kinword.call('lexicon.import', { files: [tempFile('list.tsv', WORD_LIST)] });
  await kinword.close();
  return kinword;
}

test('kill -9 loses no acknowledged edit and leaves no half import', async () => {
  const { edits, imports } = await killRepeatedly(5, 1);
  assert.ok(edits > 0 && imports >= 5);
});

test('a copy of the open file holds every acknowledged edit', async (t) => {
  const { call, file, close } = await startEngine();
  t.after(close);
  const copy = path.join(tempFolder(), 'copy.kinword');
  for (let i = 1; i <= 20; i++) {
    await call('words.type', { words: [{ language: 'ro', form: `w${i}` }] });
    fs.copyFileSync(file, copy);
    assert.equal(contentOf(copy).word.length, i);
  }
});

test('edits go on during an import, which is hidden, can be cancelled, and then leaves nothing', async (t) => {
  const { call, engine, events, file, close } = await startEngine({ interactive: true });
  t.after(close);
  const importing = assert.rejects(call('lexicon.import', { files: [longList(40_000)] }), /Cancelled/);
  while (!events.some(({ message, fraction }) => message === 'Writing to the project' && fraction > 0))
    await setTimeout(5);
  await call('words.type', { words: [{ language: 'ro', form: 'word1' }] });
  assert.equal((await call('words.find')).length, 1);
  engine.cancel('lexicon.import');
  await importing;
  assert.deepEqual(
    contentOf(file).word.map(({ form }) => form),
    ['word1'],
  );
  assert.equal(await call('history.undo'), 'Add 1 word');
  assert.equal(await call('history.undo'), null);
});

test('a project that is open elsewhere can be read, but not changed', async (t) => {
  const { file } = await closedProject();
  const holder = await startEngine({ file });
  t.after(holder.close);
  const { run, json } = commandLine();
  assert.equal(json('list', file, 'words').words.length, 9);
  assert.match(run('undo', file).stderr, new RegExp(`already open by .*process ${process.pid}`));
});

test('a read-only, newer, foreign or damaged file gets a clear message and is left as it is', async () => {
  const { run } = commandLine();
  const sql = (statement) => (file) => new Database(file).exec(statement).close();
  const faults = [
    [(file) => fs.chmodSync(file, 0o444), /read-only/],
    [sql('PRAGMA user_version = 99'), /newer Kinword/],
    [sql('CREATE TRIGGER t AFTER UPDATE ON step BEGIN DELETE FROM edit; END'), /damaged/],
    [(file) => fs.writeFileSync(file, 'a letter'), /not a Kinword project/],
    [(file) => fs.truncateSync(file, 20_000), /damaged/],
    [(file) => fs.writeFileSync(file, fs.readFileSync(file).fill(7, 12_288, 40_960)), /damaged/],
  ];
  const original = await closedProject();
  for (const [harm, message] of faults) {
    const file = tempFile('p.kinword', fs.readFileSync(original.file));
    harm(file);
    const before = fs.readFileSync(file);
    assert.match(run('undo', file).stderr, message);
    assert.ok(before.equals(fs.readFileSync(file)));
    assert.deepEqual(fs.readdirSync(path.dirname(file)), ['p.kinword']);
  }
});

test(
  'a disk that refuses the write gives a clear message and changes nothing',
  { skip: process.platform === 'win32' },
  async () => {
    const { file } = await closedProject();
    const before = contentOf(file);
    const command = [
      '-c',
      'trap "" XFSZ; ulimit -f 600; exec "$@"',
      'sh',
      process.execPath,
      CLI,
      'import',
      'lexicon',
      file,
      longList(10_000),
    ];
    const { status, stderr } = spawnSync('bash', command, commandLine().options);
    assert.deepEqual([status, /disk is full/.test(stderr)], [1, true], stderr);
    assert.deepEqual(contentOf(file), before);
  },
);

test('a damaged project is restored from its backup, and what was there is kept', async () => {
  const { file } = await closedProject();
  const { json } = commandLine();
  const before = contentOf(file);
  json('delete', file, 'language', 'it');
  fs.truncateSync(file, 5000);
  const [backup] = json('backups', file).backups;
  json('backups', file, '--restore', backup.name);
  assert.deepEqual(contentOf(file), before);
  assert.deepEqual(
    json('backups', file).backups.map(({ reason }) => reason),
    ['before-restore', 'automatic'],
  );
});

test('a project on a computer without its corpus says so, and takes the files again', async (t) => {
  const first = await startEngine();
  const request = { name: 'news', files: [tempFile('news.ro', 'O zi.'), tempFile('news.it', 'Un dì.')] };
  await first.call('corpus.import', request);
  await first.close();
  const { call, close } = await startEngine({ file: first.file });
  t.after(close);
  await assert.rejects(
    call('corpus.lines', { corpus: 'news', from: 1, count: 1 }),
    /not on this computer.*news\.ro, news\.it/,
  );
  await call('corpus.import', request);
  assert.deepEqual(
    (await call('resources.list')).map(({ present }) => present),
    [true],
  );
});
