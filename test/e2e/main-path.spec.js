import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/fixtures.js';
import { tempFile, tempFolder } from '../support/kinword.js';

const cell = (page) => page.getByRole('button', { name: /^Italian for Romanian listeners/ });

test('import, score, judge, restart and export', async ({ start }) => {
  const folder = tempFolder();
  const first = await start({ annotator: '' });
  let { page } = first;
  await first.choose(path.join(folder, 'study.kinword'));
  await page.getByRole('button', { name: /^New project/ }).click();

  await first.choose(tempFile('broken.csv', 'Romanian,Italian\nlună,luna\n"lup,lupo\n'));
  await page.getByRole('button', { name: 'Import a lexicon…' }).click();
  await expect(page.getByRole('alert')).toContainText('broken.csv, line 3: a quotation mark');
  await page.keyboard.press('Escape');

  await first.choose(tempFile('pairs.csv', 'lună;luna\nlup;lupo\n'));
  await first.menu('import-lexicon');
  await expect(page.getByRole('alert')).toContainText('languages');
  for (const [column, language] of [
    [1, 'Romanian'],
    [2, 'it'],
  ]) {
    await page.getByLabel(`Language of Column ${column}`).fill(language);
    await page.keyboard.press('Tab');
  }
  await expect(page.getByRole('dialog')).toContainText('This adds 4 words and 2 links in Romanian, Italian');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('combobox', { name: 'Your name' }).fill('Ilinca');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('gridcell', { name: 'lupo' })).toBeVisible();

  await first.choose(
    tempFile('tale.ro', 'Lună.\nLup.\nPădure.\nMunte.\n'),
    tempFile('tale.it', 'Luna.\nLupo.\nBosco.\nMontagna.\n'),
  );
  await first.menu('import-corpus');
  await expect(page.getByLabel('Language of tale.it')).toHaveValue('it');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByText('Imported 4 lines in ro, it.')).toBeVisible();

  // Of four tokens, luna scores 1 and lupo 3/4.
  await first.go('Intelligibility');
  await page.getByRole('button', { name: 'Compute the scores' }).click();
  await expect(cell(page)).toHaveAccessibleName(/0\.438/);
  await cell(page).click();
  await page.getByRole('gridcell', { name: 'lupo' }).first().click();
  await expect(page.locator('mark')).toHaveText(['Lupo', 'Lup']);
  await page.keyboard.press('n');
  await page.keyboard.type('Only to see it in the report');
  await page.keyboard.press('Enter');
  await page.keyboard.press('f');
  await expect(page.getByText(/^Stale/)).toBeVisible();
  await first.close();

  const second = await start({ home: first.home, annotator: '' });
  ({ page } = second);
  await page.getByRole('button', { name: /^study/ }).click();
  await page.getByRole('button', { name: 'Recompute' }).click();
  await expect(page.getByText(/^Stale/)).toBeHidden();
  await expect(cell(page)).toHaveAccessibleName(/0\.250/);

  const report = path.join(folder, 'report.html');
  await second.go('Reports');
  await page.getByLabel('Format', { exact: true }).selectOption('html');
  await second.choose(report);
  await page.getByRole('button', { name: 'Export…' }).first().click();
  await expect.poll(() => fs.existsSync(report)).toBe(true);
  for (const text of ['0.250', 'lupo', 'Only to see it in the report', 'Ilinca'])
    expect(fs.readFileSync(report, 'utf8')).toContain(text);

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('Undid: Add the run')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('Undid: Judge a pair')).toBeVisible();
});

test('a crashed engine or job comes back without closing the window', async ({ start }) => {
  const { app, page, choose } = await start();
  await choose(path.join(tempFolder(), 'sample.kinword'));
  await page.getByRole('button', { name: /^Try the sample/ }).click();
  await expect(page.getByText('model-labelled sample')).toBeVisible();
  await expect(page.getByText(/^1,\d{3} words/)).toBeVisible();
  const crash = (name) =>
    app.evaluate(({ app }, wanted) => {
      for (const { pid } of app.getAppMetrics().filter((metric) => metric.name === wanted))
        process.kill(pid, 'SIGKILL');
    }, name);
  await crash('Kinword job');
  await crash('Kinword engine');
  await expect(page.getByRole('alert')).toContainText('was restarted');
  await page.getByLabel('Search words').fill('șapte');
  // The placeholder is the generated pronunciation, which a job works out.
  await expect(page.getByRole('textbox', { name: /^IPA/ })).toHaveAttribute('placeholder', /apte/);
  await page.getByLabel('New comment').fill('Still here');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Comments' })).toContainText('Still here');
});
