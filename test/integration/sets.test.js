import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { dropEmptyColumns } from '../../core/phonology/alignment/rows.ts';
import { presetRecipe } from '../../core/reports/recipe.ts';
import { idsOf, WORD_LIST, wordsOf } from '../support/content.js';
import { startEngine, tempFile, tempFolder } from '../support/kinword.js';

const UNCODED = WORD_LIST.replace(/\t[^\t]+$/gm, '');

async function start(t, list) {
  const kinword = await startEngine();
  t.after(kinword.close);
  await kinword.call('lexicon.import', { files: [tempFile('list.tsv', list)] });
  const ids = await idsOf(kinword);
  const code = (...groups) =>
    kinword.call('sets.code', { groups: groups.map((forms) => forms.split(' ').map((form) => ids[form])) });
  const setOf = async (form) => (await kinword.call('word.get', { id: ids[form] })).word.sets[0];
  return { ...kinword, ids, code, setOf };
}

test('a set coded by hand is called by its concept and a word, wherever it is named', async (t) => {
  const kinword = await start(t, UNCODED);
  const { call, code, ids, setOf } = kinword;
  await code('noche noapte notte');
  await code('testa', 'cap cabeza');
  const found = async (search) =>
    (await call('sets.rows', { rows: [...(await call('sets.find', { search }))] })).map(({ label }) => label);
  assert.deepEqual(await found(''), ['night: notte', 'head: testa', 'head: cap']);
  assert.deepEqual(await found('HEAD'), ['head: testa', 'head: cap']);
  assert.deepEqual(await found('head: cap'), ['head: cap']);
  assert.equal((await setOf('cabeza')).label, 'head: cap');
  const sorted = await wordsOf(kinword, { state: 'coded', sort: [{ by: 'set', descending: false }] });
  assert.equal(sorted.map(({ conceptName }) => conceptName).join(), 'head,head,head,night,night,night');
  assert.match(
    JSON.stringify(await call('history.of', { table: 'word', id: ids.noche })),
    /night: notte, noapte, noche/,
  );

  const out = path.join(tempFolder(), 'report.html');
  await call('reports.export', { recipe: presetRecipe('appendix'), format: 'html', out });
  assert.match(fs.readFileSync(out, 'utf8'), /head: cap.*night: notte/s);
});

test('the list of concepts says how many words of each are coded', async (t) => {
  async function codedIn(call) {
    const coded = await call('concepts.coded');
    return (await call('concepts.list')).map(({ id }) => coded[id] ?? 0);
  }
  const singletons = WORD_LIST.replace(/^(\d+)(.*\t)\d+$/gm, '$1$2$1');
  for (const list of [UNCODED, singletons]) {
    const { call, code } = await start(t, list);
    await code('notte noapte noche');
    await code('cane câine');
    assert.deepEqual(await codedIn(call), [3, list === UNCODED ? 2 : 3, 0]);
  }
  const { call } = await start(t, WORD_LIST);
  assert.deepEqual(await codedIn(call), [3, 3, 3]);
});

test('words that were aligned by hand stay so when sets are merged, regrouped or split', async (t) => {
  const { call, code, ids, setOf } = await start(t, UNCODED);
  const GROUPS = ['notte noapte noche', 'cane câine'];
  async function rowsOf(forms) {
    const { members, alignment } = await call('set.get', { id: (await setOf(forms.split(' ')[0])).id });
    return dropEmptyColumns(alignment.filter((_, i) => forms.split(' ').includes(members[i].word.form)));
  }
  async function alignByHand(forms, offsets) {
    const { members, alignment } = await call('set.get', { id: (await setOf(forms.split(' ')[0])).id });
    const changes = members.map(({ member }, i) => {
      const row = [...Array(offsets[i]).fill('-'), ...alignment[i].filter((sound) => sound !== '-')];
      const padded = Array.from({ length: 10 }, (_, column) => row[column] ?? '-');
      return { table: 'member', id: member.id, values: { alignment: padded.join(' ') } };
    });
    await call('records.update', { changes });
  }
  const JOINS = {
    merge: async () => call('sets.merge', { sets: [(await setOf('cane')).id, (await setOf('notte')).id] }),
    code: () => code(GROUPS.join(' ')),
    group: () =>
      call('sets.move', { words: GROUPS.flatMap((forms) => forms.split(' ')).map((f) => ids[f]), to: 'new' }),
  };
  const offsets = fc.array(fc.nat(3), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(offsets, offsets, fc.constantFrom(...Object.keys(JOINS)), async (first, second, join) => {
      await code(...GROUPS);
      await alignByHand(GROUPS[0], first);
      await alignByHand(GROUPS[1], second);
      const before = await Promise.all(GROUPS.map(rowsOf));
      await JOINS[join]();
      assert.equal((await setOf('cane')).id, (await setOf('notte')).id);
      assert.deepEqual(await Promise.all(GROUPS.map(rowsOf)), before);
      await code(...GROUPS);
      assert.deepEqual(await Promise.all(GROUPS.map(rowsOf)), before);
    }),
    { seed: 15, numRuns: 12 },
  );
});

test('pins and doubts that are sent together each build on the one before', async (t) => {
  const { call, ids, setOf } = await start(t, WORD_LIST);
  const pair = { a: { id: ids.perro }, b: { id: ids.cane } };
  const pin = (source, pinned) =>
    call('pairs.pin', { ...pair, quote: { a: 'el perro', b: 'il cane', source }, pinned });
  await Promise.all([pin('1', true), pin('2', true), pin('2', true), pin('3', true), pin('1', false)]);
  assert.deepEqual(
    (await call('pair.get', pair)).quotes.map(({ a, source }) => `${a} ${source}`),
    ['el perro 2', 'el perro 3'],
  );
  await Promise.all([1, 2, 3].map(() => call('words.doubt', { words: [ids.cane] })));
  assert.equal((await setOf('cane')).doubt, true);
});
