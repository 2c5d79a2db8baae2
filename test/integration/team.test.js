import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { basisOf } from '#core/lexicon/records.ts';
import { contentOf, groupsOf, wordsOf } from '../support/content.js';
import { commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { annotator } from '../support/team.js';

async function colleagues(t, kind, prepare = () => {}) {
  const ana = await annotator({ annotator: 'Ana' });
  t.after(ana.close);
  await prepare(ana);
  const bea = await ana.copy('Bea', kind);
  t.after(bea.close);
  const merge = async () => (await ana.call('project.merge', { files: [bea.file] }), ana.call('conflicts.list'));
  const keep = ({ table, id, field }, key) => ana.call('conflicts.resolve', { table, id, field, key });
  return { ana, bea, merge, keep };
}

const values = ({ sides }) => sides.map(({ annotator, value }) => `${annotator}: ${value}`);

test('notes and tags written in a blind copy conflict with those that it never saw, and both can be kept', async (t) => {
  const { ana, bea, merge, keep } = await colleagues(t, 'blind', (ana) =>
    ana.type('perro', { note: 'Iberian?', tags: 'substrate' }),
  );
  await bea.type('perro', { note: 'A call to dogs.', tags: 'expressive', ipa: 'ˈpero' });
  const conflicts = await merge();
  assert.deepEqual(conflicts.map(values).sort(), [
    ['Ana: Iberian?', 'Bea: A call to dogs.'],
    ['Ana: substrate', 'Bea: expressive'],
  ]);
  for (const conflict of conflicts) await keep(conflict, 'both');
  const expected = { note: 'Iberian?\n\nA call to dogs.', tags: ['substrate', 'expressive'], ipa: 'ˈpero' };
  assert.partialDeepStrictEqual(await wordsOf(ana, { search: 'perro' }), [expected]);

  await bea.call('project.merge', { files: [ana.file] });
  await bea.type('perro', { note: 'Agreed.' });
  assert.deepEqual(await merge(), [], 'once she has seen the note, she can replace it');
  for (let i = 0; i < 2; i++) await bea.call('history.undo');
  assert.doesNotMatch(JSON.stringify(contentOf(bea.file)), /Iberian/, 'undoing the merge makes her copy blind again');
});

test('what each wrote about the same group comes together, and a link across concepts is compared', async (t) => {
  const { ana, bea, merge, keep } = await colleagues(t, 'blind');
  const setOf = async (one, form) => (await wordsOf(one, { search: form }))[0].sets[0].id;
  const annotate = async (one, form, values) =>
    one.call('records.update', { changes: [{ table: 'cognateSet', id: await setOf(one, form), values }] });
  await ana.code('testa tête', 'capo cabeza cabeça cap');
  await annotate(ana, 'testa', { etymon: 'testa' });
  await bea.code('testa tête capo cabeza cabeça cap');
  await bea.split('capo cabeza cabeça cap');
  await bea.split('testa tête');
  await annotate(bea, 'testa', { note: 'First a pot.' });
  await bea.call('comments.add', { target: await setOf(bea, 'testa'), text: 'Slang?' });
  assert.deepEqual(await merge(), []);
  const id = await setOf(ana, 'testa');
  assert.partialDeepStrictEqual((await ana.call('set.get', { id })).set, { etymon: 'testa', note: 'First a pot.' });
  assert.partialDeepStrictEqual(await ana.call('comments.list', { target: id }), [{ text: 'Slang?', author: 'Bea' }]);
  assert.deepEqual(await groupsOf(ana), ['cabeza cabeça cap capo', 'testa tête']);
  assert.equal((await ana.call('team.agreement')).pairs[0].sets.f, 1);

  await ana.code('cane chien', 'perro');
  await bea.code('cane chien', 'perro');
  await bea.call('sets.merge', { sets: [await setOf(bea, 'testa'), await setOf(bea, 'perro')] });
  const conflicts = await merge();
  assert.ok(conflicts.some((conflict) => /Bea: .*\{perro; also testa, tête\}/.test(values(conflict).join('\n'))));
  for (const conflict of conflicts)
    await keep(conflict, conflict.sides.find(({ annotator }) => annotator === 'Bea').key);
  assert.deepEqual(await groupsOf(ana), await groupsOf(bea));
});

test('a new word that a colleague has coded follows its set through a merge of sets', async (t) => {
  const { ana, bea, merge } = await colleagues(t, 'full', (ana) => ana.code('testa tête', 'capo cap', 'cabeza cabeça'));
  await ana.code('testa tête', 'capo cap cabeza cabeça');
  const [word] = await bea.call('words.type', { words: [{ language: 'gl', form: 'cachola', concept: 'head' }] });
  await bea.call('sets.move', { words: [word], to: (await wordsOf(bea, { search: 'cabeza' }))[0].sets[0].id });
  assert.deepEqual([await merge(), await groupsOf(ana)], [[], ['cabeza cabeça cachola cap capo', 'testa tête']]);
});

test('keeping a coding brings back the etyma of sets that the other had merged', async (t) => {
  const { ana, bea, merge, keep } = await colleagues(t, 'full', async (ana) => {
    await ana.code('testa tête', 'capo cap', 'cabeza cabeça');
    const etyma = ['testa', 'caput', 'capitia'];
    const sets = contentOf(ana.file).cognateSet;
    await ana.call('records.update', {
      changes: sets.map(({ id }, i) => ({ table: 'cognateSet', id, values: { etymon: etyma[i] } })),
    });
  });
  await ana.split('tête');
  const before = contentOf(ana.file, ['cognateSet', 'member']);
  await bea.code('testa tête', 'capo cap cabeza cabeça');
  const [conflict] = await merge();
  await keep(conflict, conflict.sides[0].key);
  assert.deepEqual(contentOf(ana.file, ['cognateSet', 'member']), before);
});

test('a verdict that is changed after a merge moves the agreement, and a settled conflict does not', async (t) => {
  const { ana, bea, merge, keep } = await colleagues(t, 'blind');
  const pairs = [
    ['testa', 'tête'],
    ['cap', 'capo'],
    ['cane', 'perro'],
    ['testa', 'cap'],
  ];
  for (const [i, [a, b]] of pairs.entries()) {
    await ana.judge(a, b, { relation: i < 2 ? 'related' : 'unrelated' });
    await bea.judge(a, b, { relation: i < 3 ? 'related' : 'unrelated' });
  }
  const figures = async () => {
    const { pairs, relation } = await ana.call('team.agreement');
    return [pairs[0].relation.kappa, Number(relation.alpha.toFixed(3))];
  };
  const [conflict] = await merge();
  await keep(conflict, conflict.sides[1].key);
  assert.deepEqual(await figures(), [0.5, 0.533]);
  await ana.call('history.undo');
  await ana.judge('cane', 'perro', { relation: 'related' });
  assert.deepEqual(await figures(), [1, 1]);
});

test('each field of a pair keeps its own basis, also in a copy without history', async (t) => {
  const { call, close } = await startEngine({ sample: true });
  t.after(close);
  const words = { a: { language: 'es', form: 'largo' }, b: { language: 'pt', form: 'largo' } };
  await call('pairs.judge', { ...words, values: { relation: 'related', senseB: 'broad' } });
  const out = path.join(tempFolder(), 'copy.kinword');
  await call('project.copy', { out, kind: 'no-history' });
  const copy = await startEngine({ file: out });
  t.after(copy.close);
  for (const ask of [call, copy.call]) {
    const pair = await ask('pair.get', words);
    assert.deepEqual(
      ['relation', 'meaning', 'senseA', 'senseB'].map((field) => basisOf(pair, field)),
      ['', 'model', 'model', ''],
    );
  }
});

test('the command line previews a merge, refuses an unrelated project, and settles by name or as regrouped', async (t) => {
  const { ana, bea } = await colleagues(t, 'blind');
  await ana.code('cane chien', 'perro');
  await bea.code('cane chien perro');
  await ana.close();
  const { run, json } = commandLine();
  const before = fs.readFileSync(ana.file);
  assert.match(run('merge', ana.file, bea.file, '--preview').stdout, /work by Bea.*1 conflict to settle/s);
  const other = path.join(tempFolder(), 'other.kinword');
  json('new', other);
  json('import', 'lexicon', other, tempFile('list.tsv', 'language\tform\nFinnish\tkoira\n'));
  assert.match(run('merge', ana.file, other).stderr, /not a copy of your project/);
  assert.ok(before.equals(fs.readFileSync(ana.file)));

  assert.equal(json('merge', ana.file, bea.file).conflicts, 1);
  assert.match(
    run('list', ana.file, 'conflicts').stdout,
    /dog.*Ana: \{cane, chien\} \{perro\} \| Bea: \{cane, chien, perro\}/,
  );
  json('resolve', ana.file, '1', 'Bea');
  assert.equal(new Set(contentOf(ana.file).member.map(({ cognateSet }) => cognateSet)).size, 1);
  json('undo', ana.file);
  json('sets', 'move', ana.file, 'fr:chien', '--to', 'new');
  json('resolve', ana.file, '1', 'current');
  assert.partialDeepStrictEqual(json('info', ana.file), { sets: 3, conflicts: 0 });
});

test('keeping a word that a colleague deleted brings back its set, its loan and its place as a donor', async (t) => {
  const idOf = async (who, form) => (await wordsOf(who)).find((word) => word.form === form).id;
  const { ana, bea, merge, keep } = await colleagues(t, 'full', async (ana) => {
    const [perro, cane, chien] = [await idOf(ana, 'perro'), await idOf(ana, 'cane'), await idOf(ana, 'chien')];
    await ana.call('sets.code', { groups: [[perro, cane]] });
    await ana.call('borrowings.add', { words: [perro] });
    await ana.call('borrowings.add', { words: [chien], donorWord: perro });
  });
  await bea.call('records.remove', { table: 'word', ids: [await idOf(bea, 'perro')] });
  await ana.type('perro', { note: 'Iberian?' });
  const before = contentOf(ana.file, ['word', 'member', 'borrowing']);
  const [conflict] = await merge();
  await keep(conflict, conflict.sides.find(({ annotator }) => annotator === 'Ana').key);
  assert.deepEqual(await ana.call('conflicts.list'), []);
  assert.deepEqual(contentOf(ana.file, ['word', 'member', 'borrowing']), before);
});
