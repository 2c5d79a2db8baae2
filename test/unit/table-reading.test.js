import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { UserError } from '#core/errors.ts';
import { readText } from '../support/tables.js';

const lines = (text) => text.replaceAll(/\n +/g, '\n');
const read = (text, choices) => readText(typeof text === 'string' ? lines(text) : text, choices);
const formsOf = (text, choices) => read(text, choices).draft.words.map(({ form }) => form);
const setsOf = ({ draft }) =>
  [...Map.groupBy(draft.members, ({ cognateSet }) => cognateSet).values()].map((own) =>
    own.map(({ word }) => word.form).join(' '),
  );

test('codes restart in each concept though most concepts are not coded yet', () => {
  const half = read(`Language,Concept,Form,Cognacy
    Spanish,night,noche,A\nItalian,night,notte,A\nSpanish,dog,perro,A\nItalian,dog,cane,B
    Spanish,water,agua,\nItalian,water,acqua,\nSpanish,sun,sol,\nItalian,sun,sole,`);
  assert.deepEqual(setsOf(half), ['noche notte', 'perro', 'cane']);
  assert.match(half.draft.notes.list().join(), /start again in each concept/);
  const spanning = read('Language,Concept,Form,COGID\nru,hand,ruka,1\ncs,hand,ruka,1\nru,arm,ruka,1\ncs,arm,paže,2');
  assert.deepEqual(setsOf(spanning), ['ruka ruka ruka', 'paže']);
});

test('0 is a set only where its words look alike, and codes are never shared out by guess', () => {
  const table = (...rows) => read(['Gloss,A1,,B1,,C1,', ...rows].join('\n'));
  assert.deepEqual(setsOf(table('dog,kuri,0,kuli,0,peto,1', 'sun,laa,0,raa,0,sina,1?')), [
    'kuri kuli',
    'peto',
    'laa raa',
    'sina',
  ]);
  assert.deepEqual(setsOf(table('dog,kuri,0,asu,0,peto,1', 'sun,laa,0,mego,0,sina,1')), ['peto', 'sina']);
  const uneven = table('dog,kuri;peto,1&2,"kuli,asu,peto","1,2",kuri,1', 'sun,laa,1,raa,1,laa,1');
  assert.deepEqual(setsOf(uneven), ['kuri kuri', 'peto', 'laa raa laa']);
  assert.equal(uneven.draft.words[2].extra['cognate codes'], '1,2');
});

test('a cell is rewritten only where its column bears the rule out, and the reading says so', () => {
  const whole = ['bi~bili', 'pus~pusa', 'axxam n', 'b aː n'];
  const rows = ['Tagalog', 'Ilocano', 'Kabyle', 'Thai'].map((language, i) => `${language},c${i},${whole[i]}`);
  assert.deepEqual(formsOf(`Language,Concept,Form\n${rows.join('\n')}`), whole);
  const { draft } = read(`Gloss,Tavu,Kesimbo
    fire,to~tua,afi f\nwater,mu~mo,vai m\ndog,no data,(see 12)\nsun,ｌａａ，ｒａａ,laa (poetic)\nmoon,missing,masina ‘month’`);
  assert.deepEqual(
    draft.words.map(({ form, note, extra, senses }) =>
      [form, note, extra.gender, senses[0]?.gloss].filter(Boolean).join('|'),
    ),
    ['to', 'tua', 'afi|f', 'mu', 'mo', 'vai|m', 'laa', 'raa', 'laa|poetic', 'masina|month'],
  );
  assert.match(
    draft.notes.list().join('\n'),
    /In 2 cells, a gender tag .* line 2: afi f[^]*In 3 cells, a remark such as "no data"/,
  );
});

test('a ditto mark is never a word, even unquoted between tabs', () => {
  assert.deepEqual(formsOf('Gloss\tPolish\tCzech\nhand\tręka\truka\narm\t"\t"\nleg\tnoga\tnoha\nfoot\t〃\tditto'), [
    ...['ręka', 'ruka', 'ręka', 'ruka'],
    ...['noga', 'noha', 'noga', 'noha'],
  ]);
  const dialects = 'Gloss,North,South,East\ndog,kuri,〃,kuli\nsun,laa,raa,〃\nfire,afi,〃,〃\neye,mata,maka,maka';
  assert.deepEqual(formsOf(dialects).slice(0, 9).join(' '), 'kuri kuri kuli laa raa raa afi afi afi');
});

test('a cell that points to another language has its word, and one that does not say where is listed', () => {
  const { draft } = read(`Gloss,Kikuyu,Embu,Meru
    dog,ngui,=Kikuyu,kuru\nsun,riũa,same as Meru,(= Kik.)\nfire,mwaki,same,mwanki\neye,riitho,Same,=Kamba\nalso,o,=ka,o`);
  assert.equal(
    draft.words.map(({ form }) => form).join(' '),
    'ngui ngui kuru riũa riũa riũa mwaki mwanki riitho o =ka o',
  );
  assert.deepEqual(
    draft.skipped.map(({ line }) => line),
    [4, 5, 5],
  );
  assert.match(draft.notes.list().join(), /In 3 cells, a remark such as "= Kikuyu"/);
  assert.deepEqual(formsOf('Gloss,Japanese,Ainu\nshark,same,same\ndog,inu,seta'), ['same', 'same', 'inu', 'seta']);
});

test('a table that was copied with its Markdown fence has no row for the fence', () => {
  const { draft } = read('```csv\nGloss,Spanish,Italian\ndog,perro,cane\nsun,sol,sole\n```\n');
  assert.deepEqual([draft.words.length, draft.concepts.size, draft.skipped], [4, 2, []]);
});

test('a column that is given another role in the preview is kept, whatever it was taken for', () => {
  const text =
    'Gloss,Chinese,Beijing,Meixian,Remarks\nsun,太陽,tʰai⁵¹iaŋ³⁵,ŋit¹tʰɛu¹¹,old\nmoon,月亮,yɛ⁵¹liaŋ⁰,ŋiat⁵kuɔŋ⁴⁴,new';
  const asRead = read(text);
  assert.deepEqual(
    asRead.draft.words.slice(0, 2).map(({ ipa }) => ipa),
    ['', 'tʰai⁵¹iaŋ³⁵'],
  );
  const withRole = (role) => {
    const columns = [
      { role: 'concept', language: '' },
      { role, language: 'Chinese' },
      { role: 'form', language: 'Beijing' },
      { role: 'form', language: 'Meixian' },
      { role: 'note', language: '' },
    ];
    const mapping = { layout: 'concepts', hasHeader: true, headerRows: 1, transposed: false, skipRows: 0, columns };
    const { note, extra } = read(text, { mapping }).draft.words[0];
    return [note, extra];
  };
  assert.deepEqual(withRole('extra'), ['old', { Chinese: '太陽' }]);
  assert.deepEqual(withRole('note'), ['太陽', { Remarks: 'old' }]);
});

test('a gloss in a cell is kept beside that of its row', () => {
  const [word] = read('Language,Concept,Form,Senses\nes,dog,can ‘hound’,dog (literary)').draft.words;
  assert.deepEqual(word.senses, [{ gloss: 'hound' }, { gloss: 'dog (literary)' }]);
});

test('the tables that R writes are read with their row names', () => {
  const expected = ['perro', 'cane', 'sol'];
  assert.deepEqual(formsOf('"Spanish" "Italian"\n"dog" "perro" "cane"\n"sun" "sol" NA\n'), expected);
  assert.deepEqual(
    formsOf('"lang"\t"gloss"\t"form"\n"1"\t"es"\t"dog"\t"perro"\n"3"\t"it"\t"dog"\t"cane"\n"4"\t"es"\t"sun"\t"sol"'),
    expected,
  );
});

test('yes and no under "false friend" are verdicts on meaning', () => {
  const verdicts = (header, choices) =>
    read(`es,pt,${header}\nlargo,largo,1\nnoche,noite,0`, choices).draft.pairs.map(
      ({ meaning, relation }) => meaning ?? relation,
    );
  assert.deepEqual(verdicts('false_friend'), ['false-friend', 'equivalent']);
  assert.deepEqual(verdicts('label', { linking: true, falseFriends: true }), ['false-friend', 'equivalent']);
  assert.deepEqual(verdicts('cognate'), ['related', 'unrelated']);
  const { pairs } = read('co\tabuso\tabuso\nff\tburro\tburro\nco\tacqua\tagua', { languages: ['it', 'es'] }).draft;
  assert.deepEqual(
    pairs.map(({ meaning, relation }) => meaning ?? relation),
    ['related', 'false-friend', 'related'],
  );
});

test('a column of loans may name the donor, and an abbreviation stays a remark', () => {
  const marks = ['nepali', '< Limbu?', 'tib[mtsʰo]', 'no', '', '1. clearly borrowed', '5. no evidence for borrowing'];
  const rows = marks.map((mark, i) => `${i}\t${i ? 'Bahing' : 'Limbu'}\tc${i}\tw${i}\t${mark}`);
  const { borrowings } = read(`ID\tDOCULECT\tCONCEPT\tIPA\tBORROWING\n${rows.join('\n')}`).draft;
  assert.deepEqual(
    borrowings.map(({ word, donorLanguage, doubt, note }) =>
      [word.form, donorLanguage?.name, doubt, note].filter(Boolean).join('|'),
    ),
    ['w0|Nepali', 'w1|Limbu|true', 'w2|tib[mtsʰo]', 'w5'],
  );
});

test('rival columns of codes are kept apart, and the user chooses', () => {
  const table = `ID,DOCULECT,CONCEPT,TOKENS,COGID,COGIDS,LEXSTATID
    1,A,sun,t a + m o,1,1 2,1\n2,B,sun,t a,2,1,1\n3,C,sun,m o + k i,2,2 3,2`;
  const usual = read(table);
  assert.deepEqual(setsOf(usual), ['ta+mo', 'ta mo+ki']);
  assert.deepEqual(usual.draft.words[0].extra, { COGIDS: '1 2', LEXSTATID: '1' });
  assert.deepEqual(
    usual.draft.codings.map(({ name, chosen }) => [name, chosen]),
    [
      ['COGID', true],
      ['COGIDS', false],
      ['LEXSTATID', false],
    ],
  );
  assert.deepEqual(setsOf(read(table, { coding: 'cogids' })), ['ta+mo ta', 'ta+mo mo+ki', 'mo+ki']);
  assert.equal(read(table, { coding: 'both' }).draft.members.length, 8);
  assert.ok(read(table, { coding: 'LEXSTATID' }).draft.members.every(({ basis }) => basis === 'model'));
  assert.throws(() => read(table, { coding: 'x' }), /only: COGID, COGIDS, LEXSTATID/);
});

test('a reading that is unlike a word list is put to the user', () => {
  const made = (n, seed) =>
    Array.from(
      { length: 5 },
      (_, i) => 'abcdefghijklmnopqrstuvwxyz'[(n * (i + seed) * 7 + i * i * seed + (n >> 1) * i) % 26],
    ).join('');
  const table = (header, row) => read([header, ...Array.from({ length: 30 }, (_, n) => row(n + 1))].join('\n'));
  for (const [{ questions }, doubt] of [
    [
      table('Language,Concept,Form', (n) => `L${n % 3},c${Math.floor(n / 3)},${n % 4}`),
      /"Form" would be read as words, but holds numbers/,
    ],
    [table('Spanish,Basque', (n) => `${made(n, 1)},${made(n + 3, 5)}`), /few of them look alike/],
    [
      table('Language,Gloss,Alpha,Beta', (n) => `L${n % 3},c${Math.floor(n / 3)},${made(n, 1)},${made(n, 2)}`),
      /"Alpha" and "Beta" all could/,
    ],
    [read(',Aru,Beko\nCimu,pala,tiko\nDovi,sum,weng'), /along the top or down the side/],
  ])
    assert.match(questions.join(), doubt);
});

test('a list of basic vocabulary is not taken for cognates because it has no column of glosses', () => {
  const english = 'dog water fire tree stone bird eye ear nose tooth tongue hand blood bone sun moon'.split(' ');
  const basque = 'txakur ur su zuhaitz harri txori begi belarri sudur hortz mihi esku odol hezur eguzki ilargi'.split(
    ' ',
  );
  const spanish = 'perro agua fuego árbol piedra pájaro ojo oreja nariz diente lengua mano sangre hueso sol luna'.split(
    ' ',
  );
  for (const [header, first] of [
    ['English', english],
    ['Spanish', spanish],
  ]) {
    const { draft } = read([`${header},Basque`, ...first.map((word, i) => `${word},${basque[i]}`)].join('\n'));
    assert.deepEqual([draft.pairs.length, draft.members.length, draft.words.at(-1).concept.name], [0, 0, first.at(-1)]);
  }
});

test('any table is read or refused with a message, and makes no word that it does not hold', async () => {
  const cell = fc.constantFrom(
    ...'|||Gloss|Language|Form|IPA|COGID|Word|Spanish|Italian|dog|fire|kuri|a, b|1|2|A|〃|-|(x)|Notes|#'.split('|'),
  );
  const table = fc
    .array(fc.array(cell, { minLength: 1, maxLength: 7 }), { minLength: 1, maxLength: 9 })
    .map((rows) => rows.map((cells) => cells.join('\t')).join('\n'));
  await fc.assert(
    fc.property(
      fc.oneof(table, fc.record({ One: table, Two: table })),
      fc.option(fc.boolean(), { nil: undefined }),
      (given, transposed) => {
        try {
          for (const { form } of readText(given, { transposed }).draft.words)
            assert.ok(form && JSON.stringify(given).includes(form));
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
      },
    ),
    { seed: 17, numRuns: Number(process.env.RUNS ?? 500) },
  );
});

test('a cell far past the limit for a word costs its row, wherever it is', () => {
  for (const unit of ['a, ', 'a (b', '1']) {
    const long = unit.repeat(100_000);
    assert.deepEqual(formsOf(`Gloss\tSpanish\tItalian\ndog\t${long}\tcane\nsun\tsol\tsole`), ['sol', 'sole']);
    assert.deepEqual(formsOf(`Language\tGloss\tForm\t${long}\nes\t${long}\tperro\nit\tdog\tcane`), ['cane']);
  }
});

test('remarks and codes under a heading in another language are no language', () => {
  for (const heading of ['Anmerkung', 'Примечание', 'Observações', '备注']) {
    const { draft } = read(`Gloss,Tavu,Kesimbo,${heading}\nfire,afi,ahi,unsicher\nwater,vai,wai,`);
    assert.deepEqual([draft.languages.size, draft.words[0].note], [2, 'unsicher'], heading);
  }
  const coded = read('Glosa;Lengua;Forma;Cognado\nagua;Cusco;unu;1\nagua;Aimara;uma;2\nagua;Puno;uno;1');
  assert.deepEqual(setsOf(coded), ['unu uno', 'uma']);
  const rows = 'one two three four five six dog fish fire water sun moon eye'
    .split(' ')
    .map((gloss, i) => `${gloss},ka${gloss},ko${gloss},${i % 4 ? '' : `ʔuʒ${'x'.repeat(i)}`}`);
  assert.match(read(`Gloss,Tavu,Kesimbo,Athugasemd\n${rows.join('\n')}`).questions.join(), /"Athugasemd".*remarks/);
});

test('the words of one language under the heading "item" are no language of that name', () => {
  const list = 'word,item,loan\nhand,lima,\nleft,hema,\nroad,ala,\nsalt,paakai,L';
  const { draft } = read(list, { languages: ['Hawaiian'] });
  assert.deepEqual([draft.words[0].form, draft.words[0].concept.name], ['lima', 'hand']);
  assert.throws(() => read(list), /language/);
});

test('numbered dialects are languages, and verdicts and named codes are known by their cells', () => {
  for (const heads of ['Lang A,Lang B,Lang C', 'Dialect 1,Dialect 2,Dialect 3', 'Variety A,Variety B']) {
    const names = heads.split(',');
    const rows = ['water,wai,vai,ran', 'fire,ahi,afi,yaf', 'dog,kuri,kuli,piru'];
    const cells = rows.map((row) => row.split(',').slice(0, names.length + 1));
    const { words } = read([`Gloss,${heads}`, ...cells].join('\n')).draft;
    assert.deepEqual(
      words.map(({ language, concept, form }) => [language.name, concept.name, form]),
      cells.flatMap(([concept, ...forms]) => forms.map((form, i) => [names[i], concept, form])),
    );
  }
  const { pairs } = read(
    'Spanish,Portuguese,Type\nlargo,largo,false friend\ncasa,casa,cognate\nrato,rato,partial',
  ).draft;
  assert.deepEqual(
    pairs.map(({ relation, meaning }) => meaning ?? relation),
    ['false-friend', 'related', 'partial'],
  );
  const named = read(
    'language,gloss,form,cognate\nFijian,hand,liŋa,hand-1\nTongan,hand,nima,hand-1\nRotuman,hand,siu,hand-2',
  );
  assert.deepEqual(setsOf(named), ['liŋa nima', 'siu']);
});

test('tones and frequencies are no cognate codes, and several codes for a row are doubted', () => {
  for (const heading of ['Gloss,Thai,Tone,Lao,Tone', 'Gloss,Thai,Thai freq,Lao,Lao freq'])
    assert.deepEqual(setsOf(read(`${heading}\nwater,nam,4,nam,4\nfire,fai,1,fai,2\ndog,maa,5,maa,1`)), [], heading);
  const { questions } = read('Gloss,Ket,Yugh,Kott,Cognacy\nwater,ul,ur,ul,1 1 1\nfire,bok,bok,hat,1 1 2');
  assert.match(questions.join(), /"Cognacy" has several codes/);
});

test('remarks on loans and doubt mean what they say', () => {
  const rows = [
    'no (checked)||sure',
    'unlikely||',
    'probably|English pussy|doubtful',
    'yes|Old Norse|unsure',
    'calque||see notes',
  ];
  const { draft } = read(
    ['language|concept|form|cogid|loan|donor|doubt', ...rows.map((row, i) => `Niuean|c${i}|ba${i}|${i + 1}|${row}`)]
      .join('\n')
      .replaceAll('|', ';'),
  );
  assert.deepEqual(
    draft.borrowings.map(({ word, doubt = false, donorLanguage, note = '' }) => [
      word.form,
      doubt,
      donorLanguage?.name,
      note,
    ]),
    [
      ['ba2', true, 'English', 'probably; English pussy'],
      ['ba3', false, 'Old Norse', ''],
      ['ba4', false, undefined, 'calque'],
    ],
  );
  assert.deepEqual(
    draft.members.map(({ doubt }) => doubt),
    [false, false, true, true, false],
  );
  assert.deepEqual(
    [draft.words[0].extra, draft.words[4].extra],
    [{ 'remark on borrowing': 'no (checked)' }, { doubt: 'see notes' }],
  );
  assert.match(draft.notes.list().join(), /was read as marking a loan/);
});

test('an etymon in a concept’s row is never lost, and a reflex in brackets is doubtful', () => {
  const columnsOf = (...roles) => roles.map((own) => ({ role: own.split(' ')[0], language: own.split(' ')[1] ?? '' }));
  const readAs = (layout, text, ...roles) =>
    read(text, {
      mapping: { layout, hasHeader: true, headerRows: 1, transposed: false, skipRows: 0, columns: columnsOf(...roles) },
    }).draft;
  const list = readAs(
    'concepts',
    'Gloss,PPn,Tongan,c,Hawaiian,c\near,*taliŋa,telinga,1,pepeiao,2\ndog,*kulii,moko,3,pua,4',
    'concept',
    'etymon',
    'form Tongan',
    'set Tongan',
    'form Hawaiian',
    'set Hawaiian',
  );
  assert.deepEqual(
    list.sets.map(({ etymon = '' }) => etymon),
    ['*taliŋa', '', '', ''],
  );
  assert.deepEqual(list.words.at(-1).extra, { PPn: '*kulii' });
  const sets = readAs(
    'sets',
    'PPn,Tongan,Hawaiian\n*taliŋa,telinga,(pepeiao)',
    'etymon',
    'form Tongan',
    'form Hawaiian',
  );
  assert.deepEqual(
    sets.members.map(({ word, doubt }) => [word.form, doubt]),
    [
      ['telinga', false],
      ['pepeiao', true],
    ],
  );
});
