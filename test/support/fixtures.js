import { test as base, expect } from '@playwright/test';
import { startEngine } from './kinword.js';
import { launch } from './window.js';

/** `start` launches the app, closes it after the test, and fails the test if the page has thrown. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  start: async ({}, use) => {
    const started = [];
    await use(async (options) => started[started.push(await launch(options)) - 1]);
    for (const window of started) await window.close();
    expect(started.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

/** A closed project made by some commands, with its home: the options for `start`. */
export async function projectWith(prepare, options) {
  const kinword = await startEngine(options);
  await prepare(kinword).finally(kinword.close);
  return { project: kinword.file, home: kinword.home };
}

export { expect };
