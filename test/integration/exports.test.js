import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { parseDelimited } from '#core/formats/grid.ts';
import { commandLine, root, tempFile, tempFolder } from '../support/kinword.js';
import { projectOf } from '../support/lexicon-files.js';

const read = (...file) => fs.readFileSync(path.join(...file), 'utf8');

async function imported(name, text) {
  const project = projectOf();
  await project.import(tempFile(name, text));
  project.word = (form) => project.store.all('word').find((word) => word.form === form);
  project.change = (form, values) => project.edit((writer) => writer.update('word', project.word(form).id, values));
  return project;
}

/** A table's rows, by header. */
function recordsOf(text) {
  const [headers, ...rows] = parseDelimited(text, 'x').rows.flatMap(({ cells }) =>
    cells[0].startsWith('#') ? [] : [cells],
  );
  return rows.map((cells) => Object.fromEntries(headers.map((name, i) => [name, cells[i]])));
}

const LIST = `ID	DOCULECT	CONCEPT	FORM	COGID	LOAN	DOUBT	ETYMON
1	French	mountain	montagne	1			*montanea
2	Italian	mountain	montagna	1			*montanea
3	English	mountain	mountain	1	1		*montanea
4	German	mountain	Berg	2
5	Ötzi's [valley]	mountain	berg	2
6	Polish	mountain	góra	0
7	Polish	all	cały	3
8	German	all	heil	3		1
9	English	all	all	4
`;

test('NEXUS leaves out loans and doubtful links, and has what each program needs', async () => {
  const project = await imported('list.tsv', LIST);
  const nexus = async (options) => read(await project.export('nexus', options));
  const matrix = async (options) =>
    /MATRIX([^;]*)/
      .exec(await nexus(options))[1]
      .trim()
      .replace(/\s+/g, ' ');
  assert.equal(await matrix(), 'French 10?? Italian 10?? English ??01 German 01?? Otzi_s_valley 01?? Polish ??10');
  assert.match(await matrix({ loans: 'cognate', doubtful: true }), /English 1001 German 0110/);
  assert.match(await matrix({ loans: 'separate' }), /French 100\?\? .* English 01001/);
  assert.match(
    await nexus({ for: 'beast' }),
    /French +010\?\?\?[^]*ASSUMPTIONS;\s+CHARSET c1_mountain = 1-3;\s+CHARSET c2_all = 4-6;/,
  );
  assert.match(await nexus({ for: 'mrbayes' }), /RESTRICTION[^]*CHARSET c2_all = 3-4;[^]*NOABSENCESITES/);
  assert.deepEqual(
    (await project.losses('nexus')).map(({ kind, count }) => `${kind} ${count}`),
    ['all 1', 'loans 1', 'doubtful 1', 'uncoded 1'],
  );
  await assert.rejects(nexus({ unit: 'morphemes' }), /none of morphemes/);
});

test('a compound stands in its root’s set, whole and aligned, and in NEXUS counts once', async () => {
  const project = await imported(
    'list.tsv',
    'ID\tDOCULECT\tCONCEPT\tFORM\tIPA\tCOGIDS\n1\tA\tsun\tnitau\tni³³tau⁵⁵\t5 0\n2\tB\tsun\tnit\tnit²¹\t5\n',
  );
  project.edit((writer) => writer.update('member', `${project.word('nit').id}.0`, { morpheme: 0 }));
  assert.deepEqual(
    recordsOf(read(await project.export('edictor'))).map(({ TOKENS, COGID, COGIDS, ALIGNMENT }) => [
      TOKENS,
      COGID,
      COGIDS,
      ALIGNMENT,
    ]),
    [
      ['n i ³³ + t a u ⁵⁵', '0', '5 0', 'n i - ³³ + t a u ⁵⁵'],
      ['n i t ²¹', '5', '5', 'n i t ²¹'],
    ],
  );
  const [part] = recordsOf(read(await project.export('cldf'), 'cognates.csv'));
  assert.deepEqual([part.Segment_Slice, part.Alignment], ['1:3', 'n i - ³³']);
  assert.match(read(await project.export('nexus', { unit: 'morphemes' })), /NCHAR=1;[^]*A 1\s+B 1/);
  assert.match(read(await project.export('nexus', { unit: 'words' })), /NTAX=1 /);
});

test('a computed alignment is marked, holds the affixes, and becomes a person’s once it is edited elsewhere', async () => {
  const project = await imported('list.tsv', LIST);
  project.edit((writer) => writer.update('language', project.word('montagna').language, { affixes: ['-a'] }));
  const text = read(await project.export('edictor'));
  const rows = recordsOf(text).filter(({ COGID }) => COGID === '1');
  for (const { ALIGNMENT, TOKENS, COMPUTED } of rows) {
    assert.equal(ALIGNMENT.replace(/[-()] ?/g, '').trim(), TOKENS);
    assert.equal(ALIGNMENT.split(' ').length, rows[0].ALIGNMENT.split(' ').length);
    assert.match(COMPUTED, /ALIGNMENT/);
  }
  const edited = text
    .replace(rows[0].ALIGNMENT, rows[0].ALIGNMENT.replace('o -', '- o'))
    .replace(/(mountain\tm o u n t a i n\t)1/, '$12');
  const { store } = await imported('back.tsv', edited);
  assert.deepEqual(
    store.all('member').map(({ alignment }) => alignment !== ''),
    [true, true, ...Array(6).fill(false)],
  );
  assert.deepEqual(
    store.all('cognateSet').map(({ etymon }) => etymon),
    ['*montanea', '', '', ''],
  );
});

test('CLDF has the codes of its languages and concepts, and replaces its own files but no others', async () => {
  const project = await imported('list.tsv', LIST);
  project.edit((writer) => writer.update('concept', project.word('Berg').concept, { concepticon: '639' }));
  const out = await project.export('cldf');
  const [french] = recordsOf(read(out, 'languages.csv'));
  assert.deepEqual(
    [french.Glottocode, french.ISO639P3code, recordsOf(read(out, 'parameters.csv'))[0].Concepticon_ID],
    ['stan1290', 'fra', '639'],
  );
  fs.writeFileSync(path.join(out, 'README.md'), 'mine');
  assert.ok(fs.existsSync(path.join(out, 'borrowings.csv')));
  await project.export('cldf', { out, languages: ['fr', 'it'] });
  assert.deepEqual(
    fs.readdirSync(out).filter((name) => /borrowings|README/.test(name)),
    ['README.md'],
  );
  await assert.rejects(project.export('cldf', { out: path.dirname(tempFile('forms.csv', 'mine')) }), /did not write/);
});

test('the command line says what a format cannot hold, and never writes over the project', () => {
  const { run, json } = commandLine();
  json('new', 'p.kinword', '--sample');
  const { stderr, status } = run(
    'export',
    'p.kinword',
    '--format',
    'nexus',
    '--for',
    'mrbayes',
    '--out',
    path.join(tempFolder(), 'x.nex'),
  );
  assert.deepEqual([status, stderr.split('\n')[0]], [0, 'The export will not hold:']);
  assert.equal(json('export', 'p.kinword', '--out', 'x.nex').format, 'nexus');
  assert.match(run('export', 'p.kinword', '--format', 'csv', '--out', 'p.kinword').stderr, /this is a project/);
});

const LIFT = read(root, 'test/fixtures/fieldworks.lift').replace(/\r?\n/g, '\r\n');
const undated = (xml) => xml.replace(/dateModified="(?!2011)[^"]*"/g, 'dateModified="now"');

test('an unedited LIFT file comes back byte for byte', async () => {
  const project = await imported('a.lift', LIFT);
  assert.deepEqual(
    project.store.all('word').map(({ form, senses }) => [form, senses[0].definition]),
    [
      ['nuta', 'a nut from the bush'],
      ['pala', undefined],
    ],
  );
  assert.equal(project.store.count('language'), 1);
  assert.equal(read(await project.export('lift')), LIFT);
});

test('edits appear in a LIFT entry, and nothing else in it changes', async () => {
  const project = await imported('a.lift', LIFT);
  const [nut, , blank] = project.word('nuta').senses;
  const senses = [
    { ...nut, gloss: 'nut & shell', partOfSpeech: 'Verbo' },
    { ...blank, gloss: 'knot' },
    { gloss: 'bolt' },
  ];
  project.change('nuta', { form: 'nutha', ipa: 'nutʰa', note: 'Heard once.', senses });
  const expected = LIFT.replace('dateModified="2011-08-04T18:22:25Z"', 'dateModified="now"')
    .replace('<text>nuta</text>', '<text>nutha</text>')
    .replace('"Nome"', '"Verbo"')
    .replace('<text>nut</text>', '<text>nut &amp; shell</text>')
    .replace('<text>seed</text>', '<text>knot</text>')
    .replace('<sense id="s3"/>', '<sense id="s3"><gloss lang="en"><text>bolt</text></gloss>\r\n</sense>')
    .replace(
      '</entry>',
      '<pronunciation><form lang="seh-fonipa-x-orth"><text>nutʰa</text></form></pronunciation>\r\n<note><form lang="en"><text>Heard once.</text></form></note>\r\n</entry>',
    );
  assert.equal(undated(read(await project.export('lift'))), expected);

  project.change('nutha', { senses: [blank] });
  project.change('pala', { senses: [{ gloss: 'pazinha', translations: { pt: 'pá' } }] });
  project.edit((writer) => writer.create('word', 'abc', { form: 'moto', language: project.word('pala').language }));
  const xml = read(await project.export('lift'));
  assert.doesNotMatch(xml, /id="s[12]"/);
  assert.match(
    xml,
    /"s4"><gloss lang="pt"><text>pazinha<[^]*<entry id="abc" guid="[\da-f-]{36}"[^]*"seh-x-orth"><text>moto/,
  );
});

test('a later edition from FieldWorks is the one written into, and its changes are not undone', async () => {
  const project = await imported('a.lift', LIFT);
  const later = LIFT.replace('<text>seed</text>', '<text>kernel</text>').replace('yadidi', 'yadidi kakamwe');
  assert.equal((await project.import(tempFile('b.lift', later))).differences.length, 1);
  assert.equal(read(await project.export('lift')), later);
  project.edit((writer) => writer.remove('word', project.word('nuta').id));
  assert.equal(read(await project.export('lift')), later.replace(/<entry [^]*?<\/entry>\r\n/, ''));
});
