// A project's file over time: synced folders, backups and size.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { Backups } from '#db/backups.ts';
import { wordList } from '../bench/inputs.js';
import { contentOf, wordsOf } from '../support/content.js';
import { commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { replaceRepeatedly } from '../support/replacing.js';
import { annotator } from '../support/team.js';

const notesIn = (file) =>
  contentOf(file)
    .word.flatMap(({ note }) => note || [])
    .sort();

async function sharedFolder(t) {
  const ana = await annotator({ interactive: true });
  t.after(ana.close);
  const bea = await ana.copy('Bea', 'full');
  await bea.type('cane', { note: 'by Bea' });
  await bea.close();
  await ana.type('perro', { note: 'by Ana' });
  return { ana, theirs: bea.file };
}

test('20 replacements of the open file, in place and by renaming, lose no acknowledged edit', async () => {
  assert.ok((await replaceRepeatedly(20, 1)).edits > 20);
});

test('a file that is replaced during an import is left alone, and the import is kept', async (t) => {
  const { ana, theirs } = await sharedFolder(t);
  const importing = ana.call('lexicon.import', { files: [tempFile('long.tsv', wordList(20, 300))] });
  while (!ana.events.some(({ message, fraction }) => message === 'Writing to the project' && fraction > 0))
    await setTimeout(2);
  fs.copyFileSync(theirs, `${ana.file}.sync`);
  fs.renameSync(`${ana.file}.sync`, ana.file);
  await importing;
  assert.ok(fs.readFileSync(theirs).equals(fs.readFileSync(ana.file)));
  await ana.call('project.merge');
  assert.deepEqual([notesIn(ana.file), contentOf(ana.file).word.length], [['by Ana', 'by Bea'], 6012]);
});

test('a file that is deleted or spoiled while it is open can be put back', async (t) => {
  const { ana } = await sharedFolder(t);
  for (const harm of [fs.rmSync, (file) => fs.writeFileSync(file, 'half a download')]) {
    harm(ana.file);
    await ana.type('cap', { note: harm.name || 'later' });
    await assert.rejects(ana.call('project.previewMerge'), /no such file|not a Kinword project/);
    await ana.call('project.putBack');
    assert.deepEqual(notesIn(ana.file), ['by Ana', harm.name || 'later']);
  }
  assert.equal(await ana.call('history.undo'), 'Edit 1 word');
});

test('work that a replaced file lacks is offered again after a restart, in the window and on the command line', async (t) => {
  const { ana, theirs } = await sharedFolder(t);
  await ana.close();
  fs.copyFileSync(theirs, ana.file);
  const again = await startEngine({ file: ana.file, home: ana.home, interactive: true });
  t.after(again.close);
  const { unmerged } = await again.call('project.info');
  assert.deepEqual((await again.call('project.previewMerge', { backup: unmerged })).annotators, ['Ana']);
  await again.close();
  const { run } = commandLine({ home: ana.home });
  assert.match(run('info', ana.file).stderr, new RegExp(`lacks changes.*--backup ${unmerged}`));
  run('merge', ana.file, '--backup', unmerged);
  assert.deepEqual([notesIn(ana.file), run('info', ana.file).stderr], [['by Ana', 'by Bea'], '']);
});

test('backups follow a project when it is moved, say what they hold, and are bounded', async (t) => {
  const ana = await annotator({});
  await ana.code('cane chien', 'perro');
  const bea = await ana.copy('Bea', 'full');
  await bea.close();
  for (let i = 0; i < 3; i++) await ana.call('project.merge', { files: [bea.file] });
  await ana.close();
  const moved = path.join(tempFolder(), 'renamed.kinword');
  fs.renameSync(ana.file, moved);
  const { call, close } = await startEngine({ file: moved, home: ana.home });
  t.after(close);
  const backups = await call('backups.list');
  const holds = { words: 12, sets: 2, verdicts: 0, lastChange: 'Code 3 words', annotator: 'Ana' };
  assert.deepEqual(
    backups.filter(({ reason }) => reason === 'before-merge').map((backup) => backup.holds),
    [holds, holds, holds],
  );

  new Backups(ana.home, moved).rotate(backups[0].bytes * 2.5);
  assert.deepEqual(await call('backups.list'), backups.slice(0, 2));
  await call('project.create', { out: ana.file });
  assert.deepEqual(await call('backups.list'), [], 'another project in its place has none of them');
});

test('a project stays small, and gives back the space of what cannot be redone', async (t) => {
  const { call, file, close } = await startEngine();
  t.after(close);
  const size = (name = file) => fs.statSync(name).size;
  const empty = size();
  for (let seed = 1; seed <= 3; seed++) {
    await call('lexicon.import', { files: [tempFile('list.tsv', wordList(20, 250, seed))] });
    assert.ok(size() - empty < 5000 * 280, `${size()} bytes`);
    await call('history.undo');
  }
  const out = path.join(tempFolder(), 'copy.kinword');
  await call('project.copy', { out, kind: 'no-history' });
  assert.ok(size(out) <= empty);
  await call('history.redo');
  assert.equal((await wordsOf({ call })).length, 5000);
  await call('history.undo');
  await call('words.type', { words: [{ language: 'ro', form: 'cap' }] });
  assert.ok(size() < empty * 1.3, `${size()} bytes`);
});
