import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { aligner } from '#core/comprehension/distance/aligner.ts';
import { costRows, readCosts } from '#core/comprehension/distance/cost-file.ts';
import { COST_PRESETS, mirrored, pricer } from '#core/comprehension/distance/costs.ts';
import { readPairList } from '#core/comprehension/distance/pair-list.ts';
import { parseDelimited, toCsv } from '#core/formats/grid.ts';
import { rowsWhere } from '#core/stats/filter.ts';
import { dataOf, headedTable } from '#core/stats/table.ts';
import { levenshtein } from '#core/text/levenshtein.ts';

const PL_CS = ['pl', 'cs'];
const grid = (text) => parseDelimited(text, 'list.csv');
const letter = fc.constantFrom(...'aoyiłlwvk-');
const word = fc.array(letter, { maxLength: 5 });
const cost = fc.constantFrom(0, 0.25, 1, 4.5);
const costs = fc.record({ gap: cost, within: cost, across: cost, pairs: fc.array(fc.tuple(letter, letter, cost)) });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 200 });

test('the Polish–Czech preset gives the published example, and is directional', () => {
  const align = aligner(COST_PRESETS['pl-cs'], PL_CS);
  assert.equal(align([...'krowy'], [...'krávy']).normalised, 0.2);
  assert.equal(align([...'krávy'], [...'krowy']).normalised, 0.4);
  assert.equal(align([...'a'], [...'k']).steps.length, 2);
});

test('an alignment is the cheapest of all, and spells both words', () =>
  holds(word, word, costs, (a, b, table) => {
    const price = pricer(table, PL_CS);
    const cheapest = (i, j) =>
      i && j
        ? Math.min(
            cheapest(i - 1, j - 1) + price(a[i - 1], b[j - 1]),
            table.gap + Math.min(cheapest(i - 1, j), cheapest(i, j - 1)),
          )
        : (i + j) * table.gap;
    const { distance, steps } = aligner(table, PL_CS)(a, b);
    assert.equal(distance, cheapest(a.length, b.length));
    assert.equal(
      distance,
      steps.reduce((total, step) => total + step[2], 0),
    );
    assert.deepEqual(
      [0, 1].map((side) => steps.map((step) => step[side]).filter(Boolean)),
      [a, b],
    );
    assert.equal(aligner(COST_PRESETS.plain, PL_CS)(a, b).distance, levenshtein(a, b));
  }));

test('a saved cost table reads back', () =>
  holds(costs, (table) => assert.deepEqual(readCosts(grid(toCsv(costRows(table))), PL_CS, [[], []]), { ...table })));

test('a cost matrix is turned by its corner or, without one, by its letters', () => {
  const read = (corner) => readCosts(grid(`${corner};ł;w\nl;0,5;1\nv;1;0`), PL_CS, [['ława'], ['lavice']]);
  assert.deepEqual(read('CS/PL').pairs[0], ['ł', 'l', 0.5]);
  assert.deepEqual(read(''), read('CS/PL'));
  assert.deepEqual(read('PL/CS'), mirrored(read('CS/PL')));
  assert.throws(() => readCosts(grid('x,a,b,c\na,0,one,1'), PL_CS, [[], []]), /line 2: "one" is no cost/);
});

test('a pair list is read with or without a header, and a missing score stays missing', () => {
  const read = (text) => readPairList(grid(text), PL_CS);
  assert.deepEqual(read('to\tto\nnie\tne').words, [
    ['to', 'to'],
    ['nie', 'ne'],
  ]);
  const { words, human, skipped } = read('Czech;Polish;intelligibility\nne;nie;85%\nto;to;\n;;0,5');
  assert.deepEqual([words[0], human, skipped[0].line], [['nie', 'ne'], [0.85, null], 4]);
});

test('filters compare numbers, means and categories', () => {
  const data = dataOf(headedTable(grid('Language;Target distance\npl;0,1\ncs;NA\nuk;0,9\npl;0,8')));
  assert.deepEqual(rowsWhere(data, 'target_distance > mean and language = PL|cs'), [3]);
  assert.deepEqual(rowsWhere(data, 'target distance != 0.9'), [0, 3]);
  assert.throws(() => rowsWhere(data, 'length > 1'), /no column "length"/);
});

test('a row of totals is no observation, and a header may have an empty corner', () => {
  const read = (last) => dataOf(headedTable(grid(`,x,y\na,1,2\nb,3,5\n${last}`))).get('y');
  assert.deepEqual(
    [read('Total,4,7'), read('Mean,2,3.5'), read('suma,4,1')],
    [
      [2, 5],
      [2, 5],
      [2, 5, 1],
    ],
  );
});

test('with costs for groups of letters, an alignment is still the cheapest and spells both words', () => {
  const group = fc.string({ unit: fc.constantFrom(...'aszk'), minLength: 1, maxLength: 3 });
  const text = fc.string({ unit: fc.constantFrom(...'aszk'), maxLength: 5 });
  return holds(text, text, fc.array(fc.tuple(group, group, cost), { maxLength: 8 }), (a, b, pairs) => {
    const table = { ...COST_PRESETS.classes, pairs };
    const price = pricer(table, PL_CS);
    function cheapest(x, y) {
      if (!x || !y) return (x + y).length;
      const starts = [[x[0], y[0]], ...pairs.filter(([own, other]) => x.startsWith(own) && y.startsWith(other))];
      const paired = starts.map(
        ([own, other]) => price(own, other) + cheapest(x.slice(own.length), y.slice(other.length)),
      );
      return Math.min(1 + cheapest(x.slice(1), y), 1 + cheapest(x, y.slice(1)), ...paired);
    }
    const { steps, distance } = aligner(table, PL_CS)([...a], [...b]);
    assert.deepEqual(
      [0, 1].map((side) => steps.map((step) => step[side]).join('')),
      [a, b],
    );
    assert.deepEqual([distance, steps.reduce((total, step) => total + step[2], 0)], [cheapest(a, b), distance]);
  });
});

test('a list of costs may have its columns in any order, and a list or a matrix remarks', () => {
  const read = (text) => readCosts(grid(text), PL_CS, [[], []]).pairs;
  assert.deepEqual(read('pl/cs,l,v,remarks\nł,0.5,1,hard l\nw,1,0,'), read('pl/cs,l,v\nł,0.5,1\nw,1,0'));
  assert.deepEqual(read('No,Cost,native,foreign,comment\n1,0.5,l,ł,hard l\n2,0,v,w,'), [
    ['ł', 'l', 0.5],
    ['w', 'v', 0],
  ]);
  assert.throws(() => read('foreign,native,cost\nł,l,0.5\nw,v,low'), /line 3: "low" is no cost/);
});
