import { expect, test } from '../support/fixtures.js';

test('a dialog opened in the frame in which another was dismissed stays open', async ({ start }) => {
  const { page } = await start();
  await expect(page.getByRole('heading', { name: 'Kinword' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+K');
  const palette = page.getByRole('dialog', { name: 'Command palette' });
  await palette.evaluate(async (dialog) => {
    const closed = new Promise((resolve) => dialog.addEventListener('close', resolve));
    dialog.requestClose();
    await null;
    const { body, defaultView } = dialog.ownerDocument;
    const held = defaultView.navigator.userAgent.includes('Mac') ? 'metaKey' : 'ctrlKey';
    body.dispatchEvent(new defaultView.KeyboardEvent('keydown', { key: 'k', [held]: true, bubbles: true }));
    await closed;
  });
  await expect(palette).toBeVisible({ timeout: 2000 });
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
});
