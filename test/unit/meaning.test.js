import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { spellingOf } from '#core/meaning/gloss-dictionary.ts';
import { builtInDictionary } from '../../electron/engine/resources/dictionaries.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { readWordPairs } from '#core/formats/word-pairs.ts';
import { affinityPropagation } from '#core/meaning/affinity.ts';
import { entriesOf, glossAgreement, listing } from '#core/meaning/dictionaries.ts';
import { framesFor } from '#core/meaning/frames.ts';
import { projectToPlane } from '#core/meaning/projection.ts';
import { knownLanguage } from '#core/text/languages.ts';
import { sketchOf } from '#models/language-sketch.ts';

const fixture = JSON.parse(fs.readFileSync(new URL('../fixtures/meaning.json', import.meta.url), 'utf8'));
const vectors = (rows) => rows.map((row) => Float32Array.from(row));
const runs = { seed: 1, numRuns: 200 };

test("clusters are scikit-learn's", () => {
  for (const { points, labels } of fixture.clusters)
    assert.deepEqual(affinityPropagation(vectors(points)), { labels, settled: true });
});

test('clustering labels every point, however degenerate the input', async () => {
  const point = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.property(fc.array(point, { minLength: 1, maxLength: 12 }), (points) => {
      const { labels } = affinityPropagation(vectors(points));
      assert.equal(labels.length, points.length);
      assert.equal(new Set(labels).size, Math.max(...labels) + 1);
    }),
    runs,
  );
});

test('points that lie in a plane keep their distances when projected', () => {
  const flat = [
    [0, 0],
    [9, 1],
    [3, 2],
    [-7, 1],
    [2, -2],
  ];
  const places = projectToPlane(vectors(flat.map(([x, y]) => [x * 0.6, y, x * 0.8, 5])));
  const distances = (points) => points.map(([x, y]) => Math.hypot(x - points[0][0], y - points[0][1]).toFixed(3));
  assert.deepEqual(distances(places), distances(flat));
});

test('frames hold function words that the other language lacks', () => {
  const [es, pt] = ['es', 'pt'].map((tag) => sketchOf(knownLanguage(tag)));
  assert.equal(framesFor(es, pt)[0], 'español (la, y, en, el, los): ');
  assert.deepEqual(framesFor(sketchOf({ tag: '', name: 'Wari’' }), es), ['Wari’: ']);
});

test('dictionaries are read directly and through a third language', () => {
  const entries = (text) => entriesOf(text.split(' ').map((pair) => pair.split(':')));
  const dictionaries = {
    direct: [entries('oso:urso hueso:osso polvo:polvo'), entries('urso:oso osso:hueso polvo:polvo')],
    pivots: [[entries('mesa:table vaso:glass'), entries('mesa:table vaso:vase')]],
  };
  const asked = ['oso urso', 'oso osso', 'polvo polvo', 'mesa mesa', 'vaso vaso', 'oso x', 'x y'];
  assert.deepEqual(
    asked.map((pair) => listing(dictionaries, ...pair.split(' '))),
    ['listed', 'unlisted', 'copied', 'shared', 'unlisted', 'doubted', undefined],
  );
});

test('glosses agree by their senses, not by their fillers', () => {
  assert.equal(glossAgreement('To leave (a place); exit', 'leave'), 1);
  assert.ok(glossAgreement('to go out', 'go up') < 0.5);
  assert.ok(glossAgreement('to leave', 'to climb') < 0.2);
});

const read = (text) => readWordPairs(parseDelimited(text, 'pairs.tsv'), ['es', 'pt']);

test('a list of pairs reads alike however it was saved', () => {
  const expected = [
    ['oso', 'osso'],
    ['año', 'ano'],
  ];
  for (const text of [
    'oso\tosso\naño\tano',
    'My list\n\nSpanish;Portuguese;note\r\noso;osso;x\r\nan\u0303o; ano;y\r\n',
    'PT,ES\nosso,oso\nano,año\n',
    'word1\tword2\noso\tosso\naño\tano',
    '\toso\t\tosso\n\taño\t\tano',
    'oso osso\naño ano',
    'oso - osso\naño - ano',
    '1. oso\tosso\n2. año\tano',
    ',es,pt\n0,oso,osso\n1,año,ano',
    'id,Spanish,Portuguese,label\n1,oso,osso,1\n2,año,ano,0',
    'gloss,word_pt,word_es\nbear,osso,oso\nyear,ano,año',
    'es,pos,pt\noso,n,osso\naño,n,ano',
  ])
    assert.deepEqual(read(text), expected);
  assert.throws(() => read('oso\tosso\naño\nuno\tum'), /line 2: a line needs two words/);
  assert.throws(() => read(''), /no pairs/);
});

test('every pair of a list is kept, in order', async () => {
  const word = fc.stringMatching(/^[a-zñã]{4,8}$/);
  await fc.assert(
    fc.property(fc.array(fc.tuple(word, word), { minLength: 1 }), (pairs) =>
      assert.deepEqual(read(pairs.map((pair) => pair.join('\t')).join('\n')), pairs),
    ),
    runs,
  );
});

test('a German word has its capital as a noun only, and an English one as anything', () => {
  const spelt = (tag, key, pos) => spellingOf(builtInDictionary({ tag, name: '' }).headword(key), pos);
  assert.deepEqual(
    [
      spelt('de', 'wagen'),
      spelt('de', 'wagen', 'v'),
      spelt('de', 'leiden'),
      spelt('de', 'leiden', 'n'),
      spelt('en', 'french', 'a'),
    ],
    ['Wagen', 'wagen', 'leiden', 'Leiden', 'French'],
  );
});
