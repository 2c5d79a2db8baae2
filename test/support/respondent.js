// Takes an exported experiment in a plain browser, with real key presses.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron, expect } from '@playwright/test';
import { ensureElectron } from '../../scripts/bootstrap.mjs';
import { root, tempFolder } from './kinword.js';
import { FLAGS } from './window.js';

export async function startBrowser() {
  const downloads = tempFolder();
  const browser = await _electron.launch({
    executablePath: ensureElectron(process.execPath),
    args: [path.join(root, 'test/support/browser.js'), ...FLAGS],
    env: { ...process.env, DOWNLOADS: downloads },
  });
  const page = await browser.firstWindow();
  const [errors, requests] = [[], []];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
  const devtools = await page.context().newCDPSession(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const box = page.getByLabel('Your translation');
  return {
    ...{ page, errors, requests, button, box },
    close: () => browser.close(),
    open: (file, query = '') => page.goto(pathToFileURL(file) + query),
    saved: () =>
      fs.readdirSync(downloads).flatMap((name) => (name.endsWith('.json') ? path.join(downloads, name) : [])),

    async becomePhone() {
      await devtools.send('Emulation.setDeviceMetricsOverride', {
        width: 360,
        height: 640,
        deviceScaleFactor: 2,
        mobile: true,
      });
      await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    },
    /** Taps the middle of an element, as often as asked and without waiting in between. */
    async tap(element, times = 1) {
      await element.click({ trial: true });
      const { x, y, width, height } = await element.boundingBox();
      for (let i = 0; i < times; i++)
        for (const [type, touchPoints] of [
          ['touchStart', [{ x: x + width / 2, y: y + height / 2 }]],
          ['touchEnd', []],
        ])
          await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    },
    /** Fills in the questionnaire and passes the instructions. */
    async introduce(native = 'cestina') {
      await expect(page.getByLabel('Your age')).toBeFocused();
      await page.keyboard.type('31');
      for (const text of ['', native, '', 'N', '']) {
        await page.keyboard.press('Tab');
        await page.keyboard.type(text);
      }
      await page.keyboard.press('Enter');
      await expect(page.getByText('ype a translation').or(page.getByText('Type its translation'))).toBeVisible();
      await page.keyboard.press('Enter');
    },
    /** Goes through a sentence with the space bar, and gives its target. */
    async read() {
      await expect(button('Next word')).toBeFocused();
      await expect(page.locator('mark')).toBeHidden();
      while (!(await box.isVisible())) await page.keyboard.press('Space');
      return page.locator('mark').innerText();
    },
    async answer(text) {
      await expect(box).toBeFocused();
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
  };
}
