import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { LEXICON_TABLES } from '../../core/lexicon/records.ts';
import { readDictionary, readDictionarySenses } from '../../db/imported/contents.ts';
import { ImportedData } from '../../db/imported/store.ts';
import { contentOf, groupsOf, idsOf, WORD_LIST, wordsOf } from '../support/content.js';
import { root, startEngine, tempFile, tempFolder } from '../support/kinword.js';

const edition = (name) => path.join(root, 'test/fixtures/lexicons', `${name}.csv`);
const sentences = ({ differences }) => differences.map(({ sentence }) => sentence);

async function start(t) {
  const kinword = await startEngine();
  t.after(kinword.close);
  const load = (file, request) => kinword.call('lexicon.import', { files: [file], ...request });
  const type = (text, request) => load(tempFile('list.tsv', text), request);
  return { ...kinword, load, type, content: () => contentOf(kinword.file, LEXICON_TABLES) };
}

test('later editions of a list keep its mapping, its coding and its deletions', async (t) => {
  const kinword = await start(t);
  const { call, load, content } = kinword;
  const { files } = await call('lexicon.preview', { files: [edition('romance')] });
  const { mapping } = files[0].table;
  mapping.columns[4].language = 'Portuguese';
  mapping.columns[6].role = 'ignore';
  await load(edition('romance'), { options: { mapping } });
  const ids = await idsOf(kinword);
  await call('sets.code', { groups: [['notte', 'noche', 'noite', 'nuit'].map((form) => ids[form])] });
  const coded = content();
  assert.deepEqual((await load(edition('romance'))).differences, []);
  assert.deepEqual(content(), coded);

  const inserted = await call('lexicon.preview', { files: [edition('romance-insert')] });
  assert.deepEqual([inserted.words, sentences(inserted)], [4, ['Spanish lehce is spelt “leche” in the file.']]);

  const untaken = await call('lexicon.preview', { files: [edition('romance-v2')] });
  assert.deepEqual(sentences(untaken).sort(), [
    'French oiel is spelt “œil” in the file.',
    'Portuguese cão is no longer in the file. It stays in the project.',
    'Spanish lehce is spelt “leche” in the file.',
    'The concept “nigth” is called “night” in the file.',
  ]);
  assert.equal((await load(edition('romance-v2'), { correct: true })).words, 1);
  assert.deepEqual(
    (await wordsOf(kinword, { search: 'notte' })).map(({ conceptName }) => conceptName),
    ['night', 'midnight'],
  );
  assert.deepEqual([await groupsOf(kinword), content().concept.length], [['noche noite notte nuit'], 14]);

  assert.equal((await call('backups.list'))[0].reason, 'before-import');

  await call('records.remove', { table: 'word', ids: [ids.lehce, ids.fuego] });
  const deleted = content();
  await load(edition('romance-v2'));
  await load(tempFile('romance.csv', fs.readFileSync(edition('romance-v2'), 'utf8').replace('fuego', 'fuégo')));
  assert.deepEqual(content(), deleted);
  assert.equal((await load(edition('romance-v2'), { restore: true })).words, 2);
});

test('a language whose heading is put right is renamed, and a neighbouring dialect is no such thing', async (t) => {
  const kinword = await start(t);
  await kinword.load(edition('romance'));
  const summary = await kinword.load(edition('romance-insert'), { correct: true });
  assert.ok(sentences(summary).includes('The language “Portugese” is called “Portuguese” in the file.'));
  assert.deepEqual([summary.words, kinword.content().language.length], [5, 5]);
  const dialect = (name, last) =>
    kinword.load(tempFile(`${name}.csv`, `Gloss,Form\ndog,kuri\nsun,laa\nfire,${last}`), {
      options: { languages: [name] },
    });
  await dialect('North', 'afi');
  await dialect('South', 'ahi');
  assert.equal(kinword.content().language.length, 7);
  await assert.rejects(
    kinword.load(tempFile('East.csv', 'Gloss,Form\ndog,kuri\nsun,laa\nfire,api')),
    /name them with --languages/,
  );
});

test('changed cognate codes are listed and applied, but never over a hand’s work unasked', async (t) => {
  const kinword = await start(t);
  const recode = (codes) => WORD_LIST.replace(/\t\d$/gm, () => `\t${codes.shift()}`);
  await kinword.type(WORD_LIST);
  assert.deepEqual((await kinword.type(recode([5, 5, 5, 1, 1, 2, 3, 4, 4]))).differences, []);

  const changed = recode([1, 1, 1, 2, 2, 2, 4, 5, 0]);
  assert.deepEqual(sentences(await kinword.type(changed)), [
    'Spanish perro is with cane and câine in the file, and in a set of its own here.',
    'Spanish cabeza is in no set in the file, and with cap here.',
  ]);
  await kinword.type(changed, { correct: true });
  assert.deepEqual(await groupsOf(kinword), ['cane câine perro', 'cap', 'noapte noche notte', 'testa']);
  await kinword.type(WORD_LIST, { correct: true });
  assert.deepEqual(await groupsOf(kinword), ['cabeza cap', 'cane câine', 'noapte noche notte', 'perro', 'testa']);

  const ids = await idsOf(kinword);
  await kinword.call('sets.move', { words: [ids.noche], to: 'new' });
  await kinword.call('words.type', { words: [{ id: ids.cap, ipa: 'kɑp' }] });
  assert.deepEqual((await kinword.type(WORD_LIST)).differences, []);
  const disputed = recode([1, 1, 3, 2, 2, 3, 4, 5, 5]).replace('kap', 'kapu');
  const { differences, corrected } = await kinword.type(disputed, { correct: true });
  assert.deepEqual([corrected, differences.map(({ byHand }) => byHand)], [0, [true, true]]);
  assert.equal(
    differences[0].sentence,
    'Romanian cap: the transcription is “kapu” in the file, and “kɑp” here. That was changed here by hand.',
  );
  await kinword.type(disputed, { correct: differences.map(({ key }) => key) });
  assert.ok((await groupsOf(kinword)).includes('noche perro'));
  await kinword.call('history.undo');
  assert.ok((await groupsOf(kinword)).includes('noche'));
});

test('a changed remark on a row, a moved word and a changed verdict each read as one sentence', async (t) => {
  const { type } = await start(t);
  const list =
    'Gloss\tItalian\tSpanish\tChecked by\ndog\tcane\tperro\tMB\nsun\tsole\tsol\tMB\nday\tgiorno\tdía, luz\tJS\nlight\tluce\t\tJS\n';
  await type(list);
  assert.deepEqual(
    sentences(await type(list.replace('perro\tMB', 'perro\tJS').replace(', luz', '').replace('luce\t', 'luce\tluz'))),
    [
      'The concept “dog”: the column “Checked by” is “JS” in the file, and “MB” here.',
      'Spanish luz: the concept is “light” in the file, and “day” here.',
    ],
  );
  const pairs = 'fr\tro\tfalse friend\nrester\trest\t0\nnuit\tnoapte\t0\n';
  await type(pairs);
  assert.deepEqual(sentences(await type(pairs.replace('rest\t0', 'rest\t1'))), [
    'French rester and Romanian rest: the verdict on meaning is “false-friend” in the file, and “equivalent” here.',
  ]);
});

test('one’s own export, imported again, duplicates nothing', async (t) => {
  const kinword = await start(t);
  const { call } = kinword;
  await kinword.type(WORD_LIST);
  const typed = [
    ['Italian', 'sera', 'evening'],
    ['Spanish', 'tarde', ''],
    ['Ga', 'gbee', 'dog'],
  ];
  await call('words.type', { words: typed.map(([language, form, gloss]) => ({ language, form, gloss })) });
  const ids = await idsOf(kinword);
  await call('sets.move', { words: [ids.noche], to: 'new' });
  await call('sets.code', { groups: [[ids.testa, ids.cap, ids.cabeza]] });
  await call('words.type', { words: [{ id: ids.cane, form: 'cagna' }] });
  await call('borrowings.add', { words: [ids.perro], donorWord: ids.cane });
  await call('borrowings.add', { words: [ids.testa], donorLanguage: 'Latin' });
  const before = kinword.content();
  for (const [format, name] of Object.entries({
    edictor: 'x.tsv',
    csv: 'x.csv',
    xlsx: 'x.xlsx',
    cldf: 'x',
    lift: 'x.lift',
  })) {
    const out = path.join(tempFolder(), name);
    await call('lexicon.export', { format, out });
    const { differences } = await kinword.load(out);
    const { member, ...rest } = kinword.content();
    const places = (members) => members.map(({ id, cognateSet }) => [id, cognateSet]);
    assert.deepEqual(
      [differences, { ...rest, member: places(member) }],
      [[], { ...before, member: places(before.member) }],
      format,
    );
  }
});

test('a project that the released version made finds its languages again', async (t) => {
  const kinword = await start(t);
  // It read Ga as Irish, and in the window it knew no tag for Sardinian.
  await kinword.type('Language\tConcept\tForm\nga\tdog\tgbee\nLimbu\tdog\tkocho\n');
  const sardinian = await kinword.call('languages.add', { name: 'Sardu' });
  await kinword.call('records.update', {
    changes: [{ table: 'language', id: sardinian, values: { name: 'Sardinian', tag: '' } }],
  });
  const summary = await kinword.type(
    'Language\tConcept\tForm\nGa\tdog\tgbee\nLimbu\tdog\tkocho\nSardinian\tdog\tcane\n',
  );
  assert.deepEqual([summary.words, sentences(summary)], [1, ['The language “Irish” is called “Ga” in the file.']]);
  assert.equal(kinword.content().language.length, 3);
});

test('an extract of Wiktionary becomes a dictionary with its senses, once', async (t) => {
  const { load, call, home } = await start(t);
  const entry = { word: 'Año', pos: 'noun', lang: 'Spanish', lang_code: 'es', senses: [{ glosses: ['year'] }] };
  const file = tempFile('kaikki.jsonl', JSON.stringify(entry));
  const [first, again] = [await load(file, { as: 'dictionary' }), await load(file, { as: 'dictionary' })];
  assert.deepEqual([first.entries, first.words, first.languages, again.entries], [1, 0, ['es', 'en'], 0]);
  const [{ hash }] = await call('resources.list');
  const data = new ImportedData(home);
  assert.deepEqual(
    [readDictionary(data, hash), readDictionarySenses(data, hash)[0].senses],
    [[['año', 'year']], [{ gloss: 'year' }]],
  );
});

test('a word that is in the right set by the wrong morpheme is moved, not doubled', async (t) => {
  const { type, content } = await start(t);
  const list = (codes) => `ID\tDOCULECT\tCONCEPT\tTOKENS\tCOGIDS\n1\tA\tsun\tt a + m o\t${codes}\n2\tB\tsun\tm o\t8\n`;
  await type(list('8 0'));
  assert.deepEqual(sentences(await type(list('0 8'), { correct: true })), [
    'A ta+mo is with mo by its morpheme 2 in the file, and by its morpheme 1 here.',
  ]);
  assert.deepEqual(
    content()
      .member.map(({ morpheme }) => morpheme)
      .sort(),
    [1, 2],
  );
});

test('after any recoding of a file, correcting all gives exactly the file’s sets, and a second import nothing', async (t) => {
  const kinword = await start(t);
  const places = ['dog', 'sun'].flatMap((concept) => ['A', 'B', 'C', 'D'].map((language) => [language, concept]));
  const codings = await fc.sample(fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 8, maxLength: 8 }), {
    seed: 15,
    numRuns: Number(process.env.RUNS ?? 12),
  });
  for (const coding of codings.filter((codes) => codes.some(Boolean))) {
    const words = places.map(([language, concept], i) => ({
      language,
      concept,
      form: concept + language,
      code: coding[i] && coding[i] + (i < 4 ? 10 : 20),
    }));
    const text = [
      'ID\tDOCULECT\tCONCEPT\tFORM\tCOGID',
      ...words.map((word, i) => [i + 1, ...Object.values(word)].join('\t')),
    ].join('\n');
    await kinword.type(text, { correct: true });
    const sets = Map.groupBy(
      words.filter(({ code }) => code),
      ({ code }) => code,
    );
    assert.deepEqual(
      await groupsOf(kinword),
      [...sets.values()].map((own) => own.map(({ form }) => form).join(' ')).sort(),
    );
    const { differences, links } = await kinword.call('lexicon.preview', { files: [tempFile('list.tsv', text)] });
    assert.deepEqual([differences, links], [[], 0]);
  }
});

test('an edition takes back its own loans, doubts and notes, and none that came from elsewhere', async (t) => {
  const kinword = await start(t);
  const list = (name, ...rows) =>
    ['language\tconcept\tform\tcogid\tloan\tnote', ...rows.map((row) => `${name}\t${row.replaceAll('|', '\t')}`)].join(
      '\n',
    );
  const kept = ['eye|mata|1||', 'ear|taringa|2||', 'two|rua|3||'];
  await kinword.type(list('Maori', ...kept, 'horse|hoiho|4|yes|new', 'bird|manu|5?||'));
  const [mata] = await wordsOf(kinword);
  await kinword.call('borrowings.add', { words: [mata.id] });
  const second = list('Māori', ...kept, 'horse|hoiho|4|no|', 'bird|manu|5||');
  const { differences } = await kinword.type(second, { correct: true });
  assert.deepEqual(differences.map(({ field }) => field).sort(), ['doubt', 'loan', 'name', 'note']);
  const words = await wordsOf(kinword);
  assert.deepEqual(
    words.filter(({ borrowed, note, sets }) => borrowed || note || sets[0].doubt).map(({ form }) => form),
    ['mata'],
  );
  assert.deepEqual(sentences(await kinword.type(second)), []);
});

test('a word that is given another code in an export leaves its etymon behind', async (t) => {
  const kinword = await start(t);
  const rows = [
    'to|ear|telinga|1|*talinga',
    'sm|ear|taliga|1|*talinga',
    'ty|ear|taria|1|*talinga',
    'haw|ear|pepeiao|2|',
    'to|house|fale|3|*fale',
    'ty|house|fare|3|*fale',
  ];
  await kinword.type(['language|concept|form|cogid|etymon', ...rows].join('\n').replaceAll('|', '\t'));
  const out = path.join(tempFolder(), 'out.tsv');
  await kinword.call('lexicon.export', { format: 'edictor', out });
  const lines = fs
    .readFileSync(out, 'utf8')
    .split('\n')
    .map((line) => line.split('\t'));
  const at = lines.find(([id]) => id === 'ID').indexOf('COGID');
  const rowOf = (form) => lines.find((cells) => cells.includes(form));
  [rowOf('taria')[at], rowOf('taliga')[at], rowOf('fare')[at]] = [rowOf('pepeiao')[at], rowOf('pepeiao')[at], '9'];
  fs.writeFileSync(out, lines.map((cells) => cells.join('\t')).join('\n'));
  await kinword.load(out, { correct: true });
  const labels = (await wordsOf(kinword)).map(({ sets }) => sets[0].label);
  assert.deepEqual(
    labels.map((label) => (label.startsWith('*') ? label : '')),
    ['*talinga', '', '', '', '*fale', ''],
  );
});
