import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { range, unorderedPairs } from '#core/collections.ts';
import { drawNetwork } from '#core/comparison/trees/draw-network.ts';
import { drawTree } from '#core/comparison/trees/draw-tree.ts';
import { bootstrap, joinLanguages } from '#core/comparison/trees/joining.ts';
import { neighborNet, splitDistances } from '#core/comparison/trees/neighbor-net.ts';
import { toSvg } from '#core/comparison/trees/picture.ts';
import { CodedVocabulary, distancesOf } from '#core/comparison/trees/shared.ts';
import { boxOf, overlaps } from '#core/comparison/trees/support-labels.ts';
import { leavesOf, midpointRooted, nodesOf, pathsFrom, rootedAt, toNewick } from '#core/comparison/trees/tree.ts';
import { finish } from '#core/comparison/work.ts';
import { permutation, seeded } from '#core/stats/random.ts';
import { pathLengths } from '../support/trees.js';

const holds = (check) =>
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 14 }), fc.nat(), (n, seed) => void check(n, seeded(seed))),
    { seed: 1, numRuns: 60 },
  );

function assertClose(found, wanted, tolerance = 1e-8) {
  assert.equal(found.length, wanted.length);
  found.forEach((value, i) => assert.ok(Math.abs(value - wanted[i]) < tolerance, `${value} for ${wanted[i]} at ${i}`));
}

function randomTree(n, random) {
  const trees = range(n).map((leaf) => ({ leaf, children: [], length: 0.05 + random() }));
  const take = () => trees.splice(Math.floor(random() * trees.length), 1)[0];
  while (trees.length > 1) trees.push({ children: [take(), take()], length: 0.05 + random() });
  return { ...trees[0], length: 0 };
}

test('both kinds of tree have the path lengths that DendroPy 5.1.3 gives', () => {
  const pairs = [...unorderedPairs(range(6))];
  const given = [0.21, 0.47, 0.52, 0.61, 0.58, 0.44, 0.57, 0.55, 0.66, 0.33, 0.49, 0.41, 0.38, 0.46, 0.17];
  const distances = new Float64Array(36);
  pairs.forEach(([a, b], i) => (distances[a * 6 + b] = distances[b * 6 + a] = given[i]));
  const peer = {
    nj: '.21 .45 .52375 .604583333 .617916667 .46 .53375 .614583333 .627916667 .34625 .427083333 .440416667 .413333333 .426666667 .17',
    upgma: '.21 .55 .55 .55 .55 .55 .55 .55 .55 .33 .435 .435 .435 .435 .17',
  };
  for (const [method, wanted] of Object.entries(peer)) {
    const paths = pathLengths(joinLanguages(distances, method));
    assertClose(
      pairs.map(([a, b]) => paths[a * 6 + b]),
      wanted.split(' ').map(Number),
    );
  }
});

test('neighbour joining recovers any tree from its distances, and rooting changes none of them', () =>
  holds((n, random) => {
    const distances = pathLengths(randomTree(n, random));
    const tree = joinLanguages(distances, 'nj');
    const [middle, anywhere] = [midpointRooted(tree), rootedAt(tree, nodesOf(tree)[1 + Math.floor(random() * n)])];
    for (const own of [tree, middle, anywhere]) assertClose(pathLengths(own), distances);
    const depth = Math.max(...[...pathsFrom(middle, middle).values()].map(({ distance }) => distance));
    assertClose([2 * depth], [Math.max(...distances)]);
  }));

test('a NeighborNet fits any distances that circular splits give, and can be drawn', () =>
  holds((n, random) => {
    const splits = [...unorderedPairs(range(n))]
      .map(([from, to]) => ({ from: from + 1, to: to + 1, weight: 0.1 + random() }))
      .filter(({ from, to }) => to - from === 1 || to - from === n - 1 || random() < 0.4);
    const [circular, places] = [splitDistances(splits, n), permutation(n, random)];
    const distances = circular.map((_, at) => circular[places[Math.floor(at / n)] * n + places[at % n]]);
    const network = finish(neighborNet(distances));
    const { order } = network;
    assertClose(
      splitDistances(network.splits, n),
      distances.map((_, at) => distances[order[Math.floor(at / n)] * n + order[at % n]]),
      1e-4,
    );
    assert.doesNotMatch(toSvg(drawNetwork(network, range(n).map(String))), /NaN|Infinity/);
  }));

/** Each language's sets for each concept: synonyms are parted by a slash, and morphemes by a plus. */
const vocabularyOf = (table) =>
  new CodedVocabulary(
    Object.keys(table),
    Object.entries(table).flatMap(([language, row]) =>
      row.split(' ').flatMap((cell, concept) =>
        cell
          .split('/')
          .filter((word) => word !== '?')
          .map((word) => ({
            id: `${language}${concept}${word}`,
            language,
            concept: `c${concept}`,
            sets: word.split('+').map((set) => set + concept),
            isPartial: word.includes('+'),
          })),
      ),
    ),
  );

test('distances allow for synonyms, morphemes, missing words and languages with no concept in common', () => {
  assertClose(distancesOf(vocabularyOf({ A: 'a a/b a+b a ?', B: 'a b a+c b a' }).shared()), [0, 0.375, 0.375, 0]);
  const apart = distancesOf(vocabularyOf({ A: 'a a ? ?', B: '? ? a a', C: 'a b a a' }).shared());
  assertClose(apart, [0, 0.5, 0.5, 0.5, 0, 0, 0.5, 0, 0]);
});

test('the bootstrap supports a branch as often as its one concept is drawn, and follows its seed', () => {
  const vocabulary = vocabularyOf({ A: 'a a a a', B: 'a a a a', C: 'b a a a', D: 'b a a a' });
  const supportWith = (seed) => {
    const tree = joinLanguages(distancesOf(vocabulary.shared()), 'nj');
    finish(bootstrap(tree, vocabulary, 'nj', 2000, seed));
    return nodesOf(tree).find((node) => leavesOf(node).length === 2).support;
  };
  assertClose([supportWith(1)], [1 - 0.75 ** 4], 0.03);
  assert.equal(supportWith(1), supportWith(1));
  assert.notEqual(supportWith(1), supportWith(2));
});

test('names stay text in Newick and SVG', () => {
  const names = ["Ra'ivavae", 'East_Futuna (1), x', '<b>&'];
  const tree = { length: 0, children: range(3).map((leaf) => ({ leaf, children: [], length: 0.5 })) };
  assert.equal(toNewick(tree, names), "('Ra''ivavae':0.5,'East_Futuna (1), x':0.5,'<b>&':0.5);");
  assert.match(toSvg(drawTree(tree, names)), />&#60;b&#62;&#38;</);
});

test('bootstrap figures cover neither each other nor a name', () => {
  const random = seeded(3);
  for (const size of [5, 9, 30, 80]) {
    const nodes = range(size).map((leaf) => ({ leaf, children: [], length: 0.02 + random() / 3 }));
    while (nodes.length > 1) {
      const at = Math.floor(random() * (nodes.length - 1));
      nodes.splice(at, 2, { children: nodes.slice(at, at + 2), length: random() ** 4 / 5, support: 1 });
    }
    const boxes = drawTree(
      nodes[0],
      range(size).map((leaf) => `Variety ${leaf}`),
    ).labels.map(boxOf);
    assert.equal([...unorderedPairs(boxes)].filter(([a, b]) => overlaps(a, b)).length, 0);
  }
});
