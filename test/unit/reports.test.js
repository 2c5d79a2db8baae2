import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import sax from 'sax';
import { gloss, ipa, numberBlocks, printable, textOf } from '#core/reports/document.ts';
import { renderDocx } from '#core/reports/render/docx.ts';
import { draw, LABEL_HEIGHT, shadeColour, widthOf } from '#core/reports/render/drawing.ts';
import { boxAround, overlap } from '#core/stats/labels.ts';
import { seeded } from '#core/stats/random.ts';
import { ticksFor } from '#core/stats/ticks.ts';
import { renderHtml } from '#core/reports/render/html.ts';
import { LatexText } from '#core/reports/render/latex-text.ts';
import { renderLatex } from '#core/reports/render/latex.ts';
import { pagesOfAnchors } from '#core/reports/render/pdf-pages.ts';
import { splitDirections } from '#core/reports/render/scripts.ts';
import { renderXlsx } from '#core/reports/render/xlsx.ts';
import { readFonts } from '../../electron/engine/reports/files.ts';
import { AWKWARD, awkwardReport } from '../support/report-samples.js';

const runs = { seed: 9, numRuns: 300 };
const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'\\{}$&#%_^~[]*<>"\n\t -aé1שمλ\u0301\0'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
  maxLength: 80,
  size: 'large',
});

/** The text of each `tag` in a document that must be well-formed XML. */
function textsOf(xml, tag) {
  const parser = sax.parser(true);
  const texts = [];
  let inside = false;
  const add = (text) => inside && (texts[texts.length - 1] += text);
  parser.onopentag = ({ name }) => {
    if (name === tag) inside = texts.push('') > 0;
    add({ 'w:br': '\n', 'w:tab': '\t' }[name] ?? '');
  };
  parser.onclosetag = (name) => (inside &&= name !== tag);
  parser.ontext = add;
  parser.write(xml).close();
  return texts;
}

const article = (html) => /<article.*<\/article>/s.exec(html)[0];
const noFonts = { regular: new Uint8Array(), italic: new Uint8Array(), bold: new Uint8Array() };

test('glosses and transcriptions get their marks once', () => {
  const shown = [gloss('dog'), gloss('‘dog’'), ipa('kan'), ipa('[kan]'), ipa('/kan/')].map(textOf);
  assert.deepEqual(shown, ['‘dog’', '‘dog’', '/kan/', '[kan]', '/kan/']);
});

test('only what is shown with a caption takes a table number', () => {
  const tables = [{ caption: 'a' }, {}, { caption: 'b', dataOnly: true }, { caption: 'c' }];
  const numbers = numberBlocks(tables.map((table) => ({ type: 'table', ...table }))).map(({ number }) => number);
  assert.deepEqual(numbers, [1, 0, 2]);
});

test('HTML keeps text as typed and refers to nothing outside itself', async () => {
  const html = await renderHtml(awkwardReport(), noFonts);
  for (const text of AWKWARD) assert.ok(textsOf(article(html), 'p').includes(text), text);
  assert.equal(html.match(/<script/g).length, 1);
  assert.doesNotMatch(html, /https?:|src=/);
  assert.equal(html.match(/<svg/g).length, 3);
  await fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const report = { ...awkwardReport(), blocks: [{ type: 'paragraph', content: [text] }] };
      assert.equal(textsOf(article(await renderHtml(report, noFonts)), 'p').at(-1), printable(text));
    }),
    runs,
  );
});

/** What TeX would print. It fails on any command that the text could have brought with it. */
function typeset(tex) {
  const words = { textbackslash: '\\', textasciicircum: '^', textasciitilde: '~', quad: '\t', allowbreak: '' };
  const token =
    /\\(\w+)\{\}(?<=(?:slash|circum|tilde|quad|break)\{\})|\\leavevmode\\newline\n|\\(?:glyph|rtl|ltr|inscript\{\w+\})(?=\{)|\\([{}$&#%_ -])|[^]/gu;
  let depth = 0;
  const printed = tex.replace(token, (found, word, sign) => {
    if (word) return words[word] ?? assert.fail(tex);
    if (sign) return sign === '-' ? '\u00ad' : sign;
    if (found.startsWith('\\') && found.length > 1) return found.endsWith('\n') ? '\n' : '';
    assert.doesNotMatch(found, /[\\$&#%_^~\n]/, tex);
    depth += { '{': 1, '}': -1 }[found] ?? 0;
    assert.ok(depth >= 0, tex);
    return /[{}]/.test(found) ? '' : found;
  });
  assert.equal(depth, 0, tex);
  return printed;
}

test('no text becomes a LaTeX command', async () => {
  const examples = [...AWKWARD, `${'a'.repeat(20)}\\\\\\${'b_'.repeat(30)}`].map((text) => [text]);
  await fc.assert(
    fc.property(anyText, (text) => assert.equal(typeset(new LatexText().inlines([text])), printable(text))),
    { ...runs, examples },
  );
});

test('LaTeX has booktabs, repeated headers and fonts for the scripts used', () => {
  const tex = renderLatex(awkwardReport());
  for (const part of ['\\toprule', '\\endhead', '\\choosefont{Hebrew}', '\\rtl{\\inscript{Hebrew}{שלום}', '\\ltr{123}'])
    assert.ok(tex.includes(part), part);
  assert.doesNotMatch(tex, /\\input|choosefont\{Thai/);
});

test('right-to-left stretches are found with their inner spaces and numbers', () => {
  assert.deepEqual(splitDirections('see שלום 12 עולם, then', false), ['see ', 'שלום 12 עולם', ', then']);
  assert.deepEqual(splitDirections('שלום two words עולם', true), ['שלום ', 'two words', ' עולם']);
});

test('DOCX keeps text as typed, with real headings, header rows and charts', async () => {
  const report = awkwardReport();
  report.blocks.push({ type: 'paragraph', content: ['CURRENT\tTOTAL_PAGES'] });
  const files = unzipSync(await renderDocx(report, readFonts()));
  const xml = strFromU8(files['word/document.xml']);
  for (const text of [...AWKWARD, 'CURRENT\tTOTAL_PAGES']) assert.ok(textsOf(xml, 'w:p').includes(text), text);
  for (const part of ['w:val="Heading1"', '<w:tblHeader', '<w:rtl', 'w:rStyle w:val="form"', 'w:numPr'])
    assert.ok(xml.includes(part), part);
  assert.equal(Object.keys(files).filter((name) => /charts\/chart\d+\.xml$/.test(name)).length, 3);

  // The schema takes only whole measures, and no style that is based on one that is missing.
  const styles = strFromU8(files['word/styles.xml']);
  assert.doesNotMatch(styles + xml, / w:(?:before|after|line|left|right|hanging|w|sz)="\d*\.\d/);
  for (const [, base] of styles.matchAll(/<w:basedOn w:val="(\w+)"/g))
    assert.ok(styles.includes(`w:styleId="${base}"`), base);
});

test('no text of a figure is printed over another or outside it', () => {
  const random = seeded(3);
  const long = 'Latin American Spanish → Brazilian Portuguese of the Amazon region and its neighbours';
  const points = Array.from({ length: 30 }, (_, i) => ({
    x: 1e6 * random() ** 3,
    y: 1e5 * random() ** 2,
    label: `pt→c${i}`,
  }));
  const bars = points.map(({ y }, i) => ({ label: i ? `−${y.toFixed(2)}` : long, value: y }));
  for (const chart of [
    { kind: 'scatter', x: long + long, y: long, points },
    { kind: 'bars', axis: long, bars },
    { kind: 'histogram', x: 'Score', y: 'Sentences', bars: bars.slice(1) },
  ]) {
    const { width, height, shapes } = draw(chart);
    const texts = shapes.filter(({ text }) => text);
    const boxes = texts.map(({ x, y, text, anchor, upright }) => {
      const size = [widthOf(text), LABEL_HEIGHT - 0.01];
      return boxAround({ x: anchor === 'end' ? x - size[0] / 2 : x, y }, ...(upright ? size.reverse() : size));
    });
    boxes.forEach((box, i) => {
      assert.ok(box.left > -0.01 && box.right <= width && box.top > -0.01 && box.bottom <= height, texts[i].text);
      assert.ok(!boxes.slice(0, i).some((other) => overlap(box, other)), texts[i].text);
    });
    if (chart.points) assert.equal(texts.filter(({ text }) => text.startsWith('pt→')).length, 30);
  }
});

test('XLSX has text as text, scores as unrounded numbers, and the warnings', async () => {
  const bytes = await renderXlsx(awkwardReport());
  const [contents, table] = await readExcelFile(Buffer.from(bytes), { trim: false });
  assert.deepEqual(contents.data.at(-1), ['Warning', 'Out of date.']);
  assert.deepEqual(
    table.data.slice(1, 7),
    AWKWARD.slice(0, 6).map((text, i) => [text, i / 9]),
  );
  assert.doesNotMatch(strFromU8(unzipSync(bytes)['xl/worksheets/sheet2.xml']), /<f>/);
  const share = { type: 'table', caption: 'A', columns: [{ title: 'B' }], rows: [[{ text: '7.5%', value: 0.075 }]] };
  const styles = unzipSync(await renderXlsx({ ...awkwardReport(), blocks: [share] }))['xl/styles.xml'];
  assert.match(strFromU8(styles), /formatCode="0\.0%"/);
});

test('ticks span their values in a few steps', async () => {
  const value = fc.integer({ min: -1e9, max: 1e9 }).map((n) => n / 1e4);
  await fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), (values) => {
      const ticks = ticksFor(values);
      assert.ok(ticks.length >= 2 && ticks.length <= 9);
      assert.ok(ticks[0] <= Math.min(...values) + 1e-9 && ticks.at(-1) >= Math.max(...values) - 1e-9);
    }),
    runs,
  );
});

test('a heat map darkens steadily in grey print', () => {
  const greys = [0, 0.25, 0.5, 0.75, 1].map((shade) => {
    const [r, g, b] = Buffer.from(shadeColour(shade), 'hex');
    return 0.3 * r + 0.59 * g + 0.11 * b;
  });
  assert.ok(greys.slice(1).every((grey, i) => grey < greys[i] - 20));
});

test('headings are found on their pages through a nested page tree', () => {
  const tree = (id, kids) =>
    `\n${id} 0 obj\n<</Type /Pages\n/Count 2\n/Kids [${kids.map((kid) => `${kid} 0 R`).join(' ')}]>>`;
  const pdf = `${tree(8, [2, 5])}${tree(9, [3])}${tree(10, [8, 9])}\n<</Type /Catalog\n/Pages 10 0 R>> /s1 [5 0 R /XYZ 0 0 0] /s7 [3 0 R /XYZ`;
  assert.deepEqual(pagesOfAnchors(pdf), { s1: 2, s7: 3 });
});
