// Each section of a report has the figures that its screen shows.
// Those of Comprehension and Divergence are checked where their screens are tested.
import { expect, test } from '@playwright/test';
import { startEngine, tempFile } from '../support/kinword.js';
import { annotate } from '../support/report-samples.js';
import { launch } from '../support/window.js';

const HUMAN = 'listener,speaker,cloze_score\nes,it,38\nit,es,56\npt,es,62\nes,pt,35\nit,pt,23\n';
const TEXT =
  'The old man pulled his boat up the beach. Nobody was particularly interested in his extraordinary adventures.';

const numbersIn = (text) => text.match(/−?\d[\d,]*(?:\.\d+)?%?/g) ?? [];
/** Whether the wanted items stand in a list, in their order. */
const holds = (list, wanted) => list.reduce((found, item) => found + (item === wanted[found]), 0) === wanted.length;

test('every section of a report has the figures of its screen', async () => {
  test.slow();
  const engine = await startEngine({ sample: true });
  await annotate(engine.call);
  await engine.call('human.import', { files: [tempFile('cloze.csv', HUMAN)] });
  await engine.call('intelligibility.score', { languages: ['es', 'it'] });
  await engine.close();
  const { page, go, errors, close } = await launch({ project: engine.file, home: engine.home });
  const slow = { timeout: 60_000 };
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const keep = async () => {
    await page.getByRole('button', { name: 'Keep for reports' }).click(slow);
    await expect(page.getByText(/^Saved: Add (the run|2 runs)/)).toBeVisible();
    await expect(page.locator('body')).not.toHaveAttribute('data-waiting', slow);
  };
  /** By section, the rows of figures that were on the screen. */
  const seen = {};
  const note = (section, ...rows) => (seen[section] ??= []).push(...rows);
  async function rowsOf(name, count) {
    const rows = page
      .getByRole('grid', { name, exact: true })
      .getByRole('row')
      .filter({ has: page.getByRole('gridcell') });
    await expect(rows.nth(count - 1)).toBeVisible(slow);
    return Promise.all((await rows.all()).slice(0, count).map((row) => row.getByRole('gridcell').allInnerTexts()));
  }
  const figures = (cells, columns) => numbersIn(columns.map((i) => cells[i]).join(' '));

  await go('Intelligibility');
  await page.getByRole('button', { name: 'Options…' }).click();
  for (const name of ['Spanish', 'Italian', 'Portuguese']) await page.getByRole('checkbox', { name }).check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Compute the scores' }).click();
  await keep();
  const cells = page.getByRole('button', { name: / listeners: / });
  await expect(cells).toHaveCount(12);
  note('Intelligibility', ...(await cells.allInnerTexts()).map(numbersIn));
  await tab('Asymmetry');
  note('Intelligibility', ...(await rowsOf('Asymmetry of each pair', 3)).map((row) => figures(row, [2, 3, 4, 5, 6])));
  await tab('Validation');
  const agreements = await rowsOf('Agreement with people', 4);
  note('Validation against human scores', ...agreements.map((row) => figures(row, [1, 2, 3, 4, 5])));
  const caveat = await page.getByText('is not an independent test').innerText();
  await tab('Runs');
  await page.getByRole('button', { name: /^Method of Listener index/ }).click();
  const method = await page.getByRole('dialog').locator('p').first().innerText();
  await page.keyboard.press('Escape');

  await go('Density');
  await page.getByLabel('Text to measure').fill(TEXT);
  await keep();
  const [syllables, sentences, score, percentile] = numbersIn(await page.locator('.figures').innerText());
  note('Information density', [sentences, syllables, score, percentile.replace('%', '')]);
  await tab('Languages');
  for (const row of await rowsOf('Languages compared', 4))
    note('Information density', figures(row, [1]), figures(row, [2, 3, 4, 5, 6]));
  await keep();

  await go('Words');
  const words = numbersIn(await page.getByText(/^[1-9][\d,]* words$/).innerText());
  await go('Sets');
  const sets = numbersIn(await page.getByText(/^\s*[1-9][\d,]* sets/).innerText());
  note('Summary', [...words, ...sets]);
  note('Cognate sets', sets);

  await go('Team');
  await tab('Agreement');
  note('Annotator agreement', ...(await rowsOf('Agreement', 1)).map((row) => figures(row, [1, 2, 3, 4, 6])));
  await tab('History');
  const steps = (await rowsOf('History', 9))
    .map(([, who, what]) => [who, what])
    .filter(([, what]) => !/run|human/.test(what));

  await go('Reports');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText(caveat, slow);
  await expect(preview).toContainText(method);
  // The run of two languages was only a try.
  await expect(preview.getByRole('heading', { name: /Lexical intelligibility.*Portuguese/ })).toHaveCount(2);
  await expect(preview.getByRole('heading', { name: /Lexical intelligibility/ })).toHaveCount(2);
  const lines = await preview.locator('h2, p, tr').evaluateAll((all) => all.map((one) => [one.tagName, one.innerText]));
  const reported = {};
  let section = [];
  for (const [tag, text] of lines)
    if (tag === 'H2') section = reported[text] = [];
    else section.push(numbersIn(text));
  for (const [title, rows] of Object.entries(seen)) {
    expect(rows.every((row) => row.length)).toBe(true);
    expect(
      rows.filter((row) => !reported[title].some((line) => holds(line, row))),
      title,
    ).toEqual([]);
  }

  await page.getByLabel('Author').fill('Ana Pop');
  await page.getByLabel('Start from').selectOption('log');
  await expect(preview.getByText(/^Ana Pop · /)).toBeVisible();
  const log = preview.getByRole('table', { name: /Changes to the project/ }).locator('tbody tr');
  await expect(log.first()).toBeVisible(slow);
  const logged = (await log.allInnerTexts()).slice(0, steps.length).map((row) => row.split('\t').slice(1, 3));
  expect([steps.length > 2, logged]).toEqual([true, steps]);
  expect(errors).toEqual([]);
  await close();
});
