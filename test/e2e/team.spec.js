import fs from 'node:fs';
import path from 'node:path';
import { contentOf } from '../support/content.js';
import { expect, test } from '../support/fixtures.js';
import { startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { annotator } from '../support/team.js';

const picture = (page, name) =>
  process.env.KINWORD_PICTURES && page.screenshot({ path: path.join(process.env.KINWORD_PICTURES, `${name}.png`) });

/** Ana's closed project and Bea's copy of it, after each has done her part. */
async function twoCopies(kind, before, after) {
  const ana = await annotator({ annotator: 'Ana' });
  await before(ana);
  const bea = await ana.copy('Bea', kind);
  await after(ana, bea).finally(() => Promise.all([ana.close(), bea.close()]));
  return { options: { project: ana.file, home: ana.home }, theirs: bea.file };
}

test('a blind copy is previewed and merged, and each conflict is settled side by side', async ({ start }) => {
  const { options, theirs } = await twoCopies(
    'blind',
    (ana) => ana.type('perro', { note: 'Iberian?' }),
    async (ana, bea) => {
      await ana.code('testa tête', 'capo cabeza cabeça cap');
      await bea.code('testa tête capo cabeza cabeça cap');
      await bea.split('testa tête');
      await ana.codeMorpheme('arco+baleno arco+iris arc+ciel', 1);
      await ana.codeMorpheme('arco+baleno', 2);
      await bea.code('arco+baleno', 'arco+iris arc+ciel');
      await ana.code('cane', 'chien', 'perro');
      await bea.code('cane chien perro');
      await bea.type('perro', { note: 'A call to dogs.' });
      for (const one of [ana, bea]) await one.judge('testa', 'tête', { relation: 'related' });
      await ana.judge('cane', 'perro', { relation: 'unrelated' });
      await bea.judge('cane', 'perro', { relation: 'related' });
    },
  );
  const other = await startEngine();
  await other.call('lexicon.import', {
    files: [tempFile('uralic.tsv', 'language\tform\nFinnish\tkoira\nEstonian\tkoer\n')],
  });
  await other.close();
  const { page, choose, menu, go, call } = await start(options);
  await expect(page.getByRole('grid')).toBeVisible();
  const dialog = page.getByRole('dialog');
  const merge = dialog.getByRole('button', { name: 'Merge', exact: true });

  await choose(other.file);
  await menu('merge');
  await expect(dialog).toContainText(/not a copy of your project.*add 2 languages and 2 words.*Finnish and Estonian/s);
  await expect(merge).toBeDisabled();
  await page.keyboard.press('Escape');
  expect((await call('project.counts')).word).toBe(12);

  await choose(theirs);
  await menu('merge');
  await expect(dialog).toContainText(/work by Bea.*4 conflicts to settle/s);
  await picture(page, 'merge-preview');
  await expect(merge).toBeFocused();
  await page.keyboard.press('Enter');
  const [list, conflict] = [
    page.getByRole('grid', { name: 'Conflicts' }),
    page.getByRole('region', { name: 'The conflict' }),
  ];
  const sets = (name) => conflict.getByRole('group', { name: new RegExp(`^${name}`) }).getByRole('listitem');
  await expect(list).not.toContainText('head');

  await list.getByRole('gridcell', { name: 'rainbow' }).click();
  await expect(sets('Ana')).toHaveText([
    /arco\+baleno\s+\(part 1, arco\).*arco\+iris\s+\(part 1, arco\).*arc\+ciel\s+\(part 1, arc\)/s,
    /arco\+baleno\s+\(part 2, baleno\)/,
  ]);
  await expect(sets('Bea')).toHaveText([/arco\+baleno\s*$/, /arco\+iris.*arc\+ciel/s]);
  await picture(page, 'conflict');
  await page.keyboard.press('2');
  await expect(list).not.toContainText('rainbow');
  expect(contentOf(options.project).member.filter(({ morpheme }) => morpheme)).toEqual([]);

  await list.getByRole('gridcell', { name: 'dog', exact: true }).click();
  await page.keyboard.press('r');
  await expect(page.getByRole('region', { name: 'Conflict' })).toContainText('Bea: {cane, chien, perro}');
  await page.getByRole('gridcell', { name: 'chien', exact: true }).click();
  await page.keyboard.press('1');
  await expect(page.getByRole('region', { name: 'Coding' })).toContainText('3 words in 2 groups');
  await picture(page, 'regroup');
  await page.getByRole('button', { name: 'Settle with this grouping' }).click();
  await expect(page.getByRole('region', { name: 'Conflict' })).toBeHidden();

  await go('Team');
  await list.getByRole('gridcell', { name: 'perro (Spanish)', exact: true }).click();
  await page.keyboard.press('b');
  await expect(conflict).toContainText(/Ana.*unrelated.*Bea.*related/s);
  await page.keyboard.press('2');
  await expect(page.getByRole('heading', { name: 'No conflicts' })).toBeVisible();
  await page.getByRole('tab', { name: 'Agreement' }).click();
  await expect(
    page
      .getByRole('row', { name: /Ana and Bea/ })
      .getByRole('gridcell')
      .nth(1),
  ).toHaveText('0.00');
  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('gridcell', { name: 'Merge Bea.kinword' }).click();
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('row', { selected: true })).toContainText('Settle a conflict');
  await go('Words');
  await expect(page.getByRole('row', { name: /perro/ })).toContainText(/Iberian\?\s+A call to dogs\./);

  await menu('backups');
  await page.getByRole('row', { name: /before merge.*12 words, 7 sets, 2 judged pairs.*Judge a pair \(Ana\)/ }).click();
  await picture(page, 'backups');
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText(/^Restored the backup/)).toBeVisible();
  await expect(page.getByRole('row', { name: /perro/ })).not.toContainText('A call to dogs.');
});

test('when a synced folder replaces the open file, typing goes on and both versions are merged', async ({ start }) => {
  const { options, theirs } = await twoCopies(
    'full',
    () => {},
    (_, bea) => bea.type('cane', { note: 'From canis.' }),
  );
  const { page } = await start(options);
  const typeNote = async (form, text) => {
    await page.getByRole('gridcell', { name: form, exact: true }).click();
    await expect(page.getByRole('heading', { name: form })).toBeVisible();
    await page.getByRole('textbox', { name: 'Note' }).first().click();
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
    await expect(page.getByRole('row', { name: form })).toContainText(text);
  };
  await typeNote('perro', 'Before.');
  fs.writeFileSync(options.project, fs.readFileSync(theirs));
  await expect(page.getByRole('alert')).toContainText('has been replaced');
  await typeNote('chien', 'After.');
  await picture(page, 'replaced');
  expect(fs.readFileSync(options.project).equals(fs.readFileSync(theirs))).toBe(true);

  await page.getByRole('button', { name: 'Merge the two versions…' }).click();
  await expect(page.getByRole('dialog')).toContainText(/work by Bea.*change 1 word/s);
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(page.getByRole('row', { name: 'cane' })).toContainText('From canis.');
  await expect(page.getByRole('alert')).toBeHidden();
  const copy = path.join(tempFolder(), 'synced.kinword');
  fs.copyFileSync(options.project, copy);
  expect(
    contentOf(copy)
      .word.flatMap(({ note }) => note || [])
      .sort(),
  ).toEqual(['After.', 'Before.', 'From canis.']);
});
