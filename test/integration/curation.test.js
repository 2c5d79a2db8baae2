import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { contentOf, groupsOf, idsOf, WORD_LIST, wordsOf } from '../support/content.js';
import { commandLine, startEngine, tempFile, tempFolder } from '../support/kinword.js';

async function start(t, options) {
  const kinword = await startEngine(options);
  t.after(kinword.close);
  if (!options?.file) await kinword.call('lexicon.import', { files: [tempFile('list.tsv', WORD_LIST)] });
  const ids = await idsOf(kinword);
  return {
    ...kinword,
    ids,
    setOf: async (form) => (await kinword.call('word.get', { id: ids[form] })).word.sets[0]?.id,
    update: (table, id, values) => kinword.call('records.update', { changes: [{ table, id, values }] }),
    judge: (a, b, values) => kinword.call('pairs.judge', { a: { id: ids[a] }, b: { id: ids[b] }, values }),
    found: async (query) => (await wordsOf(kinword, query)).map(({ form }) => form),
  };
}

async function colleague(t, kinword, kind) {
  const out = path.join(tempFolder(), 'copy.kinword');
  await kinword.call('project.copy', { out, kind });
  return start(t, { file: out, annotator: 'Bea' });
}

test('etymon, notes, tags, sources and comments survive merging, splitting and emptying a set', async (t) => {
  const { call, ids, setOf, update } = await start(t);
  const [testa, cap] = [await setOf('testa'), await setOf('cap')];
  await update('cognateSet', testa, { etymon: 'testa', note: 'pot', tags: ['slang'], sources: ['rew[8682]'] });
  await update('cognateSet', cap, { etymon: 'caput', note: 'head', tags: ['body'] });
  await call('comments.add', { target: testa, text: 'Really?' }, 'Bea');
  await call('sets.merge', { sets: [cap, testa] });
  await call('sets.move', { words: [ids.testa], to: 'new' });
  await call('sets.move', { words: [ids.cap, ids.cabeza], to: 'none' });
  const { set, members } = await call('set.get', { id: cap });
  assert.deepEqual(
    [set.etymon, set.note, set.tags, set.sources, members],
    ['caput; testa', 'head\n\npot', ['body', 'slang'], ['rew[8682]'], []],
  );
  assert.deepEqual(
    (await call('comments.list', { target: cap })).map(({ author, text }) => [author, text]),
    [['Bea', 'Really?']],
  );
  assert.ok((await groupsOf({ call })).includes(''), 'the emptied set is still listed');
});

test('search ignores case and accents, covers every field, and follows the language’s own rules', async (t) => {
  const { call, ids, found, update, judge } = await start(t);
  await call('words.type', {
    words: [
      { id: ids.perro, note: 'Origen INCIERTO', gloss: 'hound' },
      { language: 'Turkish', form: 'Işık' },
      { language: 'Turkish', form: 'isik' },
      { language: 'Russian', form: 'ночь' },
    ],
  });
  await judge('testa', 'cap', { note: 'Ésta es rara' });
  for (const [search, forms] of [
    ['CAINE', ['câine']],
    ['βeθ', ['cabeza']],
    ['hound', ['perro']],
    ['incierto', ['perro']],
    ['dog', ['cane', 'câine', 'perro']],
    ['esta es', ['testa', 'cap']],
    ['noč', ['noche', 'ночь']],
    ['%', []],
    ['isik', ['Işık', 'isik']],
  ])
    assert.deepEqual(await found({ search }), forms, search);
  const turkish = (await call('project.info')).languages.find(({ tag }) => tag === 'tr');
  await update('language', turkish.id, { distinctive: true });
  assert.deepEqual([await found({ search: 'IŞIK' }), await found({ search: 'İSİK' })], [['Işık'], ['isik']]);
});

test('words sort by several columns and filter by state and date', async (t) => {
  const { call, ids, found } = await start(t);
  const sort = [
    { by: 'concept', descending: false },
    { by: 'form', descending: true },
  ];
  assert.deepEqual((await found({ sort })).slice(0, 4), ['perro', 'cane', 'câine', 'testa']);
  await new Promise((resolve) => setTimeout(resolve, 5));
  const since = Date.now();
  await call('words.doubt', { words: [ids.cabeza], doubt: true });
  await call('sets.move', { words: [ids.perro], to: 'none' });
  await call('borrowings.add', { words: [ids.cap], donorWord: ids.testa });
  assert.deepEqual(
    [await found({ state: 'doubtful' }), await found({ state: 'uncoded' }), await found({ state: 'borrowed' })],
    [['cabeza'], ['perro'], ['cap']],
  );
  assert.deepEqual(await found({ since }), ['perro', 'cap', 'cabeza']);
});

test('the offered grouping uses spelling tables and affixes, and remembers “not cognate”', async (t) => {
  const { call, update } = await start(t);
  const [a, b] = await call('words.type', {
    words: [
      ['Swahili', "mung'ombe"],
      ['Other', 'ŋombe'],
    ].map(([language, form]) => ({ language, form, concept: 'cow' })),
  });
  const swahili = (await call('project.info')).languages.find(({ name }) => name === 'Swahili');
  await update('language', swahili.id, { orthography: [["ng'", 'ŋ']], affixes: ['mu-'] });
  const coding = async () =>
    (await call('concept.coding', { id: (await call('concepts.list')).at(-1).id })).groups.map(({ alignment }) =>
      alignment.map((row) => row.join('')),
    );
  assert.deepEqual(await coding(), [['ŋombe', 'ŋombe']]);
  await call('pairs.judge', { a: { id: a }, b: { id: b }, values: { relation: 'unrelated' } });
  assert.deepEqual(await coding(), [['ŋombe'], ['ŋombe']]);
});

test('a word joins several sets by morpheme, and doublets count once', async (t) => {
  const { call, ids, setOf } = await start(t);
  const [compound, doublet] = await call('words.type', {
    words: [
      { language: 'it', form: 'mezzanotte', ipa: 'mɛddza+nɔtte' },
      { language: 'ro', form: 'nopte' },
    ],
  });
  const set = await setOf('notte');
  await call('sets.join', { word: compound, set: 'new', morpheme: 1 });
  await call('sets.join', { word: compound, set, morpheme: 2 });
  await call('sets.move', { words: [doublet], to: set });
  const detail = await call('set.get', { id: set });
  assert.deepEqual(
    [detail.members.length, detail.languages, detail.alignment[3].filter((sound) => sound !== '-').join('')],
    [5, 3, 'nɔtte'],
  );
  const [a, b] = [
    (await call('word.get', { id: ids.noapte })).word.language,
    (await call('word.get', { id: ids.notte })).word.language,
  ];
  const { pairs } = await call('sounds.correspondences', { a, b });
  assert.equal(pairs.find((pair) => pair.a === 'n' && pair.b === 'n').uses.length, 2);
});

test('the review queue puts frequent words first and drops what has been judged', async (t) => {
  const { call, judge } = await start(t);
  await call('corpus.import', {
    name: 'c',
    files: [
      tempFile('it.txt', 'Un cane.\nDue cani.\nLa notte.'),
      tempFile('ro.txt', 'Un câine.\nDoi câini.\nNoaptea.'),
    ],
  });
  const [a, b] = (await call('project.info')).languages.map(({ id }) => id);
  const queue = async (which) =>
    (await call('pairs.queue', { a, b, corpus: 'c', queue: which })).items.map((item) => [item.a.form, item.frequency]);
  assert.deepEqual(await queue('unjudged'), [
    ['cane', 4],
    ['notte', 2],
  ]);
  await judge('cane', 'câine', { relation: 'unsure' });
  assert.deepEqual([await queue('unjudged'), await queue('doubtful')], [[['notte', 2]], [['cane', 4]]]);
});

test('history says who did what, and undo works after a restart', async (t) => {
  const first = await start(t);
  await first.call('sets.merge', { sets: [await first.setOf('cane'), await first.setOf('perro')] }, 'Bea');
  await first.close();
  const { call, ids } = await start(t, { file: first.file });
  assert.equal(await call('history.undo'), 'Merge 2 sets');
  const history = await call('history.of', { table: 'word', id: ids.perro });
  assert.deepEqual(
    history.map(({ annotator, label, undone }) => [annotator, label, undone]),
    [
      ['Bea', 'Merge 2 sets', true],
      ['Ana', 'Import list.tsv', false],
    ],
  );
  await call('history.undo');
  assert.equal(contentOf(first.file).word.length, 0);
  await assert.rejects(call('languages.add', { name: 'x' }, ''), /name first/);
});

test('a blind copy hides the coding; merged back, it gives conflicts and agreement', async (t) => {
  const ana = await start(t);
  await ana.call('words.type', { words: [{ id: ana.ids.cap, note: 'from caput' }] });
  for (const [a, b, relation] of [
    ['notte', 'noche', 'related'],
    ['cane', 'perro', 'unrelated'],
    ['testa', 'cap', 'unrelated'],
    ['cap', 'cabeza', 'related'],
  ])
    await ana.judge(a, b, { relation });
  const bea = await colleague(t, ana, 'blind');
  assert.deepEqual(await groupsOf(bea), []);
  assert.doesNotMatch(fs.readFileSync(bea.file, 'latin1'), /caput|unrelated/);
  const groups = [['notte', 'noapte', 'noche'], ['cane', 'câine', 'perro'], ['testa'], ['cap', 'cabeza']];
  await bea.call('sets.code', { groups: groups.map((forms) => forms.map((form) => bea.ids[form])) });
  for (const [a, b, relation] of [
    ['notte', 'noche', 'related'],
    ['cane', 'perro', 'related'],
    ['testa', 'cap', 'unrelated'],
    ['cap', 'cabeza', 'related'],
  ])
    await bea.judge(a, b, { relation });

  await ana.call('project.merge', { files: [bea.file] });
  assert.equal((await ana.call('project.merge', { files: [bea.file] })).added, 0);
  assert.equal((await wordsOf(ana, { search: 'caput' })).length, 1);
  const conflicts = await ana.call('conflicts.list');
  assert.ok(conflicts.every(({ subject }) => /perro|dog/.test(subject)));
  const verdict = conflicts.find(({ table }) => table === 'pair');
  assert.deepEqual(
    verdict.sides.map(({ annotator, value }) => [annotator, value]),
    [
      ['Ana', 'unrelated'],
      ['Bea', 'related'],
    ],
  );
  for (const { table, id, field, sides } of conflicts)
    await ana.call('conflicts.resolve', { table, id, field, key: sides[1].key });
  assert.deepEqual([await ana.call('conflicts.list'), await groupsOf(ana)], [[], await groupsOf(bea)]);

  const [pair] = (await ana.call('team.agreement')).pairs;
  // They agree on 3 of 4, where chance gives one half; in one group of three, 5 of 9 pairs of words agree.
  assert.deepEqual(pair.relation, { kappa: 0.5, n: 4 });
  assert.ok(Math.abs(pair.sets.precision - (6 + 5 / 3) / 9) < 1e-12);
});

test('deleting a word that a colleague has since linked is a conflict, and it stays deleted until then', async (t) => {
  const ana = await start(t);
  const bea = await colleague(t, ana, 'full');
  await ana.call('records.remove', { table: 'word', ids: [ana.ids.perro] });
  await bea.judge('perro', 'cane', { relation: 'unrelated' });
  assert.equal((await ana.call('project.merge', { files: [bea.file] })).conflicts, 1);
  assert.deepEqual(await ana.found({ search: 'perro' }), []);
  const [{ table, id, field }] = await ana.call('conflicts.list');
  await ana.call('conflicts.resolve', { table, id, field, key: 'keep' });
  assert.deepEqual([await ana.found({ search: 'perro' }), await ana.call('conflicts.list')], [['perro'], []]);
});

test('a copy without history has today’s content and none of the old text', async (t) => {
  const ana = await start(t);
  await ana.call('words.type', { words: [{ id: ana.ids.cap, note: 'embarrassing' }] });
  await ana.call('words.type', { words: [{ id: ana.ids.cap, note: 'better' }] });
  await ana.call('records.remove', { table: 'word', ids: [ana.ids.perro] });
  const copy = await colleague(t, ana, 'no-history');
  assert.deepEqual(contentOf(copy.file), contentOf(ana.file));
  assert.doesNotMatch(fs.readFileSync(copy.file, 'latin1'), /embarrassing|perro/);
  assert.equal(await copy.call('history.undo'), null);
});

test('the command line curates too, and fails with one line', () => {
  const { run, json } = commandLine();
  json('new', 'p.kinword');
  json('import', 'lexicon', 'p.kinword', tempFile('list.tsv', WORD_LIST));
  json('sets', 'move', 'p.kinword', 'spa:perro', '--to', 'Italian:cane', '--doubt');
  json('edit', 'p.kinword', 'set', 'it:cane', 'etymon=canis', 'tags=animal; farm');
  json('judge', 'p.kinword', 'ro:cap', 'it:capo', 'accept', 'partial', '--sense-b', 'boss');
  const [set] = json('list', 'p.kinword', 'sets', '--search', 'canis').sets;
  assert.deepEqual(
    [set.tags, set.words.map(({ form }) => form)],
    [
      ['animal', 'farm'],
      ['cane', 'câine', 'perro'],
    ],
  );
  const [found] = json('list', 'p.kinword', 'cases').cases;
  assert.equal(found[found.a === 'capo' ? 'senseA' : 'senseB'], 'boss');
  assert.equal(json('undo', 'p.kinword').step, 'Judge a pair');
  assert.deepEqual(json('list', 'p.kinword', 'words', '--search', 'capo').words, []);
  const { status, stdout, stderr } = run('new', 'p.kinword', '--json');
  assert.deepEqual(
    [status, stdout, stderr],
    [1, '', 'kinword: p.kinword: this is a project, and it was left as it is. Choose another name.\n'],
  );
});
