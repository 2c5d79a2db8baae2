import fs from 'node:fs';
import path from 'node:path';
import { tinyEncoder } from '../support/encoders.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { commandLine, tempFolder } from '../support/kinword.js';
import { startHub } from '../support/servers.js';

test('a model comes through the system’s proxy and is tried, and the project leaves with its data', async ({
  start,
}) => {
  let stop;
  const hub = await startHub(tinyEncoder(), (close) => (stop = close));
  const { page, go, menu, choose } = await start({
    ...(await projectWith(async () => {}, { sample: true })),
    // Only Chromium reads these, so a request that goes through the proxy was made by Chromium.
    args: [`--proxy-server=${hub.address}`, '--proxy-bypass-list=<-loopback>'],
    env: { HF_ENDPOINT: hub.address, VK_DRIVER_FILES: path.join(tempFolder(), 'none.json') },
  });
  const picture = (name) =>
    process.env.PICTURES && page.screenshot({ path: path.join(process.env.PICTURES, `${name}.png`) });

  await go('Models');
  const lookUp = async () => {
    await page.getByRole('button', { name: 'Download by name…' }).click();
    await page.getByLabel('Name, as owner/model').fill('owner/tiny');
    await page.keyboard.press('Enter');
  };
  hub.intercept = (_, response) => response.writeHead(503).end();
  await lookUp();
  await expect(page.getByText('is not working at the moment (503)')).toBeVisible();
  hub.intercept = () => false;
  await lookUp();
  await page.getByRole('dialog').getByRole('button', { name: 'Download' }).click();
  await page.getByRole('button', { name: 'Check owner/tiny' }).click();
  const devices = page.getByRole('table', { name: 'Devices for owner/tiny' });
  await expect(devices.getByRole('row', { name: /in use/ })).toHaveText(/CPU\s*[\d,]+\s*in use/);
  if (process.platform === 'linux') await expect(devices).toContainText(/libvulkan1|mesa-vulkan-drivers/);
  expect(hub.requests.filter(({ url }) => !url.startsWith('http://'))).toEqual([]);
  stop();
  await picture('models');

  await go('Data');
  const storage = page.getByRole('region', { name: 'On this computer' });
  await expect(storage).toContainText(/Imported data takes [1-9][\d.]* kB/);
  await expect(storage.getByRole('row', { name: /UDHR/ })).toContainText('used by this project');
  await storage.scrollIntoViewIfNeeded();
  await picture('storage');
  await storage.getByLabel('Largest size of the cache').selectOption('1 GB');
  await storage.getByRole('button', { name: 'Empty the cache' }).click();
  await expect(storage).toContainText('The cache takes 0 kB');
  await expect(storage.getByLabel('Largest size of the cache')).toHaveValue('1000000000');

  const out = path.join(tempFolder(), 'whole.kinword');
  await choose(out);
  await menu('copy');
  await page.getByLabel('Save a copy with its data').check();
  await expect(page.getByRole('dialog')).toContainText('for: UDHR');
  await picture('copy');
  await page.getByRole('button', { name: 'Save…' }).click();
  await expect.poll(() => fs.existsSync(out)).toBe(true);
  expect(commandLine().json('storage', out).data).toMatchObject([{ about: 'UDHR', inUse: true }]);
});
