import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { bCubed, cohensKappa, krippendorffsAlpha } from '../../core/stats/agreement.ts';
import { UserError } from '../../core/errors.ts';
import { readBibtex } from '../../core/formats/bibtex.ts';
import { Draft } from '../../core/formats/draft.ts';
import { parseClipboard, parseDelimited, parseNumber, toCsv, unprotect } from '../../core/formats/grid.ts';
import { TabRows } from '../../core/formats/tab-rows.ts';
import { readLift } from '../../core/formats/lift/read.ts';
import { readText } from '../support/tables.js';
import { splitIpa } from '../../core/phonology/segments.ts';
import { identifyLanguage } from '../../core/text/languages.ts';

const check = (...property) => fc.assert(fc.property(...property), { seed: 5, numRuns: 300 });
const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));

function readsOrExplains(read) {
  try {
    read();
  } catch (error) {
    assert.ok(error instanceof UserError, error.stack);
  }
}

test('any table survives CSV and the clipboard', () => {
  const cell = textOf('a', 'ț', ',', ';', '"', '\n', '\t', '=', '-', "'", ' ').map((text) => `${text}x`);
  check(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 }), (rows) => {
    assert.deepEqual(
      parseDelimited(toCsv(rows), 'f', { separator: ',' }).rows.map(({ cells }) => cells.map(unprotect)),
      rows,
    );
    assert.deepEqual(parseClipboard(toCsv(rows, '\t')), rows);
  });
});

test('any text is read as a lexicon, LIFT or BibTeX, or refused with a message', () => {
  check(
    textOf('ro', 'it', 'form', 'language', 'cogid', 'concept', 'apă', '1', '-', '"', '#', ',', ',', '\t', '\n', '\n'),
    (text) => readsOrExplains(() => readText(text)),
  );
  check(
    textOf(
      '<entry>',
      '</entry>',
      '<lexical-unit>',
      '</lexical-unit>',
      '<form lang="ro"><text>a</text></form>',
      '&',
      '<',
      '<sense/>',
    ),
    (text) => readsOrExplains(() => readLift(`<lift>${text}</lift>`, 'f.lift', new Draft())),
  );
  check(textOf('\n@book{a,', 'title=', '{', '}', 'x', ',', '"'), (text) =>
    readsOrExplains(() => readBibtex(text, 'f.bib')),
  );
});

test('numbers take a point or a comma, and nothing else is a number', () => {
  assert.deepEqual(['0,5', '1e-2', '−3', '12 %'].map(parseNumber), [0.5, 0.01, -3, 0.12]);
  assert.ok(['', '1,234.5', 'x'].every((text) => Number.isNaN(parseNumber(text))));
});

test('languages are known by code, tag or name, and printed as the shortest tag', () => {
  const tags = ['ron', 'rum', 'RO', 'Romanian', 'pt_BR', 'pt-PT', 'Slovene', 'Bai'].map(
    (label) => identifyLanguage(label).tag,
  );
  assert.deepEqual(tags, ['ro', 'ro', 'ro', 'ro', 'pt-BR', 'pt', 'sl', '']);
});

test('affricates, diacritics and tones stay whole', () => {
  assert.deepEqual(splitIpa('ˈt͡ʃãːkʰ tsa⁵⁵'), ['t͡ʃ', 'ãː', 'kʰ', '+', 'ts', 'a', '⁵⁵']);
});

test('agreement measures match worked examples', () => {
  const repeat = (n, item) => Array(n).fill(item);
  const ratings = [
    ...repeat(20, ['y', 'y']),
    ...repeat(5, ['y', 'n']),
    ...repeat(10, ['n', 'y']),
    ...repeat(15, ['n', 'n']),
  ];
  assert.ok(Math.abs(cohensKappa(ratings) - 0.4) < 1e-12);
  // 15 of 50 units disagree, and the 100 labels are 55 and 45.
  assert.ok(Math.abs(krippendorffsAlpha(ratings) - (1 - (15 * 99) / (55 * 45))) < 1e-12);
  const { precision, recall } = bCubed([...'aabb'].map((gold, i) => ({ language: String(i), gold, test: 'x' })));
  assert.deepEqual([precision, recall], [0.5, 1]);
});

function tabRows(text) {
  const reader = new TabRows();
  return [...reader.read(text.split('\n')), ...reader.end()];
}

test('tab-separated prose keeps the line breaks of a spreadsheet’s cells', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab "\n'), maxLength: 8 }).filter((text) => text.trim());
  const quote = (text) => (/["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell, cell)), (body) => {
      const rows = [['es', 'it', 'pt'], ...body];
      assert.deepEqual(tabRows(rows.map((cells) => cells.map(quote).join('\t')).join('\n')), rows);
    }),
    { seed: 1 },
  );
});

test('quotation marks in tab-separated dialogue join no rows', () => {
  const rows = [
    ['"Ven,', '"Vieni,'],
    ['dijo ella."', 'disse."'],
    ['"Sin traducción'],
    ['Y se fue.', 'E partì.'],
    ['Fin', '"Fine'],
  ];
  assert.deepEqual(tabRows(rows.map((cells) => cells.join('\t')).join('\n')), rows);
});

test('a tab inside a quoted cell does not move text into the next language', () => {
  assert.deepEqual(tabRows('es\tit\n"uno\tdos"\tuno\n"tres\ttre"\n'), [
    ['es', 'it'],
    ['uno\tdos', 'uno'],
    ['"tres', 'tre"'],
  ]);
});
