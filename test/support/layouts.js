// Lays one word list out in the ways that compilers keep theirs. A list has `languages`, and `rows` of a concept with a
// form and a cognate code for each language.
import { readText } from './tables.js';

const csv = (rows) =>
  rows
    .map((cells) => cells.map((cell) => (/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(','))
    .join('\n');
const turned = (rows) => rows[0].map((_, column) => rows.map((cells) => cells[column] ?? ''));
const ipa = (form) => form && `ˈ${form}ː`;

/** Layouts whose names start with "+" carry the cognate codes. */
function tablesOf({ languages, rows }) {
  const wide = (corner, key = 'forms') => [[corner, ...languages], ...rows.map((row) => [row.concept, ...row[key]])];
  const beside = (corner, header, cells) => [
    [corner, ...languages.flatMap(header)],
    ...rows.map((row) => [row.concept, ...row.forms.flatMap((form, i) => cells(form, row.codes[i]))]),
  ];
  const beneath = (label) => [
    wide('Gloss')[0],
    ...rows.flatMap((row) => [
      [row.concept, ...row.forms],
      [label(row), ...row.codes],
    ]),
  ];
  const entries = rows.flatMap(({ concept, forms, codes }, n) =>
    languages.map((language, i) => ({ language, concept, form: forms[i], code: codes[i], n, i })),
  );
  const long = (header, cells, some = entries) => [...(header ? [header.split(',')] : []), ...some.map(cells)];
  const coded = (name) => [name, ''];
  const both = (form, code) => [form, code];
  const tiers = (top, under, cells) => {
    const table = beside('', () => under, cells);
    return [['Meaning', ...languages.flatMap((name) => under.map((_, i) => top(name, i)))], ...table];
  };
  const first = (name, i) => (i ? '' : name);
  const half = Math.ceil(rows.length / 2);
  return {
    'concepts down': wide('Concept'),
    'an empty corner': wide(''),
    '"Word" over the glosses': wide('Word'),
    'English over the glosses': wide('English'),
    '"English gloss"': wide('English gloss'),
    'a German heading': wide('Bedeutung'),
    'a title, numbers and a margin note': [
      ['Field survey'],
      ['Collected in 1987'],
      ...wide('Gloss').map((cells, i) => [
        i ? `${i}.` : 'No',
        ...cells,
        i === 2 ? 'check this one again with the speaker' : '',
      ]),
    ],
    'a semantic field before the gloss': wide('Gloss').map((cells, i) => [
      i ? (i === 1 ? 'Nature' : '') : 'Semantic field',
      ...cells,
    ]),
    'section headings': wide('Gloss').flatMap((cells, i) => (i % 4 === 1 ? [[`Part ${i}`], cells] : [cells])),
    'a header on every page': wide('Gloss').flatMap((cells, i, all) => (i === half ? [all[0], cells] : [cells])),
    'families above the languages': [['', 'North', '', 'South'], ...wide('Gloss')],
    'Glottocodes and places under the languages': wide('Gloss').toSpliced(
      1,
      0,
      ['Glottocode', ...languages.map((_, i) => `abcd123${i}`)],
      ['Latitude', ...languages.map((_, i) => `6${i}.5`)],
    ),
    'sources in the last row': [...wide('Gloss'), ['Source', ...languages.map((_, i) => `Smith 19${i}0`)]],
    'languages down': turned(wide('Language')),
    'languages down, with an empty corner': turned(wide('')),
    'languages down, under "Gloss"': turned(wide('Gloss')),
    'languages down, with more said of them': turned([
      ['ID', ...languages.map((_, i) => `${i + 1}`)],
      ['Family', ...languages.map((_, i) => (i < 2 ? 'North' : 'South'))],
      ...wide('Variety').toSpliced(1, 0, ['Glottocode', ...languages.map((_, i) => `abcd123${i}`)]),
      ['Notes', ...languages.map((_, i) => (i ? '' : 'own fieldwork'))],
    ]),
    'languages down, under numbered concepts': [['', ...rows.map((_, i) => `${i + 1}`)], ...turned(wide('Language'))],
    'blocks of concepts': [wide('Word').slice(0, half + 1), wide('Word').toSpliced(1, half)].flatMap(turned),
    'blocks of languages': [
      wide('Gloss').map((cells) => cells.slice(0, 3)),
      wide('Gloss').map((cells) => cells.toSpliced(1, 2)),
    ].flat(),
    'IPA beside each word': beside(
      'Gloss',
      (name) => [name, 'IPA'],
      (form) => [form, ipa(form)],
    ),
    'notes beside each word': beside(
      'Gloss',
      (name) => [name, `${name} notes`],
      (form) => [form, form && `heard ${form} twice`],
    ),
    '+codes beside, with no heading': beside('Gloss', coded, both),
    '+codes beside, as pandas names them': beside('Gloss', (name, i) => [name, i ? `COGID.${i}` : 'COGID'], both),
    '+codes beside, named after the language': beside('Gloss', (name) => [name, `${name}_cog`], both),
    '+codes beside, as letters': beside(
      'Gloss',
      (name) => [name, 'Cognate class'],
      (form, code) => [form, code && String.fromCharCode(96 + Number(code))],
    ),
    '+codes before': beside(
      'Gloss',
      (name) => ['Cog', name],
      (form, code) => [code, form],
    ),
    '+codes in brackets': beside(
      'Gloss',
      (name) => [name],
      (form, code) => [form && `${form} (${code})`],
    ),
    '+codes in a block at the right': wide('Gloss').map((cells, i) => [...cells, '', ...wide('', 'codes')[i].slice(1)]),
    '+codes beneath': beneath(() => ''),
    '+codes beneath, labelled': beneath(() => 'cognacy'),
    '+codes beneath, under the same concept': beneath(({ concept }) => concept),
    '+words, IPA and codes on three rows': [
      ['Gloss', '', ...languages],
      ...rows.flatMap((row) => [
        [row.concept, 'form', ...row.forms],
        ['', 'IPA', ...row.forms.map(ipa)],
        ['', 'cognate', ...row.codes],
      ]),
    ],
    '+two header rows': tiers(first, ['Form', 'IPA', 'Cognate set'], (form, code) => [form, ipa(form), code]),
    '+two header rows, filled in': tiers((name) => name, ['word', 'cog'], both),
    '+two header rows with unknown headings': tiers(
      first,
      ['Practical spelling', 'Class', 'Comments'],
      (form, code) => [form, code, ''],
    ),
    '+languages down, codes beside': turned(beneath(() => '')),
    '+languages down, codes beside and named': turned(beneath(({ concept }) => `${concept}_cog`)),
    '+languages down, codes beneath': turned(beside('Language', coded, both)),
    '+languages down, two header rows': turned([
      ['Language', '', ...languages],
      ...rows.flatMap((row) => [
        [row.concept, 'form', ...row.forms],
        ['', 'cog', ...row.codes],
      ]),
    ]),
    '+a set a row': [
      ['Meaning', 'Set', ...languages],
      ...rows.flatMap((row) =>
        [...new Set(row.codes.filter(Boolean))].map((code, i) => [
          i ? '' : row.concept,
          String.fromCharCode(64 + Number(code)),
          ...row.forms.map((form, j) => (row.codes[j] === code ? form : '-')),
        ]),
      ),
    ],
    '+a word a row': long('Language,Concept,Form,Cognacy', (e) => [e.language, e.concept, e.form, e.code]),
    '+Spanish headings': long('Lengua,Glosa,Palabra,Cognate', (e) => [e.language, e.concept, e.form, e.code]),
    '+unknown headings': long('Kieli,Merkitys,Sana,COGID', (e) => [e.language, e.concept, e.form, e.code]),
    '+an unknown heading over the languages': long('Site,Gloss,Transcription,Speaker,Cognacy', (e) => [
      e.language,
      e.concept,
      e.form,
      `Speaker ${e.i}`,
      e.code,
    ]),
    '+English under "word"': long('id,language,word_id,word,item,annotation,loan,cognacy', (e, n) => [
      `${n}`,
      e.language,
      `${e.n}`,
      e.concept,
      e.form,
      '',
      '',
      e.code,
    ]),
    '+IDs beside the names': long('Language_ID,Language_name,Concept_ID,Gloss,Form,Cognate set', (e) => [
      `${e.i}`,
      e.language,
      `${e.n}`,
      e.concept,
      e.form,
      `${e.concept}-${e.code}`,
    ]),
    '+dialects of one language': long('Language,Dialect,Gloss,Form,COGID', (e) => [
      'Tavu',
      e.language,
      e.concept,
      e.form,
      `${e.n * 100 + Number(e.code)}`,
    ]),
    '+thousands in the codes': long('Language,Gloss,Form,COGID', (e) => [
      e.language,
      e.concept,
      e.form,
      (e.n * 300 + Number(e.code)).toLocaleString('en'),
    ]),
    '+a label in capitals here and there': long('Language,Gloss,Form,COGID', (e) => [
      e.language,
      e.i === 1 ? e.concept.toUpperCase() : e.concept,
      e.form,
      e.n === 2 ? `${e.code}.00E+00` : e.code,
    ]),
    '+columns in reverse': beside('Gloss', coded, both).map((cells) => cells.toReversed()),
    '+ditto marks': long('Gloss,Language,Form,COGID', (e) => [e.i ? '"' : e.concept, e.language, e.form, e.code]),
    '+no header': long('', (e) => [e.language, e.concept, e.form, e.code]),
    '+a section for each concept': [
      ['Language', 'Form', 'Cognacy'],
      ...entries.flatMap((e) => [...(e.i ? [] : [[e.concept]]), [e.language, e.form, e.code]]),
    ],
    'a section for each language': languages.flatMap((name) => [
      [name],
      ...long(
        'Gloss,Form',
        (e) => [e.concept, e.form],
        entries.filter((e) => e.language === name),
      ),
    ]),
    '+codes on another sheet': { About: [['Compiled by us']], Words: wide('Gloss'), Codes: wide('Gloss', 'codes') },
    '+codes on another sheet that runs the other way': { Codes: turned(wide('', 'codes')), Words: wide('Gloss') },
    'a sheet of languages first': {
      Languages: [['Name', 'Region', 'Source'], ...languages.map((name, i) => [name, `Area ${i}`, `Smith 19${i}0`])],
      Data: wide('Gloss'),
      Backup: wide('Gloss'),
    },
    'a sheet for each part of the list': {
      Nouns: wide('Gloss').slice(0, half + 1),
      More: wide('Gloss').toSpliced(1, half),
    },
    'a sheet for each language': Object.fromEntries(
      languages.map((name) => [
        name,
        long(
          'Gloss,Form',
          (e) => [e.concept, e.form],
          entries.filter((e) => e.language === name),
        ),
      ]),
    ),
    '+a sheet for each concept': Object.fromEntries(
      rows.map(({ concept }) => [
        concept,
        long(
          'Language,Form,Cognacy',
          (e) => [e.language, e.form, e.code],
          entries.filter((e) => e.concept === concept),
        ),
      ]),
    ),
  };
}

const named = ({ language, concept, form }) => `${language.name} ${concept?.name} ${form}`;

const groupsOf = (items, key, name) =>
  [...Map.groupBy(items, key).values()].map((own) => own.map(name).sort().join()).sort();

/** As a spreadsheet saves it, with every row as wide as the widest. */
function saved(table) {
  const width = table.reduce((most, cells) => Math.max(most, cells.length), 0);
  return csv(table.map((cells) => Array.from({ length: width }, (_, i) => cells[i] ?? '')));
}

/** Each layout's name, the words and sets that it holds, and a function that reads it with no options. */
export function layoutsOf(list) {
  const words = list.rows.flatMap(({ concept, forms, codes }) =>
    forms.flatMap((form, i) =>
      form ? { name: `${list.languages[i]} ${concept} ${form}`, set: `${concept} ${codes[i]}` } : [],
    ),
  );
  const sets = groupsOf(
    words,
    ({ set }) => set,
    ({ name }) => name,
  );
  return Object.entries(tablesOf(list)).map(([name, table]) => ({
    name,
    expected: { questions: [], words: words.map((word) => word.name).sort(), sets: name.startsWith('+') ? sets : [] },
    read() {
      const sheets = Object.entries(Array.isArray(table) ? {} : table).map(([sheet, own]) => [sheet, saved(own)]);
      const { draft, questions } = readText(Array.isArray(table) ? saved(table) : Object.fromEntries(sheets));
      const found = groupsOf(
        draft.members,
        ({ cognateSet }) => cognateSet,
        ({ word }) => named(word),
      );
      return { questions, words: draft.words.map(named).sort(), sets: found };
    },
  }));
}
