import { WORD_LIST } from '../support/content.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { tempFile } from '../support/kinword.js';
import { spoilWords } from '../support/spoiling.js';

test('Help → Copy diagnostics has the bugs of every process, and none of the user’s data', async ({ start }) => {
  const options = await projectWith(({ call }) => call('lexicon.import', { files: [tempFile('l.tsv', WORD_LIST)] }));
  spoilWords(options.project, 'secreto');
  const { app, page, go, menu, call, errors } = await start(options);
  await go('Review');
  await expect(page.getByText(/Kinword ran into a bug.*Copy diagnostics/)).toBeVisible();
  await expect(call('sets.rows', { rows: [1, 2, 3] })).rejects.toThrow(/Kinword ran into a bug/);
  await go('Sets');
  await page.evaluate(() => void Promise.reject(new RangeError('secreto')));
  await expect(page.getByRole('alert')).toContainText('Kinword ran into a bug (secreto)');
  expect(errors.splice(0)).toContain('secreto');
  await app.evaluate(({ app }) => {
    void Promise.reject(new TypeError('secreto'));
    process.kill(app.getAppMetrics().find(({ name }) => name === 'Kinword engine').pid, 'SIGKILL');
  });
  await expect(page.getByText('The engine stopped and was restarted.')).toBeVisible();

  await menu('diagnostics');
  await expect(page.getByText(/^Copied the diagnostics/)).toBeVisible();
  const report = await app.evaluate(({ clipboard }) => clipboard.readText());
  for (const entry of ['engine: TypeError', 'job: TypeError', 'window: RangeError', 'main: TypeError'])
    expect(report).toContain(entry);
  expect(report).toMatch(/^electron: \d+.*engine: The process ended unexpectedly/ms);
  expect(report).not.toMatch(/secreto|notte|Ana|test\.kinword|job: The process ended/);
  expect(report).not.toContain(options.home);
});
