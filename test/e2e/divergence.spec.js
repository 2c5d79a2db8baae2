import fs from 'node:fs';
import path from 'node:path';
import { violations } from '../support/axe.js';
import { expect, test } from '@playwright/test';
import { startEngine, tempFile, tempFolder, tempHome } from '../support/kinword.js';
import { launch } from '../support/window.js';

async function sample(t) {
  const home = tempHome();
  const { file, close } = await startEngine({ home, sample: true });
  await close();
  const window = await launch({ project: file, home });
  await t(window).finally(window.close);
  expect(window.errors).toEqual([]);
}

test('a case is found, inspected and recorded, and a report has the figures of the screen', () =>
  sample(async ({ page, go }) => {
    await go('Divergence');
    await page.getByLabel('First language').selectOption('es');
    await page.getByLabel('Second language').selectOption('it');
    const grid = page.getByRole('grid', { name: 'Divergence' });
    await expect(grid.getByRole('row', { name: /salir salire/ })).toBeVisible({ timeout: 40_000 });
    expect(await violations(page)).toEqual([]);

    await test.step('accepting a model-labelled pair leaves its meaning a model’s', async () => {
      await grid.getByRole('row', { name: /salir salire/ }).click();
      await page.keyboard.press('a');
      await expect(page.getByText('The verdict on kinship')).toBeHidden();
      await expect(page.getByText('The verdict on meaning was model-labelled.')).toBeVisible();
      await expect(grid.getByRole('row', { name: /salir salire/ })).toContainText('false friend†');
    });

    await page.getByLabel('Figures').check();
    const cells = await grid
      .getByRole('row', { name: /salir salire/ })
      .getByRole('gridcell')
      .allTextContents();
    const [score, form, meaning, dli] = cells.slice(2).map((cell) => cell.replace('⚑', '').trim());
    await page.getByRole('button', { name: 'Save the run' }).click();
    await page.getByLabel('Run', { exact: true }).selectOption({ index: 1 });
    await expect(page.getByRole('button', { name: /^Method of False friends of Spanish and Italian/ })).toBeVisible();
    await expect(grid.getByRole('row', { name: /salir salire/ })).toContainText(score);

    await grid.press('c');
    await page.getByLabel('Or paste a list').fill('persona\tpersona\nderecho\tdiritto');
    await page.getByRole('button', { name: 'Compare', exact: true }).click();
    await expect(grid.getByRole('row')).toHaveCount(3);
    await grid.press('Enter');
    await page.getByRole('tab', { name: 'Concordance' }).click();
    await expect(page.getByRole('tab', { name: /^Only persona \(Italian\)/ })).toBeVisible();
    await page.keyboard.press('j');
    await page.getByRole('tab', { name: 'Overview' }).click();
    await expect(page.getByRole('row', { name: /^Translated by diritto/ })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Shared senses of derecho' }).locator('mark').first()).toHaveText(
      /^derecho/,
    );
    expect(await violations(page)).toEqual([]);

    await page.keyboard.press('p');
    await page.getByLabel('Your meaning score').click();
    await page.keyboard.type('0,7\n');
    await page
      .getByRole('button', { name: /^Pin the example/ })
      .first()
      .click();
    await expect(page.getByRole('button', { name: /^Unpin UDHR/ })).toBeVisible();
    await expect(page.getByText('Meaning 0.70')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(grid.getByRole('row', { name: /derecho.*partial/ })).toBeVisible();

    await go('Reports');
    const preview = page.getByRole('region', { name: 'Preview' });
    await expect(preview).toContainText(`Computed: score ${score}, form ${form}, meaning ${meaning}, D_LI ${dli};`, {
      timeout: 30_000,
    });
    await page.getByLabel('Start from').selectOption('handout');
    await expect(preview.getByRole('row', { name: /^Spanish salir† ‘go out’†/ })).toBeVisible();
    await expect(preview.getByRole('heading', { name: /^Partial false friends/ })).toBeVisible();
    await expect(
      preview
        .locator('b')
        .filter({ hasText: /^diritt/ })
        .first(),
    ).toBeVisible();

    await go('Review');
    await page.getByRole('button', { name: /meanings/ }).click();
    await expect(page.getByRole('heading', { name: 'Why this score' })).toBeVisible();
  }));

test('two languages are compared from nothing, with suggestions that can be kept, replaced or refused', async () => {
  const { page, choose, go, errors, close } = await launch();
  const folder = tempFolder();
  await choose(path.join(folder, 'new.kinword'));
  await page.getByRole('button', { name: /^Compare two languages/ }).click();
  await page.getByLabel('First language').selectOption('en');
  await page.getByLabel('Second language').selectOption('de');
  await expect(page.getByRole('row', { name: /^bald bald ⚑.*hair.*soon full/ })).toBeVisible({ timeout: 60_000 });
  await page.getByLabel('Search the pairs').pressSequentially('bekommen');
  await page.getByRole('gridcell', { name: 'become', exact: true }).dblclick();
  await expect(page.getByRole('region', { name: 'Only bekommen' })).toContainText('receive');
  await expect(page.getByLabel('German for become')).toHaveValue('werden');
  await expect(page.getByText('suggested', { exact: true })).toHaveCount(4);

  await page.keyboard.press('f');
  await page.getByLabel('English for bekommen').click();
  await page.keyboard.type('get\n');
  await page.getByLabel('German for become').click();
  await page.keyboard.press('Delete');
  await page.keyboard.press('Enter');
  await expect(page.getByText('suggested', { exact: true })).toHaveCount(2);
  await page.keyboard.press('s');
  await expect(page.getByText('suggested', { exact: true })).toHaveCount(0);

  await page.keyboard.press('Escape');
  await choose(path.join(folder, 'cards.txt'));
  await page.getByRole('button', { name: 'Flash cards…' }).click();
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByText(/^Exported 2 cards/)).toBeVisible();
  expect(fs.readFileSync(path.join(folder, 'cards.txt'), 'utf8')).toMatch(/= English <b>get<\/b>.*\tfalse-friend\n$/);
  await go('Reports');
  await page.getByLabel('Start from').selectOption('handout');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview.getByRole('row', { name: /^German bekommen ‘receive.*English get/ })).toBeVisible();
  await expect(preview).not.toContainText(/†|werden/);
  expect(errors).toEqual([]);
  await close();
});

test('the Models screen offers the recommended model and imports vectors', () =>
  sample(async ({ page, go, choose }) => {
    await go('Models');
    await expect(page.getByText(/MB, licence apache-2.0/)).toBeVisible();
    await choose(tempFile('wiki.it.align.vec', '2 2\ncasa 1 0\nmare 0 1\n'));
    await page.getByRole('button', { name: 'Import vectors…' }).click();
    await expect(page.getByLabel('The language of its words')).toHaveValue('Italian');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('row', { name: /Italian 2 wiki/ })).toBeVisible();
    expect(await violations(page)).toEqual([]);
  }));
