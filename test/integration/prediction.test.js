// Predicted words, proto-forms and sound changes, on a family whose sound laws are known.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { mean } from '#core/stats/basic.ts';
import { isAccepted } from '#core/comparison/wording.ts';
import { comparing } from '../support/comparison.js';
import { tempFile, tempFolder } from '../support/kinword.js';
import { lawfulFamily } from '../support/sound-laws.js';

const family = lawfulFamily();
const wordOf = (language, concept) => family.find((word) => word.language === language && word.concept === concept);

test('missing words are predicted, one is found under another meaning, and the rest can be elicited', async (t) => {
  const [moved, ...lost] = ['c0', 'c3', 'c7', 'c12', 'c15', 'c19'].map((concept) => wordOf('Cora', concept));
  const words = family
    .filter((word) => !lost.includes(word))
    .map((word) => (word === moved ? { ...word, concept: 'shifted', gold: 999 } : word));
  const { call, ids } = await comparing(t, { words });
  const predict = () => call('comparison.predict', { language: ids.Cora, witnesses: 4 });
  const rows = await predict();
  const rowOf = ({ concept }) => rows.find(({ set }) => set.concept === concept);
  for (const word of [moved, ...lost]) assert.equal(rowOf(word).segments, word.sounds.join(' '));
  assert.ok(mean(rows.map(({ confidence }) => confidence)) > 0.8);

  const { set, shifted } = rowOf(moved);
  const { sites } = await call('comparison.prediction', { set: set.id, language: ids.Cora });
  assert.ok(sites.filter(({ outcome }) => outcome).every(({ pattern }) => pattern.agreeing > 3));
  assert.deepEqual(
    shifted.map(({ concept, edits }) => [concept, edits]),
    [['shifted', 0]],
  );
  await call('sets.move', { words: [shifted[0].id], to: set.id });
  assert.equal((await predict()).length, rows.length - 1);

  const out = path.join(tempFolder(), 'elicit.tsv');
  await call('comparison.elicit', { language: ids.Cora, out });
  const first = fs.readFileSync(out, 'utf8').split('\n').slice(1, 6);
  assert.deepEqual(
    first.map((line) => line.split('\t').slice(0, 2).join()).sort(),
    lost.map(({ concept, sounds }) => `${concept},${sounds.join('')}`).sort(),
  );
});

test('a table is answered in order, however it was saved, and teaches nothing', async (t) => {
  const { call } = await comparing(t, { words: family });
  const answers = async (name, text) =>
    (await call('comparison.predictTable', { files: [tempFile(name, text)] })).map(
      ({ set, segments }) => `${set}: ${segments}`,
    );
  const wanted = ['1: f a k i s u', '1: p a tʃ i s u', '2: f a k i s u'];
  const rows = ['COGID,Ava,Bera,Cora,Dura', '1,p a k i s u,?,?,p a k i h u', '2,p a k i s u,?,m o m o,'];
  assert.deepEqual((await answers('a.tsv', rows.join('\n').replaceAll(',', '\t'))).slice(0, 2), wanted.slice(0, 2));
  const saved = `\uFEFFQuestions\r\n\r\n${rows.slice(0, 2).join('\r\n').toLowerCase().replaceAll(',', ';')}\r\n;;;;\r\n`;
  assert.deepEqual(await answers('b.csv', saved), wanted.slice(0, 2));
  assert.deepEqual(await answers('c.csv', 'Ava,Bera,Set\npakisu,?,2\npakisu,mumu,3'), wanted.slice(2));
  await assert.rejects(answers('d.csv', 'Set,Ava,Bera,Zulu\n1,pa,fa,?'), /no language "Zulu"/);
  await assert.rejects(answers('e.csv', 'Set,Ava,Bera\n1,pa,fa'), /no cell has a "\?"/);
});

test('proto-forms come from the directions of change, then from named sounds, then from accepted forms', async (t) => {
  const { call, ids, pattern } = await comparing(t, { words: family });
  const language = await call('comparison.proto', { language: 'Proto-Avan' });
  const propose = () => call('comparison.reconstruct', { language, witnesses: 5 });
  const truthOf = ({ set }) => wordOf('Ava', set.concept).etymon.join(' ');
  const unaided = await propose();
  assert.deepEqual([unaided.byPatterns, unaided.rows[0].confidence], [true, null]);
  assert.deepEqual(
    unaided.rows.map(({ segments }) => segments),
    unaided.rows.map(truthOf),
  );

  await call('comparison.name', { id: (await pattern('s s s h h')).id, protoSound: '*ʃ' });
  const { rows } = await propose();
  const named = (row) => truthOf(row).replaceAll('s', 'ʃ');
  assert.deepEqual(
    rows.map(({ segments }) => segments),
    rows.map(named),
  );
  const changes = async (daughter) =>
    (await call('comparison.changes', { language, daughter: ids[daughter] }))
      .filter(({ from, to }) => from !== to)
      .map(({ from, to, environment, isComputed }) => `${from}>${to} ${environment}${isComputed ? '?' : ''}`.trim());
  assert.deepEqual(await changes('Cora'), ['k>tʃ before front vowels?', 'ʃ>s']);

  const forms = rows.slice(0, 25).map(({ set, segments }) => ({ set: set.id, segments }));
  await call('comparison.acceptEtyma', { language, forms, bulk: true });
  assert.equal((await propose()).known, 0, 'nothing is learned from a bulk acceptance');
  await call('comparison.acceptEtyma', { language, forms });
  const { set } = await call('set.get', { id: forms[0].set });
  assert.deepEqual(
    [set.etymon, set.etymonLanguage, set.tags],
    [`*${forms[0].segments.replaceAll(' ', '')}`, 'Proto-Avan', []],
  );
  const learned = await propose();
  assert.deepEqual([learned.known, learned.byPatterns, learned.rows.length], [25, false, rows.length - 25]);
  assert.deepEqual(
    learned.rows.map(({ segments }) => segments),
    learned.rows.map(named),
  );
  await assert.rejects(call('comparison.acceptEtyma', { language, forms }), /has the etymon/);
});

/** Marks Proto-Avan, and gives a daughter's changes as text with their numbers of exceptions. */
async function withChanges(t, words) {
  const kinword = await comparing(t, { words });
  const language = await kinword.call('comparison.proto', { language: 'Proto-Avan' });
  const changes = async (daughter, sound) =>
    (await kinword.call('comparison.changes', { language, daughter: kinword.ids[daughter] }))
      .filter(({ from }) => from === sound)
      .map(({ to, environment, exceptions }) => [to, environment, exceptions.length]);
  return { ...kinword, language, changes };
}

test('a pattern that is split off and named is a sound change, not a list of exceptions', async (t) => {
  const words = lawfulFamily();
  const odd = words
    .filter(
      (own) =>
        own.language === 'Ava' &&
        own.sounds.includes('t') &&
        own.gold % 2 &&
        /^c(7|12|15|19|24|27|31|36|39|43)$/.test(own.concept),
    )
    .slice(0, 2);
  for (const word of odd) word.sounds = word.sounds.with(word.sounds.indexOf('t'), 'd');
  const { call, ids, pattern, changes } = await withChanges(t, words);
  const { id } = await pattern('t t t t θ');
  const named = await call('comparison.name', { id, protoSound: 't' });
  assert.deepEqual(await changes('Ava', 't'), [['t', '', 2]]);
  const part = await call('comparison.split', { id: named, language: ids.Ava, sound: 'd' });
  await call('comparison.name', { id: part, protoSound: 't' });
  assert.deepEqual(await changes('Ava', 't'), [
    ['d', 'under an unknown condition', 0],
    ['t', 'elsewhere', 0],
  ]);
});

test('a vowel that became a diphthong has both vowels in its change', async (t) => {
  const words = lawfulFamily().flatMap((word) => {
    if (word.language === 'Ava') return [word, { ...word, language: 'Proto-Avan' }];
    return word.language === 'Bera'
      ? { ...word, sounds: word.sounds.flatMap((own) => (own === 'o' ? ['u', 'o'] : own)) }
      : word;
  });
  const { changes } = await withChanges(t, words);
  assert.deepEqual(await changes('Bera', 'o'), [['uo', '', 0]]);
  assert.deepEqual(await changes('Bera', 'a'), [['a', '', 0]]);
});

test('a form that was accepted in bulk is told from the one that is proposed now', async (t) => {
  const { call, ids, pattern, language } = await withChanges(t, family);
  const daughters = [ids.Ava, ids.Bera, ids.Cora, ids.Dura];
  await call('comparison.proto', { language, daughters });
  const propose = async () => (await call('comparison.reconstruct', { language, witnesses: 4 })).rows;
  const forms = (await propose()).map(({ set, segments }) => ({ set: set.id, segments }));
  await call('comparison.acceptEtyma', { language, forms, bulk: true });
  assert.ok((await propose()).every(isAccepted));
  await call('comparison.name', { id: (await pattern('s s s h h')).id, protoSound: 'ʃ' });
  for (const row of await propose()) {
    assert.equal(isAccepted(row), !row.segments.includes('ʃ'));
    assert.deepEqual([row.witnesses, row.cognates.map((word) => word.language)], [4, daughters]);
  }
  const { rows } = await call('comparison.set', { id: forms[0].set });
  assert.equal(rows.find(({ word }) => !word.id).status, 'computed');
});
