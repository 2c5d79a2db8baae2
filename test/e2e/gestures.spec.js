import fs from 'node:fs';
import path from 'node:path';
import { groupsOf, WORD_LIST, wordsOf } from '../support/content.js';
import { expect, projectWith, test } from '../support/fixtures.js';
import { foreignKeyboard, STROKES, whileHeld } from '../support/keyboard.js';
import { tempFile, tempFolder } from '../support/kinword.js';

const importing =
  (text, options) =>
  ({ call }) =>
    call('lexicon.import', { files: [tempFile('list.tsv', text)], ...options });

test('a key does what it says on every layout, once, and only in the pane that has the focus', async ({ start }) => {
  const window = await start(await projectWith(importing(WORD_LIST.replace(/\t[^\t]+$/gm, ''))));
  const { page, app, go, call } = window;
  const keyboard = await foreignKeyboard(page);
  const coding = page.getByRole('region', { name: 'Coding' });
  const idle = () => expect(coding).toHaveAttribute('aria-busy', 'false');
  const showing = (concept) => expect(coding.getByRole('heading')).toHaveText(concept).then(idle);
  const steps = async () => (await call('history.recent')).filter(({ undone }) => !undone).length;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await go('Concepts');

  for (const mac of [true, false]) {
    await keyboard.become(mac);
    for (const [layout, keys] of Object.entries(STROKES).filter(([name]) => name.endsWith('Mac') === mac))
      await test.step(layout, async () => {
        await showing('night');
        await keyboard.press(keys[']']);
        await showing('dog');
        expect(await steps()).toBe(1);
        await keyboard.press(keys[2]);
        await expect.poll(steps).toBe(2);
        await keyboard.press(`${keys.z} ${mac ? 'meta' : 'ctrl'}`);
        await expect.poll(steps).toBe(1);
        await keyboard.press(keys['[']);
      });
  }
  if (process.platform === 'darwin') await keyboard.become(true);

  await test.step('quick keys build on each other, and the list shows what is coded', async () => {
    await showing('night');
    await whileHeld(window, 'engine', () => press('n', 'ArrowDown', 'n', 'End', '1', 'Enter', 'Enter'));
    await showing('dog');
    expect(await groupsOf(window)).toEqual(['noapte', 'noche notte']);
    await expect(page.getByRole('grid', { name: 'Concepts' }).getByRole('row')).toHaveText([
      /Coded/,
      /yes/,
      /no/,
      /no/,
    ]);
    await coding.getByRole('button', { name: 'Accept and go on' }).dblclick({ delay: 60 });
    await showing('head');
    expect(Object.values(await call('concepts.coded'))).toEqual([3, 3]);
  });

  await test.step('keys in the list of concepts, or after a search that found nothing, code nothing', async () => {
    const before = await steps();
    await page.getByRole('gridcell', { name: 'night', exact: true }).click();
    await press('n', 'b', '2');
    await press('ControlOrMeta+f', 'x', 'Backspace', 'n', 'i');
    await expect(page.getByLabel('Search concepts')).toHaveValue('ni');
    expect(await steps()).toBe(before);
  });

  await test.step('Delete in the list of sets removes no word, and a merge waits for its search', async () => {
    await go('Sets');
    const [list, members] = ['Sets', 'Words of the set'].map((name) => page.getByRole('grid', { name, exact: true }));
    await list.getByRole('gridcell', { name: 'night: notte' }).click();
    await members.getByRole('gridcell', { name: 'notte', exact: true }).click();
    await press('-');
    await expect(page.getByText('Alignment (saved)')).toBeVisible();
    await list.getByRole('gridcell', { name: 'night: notte' }).click();
    await press('Delete', 'Backspace', 's');
    expect(await groupsOf(window)).toContain('noche notte');

    await list.getByRole('gridcell', { name: 'night: noapte' }).click();
    await expect(page.getByRole('heading', { name: 'night: noapte' })).toBeVisible();
    await press('Shift+M');
    await expect(page.getByRole('option').first()).toBeVisible();
    await whileHeld(window, 'engine', () => page.keyboard.type('noche\n'));
    await expect.poll(() => groupsOf(window)).toContain('noapte noche notte');
    await expect(members).toContainText('noapte');
    await expect(members.getByRole('row', { name: /notte/ })).toHaveAccessibleName(/notte – n/);
    await expect(members.getByRole('row', { name: /noche/ })).toHaveAccessibleName(/noche n/);
  });

  await test.step('in Words: copying in Russian, a held key, another pane, and an undo close behind', async () => {
    await go('Words');
    await press('ControlOrMeta+f');
    await page.keyboard.type('night');
    await press('ControlOrMeta+a');
    const mod = process.platform === 'darwin' ? 'meta' : 'ctrl';
    await keyboard.press(`с KeyC ${mod}`, process.platform === 'darwin' ? { commands: ['copy'] } : {});
    await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('night');

    await page.getByRole('checkbox', { name: 'doubt' }).focus();
    await press('Delete');
    await page.getByRole('gridcell', { name: 'noche', exact: true }).click();
    await keyboard.press('Delete Delete', { autoRepeat: true });
    const before = await steps();
    await whileHeld(window, 'engine', () => press('d', 'd', 'g', 'ControlOrMeta+z'));
    await expect(page.getByText('Undid: Move 1 word to a new set')).toBeVisible();
    expect([await steps(), (await wordsOf(window)).length]).toEqual([before + 2, 9]);
    expect((await wordsOf(window, { search: 'noche' }))[0].sets).toMatchObject([
      { label: 'night: notte', doubt: false },
    ]);
  });
});

test('proposals: a double click accepts one, every row is saved, and a search is seen to run', async ({ start }) => {
  const pairs = Array.from({ length: 620 }, (_, i) => `casa${i}\tcase${i}\t0.${999 - i}`);
  const options = await projectWith(importing(['es\tit\tscore', ...pairs].join('\n')));
  const window = await start(options);
  const { page, go, call } = window;
  const total = async (status) => (await call('proposals.queue', { status, limit: 0 })).total;
  await go('Proposals');
  await page.getByRole('button', { name: /^Accept A/ }).dblclick({ delay: 60 });
  await expect(page.getByText('of 619')).toBeVisible();
  expect(await total('accepted')).toBe(1);

  const file = path.join(tempFolder(), 'proposals.csv');
  await window.app.evaluate(({ dialog }, filePath) => {
    globalThis.offered = [];
    dialog.showSaveDialog = async (_, { defaultPath }) => (globalThis.offered.push(defaultPath), { filePath });
  }, file);
  await page.getByRole('button', { name: /as CSV/ }).click();
  await expect(page.getByText('Saved proposals.csv.')).toBeVisible();
  expect(fs.readFileSync(file, 'utf8').trim().split('\n')).toHaveLength(1 + 619);
  // A file dialog starts beside the project, and then where the last one ended.
  await page.getByRole('button', { name: /as CSV/ }).click();
  await expect
    .poll(() => window.app.evaluate(() => globalThis.offered))
    .toEqual([options.project, file].map((beside) => path.join(path.dirname(beside), 'Proposals.csv')));

  await call('proposals.acceptAll', { threshold: 0 });
  await expect(page.getByText('No proposals are waiting')).toBeVisible();
  await whileHeld(window, 'job', async () => {
    await page.getByRole('button', { name: 'Search now…' }).click();
    await page.getByRole('button', { name: 'Find', exact: true }).click();
    await go('Sets');
    await go('Proposals');
    await expect(page.getByRole('heading', { name: 'Searching…' })).toBeVisible();
  });
});
