import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';

test('the command line reads, describes and removes what the Data screen lists', async () => {
  const { call, close, file, home } = await startEngine();
  const files = [tempFile('a.ro', 'unu\ndoi\ntrei\n'), tempFile('a.it', 'uno\ndue\ntre\n')];
  await call('corpus.import', { name: 'Numbers', files });
  await call('lexicon.import', { files: [tempFile('a.bib', '@book{rew, title={REW}}')] });
  await close();
  const { json } = commandLine({ home });
  assert.deepEqual(json('resources', 'lines', file, 'numbers', '--from', '3'), {
    languages: ['ro', 'it'],
    lines: [{ line: 3, texts: ['trei', 'tre'] }],
  });
  json('resources', 'edit', file, 'Numbers', '--licence', 'CC0');
  json('resources', 'remove', file, 'rew', '--source');
  assert.match(JSON.stringify(json('list', file, 'resources')), /"licence":"CC0"/);
  json('resources', 'remove', file, 'Numbers');
  assert.throws(() => json('resources', 'lines', file, 'Numbers'), /no "Numbers" here, only: none/);
  const reopened = await startEngine({ file, home });
  assert.deepEqual(await reopened.call('sources.list'), []);
  await reopened.close();
});
