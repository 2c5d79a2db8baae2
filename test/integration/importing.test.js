import assert from 'node:assert/strict';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import zlib from 'node:zlib';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { loadTable, workbookOf } from '../../electron/engine/resources/table-files.ts';
import { plainSource } from '../../electron/engine/resources/input-files.ts';
import { contentOf, groupsOf, idsOf, WORD_LIST, wordsOf } from '../support/content.js';
import { startEngine, tempFile, tempFolder } from '../support/kinword.js';

async function start(t, text, name = 'list.tsv', request = {}) {
  const kinword = await startEngine();
  t.after(kinword.close);
  kinword.load = (content, file = name, more = request) =>
    kinword.call('lexicon.import', { files: [tempFile(file, content)], ...more });
  if (text) kinword.summary = await kinword.load(text);
  return kinword;
}

const PAIRS = [
  ['Romanian', 'Italian'],
  ['țară', 'terra'],
  ['apă', 'acqua'],
  ['șapte', 'sette'],
];
const lines = (rows, separator) => rows.map((cells) => cells.join(separator)).join('\n');

test('a list gives the same project however it was saved', async (t) => {
  const clean = await start(t, lines(PAIRS, ','), 'pairs.csv');
  const variants = {
    semicolons: lines(PAIRS, ';'),
    'Windows with a mark': `\ufeff${lines(PAIRS, ',').replaceAll('\n', '\r\n')}\r\n`,
    'a title and empty rows': `My cognates,\n,\n${lines(PAIRS, ',').replace('\napă', '\n,\napă')}\n\n`,
    decomposed: lines(PAIRS, '\t').normalize('NFD'),
    'capital headers': lines(PAIRS, ',').replace('Romanian,Italian', ' ROMANIAN , ITALIAN'),
    'UTF-16': iconv.encode(lines(PAIRS, '\t'), 'utf-16le', { addBOM: true }),
    'big-endian UTF-16': iconv.encode(lines(PAIRS, '\t'), 'utf-16be', { addBOM: true }),
    cedillas: lines(PAIRS, ',').replace('ț', 'ţ').replace('ș', 'ş'),
    reordered: lines(
      [PAIRS[0], ...PAIRS.slice(1).reverse()].map((cells) => cells.toReversed()),
      ',',
    ),
  };
  const forms = (kinword) => contentOf(kinword.file).word.map(({ id, form }) => [id, form]);
  for (const [name, content] of Object.entries(variants)) {
    const other = await start(t, content, 'pairs.csv');
    assert.deepEqual(forms(other), forms(clean), name);
    assert.deepEqual(contentOf(other.file).pair, contentOf(clean.file).pair, name);
  }
});

test('placeholders, affixes, gender tags and several forms in a cell are told apart', async (t) => {
  const kinword = await start(
    t,
    'ro\tit\tes\tLatin\n-abil\t-abile\t?\t-abilis\ncasă f\tcasa, magione\t-\tcasa\n-\t-\t-\t-\n',
  );
  assert.deepEqual(await groupsOf(kinword), ['-abil -abile', 'casa casă magione']);
  const [word] = await wordsOf(kinword, { search: 'casă', sort: [{ by: 'language', descending: true }] });
  assert.deepEqual([word.original, word.extra], ['casă f', { gender: 'f' }]);
  assert.deepEqual(kinword.summary.skipped, [{ file: 'list.tsv', line: 4, reason: 'it has no words' }]);
});

test('pairs are not chained into sets, and a scored list holds proposals', async (t) => {
  const kinword = await start(t, 'lang1,word1,lang2,word2\nro,a,it,b\nit,b,es,c\n', 'pairs.csv');
  const { a, b } = await idsOf(kinword);
  assert.deepEqual(
    (await kinword.call('word.get', { id: a })).relatives.map((pair) => pair.b.id),
    [b],
  );
  const scored = await kinword.load('ro;it;score\nlună;luna;0,9\n', 'scored.csv');
  assert.deepEqual([scored.as, scored.proposals, scored.links], ['proposals', 1, 0]);
  assert.equal(contentOf(kinword.file).proposal[0].confidence, 0.9);
});

test('an unknown layout is read through named columns, and its other columns are kept', async (t) => {
  const options = {
    columns: [
      ['ro', 'mot_a'],
      ['it', 'mot_b'],
      ['etymon', 'racine'],
    ],
  };
  const kinword = await start(t, 'racine,mot_a,mot_b,page\nnox,noapte,notte,12\naqua,apă,acqua,3\n', 'x.csv', {
    options: { ...options, layout: 'sets' },
  });
  assert.deepEqual(await groupsOf(kinword), ['acqua apă', 'noapte notte']);
  assert.deepEqual(contentOf(kinword.file).cognateSet.find(({ etymon }) => etymon === 'nox').extra, { page: '12' });
});

test('cognate codes beside each form count however a spreadsheet wrote them', async (t) => {
  const kinword = await start(
    t,
    'Concept;Polish;COGID;Czech;COGID\nnight;noc;1.0;nóc;1\ndog;pies;2;pes;3\nred;czerwony;#N/A;červený;#N/A\n',
  );
  assert.deepEqual(await groupsOf(kinword), ['noc nóc', 'pes', 'pies']);
  await assert.rejects(
    kinword.load('Concept;COGID;COGID;Polish;Czech\nnight;1;1;noc;noc\n'),
    /column 2 holds cognate codes/,
  );
});

test('a Latin column holds etyma beside their descendants, but not in a list by meaning', async (t) => {
  const table = (...rows) => ['Gloss,Latin,Italian,Spanish', ...rows].join('\n');
  assert.deepEqual(await groupsOf(await start(t, table('water,aqua,acqua,agua', 'land,terra,terra,tierra'))), [
    'acqua agua',
    'terra tierra',
  ]);
  assert.deepEqual(await groupsOf(await start(t, table('water,aqua,acqua,agua', 'fire,ignis,fuoco,fuego'))), []);
});

test('words of three letters are not taken for language codes', async (t) => {
  assert.deepEqual((await start(t, 'pl\tcs\nnoc\tnoc\n')).summary.languages, ['pl', 'cs']);
});

test('repeated IDs lose no word', async (t) => {
  const kinword = await start(t, WORD_LIST.replace(/^\d\t/gm, '1\t'));
  assert.equal(kinword.summary.words, 9);
});

test('importing again changes nothing, even after hand edits or a re-sort', async (t) => {
  const kinword = await start(t, WORD_LIST);
  const ids = await idsOf(kinword);
  await kinword.call('sets.move', { words: [ids.noche], to: 'new' });
  await kinword.call('records.remove', { table: 'word', ids: [ids.perro] });
  await kinword.call('words.type', { words: [{ id: ids.cap, form: 'capul' }] });
  const before = contentOf(kinword.file);
  const [header, ...rows] = WORD_LIST.trim().split('\n');
  const again = await kinword.load([header, ...rows.reverse()].join('\n'), 'renamed.tsv');
  assert.deepEqual(contentOf(kinword.file), before);
  assert.deepEqual(
    again.skipped.map(({ reason }) => reason),
    ['"perro" was deleted from this project by hand'],
  );
  assert.equal((await kinword.call('project.info')).undo, 'Edit 1 word');
});

test('an edited file shows what differs, and a correction keeps the word’s judgements', async (t) => {
  const kinword = await start(t, WORD_LIST);
  const ids = await idsOf(kinword);
  await kinword.call('pairs.judge', { a: { id: ids.noche }, b: { id: ids.notte }, values: { meaning: 'equivalent' } });
  const edited = WORD_LIST.replace('noche\t', 'nochè\t');
  const { differences, words } = await kinword.load(edited);
  assert.deepEqual(
    [words, differences.map(({ field, here, there, line }) => [field, here, there, line])],
    [0, [['form', 'noche', 'nochè', 4]]],
  );
  await kinword.load(edited, 'list.tsv', { correct: [differences[0].key] });
  assert.equal((await idsOf(kinword)).nochè, ids.noche);
  assert.equal((await kinword.call('pairs.list', { cases: true })).length, 1);
});

test('a bad file names itself, its line and the cause, and changes nothing', async (t) => {
  const kinword = await start(t, WORD_LIST);
  const before = contentOf(kinword.file);
  await assert.rejects(kinword.load('ro,it\na,b\n"c,d\ne,f\n', 'open.csv'), /open\.csv, line 3: a quotation mark/);
  await assert.rejects(
    kinword.load('ro,it\na,b\nc,d,e\nf,g\nh,i\n', 'stray.csv'),
    /stray\.csv, line 3: this row has 3 cells/,
  );
  await assert.rejects(kinword.load('', 'empty.csv'), /empty\.csv: the file is empty/);
  await assert.rejects(kinword.load('not a workbook', 'fake.xlsx'), /fake\.xlsx/);
  await assert.rejects(kinword.load('<lift><entry></lift>', 'cut.lift'), /cut\.lift, line 1/);
  await assert.rejects(
    kinword.call('lexicon.import', { files: [tempFile('good.csv', 'ro,it\nx,y\n'), '/no/such.csv'] }),
    /such\.csv: there is no such file/,
  );
  assert.deepEqual(contentOf(kinword.file), before);
});

test('formulas and affixes stay text in a spreadsheet and come back unchanged', async (t) => {
  const kinword = await start(t);
  const forms = ['=x', '-abil', '+1', '@a', "'=y", '007', 'a,b', '"q"'];
  await kinword.call('words.type', { words: forms.map((form) => ({ language: 'ro', form, note: `=${form}` })) });
  for (const format of ['csv', 'xlsx', 'edictor', 'lift', 'cldf']) {
    const out = path.join(tempFolder(), { edictor: 'x.tsv', cldf: 'x' }[format] ?? `x.${format}`);
    await kinword.call('lexicon.export', { format, out });
    if (format === 'csv') assert.doesNotMatch(fs.readFileSync(out, 'utf8'), /(^|,)"?[=+@-]/m);
    const other = await start(t);
    await other.call('lexicon.import', { files: [out] });
    assert.deepEqual(
      (await wordsOf(other)).map(({ form, note }) => [form, note]),
      forms.map((form) => [form, `=${form}`]),
      format,
    );
  }
});

test('a review sheet’s verdicts come back under the reviewer’s name, and a disagreement is a conflict', async (t) => {
  const kinword = await start(t, WORD_LIST);
  const ids = await idsOf(kinword);
  await kinword.call('pairs.judge', { a: { id: ids.notte }, b: { id: ids.noapte }, values: { relation: 'related' } });
  const out = path.join(tempFolder(), 'review.xlsx');
  await kinword.call('lexicon.export', { format: 'review', out, languages: ['it', 'ro'] });
  const [header, night, dog] = (await loadTable(plainSource(out))).grid.rows.map(({ cells }) => cells);
  const filled = await workbookOf([
    {
      name: 'Review',
      rows: [header, night.toSpliced(6, 4, 'No', '', 'I doubt it', 'Bea'), dog.toSpliced(6, 2, 'yes', 'Equivalent')],
    },
  ]);
  assert.equal((await kinword.load(filled, 'back.xlsx')).verdicts, 2);
  assert.equal((await kinword.call('history.of', { table: 'word', id: ids.cane }))[0].annotator, 'Bea');
  const [conflict] = await kinword.call('conflicts.list');
  assert.deepEqual(
    conflict.sides.map(({ annotator, value }) => [annotator, value]),
    [
      ['Ana', 'related'],
      ['Bea', 'unrelated'],
    ],
  );
  assert.equal((await kinword.load(filled, 'back.xlsx')).verdicts, 0);
  const rows = [header, night.toSpliced(6, 4, 'yes', 'no', '', 'Cem'), dog.toSpliced(6, 1, 'X')];
  const { verdicts, skipped } = await kinword.load(await workbookOf([{ name: 'Review', rows }]), 'unclear.xlsx');
  assert.deepEqual([verdicts, skipped.map(({ reason }) => reason.split(' ')[0])], [0, ['"no"', '"X"']]);
});

test('input past a limit is refused, and nothing outside a file is reached', async (t) => {
  const kinword = await start(t);
  const corpus = (name, content) => kinword.call('corpus.import', { name: 'x', files: [tempFile(name, content)] });
  await assert.rejects(corpus('long.ro', 'a'.repeat(1_100_000)), /line 1: this line is longer/);
  await assert.rejects(
    corpus('bomb.ro.gz', zlib.gzipSync(`${'a'.repeat(99_999)}\n`.repeat(600))),
    /unpacks to more than/,
  );
  await assert.rejects(corpus('deep.tmx', `<tmx>${'<a>'.repeat(500)}`), /nested more than/);
  const secret = tempFile('secret.txt', 'confidential');
  await corpus(
    'entity.tmx',
    `<!DOCTYPE tmx [<!ENTITY x SYSTEM "file://${secret}">]><tmx><body><tu><tuv lang="ro"><seg>a &x;</seg></tuv></tu></body></tmx>`,
  );
  assert.doesNotMatch(String(await kinword.call('corpus.lines', { corpus: 'x', from: 1, count: 1 })), /confidential/);
  await assert.rejects(
    kinword.load(zipSync({ '../out.csv': Buffer.from('ro,it\na,b') }), 'paths.zip'),
    /archive cannot be used/,
  );
  const table = {
    url: secret,
    'dc:conformsTo': 'http://cldf.clld.org/v1.0/terms.rdf#FormTable',
    tableSchema: { columns: [] },
  };
  await assert.rejects(kinword.load(JSON.stringify({ tables: [table] }), 'cldf-metadata.json'), /outside the dataset/);
});

test('the catalogue states the size, resumes a download that was cut off, and says when it is offline', async (t) => {
  const body = Buffer.from('O propoziție.\n'.repeat(5000));
  const ranges = [];
  const server = http.createServer((request, response) => {
    const from = Number(/\d+/.exec(request.headers.range ?? '0')[0]);
    response.writeHead(from ? 206 : 200, { 'Content-Length': body.length - from, ETag: '"1"' });
    if (request.method === 'HEAD') return response.end();
    if (ranges.push(from) > 1) response.end(body.subarray(from));
    else response.write(body.subarray(0, 1000), () => setTimeout(() => response.destroy(), 200));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  Object.assign(process.env, {
    KINWORD_MIRROR: `http://127.0.0.1:${server.address().port}`,
    NO_PROXY: '127.0.0.1',
    no_proxy: '127.0.0.1',
  });
  t.after(() => server.close());
  const { call } = await start(t);
  const choice = { entry: 'ntrex', parts: ['ro'] };
  assert.equal(await call('catalogue.size', choice), body.length);
  await assert.rejects(call('catalogue.download', choice), /cut off/);
  // Two requests at once make one download.
  const [{ files }] = await Promise.all([1, 2].map(() => call('catalogue.download', choice)));
  assert.deepEqual(ranges, [0, 1000]);
  assert.deepEqual((await call('corpus.import', { name: 'NTREX', files })).languages, ['ro']);
  server.close().closeAllConnections();
  await assert.rejects(call('catalogue.size', choice), /cannot reach 127\.0\.0\.1.*online/);
});
