// An annotator who knows the answer, and codes concepts in the window by keyboard.
import { expect } from '@playwright/test';

/** The fewest keys that take the cursor to each row, the nearest rows first. */
function waysFrom(cursor, rows) {
  const ways = new Map([[cursor, []]]);
  for (const [row, keys] of ways) {
    const next = rows.findIndex(({ group }) => group === (rows[row].group + 1) % (rows.at(-1).group + 1));
    const steps = { ArrowDown: row + 1, ArrowUp: row - 1, ArrowRight: next, Home: 0, End: rows.length - 1 };
    for (const [key, to] of Object.entries(steps)) if (rows[to] && !ways.has(to)) ways.set(to, [...keys, key]);
  }
  return [...ways];
}

/**
 * Goes to the nearest word or morpheme that is in the wrong group and moves it, until the concept can be accepted. `goldOf` gives
 * the right set of a word as `concept.coding` lists it. Gives the number of keystrokes.
 */
export async function codeConcepts({ page, call }, concepts, goldOf, byMorpheme = false) {
  let keystrokes = 0;
  async function type(...keys) {
    await expect(page.getByRole('region', { name: 'Coding' })).toHaveAttribute('aria-busy', 'false');
    for (const key of keys) await page.keyboard.press(key);
    keystrokes += keys.length;
  }
  const groupsOf = async ({ id }) => (await call('concept.coding', { id, byMorpheme })).groups;
  for (const concept of concepts) {
    await expect(page.getByRole('heading', { name: concept.name, exact: true })).toBeVisible();
    for (let cursor = 0; ;) {
      const before = await groupsOf(concept);
      const groups = before.map(({ words }) => words.map(goldOf));
      const inGroup = (set, group) => groups[group].filter((other) => other === set).length;
      const ruler = (group) => groups[group].toSorted((a, b) => inGroup(b, group) - inGroup(a, group))[0];
      const home = (set) =>
        groups
          .map((_, group) => group)
          .filter((group) => ruler(group) === set)
          .sort((a, b) => inGroup(set, b) - inGroup(set, a))[0];
      const shown = groups.flatMap((sets, group) => sets.map((set) => ({ set, group })));
      const [wrong, keys] = waysFrom(cursor, shown).find(([row]) => home(shown[row].set) !== shown[row].group) ?? [];
      if (!keys) break;
      const { set, group } = shown[(cursor = wrong)];
      const isWholeGroup = groups[group].length > 1 && inGroup(set, group) === groups[group].length;
      await type(...keys, ...(isWholeGroup ? ['g'] : []));
      const number = home(set) + 1;
      if (number > 9) await type('m', ...String(number), 'Enter');
      else await type(number ? String(number) : 'n');
      await expect.poll(() => groupsOf(concept)).not.toEqual(before);
    }
    await type('Enter');
  }
  await expect(page.getByRole('heading', { name: concepts.at(-1).name, exact: true })).toBeHidden();

  const groups = [];
  for (const concept of concepts) {
    const own = await groupsOf(concept);
    expect(own.every(({ set }) => set)).toBe(true);
    const sets = own.map(({ words }) => [...new Set(words.map(goldOf))]);
    expect([sets.flat().length, new Set(sets.flat()).size]).toEqual([own.length, own.length]);
    groups.push(...own);
  }
  return { keystrokes, sets: groups.length, items: groups.flatMap(({ words }) => words).length };
}
