import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { range } from '#core/collections.ts';
import { seeded } from '#core/stats/random.ts';
import { commandLine, tempFile, tempFolder } from '../support/kinword.js';
import { responseFile, studyFile, tone } from '../support/study.js';
import { launch } from '../support/window.js';

/** Fourteen respondents, of whom the first is Polish. Later stimuli are easier. */
function respondentsTo(rows) {
  const random = seeded(5);
  return range(14).map((i) => {
    const answers = rows.map(({ id, translation }, j) => [
      id,
      !i || random() < (j + i / 2) / 14 ? translation : '',
      { milliseconds: 2000 + 300 * i + 3000 * random(), limit: 20 },
    ]);
    if (i === 1) answers[5][1] = 'bouře';
    return responseFile(`r${i}`, answers, {
      background: { age: String(20 + i), native: i ? 'čeština' : 'Czech and Polish' },
    });
  });
}

test('a study goes from stimuli to a mixed model, and its report has the screen’s figures', async () => {
  const project = path.join(tempFolder(), 'study.kinword');
  const cli = commandLine();
  cli.json('new', project);
  const { page, go, choose, call, errors, close } = await launch({ project, home: cli.home });
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const grid = (name) => page.getByRole('grid', { name, exact: true });
  const row = (table, text) => grid(table).getByRole('row').filter({ hasText: text });
  const shot = (name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  await go('Comprehension');
  await choose(studyFile('edge.tsv'));
  await press('Import stimuli…');
  await page.getByLabel('Language of the stimuli').fill('Polish');
  await page.getByLabel('Language of the readers').fill('cs');
  await expect(page.getByRole('dialog')).toContainText('9 new stimuli');
  await press('Import');
  await expect(row('Stimuli', 'chleb')).toContainText('cognate?');
  // Choosing the mark that was guessed confirms it.
  await row('Stimuli', 'chleb').click();
  await page.getByLabel('Mark of chleb').press('ArrowDown');
  await expect(row('Stimuli', 'chleb').getByRole('gridcell').nth(2)).toHaveText('cognate');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(row('Stimuli', 'chleb')).toContainText('cognate?');
  await row('Stimuli', 'burza').click();
  await page.getByLabel('Mark of burza').selectOption('false-friend');
  await expect(row('Stimuli', 'burza').getByRole('gridcell').nth(2)).toHaveText('false-friend');

  await choose(tempFile('burza.wav', tone(0.5)), tempFile('kot.wav', tone()));
  await press('Import recordings…');
  await press('Choose files…');
  await expect(page.getByRole('alert')).toContainText('kot.wav: no stimulus has this name');
  const play = page.getByRole('button', { name: 'Play the recording of the sentence' });
  await play.click();
  await expect(play).toBeDisabled();
  await shot('stimuli');

  await tab('Distances');
  await press('Costs…');
  await press('Add a pair');
  await page.getByLabel('Foreign letter 6').fill('szcz');
  await page.getByLabel('Reader’s letter 6').fill('šť');
  await page.getByLabel('Cost 6').fill('0.5');
  await press('Save');
  await row('Distances', 'szczęśliwy').click();
  await expect(page.getByRole('region', { name: 'The alignment' })).toContainText('szcz');
  await shot('distances');

  await tab('Experiment');
  const file = path.join(tempFolder(), 'experiment.html');
  await choose(file);
  await press('Export the experiment…');
  await press('Use the published design (Jágrová et al. 2021)');
  await shot('export');
  await press('Export…');
  await expect(page.getByRole('alert')).toContainText(
    'truskawka is not read in context, as its target is not in its sentence',
  );
  expect(fs.readFileSync(file, 'utf8')).not.toContain('jahoda');

  await choose(...respondentsTo((await call('stimuli.table')).rows), tempFile('cut.json', '{"form'));
  await press('Import responses…');
  await expect(page.getByRole('alert')).toContainText('cut.json: this is not a complete response file');
  await row('Answers', 'bouře').click();
  await shot('answers');
  await page.keyboard.press('r');
  await expect(page.getByRole('heading', { name: 'No doubtful answers' })).toBeVisible();
  await press('Dismiss');
  await tab('Respondents');
  await expect(row('Respondents', 'Czech and Polish')).toContainText('knows the language');
  await shot('respondents');

  const onScreen = [];
  async function note(table, columns) {
    await expect(grid(table).getByRole('gridcell').first()).toBeVisible();
    for (const one of await grid(table).getByRole('row').all()) {
      const cells = await one.getByRole('gridcell').allInnerTexts();
      if (cells.length) onScreen.push((columns?.map((j) => cells[j]) ?? cells).map((cell) => cell.trim()));
    }
  }
  await tab('By item');
  await note('Intelligibility by item', [0, 1, 2, 3, 4]);
  await shot('items');
  await tab('Summary');
  const who = await page.getByText('14 respondents took part').innerText();
  expect(who).toContain('1 was left out (1 for knowing the language), which leaves 13');
  await note('Tasks');
  await note('Scoring');
  await shot('summary');

  const czech = 'Můj bratr má nové kolo.\nTo je můj pokoj.\nNa stole leží nůž.\nTo je pes.\n';
  const train = (text) => cli.json('lm', 'train', tempFile('czech.txt', text), '--name', 'czech');
  train(czech);
  await tab('Statistics');
  await expect(row('Coefficients', 'non-cognates')).toBeVisible();
  await note('Fit');
  await note('Coefficients', [0, 1, 2, 3, 5]);
  async function keep(name) {
    await press('Keep this model…');
    await page.keyboard.type(`${name}\n`);
    await expect(page.getByRole('region', { name: 'Kept models' })).toContainText(name);
  }
  await keep('By stimulus');
  await shot('regression');
  await page.getByLabel('One row for each').selectOption('answers');
  await press('Add surprisal from a model…');
  await press('Score');
  await expect(row('Coefficients', 'surprisal correct czech')).toBeVisible();
  await expect(page.getByText('has a word that the language model does not know')).toBeVisible();
  await expect(row('Random intercepts', 'respondent')).toContainText('13');
  await note('Fit');
  await note('Coefficients', [0, 1, 2, 3, 5]);
  await note('Random intercepts');
  await keep('By answer');
  await shot('mixed');

  const report = path.join(tempFolder(), 'report.html');
  cli.json('report', project, '--preset', 'appendix', '--out', report);
  const html = fs.readFileSync(report, 'utf8').replace(/<style.*?<\/style>/gs, '');
  if (process.env.SHOTS) fs.copyFileSync(report, `${process.env.SHOTS}/report.html`);
  const plain = (markup) =>
    markup
      .replace(/<[^>]*>/g, '')
      .replaceAll('&lt;', '<')
      .trim();
  const reported = [...html.matchAll(/<tr.*?<\/tr>/gs)].map(([markup]) =>
    [...markup.matchAll(/<t[dh].*?<\/t[dh]>/gs)].map(([cell]) => plain(cell)),
  );
  const holds = (cells, wanted) => cells.reduce((found, cell) => found + (cell === wanted[found]), 0) === wanted.length;
  expect(onScreen.length).toBeGreaterThan(20);
  expect(
    onScreen.filter(
      (wanted) =>
        !reported.some((cells) =>
          holds(
            cells,
            wanted.map((cell) => cell.replace('false-', 'false ')),
          ),
        ),
    ),
  ).toEqual([]);
  for (const words of [
    who,
    'a cut-off ending',
    'They had 20 seconds',
    'language model “czech” (a 3-gram model of words',
    'Laplace',
  ])
    expect(plain(html)).toContain(words);

  expect(plain(html)).not.toContain('0 words');

  train(`${czech}Včera byla bouřka.`);
  await go('Reports');
  await go('Comprehension');
  await expect(page.getByRole('note')).toContainText('“czech” has been replaced');
  await expect(grid('Coefficients')).toBeHidden();
  await shot('replaced');
  await press('Score again');
  await expect(row('Coefficients', 'surprisal correct czech')).toBeVisible();
  await press('Fit again');
  await expect(page.getByRole('button', { name: 'Fit again' })).toBeHidden();
  expect(errors).toEqual([]);
  await close();
});
