import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formsInCell } from '#core/formats/table/cells.ts';
import { styleOf } from '#core/formats/table/cell-style.ts';
import { readText } from '../support/tables.js';

const WORDS = [
  ['night', 'noctem', 'noche', 'notte', 'nuit'],
  ['milk', 'lactem', 'leche', 'latte', 'lait'],
  ['eight', 'octo', 'ocho', 'otto', 'huit'],
  ['water', 'aquam', 'agua', 'acqua', 'eau'],
];
const table = (header, row) => [header.split(','), ...WORDS.flatMap(row)];
const TAGS = ['es', 'it', 'fr'];

const TABLES = {
  pairs: table('es,it', ([, , es, it]) => [[es, it]]),
  'pairs with named columns': table('word_es,word_it', ([, , es, it]) => [[es, it]]),
  'pairs with suffixed columns': table('es_word,it_word', ([, , es, it]) => [[es, it]]),
  'pairs with meanings': table('Spanish,Meaning,Italian,Meaning', ([gloss, , es, it]) => [[es, gloss, it, gloss]]),
  'pairs with one meaning': table('es,it,gloss', ([gloss, , es, it]) => [[es, it, gloss]]),
  'pairs with their languages': table('word1,lang1,word2,lang2', ([, , es, it]) => [[es, 'es', it, 'it']]),
  'pairs with etyma': table('word_es,word_it,etymon', ([, latin, es, it]) => [[es, it, latin]]),
  sets: table('Latin etymon,ES,IT,FR', (row) => [row.slice(1)]),
  'sets without etyma': table('Spanish,Italian,French', (row) => [row.slice(2)]),
  concepts: table('Concept,Spanish,Italian,French', ([concept, , ...forms]) => [[concept, ...forms]]),
  dialects: table('Gloss,Upper valley,Lower valley,Coast', ([concept, , ...forms]) => [[concept, ...forms]]),
  words: table('Language,Concept,Form,COGID', ([concept, , ...forms], n) =>
    forms.map((form, i) => [TAGS[i], concept, form, String(n + 1)]),
  ),
  'languages in rows': [
    ['Language', ...WORDS.map(([concept]) => concept)],
    ...['Spanish', 'Italian', 'French'].map((name, i) => [name, ...WORDS.map((row) => row[i + 2])]),
  ],
};

const before = (header, cell) => (rows) => rows.map((row, i) => [i ? cell(i) : header, ...row]);
const after = (header, cell) => (rows) => rows.map((row, i) => [...row, i ? cell(i) : header]);
const NUMBERED = {
  'the index of pandas': before('', (i) => i - 1),
  'the index of pandas, saved twice': before('Unnamed: 0', (i) => i - 1),
  'the row names of R': before('X', (i) => i),
  'numbered rows': before('No.', (i) => i),
  'rows numbered by Nr': before('Nr', (i) => i),
  IDs: before('ID', (i) => i),
};
const ANNOTATED = {
  sources: after('Source', (i) => ['REW', 'DÉRom'][i % 2]),
  'a source language': after('source_language', () => 'lat'),
  notes: after('Notes', (i) => (i % 2 ? 'checked' : '')),
  'parts of speech': after('POS', (i) => ['noun', 'num'][i % 2]),
  'word classes': after('Part of speech', (i) => ['noun', 'numeral'][i % 2]),
  pages: after('Page', (i) => 100 + 7 * i),
  frequencies: after('Frequency', (i) => 1000 - 31 * i),
  'semantic fields': after('Semantic field', (i) => ['time', 'food', 'quantity', 'nature'][i % 4]),
  annotators: after('Annotator', (i) => ['Ana', 'Bea'][i % 2]),
};

function read(rows, hints) {
  const { draft, questions } = readText(rows.map((row) => row.join(',')).join('\n'), hints);
  assert.deepEqual(questions, []);
  return {
    words: draft.words.map(({ language, form, concept }) => `${language.name} ${form} ${concept?.name}`).sort(),
    links: [draft.sets.length, draft.members.length, draft.pairs.length, draft.pairs.some((pair) => 'score' in pair)],
  };
}

for (const [layout, rows] of Object.entries(TABLES))
  test(`a table of ${layout} reads the same with the columns that people add`, () => {
    const clean = read(rows);
    assert.equal(clean.words.length, layout.startsWith('pairs') ? 8 : 12);
    assert.equal(clean.links[2], layout.startsWith('pairs') && !layout.endsWith('etyma') ? 4 : 0);
    if (layout !== 'dialects') assert.ok(clean.words.every((word) => /^(Spanish|Italian|French) /.test(word)));
    const additions = { ...NUMBERED, ...(layout !== 'languages in rows' && ANNOTATED) };
    for (const [name, add] of Object.entries(additions)) assert.deepEqual(read(add(rows)), clean, name);
  });

test('English names the concepts of a list, unless the other words are its relatives', () => {
  const rows = (text) => text.split(' ').map((row) => row.split(','));
  const bantu = read(rows('English,Swahili,Zulu person,mtu,umuntu dog,mbwa,inja fire,moto,umlilo'));
  assert.deepEqual([bantu.words[0], bantu.words.length, bantu.links[0]], ['Swahili mbwa dog', 6, 0]);
  const germanic = read(rows('English,German,Dutch hound,Hund,hond water,Wasser,water night,Nacht,nacht'));
  assert.deepEqual([germanic.words.length, germanic.links[0]], [9, 3]);
});

test('a list that is said to link words does so, though it looks like one by concept', () => {
  const rows = table('Meaning,Spanish,Italian', ([gloss, , es, it]) => [[gloss, es, it]]);
  assert.deepEqual([read(rows).links[2], read(rows, { linking: true }).links[2]], [0, 4]);
});

test('a label that is written once for a group of rows holds for all of them', () => {
  const onceEach = (rows) => rows.map((row, i) => (row[0] === rows[i - 1]?.[0] ? ['', ...row.slice(1)] : row));
  const each = (header, row) =>
    table(header, ([concept, latin, ...forms]) => forms.map((form, i) => row({ concept, latin, form, tag: TAGS[i] })));
  const byLanguage = each('Language,Concept,Form', ({ tag, concept, form }) => [tag, concept, form]);
  for (const rows of [
    each('Concept,Language,Form,Cognate set', ({ concept, tag, form }) => [concept, tag, form, 'A']),
    each('Etymon,Language,Form', ({ latin, tag, form }) => [latin, tag, form]),
    [byLanguage[0], ...byLanguage.slice(1).sort()],
  ])
    assert.deepEqual(read(onceEach(rows)), read(rows));
  const incomplete = each('Concept,Language,Form', ({ concept, tag, form }) => [
    tag === 'fr' ? '' : concept,
    tag,
    form,
  ]);
  assert.ok(read(incomplete).words.includes('French nuit undefined'));
});

test('a row with no concept holds synonyms for the concept above', () => {
  const rows = (second) => [...TABLES.concepts, [second, '', 'linfa', 'flotte']];
  assert.deepEqual(read(rows('')), read(rows('water')));
});

test('a transcription and a gloss after a word are not part of it', () => {
  const parts = (cell) =>
    formsInCell(cell, styleOf([cell], 'es')).map(({ form, ipa, gloss, note }) =>
      [form, ipa, gloss, note].filter(Boolean).join('|'),
    );
  for (const [cell, expected] of Object.entries({
    'leche /ˈletʃe/': ['leche|ˈletʃe'],
    'casa [kaza] ‘house, home’; domo': ['casa|kaza|house, home', 'domo'],
    "noche 'night', velada “evening”": ['noche|night', 'velada|evening'],
    'casa / domo / magione': ['casa', 'domo', 'magione'],
    'casa [f]': ['casa'],
    'casa [rare]': ['casa|rare'],
    'casa f [ˈkaza]': ['casa|ˈkaza'],
    'casa [2]': ['casa|2'],
    'bueno/a': ['bueno/a'],
    'lina [pl. mina]': ['lina|pl. mina'],
    'tan(o), za ?': ['tan(o)', 'za|?'],
    'to ~ tua; bi~bili': ['to', 'tua', 'bi~bili'],
    "rock 'n' roll": ["rock 'n' roll"],
    'lavar (se)': ['lavar (se)'],
  }))
    assert.deepEqual(parts(cell), expected);
});
