import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import zlib from 'node:zlib';
import Database from 'better-sqlite3';
import { Backups } from '#db/backups.ts';
import { isOutdated } from '#db/connection.ts';
import { contentOf, groupsOf } from '../support/content.js';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';

// These fixtures are projects as released versions saved them. They are never made again.
const fixture = (name) => fs.readFileSync(new URL(`../fixtures/released/${name}`, import.meta.url));

test('a project of format 1 opens whole, with its history, conflict and run', async (t) => {
  const file = tempFile('old.kinword', zlib.gunzipSync(fixture('format-1.kinword.gz')));
  const { call, close } = await startEngine({ file });
  t.after(close);
  const { document, ...expected } = JSON.parse(fixture('format-1.json'));
  expected.letterMap = document.map(({ id, name, body }) => ({ id, pair: name, letters: JSON.parse(body) }));
  assert.partialDeepStrictEqual(contentOf(file), expected);
  assert.ok(Object.values(expected).every((records) => records.length > 0));

  const [conflict] = await call('conflicts.list');
  assert.deepEqual(
    conflict.sides.map(({ annotator, value }) => [annotator, value]),
    [
      ['First', 'unrelated'],
      ['Second', 'unsure'],
    ],
  );
  assert.equal((await call('intelligibility.runs')).length, 1);
  assert.equal(await call('history.redo'), 'Delete 1 word');
  while (await call('history.undo'));
  assert.deepEqual(Object.values(contentOf(file, Object.keys(expected))).flat(), []);
});

const unpacked = (name) => tempFile(`${name}.kinword`, zlib.gunzipSync(fixture(`${name}.kinword.gz`)));
const sidesOf = (conflicts) =>
  conflicts.map(({ subject, sides }) => [subject, ...sides.map(({ annotator, value }) => `${annotator}: ${value}`)]);

test('open conflicts of format 1 are compared as groupings, and a blind copy of that format merges', async (t) => {
  // Both annotators had the same groups for "head" under other IDs, which format 1 listed as a conflict for each word.
  const file = unpacked('format-1-conflicts');
  const original = fs.readFileSync(file);
  const kinword = await startEngine({ file, annotator: 'First' });
  const { call, home } = kinword;
  t.after(kinword.close);
  const dog = ['dog', 'First: {cane, chien} {perro}', 'Second: {cane, chien, perro}'];
  assert.deepEqual(sidesOf(await call('conflicts.list')), [dog]);
  assert.deepEqual(await groupsOf(kinword), ['cabeza cabeça cap capo', 'cane chien', 'perro', 'testa tête']);
  const [backup] = (await call('backups.list')).filter(({ reason }) => reason === 'before-upgrade');
  assert.equal(backup.holds.words, 12);
  assert.ok(original.equals(fs.readFileSync(new Backups(home, file).file(backup.name))));

  const blind = unpacked('format-1-blind');
  await call('project.merge', { files: [blind] });
  assert.deepEqual(sidesOf(await call('conflicts.list')), [
    dog,
    ['perro (Spanish)', 'First: of unknown origin', 'Second: perhaps a call to dogs'],
  ]);
  assert.ok(isOutdated(blind), 'a colleague’s file is only read');
  for (const label of ['Merge format-1-blind.kinword', 'Merge Second.kinword'])
    assert.equal(await call('history.undo'), label);
  assert.deepEqual(await call('conflicts.list'), []);
});

test('a project of format 1 that cannot be written to is read as it is, and one that fails to upgrade is left so', () => {
  const { json, run } = commandLine();
  const [locked, broken] = [unpacked('format-1-conflicts'), unpacked('format-1-conflicts')];
  fs.chmodSync(locked, 0o444);
  assert.partialDeepStrictEqual(json('info', locked), { words: 12, conflicts: 1 });
  new Database(broken).exec("UPDATE edit SET vals = '{' WHERE tbl = 'member'").close();
  assert.equal(run('info', broken).status, 1);
  for (const file of [locked, broken])
    assert.deepEqual([isOutdated(file), fs.readdirSync(path.dirname(file)).length], [true, 1]);
});

test('a project of format 2 opens whole, with a record of every kind', async (t) => {
  const file = unpacked('format-2');
  const { call, close } = await startEngine({ file });
  t.after(close);
  const expected = JSON.parse(zlib.gunzipSync(fixture('format-2.json.gz')));
  assert.partialDeepStrictEqual(contentOf(file), expected);
  assert.deepEqual([Object.keys(expected).length, Object.values(expected).every(({ length }) => length)], [25, true]);
  assert.deepEqual(
    (await call('conflicts.list')).map(({ subject }) => subject),
    [
      'head',
      'The letter map for Polish → Czech',
      'cane (Italian) – perro (Spanish)',
      'The stimulus “Na łące pasą się krowy.”',
    ],
  );
  assert.equal((await call('runs.list', {})).length, 4);
  assert.equal(await call('history.redo'), 'Delete 1 word');
  while (await call('history.undo'));
  assert.deepEqual(contentOf(file, ['word', 'member', 'stimulus']), { word: [], member: [], stimulus: [] });
});
