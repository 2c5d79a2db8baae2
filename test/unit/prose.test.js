import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { UserError } from '#core/errors.ts';
import { readText } from '../../electron/engine/resources/prose/index.ts';
import { elanFile, pdfFile, wordFile } from '../support/documents.js';
import { startEngine, tempFile } from '../support/kinword.js';

const read = (name, content) => readText(tempFile(name, content), { most: 100_000 });
const zip = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));

const [ONE, TWO] = ['The cat sat on the mat. It was a sunny day.', 'We went to the market and bought apples.'];
const STORY = {
  'story.txt': `${ONE}\n<i>${TWO}</i>\n`,
  'story.docx': await wordFile([ONE, TWO]),
  'story.pdf': pdfFile([
    [
      [700, ONE],
      [670, TWO],
      [40, '1'],
    ],
  ]),
  'story.rtf': `{\\rtf1\\ansi{\\fonttbl\\f0\\fswiss Helvetica;}{\\info{\\title A title}}{\\header A header}\\f0 ${ONE}{\\footnote A note}\\\n${TWO.replace('a', "\\'61")}}`,
  'story.html': `<!doctype html><title>A title</title><style>p{margin:0}</style><nav>Home</nav><p>${ONE}<a href="#n">[1]</a><script>a()</script><p>${TWO.replace(' ', '&#32;').replace('ark', '<b>ark</b>')}`,
  'story.srt': `1\n00:00:01,000 --> 00:00:03,500\n{\\an8}<i>${ONE}</i>\n \n2\n00:00:07,000-->00:00:08,000\nWe went to\n\nthe market\n\n3\n00:00:08,000 --> 00:00:10,000\nand bought apples.`,
  'story.vtt': `WEBVTT\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nNOTE A note\n\nfirst\n00:01.000 --> 00:03.500 align:start\n<v Ana>${ONE}\n\n00:07.000 --> 00:10.000\n<c.loud>We</c> <00:08.000>${TWO.slice(3)}\n`,
  'story.ass': `[Script Info]\nTitle: x\n\n[Events]\nFormat: Layer, Start, End, Style, Text\nDialogue: 0,0:00:01.00,0:00:02.00,Default,{\\i1}${ONE}\\N${TWO}\n`,
  'story.xml': `<document><s id="1"><time id="T1" value="00:00:01,000"/>${ONE}</s><s id="2">${TWO.replace(/\w+|\./g, '<w>$&</w>')}</s><meta><genre>Drama</genre></meta></document>`,
  'story.odt': zip({
    'content.xml': `<office:document-content><office:text><text:h>${ONE}<text:note><text:p>A note</text:p></text:note></text:h><text:p>${TWO.replace(' ', '<text:s/>')}</text:p></office:text></office:document-content>`,
  }),
  'story.epub': zip({
    'META-INF/container.xml': '',
    'book/a.opf':
      '<package><item id="b" href="b.xhtml" media-type="application/xhtml+xml"/><item id="a" href="a%201.xhtml" media-type="application/xhtml+xml"/><itemref idref="a"/><itemref idref="b"/></package>',
    'book/b.xhtml': `<html><head><title/></head><body>${TWO}</body></html>`,
    'book/a 1.xhtml': `<p>${ONE}</p>`,
  }),
};

test('a story has the same words in every format, whatever its file is called', async () => {
  for (const [name, content] of Object.entries(STORY))
    for (const called of [name, 'story.dat'])
      assert.equal((await read(called, content)).replace(/\s+/g, ' '), `${ONE} ${TWO}`, `${name} as ${called}`);
  assert.equal(await read('talk.eaf', elanFile), 'el gato duerme\nsí\nllueve');
});

test('every feature that takes a text reads it through the one reader', async (t) => {
  const { call, close } = await startEngine();
  t.after(close);
  const files = [tempFile('story.srt', STORY['story.srt'])];
  assert.equal(await call('density.open', { files }), `${ONE}\n\n${TWO}`);
  assert.equal(
    (await call('density.syllables', { files, language: 'en' })).words.reduce(
      (all, { syllables }) => all + syllables,
      0,
    ),
    22,
  );
  assert.deepEqual((await call('corpus.import', { name: 'a', files, languages: ['en'] })).tokens, [19]);
});

test('the pages of a PDF become paragraphs, without running heads, page numbers or broken words', async () => {
  const page = (n, ...lines) => [
    [760, `A Long Story ${n}`],
    ...lines.map((text, i) => [700 - 14 * i, text]),
    [40, `- ${n} -`],
  ];
  const pages = [
    page(
      1,
      'The well-known cat sat on the mat and en-',
      'joyed the sun.',
      'It was a long day, and the cat, as is well-',
    ),
    page(2, 'known, went on sleeping until the evening', 'came.', 'Then it woke.'),
  ];
  assert.deepEqual((await read('a.pdf', pdfFile(pages))).split('\n\n'), [
    'The well-known cat sat on the mat and enjoyed the sun.',
    'It was a long day, and the cat, as is well-known, went on sleeping until the evening came.',
    'Then it woke.',
  ]);
});

test('unknown markup, scans and bombs are refused with their cause', async () => {
  const spaces = Buffer.alloc(70 * 2 ** 20, ' ');
  for (const [name, content, cause] of [
    ['a.txt', '<?xml version="1.0"?><TEI><p>A cat.</p></TEI>', /XML that starts with <TEI>/],
    ['a.xml', '<notes><n>A cat.</n></notes>', /XML that starts with <notes>/],
    ['a.txt', '\\documentclass{article}', /LaTeX/],
    ['a.txt', '[{"text": "A cat."}]', /JSON/],
    ['a.txt', 'File type = "ooTextFile"', /Praat/],
    [
      'a.srt',
      '1\n00:00:01,000 --> 00:00:02,000\nA\n\n2\n00:00:03,000 -> 00:00:04,000\nB',
      /the time "00:00:03,000 -> /,
    ],
    ['a.pdf', pdfFile([[]]), /no text.*OCR/],
    ['a.pdf', pdfFile([spaces]), /unpacks to more/],
    ['a.docx', zipSync({ 'word/document.xml': spaces }, { level: 1 }), /limit of 64 MB/],
    ['a.html', '<div>'.repeat(9000), /nested more than/],
    ['a.txt', 'a '.repeat(40_000).concat('\n').repeat(2), /more than 100,000 characters/],
  ])
    await assert.rejects(
      read(name, content),
      (error) => error instanceof UserError && cause.test(error.message),
      String(cause),
    );
});

test('a damaged file is read or refused with a message', async () => {
  const samples = fc.constantFrom(...Object.entries({ ...STORY, 'talk.eaf': elanFile }));
  const damage = fc.asyncProperty(
    samples,
    fc.nat(),
    fc.nat(40),
    fc.uint8Array({ maxLength: 3 }),
    async ([name, content], at, cut, noise) => {
      const bytes = Buffer.from(content);
      const damaged = Buffer.concat([
        bytes.subarray(0, at % bytes.length),
        noise,
        bytes.subarray((at % bytes.length) + cut),
      ]);
      await read(name, damaged).catch((error) => assert.ok(error instanceof UserError, error.stack));
    },
  );
  await fc.assert(damage, { seed: 1, numRuns: 150 });
});
