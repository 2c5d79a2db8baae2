import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import zlib from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { TERMS } from '#core/formats/cldf/metadata.ts';
import { addDictionaries } from '#core/formats/dictionary.ts';
import { LexiconFiles } from '../../electron/engine/data/lexicon-files.ts';
import { root, tempFile, tempFolder } from '../support/kinword.js';

async function read(file, options = {}, as) {
  const files = new LexiconFiles(options, as);
  await files.read([file], [], () => {});
  return files.draft;
}

const fixture = (name) => path.join(root, 'test/fixtures/lexicons', name);
const wordsOf = ({ words }) =>
  words.map(({ language, concept, form }) => [language.name, concept?.name, form].filter(Boolean).join(' '));
const placesOf = ({ members }) =>
  members.map(({ word, morpheme, cognateSet }) => `${word.sourceId}.${morpheme ?? 0}=${cognateSet.name}`).join(' ');

/** A dataset with no metadata but for the separator of segments. */
function dataset(tables) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(tables))
    fs.writeFileSync(path.join(folder, `${name}.csv`), text.replaceAll(/\n +/g, '\n'));
  return folder;
}

const FORMS = 'ID,Language_ID,Parameter_ID,Form,Segments\na,A,sun,tamo,t a + m o\nb,B,sun,mo,m o';

test('CLDF: slices count morphemes or segments, as the dataset shows', async () => {
  assert.deepEqual(
    (await read(fixture('cldf-slice'))).members.map(({ morpheme }) => morpheme),
    [1, 2, 1, 2],
  );
  for (const [column, first, second, whole] of [
    ['Segment_Slice', '1', '2', '1'],
    ['Segment_Slice', '1:2', '4:5', '1:2'],
    ['Segment_Slice', '1 2', '4 5', '1 2'],
    ['Morpheme_Index', '1', '2', '1'],
    ['Morpheme_Index', '0', '1', '0'],
    ['Morpheme_Index', '210', '211', '211'],
  ]) {
    const cognates = `ID,Form_ID,Cognateset_ID,${column}\n1,a,7,${first}\n2,a,8,${second}\n3,b,8,${whole}`;
    assert.equal(placesOf(await read(dataset({ forms: FORMS, cognates }))), 'a.1=7 a.2=8 b.1=8', `${column} ${second}`);
  }
  const forms = FORMS.replace('Segments', 'Segments,Partial_Cognacy').replace('+ m o', '+ m o,7 8').concat(',8');
  assert.equal(placesOf(await read(dataset({ forms }))), 'a.1=7 a.2=8 b.1=8');
  const cognates = 'ID,Form_ID,Cognateset_ID\n1,a,8\n2,a,7\n3,b,8';
  assert.equal(placesOf(await read(dataset({ forms, cognates }))), 'a.2=8 a.1=7 b.1=8');
});

test('CLDF: lists, nulls, ISO codes and zipped sources, in a folder or an archive', async () => {
  const folder = fixture('cldf-multi');
  const archive = zipSync(
    Object.fromEntries(
      fs.readdirSync(folder).map((name) => [`set/cldf/${name}`, fs.readFileSync(path.join(folder, name))]),
    ),
  );
  for (const file of [folder, tempFile('set.zip', archive)]) {
    const draft = await read(file);
    assert.deepEqual(wordsOf(draft), [
      'Standard Russian hand ruka',
      'Standard Russian arm ruka',
      'Yi hand lot',
      'Ga hand nine',
    ]);
    assert.deepEqual(
      [[...draft.languages.keys()], draft.sources.map(({ key }) => key)],
      [['ru', 'ii', 'gaa'], ['a2000']],
    );
  }
  assert.deepEqual(wordsOf(await read(fixture('cldf-null'))), ['German dog Hund', 'Dutch dog hond', 'Dutch after NA']);
  const languages =
    'ID,Name,Glottocode,ISO639P3code\nA,Londo,orok1266,bdu\nB,Mbonge,orok1266,bdu\nC,Castellano,stan1288,';
  assert.deepEqual([...(await read(dataset({ forms: FORMS, languages }))).languages.keys()], ['londo', 'mbonge', 'es']);
  const tables = [{ url: 'forms.csv', 'dc:conformsTo': `${TERMS}FormTable`, tableSchema: { columns: [] } }];
  const metadata = path.join(dataset({ forms: FORMS.replace('B,sun,mo', 'B,sun,?') }), 'x-metadata.json');
  fs.writeFileSync(metadata, JSON.stringify({ null: '?', tables }));
  assert.deepEqual(wordsOf(await read(metadata)), ['A sun tamo']);
});

test('CLDF: an expert’s coding is kept apart from a program’s', async () => {
  const folder = dataset({
    forms: FORMS,
    cognates:
      'ID,Form_ID,Cognateset_ID,Cognate_Detection_Method\n1,a,x1,lexstat\n2,b,x1,lexstat\n3,a,e1,expert\n4,b,e2,expert',
    borrowings: 'ID,Target_Form_ID,Xenolog_Cluster_ID\n1,a,expert-1\n2,b,auto-1',
  });
  const [expert, automatic] = [await read(folder), await read(folder, { coding: 'lexstat' })];
  assert.deepEqual(
    [placesOf(expert), expert.words[0].extra, expert.borrowings.map(({ word }) => word.form)],
    ['a.0=e1 b.0=e2', { lexstat: 'x1' }, ['tamo']],
  );
  assert.deepEqual(
    [placesOf(automatic), automatic.members[0].basis, automatic.borrowings[0].note],
    ['a.0=x1 b.0=x1', 'model', 'Found by a program'],
  );
});

test('CLDF: loans and donors as WOLD and its offshoots give them', async () => {
  const shown = ({ borrowings }) =>
    borrowings.map(({ word, donorLanguage, donorWord, note, doubt }) =>
      [word.form, donorLanguage?.name, donorWord?.form, note, doubt].filter(Boolean).join('|'),
    );
  const forms = `ID,Language_ID,Parameter_ID,Form,Borrowed,Donor_Language,Donor_Value
    1,Spanish,cow,vaca,,,\n2,Tzotzil,cow,vakax,True,Spanish,vaca\n3,Tzotzil,foam,vok,2. probably borrowed,Cholan,woq
    4,Tzotzil,sun,kakal,False,Spanish,sol\n5,Tzotzil,dog,tsi,3. perhaps borrowed,Unidentified,`;
  assert.deepEqual(shown(await read(dataset({ forms }))), [
    'vakax|Spanish|vaca',
    'vok|Cholan|woq',
    'tsi|3. perhaps borrowed|true',
  ]);
  const borrowings = 'ID,Target_Form_ID,Source_languoid,Source_word,Source_certain\n1,a,Malay,tamu,no';
  assert.deepEqual(shown(await read(dataset({ forms: FORMS, borrowings }))), ['tamo|Malay|tamu|true']);
});

const TOOLBOX = String.raw`\_sh v3.0  400  MDF 4.0

\lx kur
\lc kuri
\ph [ˈkuɾi]
\ps n
\sn 1
\ge dog; hound
\de a tame animal that
 barks
\sn 2
\ge coward
\se kuri moana
\ge sea_dog
\ps n

\lx hoiho
\ps n
\ge horse
\ps v
\ge ride
\bw English
\xv |i{he hoiho}
\dt 01/Jan/2020

\lx
\ge nothing`;

test('Toolbox entries, senses and subentries are read as a lexicon or a dictionary', async () => {
  const file = tempFile('lexicon.db', TOOLBOX.replaceAll('\n', '\r\n'));
  await assert.rejects(read(file), /does not name its language/);
  const draft = await read(file, { languages: ['Tavu'] });
  const [dog, seal, horse] = draft.words;
  assert.deepEqual(wordsOf(draft), ['Tavu kuri', 'Tavu kuri moana', 'Tavu hoiho']);
  assert.deepEqual(
    [dog.ipa, dog.senses],
    [
      'ˈkuɾi',
      [
        { gloss: 'dog, hound', definition: 'a tame animal that barks', partOfSpeech: 'n' },
        { gloss: 'coward', partOfSpeech: 'n' },
      ],
    ],
  );
  assert.deepEqual(
    [seal.senses, horse.senses.map(({ partOfSpeech }) => partOfSpeech), horse.extra],
    [[{ gloss: 'sea dog', partOfSpeech: 'n' }], ['n', 'v'], { example: 'he hoiho' }],
  );
  assert.deepEqual(
    [draft.borrowings[0].donorLanguage.tag, draft.skipped[0].reason],
    ['en', 'the entry has no headword'],
  );
  addDictionaries(draft);
  assert.deepEqual(draft.dictionaries.get('tavu en').pairs.slice(0, 3), [
    ['kuri', 'dog'],
    ['kuri', 'hound'],
    ['kuri', 'coward'],
  ]);
  const comparative = '\\gloss dog\n\\es perro\n\\it cane\n\n\\gloss sun\n\\it sole\n';
  assert.deepEqual(wordsOf(await read(tempFile('list.txt', comparative))), [
    'Spanish dog perro',
    'Italian dog cane',
    'Italian sun sole',
  ]);
  await assert.rejects(read(tempFile('story.txt', '\\ref 1\n\\tx he kuri\n\\ge a dog\n')), /interlinear text/);
});

const entry = (word, pos, senses, more) => ({ word, pos, lang: 'Spanish', lang_code: 'es', senses, ...more });
const EXTRACT = [
  entry(
    'comer',
    'verb',
    [
      { glosses: ['to eat, dine (at noon)'], examples: [{ text: 'Quiero comer.' }] },
      { glosses: ['to waste'], tags: ['obsolete'] },
    ],
    {
      sounds: [{ rhymes: '-eɾ' }, { ipa: '/koˈmeɾ/' }],
      etymology_templates: [
        { name: 'inh', args: { 2: 'la' } },
        { name: 'bor', args: { 2: 'el' } },
      ],
    },
  ),
  entry('comer', 'noun', [{ glosses: ['eating', 'the food that one has for a meal'] }]),
  entry('come', 'verb', [{ glosses: ['third-person singular of comer'], form_of: [{ word: 'comer' }] }]),
  entry('fútbol', 'noun', [{ glosses: ['football'] }], {
    etymology_templates: [{ name: 'bor+', args: { 2: 'en' }, expansion: 'Borrowed from English football' }],
  }),
  entry('Juan', 'name', [{ glosses: ['John'] }]),
  { title: 'x', redirect: 'y' },
  entry('cane', 'noun', [{ glosses: ['dog'] }], { lang: 'Italian', lang_code: 'it' }),
]
  .map((line) => JSON.stringify(line))
  .join('\n');

test('an extract of Wiktionary is read as a lexicon or a dictionary', async () => {
  const lexicon = await read(tempFile('kaikki.jsonl.gz', zlib.gzipSync(EXTRACT)));
  assert.deepEqual(wordsOf(lexicon), ['Spanish comer', 'Spanish fútbol', 'Italian cane']);
  assert.deepEqual(
    [lexicon.words[0].ipa, lexicon.words[0].senses.map(({ partOfSpeech }) => partOfSpeech)],
    ['koˈmeɾ', ['verb', 'verb', 'noun']],
  );
  assert.deepEqual(
    lexicon.borrowings.map(({ word, donorLanguage }) => [word.form, donorLanguage.tag]),
    [['fútbol', 'en']],
  );
  const { words, dictionaries } = await read(
    tempFile('kaikki.json', EXTRACT),
    { languages: ['Spanish'] },
    'dictionary',
  );
  const [{ pairs, entries }, other] = dictionaries.values();
  assert.deepEqual(
    [words, other, pairs],
    [
      [],
      undefined,
      [
        ['comer', 'eat'],
        ['comer', 'dine'],
        ['fútbol', 'football'],
      ],
    ],
  );
  assert.deepEqual(
    [entries[0].senses, entries[2].formOf],
    [[{ gloss: 'to eat, dine (at noon)', example: 'Quiero comer.' }], 'comer'],
  );
  const english = tempFile(
    'en.jsonl',
    JSON.stringify(
      entry('dog', 'noun', [], {
        lang: 'English',
        lang_code: 'en',
        translations: [
          { code: 'es', word: 'perro' },
          { code: 'it', word: 'cane' },
        ],
      }),
    ),
  );
  await assert.rejects(read(english, {}, 'dictionary'), /many languages/);
  assert.deepEqual(
    [...(await read(english, { languages: ['en', 'it'] }, 'dictionary')).dictionaries.values()].map((own) => own.pairs),
    [[['dog', 'cane']]],
  );
  await assert.rejects(read(tempFile('cut.jsonl', EXTRACT.slice(0, -9))), /line 7: this line is not valid JSON/);
});

const odsOf = (rows) =>
  zipSync({
    mimetype: Buffer.from('application/vnd.oasis.opendocument.spreadsheet'),
    'META-INF/manifest.xml': Buffer.from('<manifest:manifest/>'),
    'styles.xml': Buffer.from('<office:document-styles/>'),
    'content.xml': Buffer.from(
      `<office:document-content><office:body><office:spreadsheet><table:table table:name="A">${rows}</table:table></office:spreadsheet></office:body></office:document-content>`,
    ),
  });
const odsCell = (text, repeats = 1) =>
  `<table:table-cell table:number-columns-repeated="${repeats}"${text ? ` office:value-type="string"><text:p>${text}</text:p></table:table-cell>` : '/>'}`;
const odsRow = (cells, repeats = 1) =>
  `<table:table-row table:number-rows-repeated="${repeats}">${cells.join('')}</table:table-row>`;

test('every sheet of a list is read from XLSX, XLS and ODS, within the limits', async () => {
  const book = utils.book_new();
  utils.book_append_sheet(
    book,
    utils.aoa_to_sheet([
      ['Concept', 'Czech', '', 'Russian', ''],
      ['fire', 'oheň', 1, 'огонь', 1],
    ]),
    'Nouns',
  );
  utils.book_append_sheet(
    book,
    utils.aoa_to_sheet([[], ['Concept', 'Czech', '', 'Russian', ''], ['eat', 'jíst', 1, 'кушать', 2]]),
    'Verbs',
  );
  for (const bookType of ['xlsx', 'xls', 'ods']) {
    const draft = await read(tempFile(`list.${bookType}`, write(book, { type: 'buffer', bookType })));
    assert.deepEqual(
      [wordsOf(draft), draft.sets.length],
      [['Czech fire oheň', 'Russian fire огонь', 'Czech eat jíst', 'Russian eat кушать'], 3],
      bookType,
    );
  }
  // LibreOffice writes equal neighbours, and the empty rest of a sheet, once.
  const rest = odsCell('', 16_000);
  const rows =
    odsRow([...['Gloss', 'es', 'pt'].map((text) => odsCell(text)), rest]) +
    odsRow([odsCell('sun'), odsCell('sol', 2), rest]) +
    odsRow([rest], 1_048_000);
  assert.deepEqual(wordsOf(await read(tempFile('a.ods', odsOf(rows)))), ['Spanish sun sol', 'Portuguese sun sol']);
  await assert.rejects(read(tempFile('a.ods', odsOf(odsRow([odsCell('x', 1000)], 1_000_000)))), /spans more than/);
  await assert.rejects(read(tempFile('a.xls', 'Gloss\tes\nsun\tsol')), /not a readable XLS workbook/);
});

test('CLDF: a concept that its table lacks is named, and so is another separator', async () => {
  const parameters = 'ID,Name\nsun,the sun';
  const { notes } = await read(dataset({ forms: FORMS.replace('B,sun', 'B,Sun'), parameters }));
  assert.match(notes.list().join(), /Forms refer to "Sun", which/);
  await assert.rejects(read(dataset({ forms: FORMS, parameters: 'ID;Name\nsun;the sun' })), /another separator/);
});
