// Patterns, the verdicts on them, and irregular words, on a family whose sound laws are known.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { UserError } from '#core/errors.ts';
import { comparing } from '../support/comparison.js';
import { presetRecipe } from '#core/reports/recipe.ts';
import { exportedText } from '../support/exported-text.js';
import { tempFile, tempFolder } from '../support/kinword.js';
import { lawfulFamily, reflexOf, tableOf } from '../support/sound-laws.js';

const [P, K, S, T] = ['p f p p p', 'k k k k k', 's s s h h', 't t t t θ'];
const state = async ({ patterns }) =>
  (await patterns()).map(({ reflexes, sites, exceptions, protoSound, note }) => [
    reflexes,
    sites,
    exceptions,
    protoSound,
    note,
  ]);

/** The family with a sporadic change in one word of Bera, and one word of Eska in the wrong set. */
function flawedFamily() {
  const words = lawfulFamily();
  const isShared = ({ concept }) => /^c(0|3|7|12|15|19|24|27|31)$/.test(concept);
  const sporadic = words.find((word) => word.language === 'Bera' && isShared(word) && word.sounds.includes('f'));
  sporadic.sounds = sporadic.sounds.with(sporadic.sounds.indexOf('f'), 'v');
  const miscoded = words.find(({ language, concept }) => language === 'Eska' && concept === 'c4');
  miscoded.gold--;
  return { words, sporadic: sporadic.sounds.join(''), miscoded: miscoded.sounds.join('') };
}

test('the sound laws are found with their condition, and nothing else is irregular', async (t) => {
  const { call, ids, patterns, pattern } = await comparing(t, { words: lawfulFamily() });
  const differing = (await patterns()).filter(({ reflexes }) => new Set(reflexes.split(' ')).size > 1);
  assert.deepEqual(differing.map(({ reflexes }) => reflexes).sort(), ['k k tʃ k k', P, 'r r r l r', S, T]);
  assert.equal((await pattern('k k tʃ k k')).environment, 'before front vowels');
  assert.equal((await call('comparison.patterns')).totals.regularity, 1);
  assert.deepEqual(await call('comparison.irregular'), { rows: [], total: 0 });

  const id = await call('comparison.merge', { ids: [(await pattern(K)).id, (await pattern('k k tʃ k k')).id] });
  const merged = (await patterns()).find((row) => row.id === id);
  assert.deepEqual(merged.conditioned, [{ language: ids.Cora, sound: 'tʃ', environment: 'before front vowels' }]);
  assert.equal(merged.exceptions, 0);
  assert.equal((await call('comparison.pattern', { id })).sites.length, merged.sites);
});

test('a miscoded word heads the queue, and each verdict updates the rest', async (t) => {
  const { words, sporadic, miscoded } = flawedFamily();
  const { call, pattern } = await comparing(t, { words });
  const queue = async () => (await call('comparison.irregular')).rows;
  const [first] = await queue();
  assert.equal(first.word.form, miscoded);
  await call('sets.move', { words: [first.word.id], from: first.set.id, to: first.better.id });

  const [{ word, set, deviations }, ...rest] = await queue();
  assert.deepEqual([word.form, deviations, rest], [sporadic, [{ sound: 'v', expected: 'f', explanation: null }], []]);
  const figures = async () => [
    (await queue()).length,
    (await pattern(P)).exceptions,
    (await call('comparison.set', { id: set.id })).regularity === 1,
  ];
  for (const verdict of [
    () => call('comparison.explain', { word: word.id, note: 'voicing' }),
    () => call('borrowings.add', { words: [word.id] }),
  ]) {
    assert.deepEqual(await figures(), [1, 1, false]);
    await verdict();
    assert.deepEqual(await figures(), [0, 0, true]);
    await call('history.undo');
  }
});

test('any verdicts on patterns lose no site, outlast a restart, and are undone exactly', async (t) => {
  const kinword = await comparing(t, { words: flawedFamily().words });
  const { call, patterns } = kinword;
  const VERDICTS = [
    ({ id }, other) => call('comparison.name', { id, protoSound: other.commonest }),
    ({ id }, other) => call('comparison.merge', { ids: [id, other.id] }),
    async ({ id }) => {
      const [{ environment, language, sound } = {}] = (await call('comparison.pattern', { id })).splits;
      return call('comparison.split', { id, environment, language, sound });
    },
    async ({ id }) =>
      call('comparison.split', { id, anchors: [(await call('comparison.pattern', { id })).sites[0].anchor] }),
    ({ id }) => call('comparison.reset', { id }),
  ];
  const covered = (rows) => rows.reduce((total, [, sites]) => total + sites, 0);
  const holds = async (steps) => {
    const before = await state(kinword);
    for (const [verdict, a, b] of steps) {
      const all = await patterns();
      const judged = [...all.filter(({ isJudged }) => isJudged), ...all];
      await VERDICTS[verdict](judged[a], judged[b]).catch((error) => assert.ok(error instanceof UserError, error));
      assert.equal(covered(await state(kinword)), covered(before));
    }
    const after = await state(kinword);
    await call('project.close');
    await call('project.open', { files: [kinword.file] });
    assert.deepEqual(await state(kinword), after);
    while (!(await call('project.info')).undo.startsWith('Import')) await call('history.undo');
    assert.deepEqual(await state(kinword), before);
  };
  const step = fc.tuple(fc.nat(VERDICTS.length - 1), fc.nat(3), fc.nat(8));
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 7 }), holds), {
    seed: 1,
    numRuns: 6,
    endOnFailure: true,
  });
});

test('colleagues’ verdicts merge, and two names for one pattern are a conflict', async (t) => {
  const { words, sporadic } = flawedFamily();
  const ana = await comparing(t, { words });
  const bo = await ana.copy('Bo');
  const name = async (who, reflexes, protoSound) =>
    who.call('comparison.name', { id: (await who.pattern(reflexes)).id, protoSound });
  await Promise.all([name(ana, P, '*p'), name(bo, P, 'p'), name(ana, S, 's'), name(bo, S, 'ʃ'), name(bo, T, 't')]);
  const [plain, palatal] = [(await ana.pattern(K)).id, (await ana.pattern('k k tʃ k k')).id];
  await ana.call('comparison.merge', { ids: [plain, palatal] });
  await bo.call('comparison.merge', { ids: [palatal, plain] });
  const { word } = (await bo.call('comparison.irregular')).rows.find((row) => row.word.form === sporadic);
  await bo.call('comparison.explain', { word: word.id, note: 'voicing' });

  assert.equal((await ana.call('project.merge', { files: [bo.file] })).conflicts, 1);
  const [p, t2] = [await ana.pattern(P), await ana.pattern(T)];
  assert.deepEqual([p.protoSound, p.exceptions, t2.protoSound], ['p', 0, 't']);
  assert.equal((await ana.patterns()).filter(({ reflexes }) => reflexes.startsWith('k k')).length, 1);
  await bo.call('project.merge', { files: [ana.file] });
  assert.deepEqual(await state(bo), await state(ana));

  const warnings = async () => {
    await ana.call('comparison.prepare');
    const { report } = await ana.call('reports.preview', { recipe: presetRecipe('comparative') });
    return report.blocks.filter(({ role }) => role === 'warning').map(({ content }) => content.join(''));
  };
  assert.equal((await ana.pattern(S)).protoSound, 's / ʃ');
  assert.match((await warnings()).join(), /has 1 unsettled conflict between/);
  for (const protoSound of ['s', 'ʃ']) {
    await name(ana, S, protoSound);
    assert.deepEqual([(await ana.pattern(S)).protoSound, await warnings()], [protoSound, []]);
    await ana.call('history.undo');
  }
});

test('two explanations of one word are one conflict, however many of its sounds are odd', async (t) => {
  const { words, miscoded } = flawedFamily();
  const ana = await comparing(t, { words });
  const bo = await ana.copy('Bo');
  const { word } = (await ana.call('comparison.irregular')).rows.find((row) => row.word.form === miscoded);
  await ana.call('comparison.explain', { word: word.id, note: 'taboo' });
  await bo.call('comparison.explain', { word: word.id, note: 'analogy' });
  assert.equal((await ana.call('project.merge', { files: [bo.file] })).conflicts, 1);
  const [{ table, id, field, sides }] = await ana.call('conflicts.list');
  await ana.call('conflicts.resolve', { table, id, field, key: sides.find(({ value }) => value === 'analogy').key });
  assert.deepEqual(await ana.call('conflicts.list'), []);

  await ana.call('comparison.prepare');
  const out = path.join(tempFolder(), 'appendix.xlsx');
  await ana.call('reports.export', { recipe: presetRecipe('comparative'), format: 'xlsx', out });
  assert.match(await exportedText(out), / for .*: analogy/);
  assert.doesNotMatch(await exportedText(out), /taboo/);
});

test('a name and a split stay with their pattern when its words are corrected and a language is added', async (t) => {
  const words = lawfulFamily();
  const { call, pattern, patterns } = await comparing(t, { words });
  const id = await call('comparison.name', { id: (await pattern(P)).id, protoSound: 'p' });
  const part = await call('comparison.split', { id, environment: 'initially' });
  const sizes = async () =>
    (await patterns()).filter(({ protoSound }) => protoSound === 'p').map((row) => [row.id, row.sites]);
  const before = await sizes();
  assert.deepEqual(before.map(([own]) => own).sort(), [id, part].sort());

  const added = words
    .filter(({ language }) => language === 'Ava')
    .map((word) => ({ ...word, language: 'Fula', sounds: reflexOf(word.etymon, 'Bera') }));
  await call('lexicon.import', { files: [tempFile('words.tsv', tableOf([...words, ...added]))] });
  assert.deepEqual(
    (await sizes()).map(([own]) => own),
    before.map(([own]) => own),
  );
  assert.equal(Object.keys((await patterns()).find((row) => row.id === id).sounds).length, 6);
});

test('two ways of writing a sound are one sound', async (t) => {
  const words = lawfulFamily().map((word, i) => ({
    ...word,
    sounds: word.sounds.map((sound) => (i % 3 ? sound : sound.replace('g', 'ɡ').replace('tʃ', 'ʧ'))),
  }));
  const { call, pattern } = await comparing(t, { words });
  assert.equal((await call('comparison.irregular')).total, 0);
  await call('comparison.name', { id: (await pattern('g g g g g')).id, protoSound: 'ɡ' });
  assert.equal((await pattern('g g g g g')).protoSound, 'g');
});
