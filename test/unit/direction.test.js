import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isolated } from '../../core/text/direction.ts';

test('only a word that runs right to left is fenced off in a label', () => {
  assert.deepEqual(['كتاب', '(ספר)', 'șapte', '書', ''].map(isolated), [
    '\u2068كتاب\u2069',
    '\u2068(ספר)\u2069',
    'șapte',
    '書',
    '',
  ]);
});
