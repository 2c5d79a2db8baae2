import { violations } from '../support/axe.js';
import { expect, test } from '@playwright/test';
import { startEngine, tempFile, tempHome } from '../support/kinword.js';
import { launch } from '../support/window.js';

async function sample(t) {
  const home = tempHome();
  const { file, close } = await startEngine({ home, sample: true });
  await close();
  const window = await launch({ project: file, home });
  await t(window).finally(window.close);
  expect(window.errors).toEqual([]);
}

test('a case is found, inspected and recorded', () =>
  sample(async ({ page, go, call }) => {
    await go('Divergence');
    await page.getByLabel('First language').selectOption('es');
    await page.getByLabel('Second language').selectOption('it');
    const grid = page.getByRole('grid', { name: 'Divergence' });
    await expect(grid.getByRole('row', { name: /salir salire/ })).toBeVisible();
    expect(await violations(page)).toEqual([]);

    await page.keyboard.press('c');
    await page.getByLabel('Or paste a list').fill('persona\tpersona\nderecho\tdiritto');
    await page.getByRole('button', { name: 'Compare', exact: true }).click();
    await expect(grid.getByRole('row')).toHaveCount(3);
    await grid.press('ArrowDown');
    await grid.press('Enter');
    await expect(page.getByRole('row', { name: /^Translated by diritto/ })).toBeVisible();
    expect(await violations(page)).toEqual([]);

    await page.keyboard.press('p');
    await page.getByLabel('Kind of shift').fill('broadening');
    await page.getByLabel('Your meaning score').fill('0,7');
    await page.getByRole('tab', { name: 'Concordance' }).click();
    await page.getByRole('tab', { name: /^Both/ }).click();
    await expect(page.locator('mark').last()).toHaveText(/^diritt/);
    await page
      .getByRole('button', { name: /^Pin line/ })
      .first()
      .click();
    await expect(page.getByRole('button', { name: /^Unpin UDHR/ })).toBeVisible();
    await expect(page.getByText('Meaning 0.70')).toBeVisible();
    const records = await call('divergence.records', { languages: ['es', 'it'] });
    expect(records.find(({ keys }) => keys[0] === 'derecho')).toMatchObject({
      meaning: 'partial',
      shift: 'broadening',
      override: 0.7,
      quotes: [{ a: expect.stringMatching(/derecho/), b: expect.stringMatching(/diritt/) }],
    });
    await page.keyboard.press('Escape');
    await expect(grid.getByRole('row', { name: /derecho.*partial/ })).toBeVisible();

    await go('Review');
    await page.getByRole('button', { name: /meanings/ }).click();
    await expect(page.getByRole('heading', { name: 'Why this score' })).toBeVisible();
  }));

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
