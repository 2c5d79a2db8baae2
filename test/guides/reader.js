// Follows a guide in the real window, as someone would who has nothing but the guide.
import fs from 'node:fs';
import path from 'node:path';
import upng from '@pdf-lib/upng';
import { expect, projectWith, test } from '../support/fixtures.js';
import { root, tempFolder } from '../support/kinword.js';
import { settled } from '../support/tour.js';

const UPNG = upng.default ?? upng;
const KEYS = {
  Ctrl: 'ControlOrMeta',
  Esc: 'Escape',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
};
const KEY = /^((Ctrl|Shift|Alt)\+)*(.|F\d|Enter|Esc|Tab|Space|Delete|Backspace)$/u;

const plain = (text) => text.replaceAll('’', "'").replaceAll('…', '').replace(/\s+/g, ' ').toLowerCase();
const escaped = (label) => label.replace(/…$/, '').replace(/[.*+?^${}()|[\]\\/]/g, '\\$&');
/** A control's name may go on with an ellipsis, a key, a count or a description. */
const named = (label) => new RegExp(`^\\s*${escaped(label)}(…|,|\\s|$)`);
const exactly = (label) => new RegExp(`^\\s*${escaped(label)}…?\\s*$`);

/** The labels that a guide's numbered steps set in bold. */
const labelsInSteps = (text) =>
  [...text.matchAll(/^(\d+\.| +-) .*/gm)]
    .flatMap(([step]) => [...step.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label))
    .filter((label) => !KEY.test(label))
    .flatMap((label) => label.split(/ → |: /));

function readerOf(window, name, text) {
  const { page, app } = window;
  let seen = '';

  const inGuide = (label) => expect(plain(text), `The guide does not say “${label}”.`).toContain(plain(label));
  const front = async () => ((await page.getByRole('dialog').count()) ? page.getByRole('dialog').last() : page);
  async function look() {
    await settled(page);
    await expect(page.getByRole('button', { name: /^Stop: / })).toHaveCount(0, { timeout: 120_000 });
    await settled(page);
    seen += plain(
      await page.evaluate(() =>
        [
          document.body.textContent,
          ...[...document.querySelectorAll('[aria-label]')].map((one) => one.ariaLabel),
        ].join(),
      ),
    );
    await expect(page.locator('main > [role=alert].bad')).toHaveText([], { timeout: 1 });
  }
  async function control(label) {
    const scope = await front();
    const among = (name) =>
      ['button', 'tab', 'radio', 'checkbox', 'option']
        .map((role) => scope.getByRole(role, { name }))
        .reduce((all, one) => all.or(one), scope.locator('summary', { hasText: name }))
        .filter({ visible: true });
    await among(named(label)).first().waitFor();
    return ((await among(exactly(label)).count()) ? among(exactly(label)) : among(named(label))).first();
  }
  const step =
    (act) =>
    async (...args) => {
      await act(...args);
      await look();
    };
  const field = async (label) =>
    ['combobox', 'textbox', 'searchbox', 'spinbutton']
      .map((role) => page.getByRole(role, { name: named(label) }))
      .reduce((all, one) => all.or(one))
      .and((await front()).locator('*'))
      .first();

  return {
    ...window,
    look,
    unseen: () => labelsInSteps(text).filter((label) => !seen.includes(plain(label))),

    /** Clicks the buttons, tabs and boxes that the guide names. */
    async press(...labels) {
      for (const label of labels) {
        inGuide(label);
        await (await control(label)).click();
        await look();
      }
    },
    /** Clicks what the guide describes without naming it. */
    click: step(async (target, options) =>
      (typeof target === 'string' ? await control(target) : target.first()).click(options),
    ),
    /** Clicks a cell of a table by its text or, without one, the first. */
    row: step((name, options) =>
      front().then((scope) => scope.getByRole('gridcell', { name, exact: true }).first().click(options)),
    ),
    /** Presses keys, written as the guides write them. */
    async keys(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key.replace(/Ctrl|Esc|[↑↓←→]/g, (part) => KEYS[part]).replace(/^[A-Z]$/, plain));
        await look();
      }
    },
    type: step((typed) => page.keyboard.type(typed)),
    fill: step(async (label, value) => (await field(label)).fill(value)),
    /** Chooses the first option that has this text. */
    select: step(async (label, option) => {
      const list = await field(label);
      await list.selectOption({
        label: (await list.locator('option', { hasText: option }).first().innerText()).trim(),
      });
    }),
    /** Chooses from the menu bar, as in "File → Save a copy". */
    menu: step(async (way) => {
      inGuide(way);
      const [menu, item] = way.split(' → ');
      const items = await app.evaluate(
        ({ Menu }, menu) =>
          Menu.getApplicationMenu()
            .items.find(({ label }) => label.replace('&', '') === menu)
            .submenu.items.map(({ id, label }) => ({ id, label })),
        menu,
      );
      const found = items.find(({ label }) => plain(label) === plain(item));
      expect(found, `There is no ${way}.`).toBeDefined();
      await window.menu(found.id);
      seen += plain(way);
    }),
    see: (shown) => expect(page.getByText(shown).filter({ visible: true }).first()).toBeVisible(),

    /** Answers the dialog for saving a file that `act` opens, and gives the file once it is written. */
    async save(fileName, act) {
      const file = path.join(tempFolder(), fileName);
      await window.choose(file);
      await act();
      await expect.poll(() => fs.existsSync(file), { timeout: 60_000 }).toBe(true);
      await look();
      return file;
    },

    /** Takes a picture for the guide. It has 256 colours, which makes it a third of the size. */
    async picture(suffix = '') {
      const folder = process.env.KINWORD_PICTURES;
      if (!folder) return;
      await page.mouse.move(80, 660);
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      const full = UPNG.decode(await page.screenshot({ scale: 'css', style: '.notices { opacity: 0 }' }));
      const small = UPNG.encode(UPNG.toRGBA8(full), full.width, full.height, 256);
      fs.mkdirSync(folder, { recursive: true });
      fs.writeFileSync(path.join(folder, `${name}${suffix && '-'}${suffix}.png`), new Uint8Array(small));
    },
  };
}

/**
 * Follows a guide, and fails if a label in its steps never came into view. It starts in the sample project, in an
 * `empty` one or on the `welcome` screen. `prepare` gets the project's engine first, and may give options for the app.
 */
export function follow(name, { from = 'sample', prepare = async () => {} }, walk) {
  test(name, async ({ start }, info) => {
    test.slow();
    const text = fs.readFileSync(path.join(root, 'docs', name === 'tutorial' ? '' : 'guides', `${name}.md`), 'utf8');
    let prepared;
    const project =
      from !== 'welcome' &&
      (await projectWith(async (kinword) => void (prepared = await prepare(kinword)), { sample: from === 'sample' }));
    if (project) {
      const file = path.join(
        path.dirname(project.project),
        from === 'sample' ? 'Romance sample.kinword' : 'My project.kinword',
      );
      fs.renameSync(project.project, file);
      project.project = file;
    }
    const window = await start({ ...project, ...prepared?.launch });
    window.page.setDefaultTimeout(10_000);
    const reader = readerOf(window, name, text);
    try {
      await reader.look();
      await walk(reader, { ...project, ...prepared });
    } catch (error) {
      await window.page.screenshot({ path: info.outputPath('stuck.png') });
      throw error;
    }
    expect(reader.unseen(), 'Labels in the steps that never came into view').toEqual([]);
  });
}
