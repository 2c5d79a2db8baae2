import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import zlib from 'node:zlib';
import { contentOf } from '../support/content.js';
import { startEngine, tempFile } from '../support/kinword.js';

// These fixtures are projects as released versions saved them. They are never made again.
const fixture = (name) => fs.readFileSync(new URL(`../fixtures/released/${name}`, import.meta.url));

test('a project of format 1 opens whole, with its history, conflict and run', async (t) => {
  const file = tempFile('old.kinword', zlib.gunzipSync(fixture('format-1.kinword.gz')));
  const { call, close } = await startEngine({ file });
  t.after(close);
  const expected = JSON.parse(fixture('format-1.json'));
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
