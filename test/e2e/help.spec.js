import { violations } from '../support/axe.js';
import { expect, projectWith, test } from '../support/fixtures.js';

test('the manual opens at the guide to what is in view, and is read and searched from the keyboard', async ({
  start,
}) => {
  const { app, page, go, menu, errors } = await start(await projectWith(async () => {}));
  const opened = app.waitForEvent('window');
  await page.getByRole('button', { name: 'Help', exact: true }).click();
  const help = await opened;
  help.on('pageerror', (error) => errors.push(error.message));
  help.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const title = help.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Find, add and correct words');
  expect(await help.evaluate(() => 'kinword' in window)).toBe(false);

  await go('Comprehension');
  await page.getByRole('tab', { name: 'Experiment' }).click();
  await page.keyboard.press('F1');
  await expect(title).toHaveText('Run a translation experiment');
  await menu('export');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('F1');
  await expect(title).toHaveText('Export the lexicon');
  await help.getByRole('article').getByRole('link', { name: 'Exported files' }).click();
  await expect(title).toHaveText('Exported files');
  await help.keyboard.press('Alt+ArrowLeft');
  await expect(title).toHaveText('Export the lexicon');

  await help.keyboard.press('ControlOrMeta+f');
  await help.keyboard.type('how do I settle conflicts');
  await expect(help.getByRole('region', { name: 'Search results' }).locator('mark').first()).toBeVisible();
  expect(await violations(help)).toEqual([]);
  await help.keyboard.press('Enter');
  await expect(help.getByRole('heading', { name: 'Settle the conflicts' })).toBeInViewport();
  await expect(help.getByRole('article')).toBeFocused();
  await help.getByRole('searchbox').fill('xyzzyq');
  await expect(help.getByRole('status')).toContainText('Nothing in the manual matches');

  await menu('cite');
  await help.getByRole('button', { name: 'Copy' }).last().click();
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/^@misc\{kinword,[^]*\}$/m);
  await menu('theme-dark');
  await expect(help.locator('body')).toHaveCSS('background-color', 'rgb(27, 30, 35)');
  expect(await violations(help)).toEqual([]);

  const broken = await help.evaluate(async () => {
    const found = [];
    for (const { hash } of document.querySelectorAll('nav a')) {
      await navigation.navigate(hash).finished;
      await new Promise((resolve) => setTimeout(resolve));
      if (document.querySelector('[aria-current]')?.hash !== hash || !document.querySelector('h1')) found.push(hash);
      for (const picture of document.images) await picture.decode().catch(() => found.push(picture.alt));
    }
    return found;
  });
  expect(broken).toEqual([]);

  const closed = help.waitForEvent('close');
  await help.keyboard.press('Escape').catch(() => undefined);
  await closed;
  await expect(page.getByRole('dialog')).toBeVisible();
});
