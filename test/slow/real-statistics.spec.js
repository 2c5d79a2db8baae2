// Regression, distances and n-gram models against the published answers of NIST, incom.py and KenLM.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from '@playwright/test';
import { standardDeviation } from '#core/stats/basic.ts';
import { regress } from '#core/stats/regression.ts';
import { agree, figures } from '../support/figures.js';
import { assertScores, assertTraining } from '../support/kenlm.js';
import { commandLine, data as dataFile, needsData } from '../support/kinword.js';

test.skip(Boolean(needsData.skip), 'the test data is not beside the checkout');

const near = (actual, expected, margin = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} ≠ ${expected}`);

function nist(name, start = 60) {
  const lines = fs.readFileSync(dataFile('numeric/nist', `${name}.dat`), 'utf8').split(/\r?\n/);
  const fields = lines.map((line) => line.trim().split(/\s+/));
  return {
    head: fields.slice(30, 60),
    rows: fields
      .slice(start)
      .filter(([first]) => first)
      .map((row) => row.map(Number)),
  };
}

for (const name of 'Norris Pontius NoInt1 NoInt2 Filip Longley Wampler1 Wampler2 Wampler3 Wampler4 Wampler5'.split(' '))
  test(`regression gives NIST's certified values for ${name} to 12 digits`, () => {
    const { head, rows } = nist(name);
    const certified = head.filter(([first]) => /^B\d+$/.test(first));
    const last = (label) => Number(head.findLast((row) => row[0] === label && /\d|Inf/.test(row.at(-1))).at(-1));
    const data = new Map(rows[0].map((_, j) => [j ? `x${j}` : 'y', rows.map((row) => row[j])]));
    const powers = certified.map(([label]) => label.slice(1)).filter((power) => power !== '0');
    const predictors = powers.map((power) => (data.size > 2 ? `x${power}` : `x1^${power}`));
    const model = regress(data, { outcome: 'y', predictors, intercept: certified[0][0] === 'B0' });
    const expected = {
      estimates: certified.map((row) => Number(row[1])),
      errors: certified.map((row) => Number(row[2])),
      r2: last('R-Squared'),
      residualSd: last('Standard'),
      ...(Number.isFinite(last('Regression')) && { f: last('Regression') }),
    };
    agree(figures(model), expected, 12);
  });

test('the standard deviation survives a large offset (NumAcc4)', () =>
  agree(standardDeviation(nist('NumAcc4', 44).rows.flat()), 0.1, 8));

for (const [languages, scores, entropy, r2] of [
  ['BG-RU', 'RU_native_BG_foreign', 0.4853, 0.3224],
  ['RU-BG', 'BG_native_RU_foreign', 0.4689, 0.1416],
])
  test(`distance reproduces incom.py for ${languages} and predicts its human scores better`, () => {
    const file = (name) => dataFile('slavic/incompy', name);
    const options = ['--languages', languages.toLowerCase().replace('-', ','), '--costs', file('RU_BG_costs.xlsx')];
    const result = commandLine().json('distance', file(`${scores}_120_items.xlsx`), ...options);
    const expected = fs
      .readFileSync(file(`expected_${languages}.tsv`), 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    assert.equal(result.pairs.length, expected.length);
    for (const cells of expected.map((line) => line.split('\t'))) {
      const pair = result.pairs.find(({ a, b }) => [a, b].includes(cells[0]) && [a, b].includes(cells[1]));
      assert.deepEqual(
        [0, 1].map((side) => pair.steps.map((step) => step[side] || '-').join('')),
        cells.slice(4, 6),
      );
      const fields = [
        'distance',
        'normalised',
        'was',
        'normalisedWas',
        'human',
        'modifiedWas',
        'normalisedModifiedWas',
      ];
      fields.forEach((field, j) => near(pair[field], Number(cells[7 + j])));
    }
    near(result.entropy, entropy, 5e-5);
    near(result.validation.baseline.r2, r2, 5e-5);
    assert.ok(result.validation.model.crossValidatedR2 > r2 + 0.02);
  });

test("scores and trained models equal KenLM's", async () => {
  const kenlm = (...names) => names.map((name) => dataFile('numeric/kenlm', name));
  await assertScores(...kenlm('test.arpa', 'test.sentences.txt', 'test.scores.tsv'));
  await assertScores(...kenlm('pl.3gram.arpa', 'pl.test.txt', 'pl.test.scores.tsv'));
  assertTraining(...kenlm('pl.train.txt', 'pl.3gram.arpa'));
  for (const toy of ['toy0', 'toy1']) assertTraining(...kenlm(`${toy}.train.txt`, `${toy}.arpa`));
});
