import fs from 'node:fs';
import path from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { ensureElectron, rootFlags } from '../../scripts/bootstrap.mjs';
import { commandLine, data, needsData, root, tempFolder } from '../support/kinword.js';
import { launch } from '../support/window.js';

async function openScreen() {
  const project = path.join(tempFolder(), 'study.kinword');
  commandLine().json('new', project);
  const kinword = await launch({ project });
  const { page } = kinword;
  await kinword.go('Comprehension');
  await expect(page.getByRole('heading', { name: 'No stimuli yet' })).toBeVisible();
  return {
    ...kinword,
    tab: (name) => page.getByRole('tab', { name, exact: true }).click(),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    row: (table, text) =>
      page.getByRole('grid', { name: table, exact: true }).getByRole('row').filter({ hasText: text }),
  };
}

test('the Zaitova data goes from import to regression', async () => {
  test.skip(Boolean(needsData.skip), needsData.skip || '');
  const { page, choose, press, tab, row, errors, close } = await openScreen();
  for (const [file, outcome] of [
    ['experiment_data.xlsx', '300 new stimuli'],
    ['item_scores.csv', '292 updated'],
  ]) {
    await choose(data('slavic/zaitova2024', file));
    await press('Import stimuli…');
    await expect(page.getByRole('dialog')).toContainText(outcome, { timeout: 30_000 });
    await press('Import');
    await expect(page.getByRole('dialog')).toBeHidden({ timeout: 30_000 });
  }
  await expect(row('Stimuli', 'ne jednou')).toContainText('0.04', { timeout: 30_000 });

  await tab('Statistics');
  await page.getByLabel('Add a predictor').selectOption('normalised');
  await expect(row('Coefficients', 'normalised')).toContainText('< 0.001');
  const fit = await row('Fit', 'All stimuli').getByRole('gridcell').allInnerTexts();
  expect(Number(fit[1])).toBe(292);
  expect(Number(fit[4])).toBeGreaterThan(0.4);
  await press('Overlay a subset');
  await page.getByLabel('Subset 2', { exact: true }).fill('language = pl');
  await expect(row('Fit', 'language = pl')).toContainText('58');

  await tab('Correlations');
  await row('Correlations', 'normalised').click();
  await expect(row('Correlations', 'normalised')).toContainText('−0.6');
  const plot = await page.getByRole('img', { name: 'context against normalised' }).boundingBox();
  const sentence = page.getByRole('region', { name: 'Word alignment' });
  // The points are dense where the distance is high and the score low.
  for (let y = plot.height - 44; y > 0 && !(await sentence.isVisible()); y -= 5)
    await page.mouse.click(plot.x + plot.width * 0.7, plot.y + y);
  await expect(sentence.getByRole('textbox').first()).toBeVisible();
  await expect(page.getByLabel('Target word')).not.toHaveValue('ne jednou');
  expect(errors).toEqual([]);
  await close();
});

/** Takes the experiment as a respondent would, and returns the file that the page saves. */
async function respond(file, answers) {
  const downloads = tempFolder();
  const browser = await _electron.launch({
    executablePath: ensureElectron(process.execPath),
    args: [path.join(root, 'test/support/browser.js'), ...rootFlags],
    env: { ...process.env, PAGE: file, DOWNLOADS: downloads },
  });
  const page = await browser.firstWindow();
  await page.getByLabel('Your age').fill('31');
  await page.getByLabel('Your native language').fill('čeština');
  await page.getByLabel('How well do you know Polish?').selectOption('Not at all');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByText('Press the space bar')).toBeVisible();
  await page.keyboard.press('Enter');
  for (let left = 4; left > 0; left--) {
    await expect(page.getByRole('button', { name: 'Next word' })).toBeFocused();
    await expect(page.locator('mark')).toBeHidden();
    const hidden = await page.locator('.waiting').count();
    for (let i = 0; i < hidden; i++) await page.keyboard.press('Space');
    const target = await page.locator('mark').innerText();
    await page.keyboard.type(answers[target]);
    await expect(page.getByLabel('Your translation')).toHaveValue(answers[target]);
    // One answer is left to the clock. Markup in a stimulus stays text.
    if (target === 'rower') await expect(page.locator('.stimulus')).toContainText('<b>nowy</b>');
    else await page.keyboard.press('Enter');
    await expect(page.locator('mark', { hasText: target })).toBeHidden({ timeout: 10_000 });
  }
  await expect(page.getByText('Thank you')).toBeVisible();
  const saved = () => fs.readdirSync(downloads).find((name) => name.endsWith('.json'));
  await expect.poll(saved).toBeTruthy();
  await browser.close();
  return path.join(downloads, saved());
}

test('an exported experiment is taken in a browser, and its answers come back scored', async () => {
  const { page, choose, press, tab, row, errors, close } = await openScreen();
  await choose(path.join(root, 'test/fixtures/stimuli.tsv'));
  await press('Import stimuli…');
  await page.getByLabel('Language of the stimuli').fill('Polish');
  await page.getByLabel('Language of the readers').fill('cs');
  await expect(page.getByRole('dialog')).toContainText('4 new stimuli');
  await press('Import');
  await expect(row('Stimuli', 'krowy')).toContainText('0.20');
  await row('Stimuli', 'sklepu').click();
  await page.getByLabel('Mark of sklepu').selectOption('false-friend');
  await expect(row('Stimuli', 'sklepu')).toContainText('false-friend');

  await tab('Distances');
  await press('Costs…');
  await press('Add a pair');
  await page.getByLabel('Foreign letter 6').fill('o');
  await page.getByLabel('Reader’s letter 6').fill('á');
  await page.getByLabel('Cost 6').fill('0.5');
  await press('Save');
  await row('Distances', 'krowy').click();
  await expect(page.getByRole('region', { name: 'The alignment' })).toContainText('0.5 / 5 = 0.10');

  await tab('Experiment');
  const file = path.join(tempFolder(), 'experiment.html');
  await choose(file);
  await press('Export the experiment…');
  await page.getByLabel('Each respondent translates').selectOption('context');
  await page.getByLabel('Seconds to answer').fill('3');
  await press('Export…');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(fs.readFileSync(file, 'utf8')).not.toContain('obchod');

  const responses = await respond(file, { krowy: 'Kravy', sklepu: 'sklepa', pracowała: 'pracuje', rower: 'kolo' });
  const { trials } = JSON.parse(fs.readFileSync(responses, 'utf8'));
  expect(trials.find(({ answer }) => answer === 'kolo')).toMatchObject({ task: 'context', timedOut: true });

  await choose(responses);
  await press('Import responses…');
  await row('Answers', 'pracuje').click();
  await page.keyboard.press('w');
  await expect(page.getByRole('heading', { name: 'No doubtful answers' })).toBeVisible();
  await tab('By item');
  for (const [target, share] of Object.entries({ krowy: '1.00', sklepu: '0.00', pracowała: '0.00', rower: '1.00' }))
    await expect(row('Intelligibility by item', target).getByRole('gridcell').nth(3)).toHaveText(share);
  expect(errors).toEqual([]);
  await close();
});
