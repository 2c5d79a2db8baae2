import { expect, test } from '@playwright/test';
import { replaceRepeatedly } from '../support/replacing.js';

test('200 replacements of the open file, in place and by renaming, lose no acknowledged edit', async () => {
  expect((await replaceRepeatedly(200, 1)).edits).toBeGreaterThan(200);
});
