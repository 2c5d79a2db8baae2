import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { explain } from '../../core/errors.ts';
import { writeFileAtomically } from '../../db/files.ts';
import { tempFile } from '../support/kinword.js';

/** Makes the next renames fail as they do on Windows while another program has the file open. */
function holdAsOnWindows(t, times) {
  t.mock.property(process, 'platform', 'win32');
  t.mock.method(Atomics, 'wait', () => 'timed-out');
  const refuse = (from) => {
    throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename', path: from });
  };
  t.mock.method(fs, 'renameSync', refuse, { times });
}

test('a file that a virus scanner holds for a moment is still replaced', async (t) => {
  const file = tempFile('words.xlsx', 'old');
  holdAsOnWindows(t, 4);
  await writeFileAtomically(file, 'new');
  assert.equal(fs.readFileSync(file, 'utf8'), 'new');
});

test('a workbook that Excel has open is left as it is, and the error names that cause', async (t) => {
  const file = tempFile('words.xlsx', 'old');
  holdAsOnWindows(t, 100);
  const failure = () => writeFileAtomically(file, 'new').catch(explain);
  assert.equal(await failure(), `${file}: another program has this file open. Close it there and try again.`);
  assert.deepEqual([fs.readdirSync(path.dirname(file)), fs.readFileSync(file, 'utf8')], [['words.xlsx'], 'old']);
  fs.chmodSync(file, 0o444);
  assert.equal(await failure(), `${file}: you may not read or write there.`);
});
