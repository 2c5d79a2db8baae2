import assert from 'node:assert/strict';
import { test } from 'node:test';
import zlib from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { workbookOf } from '../../electron/engine/resources/table-files.ts';
import { commandLine, startEngine, tempFile } from '../support/kinword.js';
import { elanFile, wordFile } from '../support/documents.js';
import { declaration } from '../support/translations.js';

async function start(t, options) {
  const kinword = await startEngine(options);
  t.after(kinword.close);
  let corpora = 0;
  /** Imports files, given as contents by name, and gives the lines. */
  kinword.linesOf = async (contents, more) => {
    const [name, files] = [`c${corpora++}`, Object.entries(contents).map((file) => tempFile(...file))];
    kinword.summary = await kinword.call('corpus.import', { name, files, ...more });
    return kinword.call('corpus.lines', { corpus: name, from: 1, count: 500 });
  };
  return kinword;
}

const lines = (rows, separator) => rows.map((cells) => cells.join(separator)).join('\n');

test('line-aligned files keep blank lines, and unequal counts are refused with both', async (t) => {
  const { call } = await start(t);
  const files = [tempFile('a.ro', 'unu\n\ntrei\n\n\n'), tempFile('a.it.gz', zlib.gzipSync('uno\r\ndue\r\ntre'))];
  assert.equal((await call('corpus.import', { name: 'a', files })).sentences, 3);
  assert.deepEqual(await call('corpus.lines', { corpus: 'a', from: 1, count: 9 }), [
    ['unu', 'uno'],
    ['', 'due'],
    ['trei', 'tre'],
  ]);
  await assert.rejects(
    call('corpus.import', { name: 'b', files: [tempFile('b.ro', 'a\nb\n'), files[1]] }),
    /b\.ro has 2 lines, but a\.it\.gz has 3 lines/,
  );
  await assert.rejects(call('corpus.import', { name: 'a', files: [files[1]] }), /other text/);
});

test('a table, a workbook and a translation memory give the same corpus as plain files', async (t) => {
  const { call } = await start(t);
  const rows = [
    ['l’eau & le\u00a0feu', 'l`acqua'],
    ['une mai\u00adson', 'una <i>casa</i>'],
  ];
  const unit = (texts) =>
    `<TU>${['FR', 'it'].map((tag, i) => `<tuv xml:lang="${tag}"><seg>${texts[i]}</seg></tuv>`).join('')}</TU>`;
  const forms = {
    lines: [
      tempFile('fr.txt', rows.map(([fr]) => fr).join('\n')),
      tempFile('it.txt', rows.map(([, it]) => it).join('\n')),
    ],
    table: [tempFile('book.tsv', lines([['French', 'Italian'], ...rows], '\t'))],
    quoted: [
      tempFile(
        'book.tsv',
        lines(
          [['French', 'Italian'], ...rows].map((cells) => cells.map((cell) => `"${cell}"`)),
          '\t',
        ),
      ),
    ],
    semicolons: [tempFile('book.txt', lines([['French', 'Italian'], ...rows], ';'))],
    workbook: [tempFile('book.xlsx', await workbookOf([{ name: 'Book', rows: [['French', 'Italian'], ...rows] }]))],
    tmx: [
      tempFile(
        'book.tmx',
        `<tmx><body>${unit(rows[0])}${unit([rows[1][0], 'una <bpt>&lt;i></bpt>casa<ept>&lt;/i></ept>'])}</body></tmx>`,
      ),
    ],
  };
  for (const [name, files] of Object.entries(forms))
    assert.deepEqual((await call('corpus.import', { name, files })).tokens, [6, 4], name);
  assert.equal(new Set((await call('resources.list')).map(({ hash }) => hash)).size, 1);
});

test('references, credits and headings in a corpus are not taken for its text', async (t) => {
  const { call } = await start(t);
  const rows = [
    ['Va.', 'Va.'],
    ['Non.', 'No.'],
    ['Il a 3 chats.', 'Ha 3 gatti.'],
  ];
  const table = (name, row, header) => [tempFile(name, lines([...(header ? [header] : []), ...rows.map(row)], '\t'))];
  const keyed = (tag, side) =>
    tempFile(`${tag}.txt`, `# A title\n${rows.map((cells, i) => `GEN 1:${i}\t${cells[side]}`).join('\n')}`);
  const forms = {
    tatoeba: table('Sentence pairs in French-Italian - 2024-01-01.tsv', ([fr, it], i) => [i, fr, i + 9, it]),
    anki: table('fr-to-it.txt', (cells, i) => [...cells, `CC-BY 2.0 (France) Attribution: tatoeba.org #${i}`]),
    crawled: table('crawl.fr-it.tsv', (cells) => ['https://a.example', 'https://b.example', ...cells]),
    headed: table('fr-it.tsv', (cells) => cells, ['src', 'tgt']),
    annotated: table('book.tsv', (cells, i) => [`GEN.${i}`, 'Genesis', 'web', ...cells, 'ok'], [
      'verse',
      'book',
      'source',
      'French',
      'Italian',
      'notes',
    ]),
    barred: [tempFile('corpus.fr-it', lines(rows, ' ||| '))],
    keyed: [keyed('fr', 0), keyed('it', 1)],
  };
  for (const [name, files] of Object.entries(forms)) {
    assert.deepEqual((await call('corpus.import', { name, files })).languages, ['fr', 'it'], name);
    assert.deepEqual(await call('corpus.lines', { corpus: name, from: 1, count: 9 }), rows, name);
  }
  const files = table('book.tsv', (cells, i) => [`GEN.${i}`, ...cells]);
  await call('corpus.import', { name: 'named', files, languages: ['fr', 'it'] });
  assert.deepEqual(await call('corpus.lines', { corpus: 'named', from: 1, count: 9 }), rows);
});

test('a text in one language keeps its indented lines, and loses its header', async (t) => {
  const { call } = await start(t);
  const forms = {
    indented: tempFile('French.txt', 'Un.\n\tDeux.\nTrois.\n'),
    headed: tempFile('French.csv', 'id,text\n1,Un.\n2,Deux.\n3,Trois.\n'),
  };
  for (const [name, file] of Object.entries(forms)) {
    await call('corpus.import', { name, files: [file] });
    assert.deepEqual(await call('corpus.lines', { corpus: name, from: 1, count: 9 }), [['Un.'], ['Deux.'], ['Trois.']]);
  }
});

test('verses are joined by their references, but lines that are merely numbered are not', async (t) => {
  const { linesOf } = await start(t);
  const verses = [
    ['Uno', 'Primo'],
    ['Dos', ''],
    ['Tres', 'Terzo'],
    ['', 'Quarto'],
    ['Cinco', 'Quinto'],
  ];
  const spanish = 'GEN 1:1\tUno\nGEN 1:2\tDos\nGEN 1:3\tTres\nGEN 1:5\tCinco\n';
  assert.deepEqual(
    await linesOf({
      'es.txt': spanish,
      'it.txt': 'Gen.01.001\tPrimo\nGen.01.003\tTerzo\nGen.01.004\tQuarto\nGen.01.005\tQuinto',
    }),
    verses,
  );
  const segments = verses
    .map(([, text], i) => (text ? `<seg id="b.GEN.1.${i + 1}" type="verse">\n${text}\n</seg>` : ''))
    .join('');
  const ces = `<?xml version="1.0"?><cesDoc><cesHeader><language iso639="ita">Italian</language><p>Credits</p></cesHeader><text><div>${segments}</div></text></cesDoc>`;
  assert.deepEqual(await linesOf({ 'es.txt': spanish, 'bible.xml': ces }), verses);
  await assert.rejects(
    linesOf({ 'es.txt': '1\tUno\n2\tDos\n3\tTres', 'it.txt': '1\tPrimo\n2\tTerzo' }),
    /3 lines, but it.txt has 2/,
  );
});

test('pairs in one translation memory meet through the language they share, however late the second begins', async (t) => {
  const { linesOf } = await start(t);
  const unit = (tag, n) =>
    `<tu><tuv xml:lang="en"><seg>cat ${n}</seg></tuv><tuv xml:lang="${tag}"><seg>${tag} ${n}</seg></tuv></tu>`;
  for (const length of [2, 3000]) {
    const units = ['es', 'it'].flatMap((tag) => Array.from({ length }, (_, n) => unit(tag, n)));
    assert.deepEqual((await linesOf({ 'a.tmx': `<tmx><body>${units.join('')}</body></tmx>` }))[1], [
      'cat 1',
      'es 1',
      'it 1',
    ]);
  }
  await assert.rejects(
    linesOf({ 'a.tmx': '<tmx><body><tu><tuv lang="es">El gato</tuv></tu></body></tmx>' }),
    /no <seg>/,
  );
});

const stamp = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 23).replace('.', ',');
const srt = (cues) =>
  cues.map(([from, to, text], i) => `${i + 1}\n${stamp(from)} --> ${stamp(to)}\n${text}\n`).join('\n');

test('subtitles are joined by time or, if they were timed to different copies, by their words', async (t) => {
  const kinword = await start(t);
  assert.deepEqual(
    await kinword.linesOf({
      'film.es.srt': srt([
        [1, 2, 'El gato\nduerme.'],
        [3, 6, 'Llueve y nieva.'],
        [8, 9, 'Adiós.'],
      ]),
      'film.it.srt': srt([
        [1, 2.1, '<i>Il gatto dorme.</i>'],
        [3, 4.5, 'Piove'],
        [4.5, 6, 'e nevica.'],
      ]),
    }),
    [
      ['El gato duerme.', 'Il gatto dorme.'],
      ['Llueve y nieva.', 'Piove e nevica.'],
      ['Adiós.', ''],
    ],
  );
  const rows = declaration('spa', 'ita');
  const timed = (side, delay) => srt(rows.map((cells, i) => [4 * i + delay, 4 * i + delay + 3.9, cells[side]]));
  assert.deepEqual(await kinword.linesOf({ 'es.srt': timed(0, 0), 'it.srt': timed(1, 7) }), rows);
  assert.equal(kinword.summary.join, 'alignment');
});

test('an ELAN tier is a language, speakers take turns, and glosses are left out', async (t) => {
  const kinword = await start(t);
  assert.deepEqual(await kinword.linesOf({ 'talk.eaf': elanFile }), [
    ['el gato duerme', 'the cat sleeps'],
    ['sí', ''],
    ['llueve', 'it rains'],
  ]);
  assert.deepEqual(kinword.summary.languages, ['es', 'en']);
  const bare = `<ANNOTATION_DOCUMENT>${[
    ['tx', 'el gato'],
    ['ft', 'the cat'],
  ]
    .map(([id, text]) => `<TIER TIER_ID="${id}"><ANNOTATION_VALUE>${text}</ANNOTATION_VALUE></TIER>`)
    .join('')}</ANNOTATION_DOCUMENT>`;
  await assert.rejects(kinword.linesOf({ 'talk.eaf': bare }), /languages of tx, ft/);
  assert.deepEqual(await kinword.linesOf({ 'talk.eaf': bare }, { languages: ['es', 'en'] }), [['el gato', 'the cat']]);
});

test('OPUS documents are joined by their alignment file, and a table in Word is a table', async (t) => {
  const { linesOf } = await start(t);
  const opus = (...sentences) =>
    strToU8(
      `<text>${sentences.map((text, i) => `<s id="s${i}">${text.replace(/\S+/g, '<w>$&</w>')}</s>`).join('')}</text>`,
    );
  const links =
    '<cesAlign><linkGrp fromDoc="es/a.xml.gz" toDoc="it/a.xml.gz"><link xtargets="s0 s1;s0"/><link xtargets=";s1"/></linkGrp></cesAlign>';
  const archive = zipSync({
    'B/xml/es/a.xml': opus('Hola .', '¿ Sí ?'),
    'B/xml/it/a.xml': opus("L' ho , sì ?", 'Fine'),
    'B/README': strToU8('x'),
  });
  assert.deepEqual(await linesOf({ 'opus.zip': archive, 'es-it.xml': links }), [
    ['Hola. ¿Sí?', "L'ho, sì?"],
    ['', 'Fine'],
  ]);
  const rows = [
    ['Un chat.', 'Un gatto.'],
    ['Il pleut.', 'Piove.'],
  ];
  assert.deepEqual(await linesOf({ 'book.docx': await wordFile([], [['French', 'Italian'], ...rows]) }), rows);
});

test('a corrected alignment can be undone, and comes back from the same files on another computer', async (t) => {
  const rows = declaration('fra', 'ita');
  const contents = {
    'fr.docx': await wordFile(rows.map(([fr]) => fr)),
    'it.html': rows
      .toSpliced(20, 1)
      .map(([, it]) => `<p>${it}`)
      .join(''),
  };
  const first = await start(t);
  const aligned = await first.linesOf(contents);
  assert.deepEqual(
    aligned
      .filter((cells) => !cells[1])
      .map(([fr]) => fr)
      .join(' '),
    rows[20][0],
  );
  await assert.rejects(
    first.linesOf(
      { 'fr.txt': lines(rows.map(([fr]) => [fr])), 'it.txt': lines(rows.map(([, it]) => [it]).sort()) },
      { align: 'lines' },
    ),
    /do not seem to be translations/,
  );
  await first.close();

  const { json } = commandLine({ home: first.home });
  json('resources', 'realign', first.file, 'c0', '--line', '1', '--down', 'Italian');
  const { lines: shown } = json('resources', 'doubtful', first.file, 'c0', '--all');
  assert.deepEqual(
    shown.slice(0, 2).map(({ sentences }) => sentences[1]),
    [[], [aligned[0][1], aligned[1][1]]],
  );

  const second = await start(t, { file: first.file });
  const again = await second.linesOf(Object.fromEntries(Object.entries(contents).reverse()));
  assert.deepEqual(
    again,
    shown.map(({ sentences }) => sentences.map((own) => own.join(' '))),
  );
  await second.close();
  const third = await start(t, { file: first.file, home: first.home });
  await third.call('history.undo');
  assert.deepEqual(await third.call('corpus.lines', { corpus: 'c0', from: 1, count: 500 }), aligned);
});
