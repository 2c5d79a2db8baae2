// Families whose proto-forms are all hidden, from which the choice of a proto-sound is fitted.
import { unique } from '#core/collections.ts';
import { clusterSets, findPatterns } from '#core/comparison/patterns/patterns.ts';
import { PatternReconstruction } from '#core/comparison/reconstruction/from-patterns.ts';
import { ANCESTOR_FEATURES, ancestorsOf } from '#core/comparison/reconstruction/proto-sounds.ts';
import { treeOf } from '#core/comparison/reconstruction/reconstruct.ts';
import { compareSet } from '#core/comparison/sets.ts';
import { finish } from '#core/comparison/work.ts';
import { withoutBoundaries } from '#core/phonology/segments.ts';
import { evenSample } from '#core/stats/sample.ts';
import { fitNamedChoices } from './choice.js';
import { codedWords } from './irregular.js';
import { alignList, PROTO_LANGUAGES, protoSets } from './lists.js';

const MOST_SETS = 1500;

export function protoFamilies() {
  const polynesian = [...Map.groupBy(codedWords('walworthpolynesian'), ({ set }) => set)].map(([id, words]) => ({
    id,
    words,
  }));
  return [
    ...Object.entries(PROTO_LANGUAGES).map(([name, proto]) => ({
      name,
      proto,
      list: evenSample(protoSets(name), MOST_SETS),
    })),
    { name: 'walworthpolynesian', proto: 'Polynesian', list: polynesian },
  ];
}

/** Reconstructs from aligned sets in which only some proto-forms count. */
export function reconstructor({ proto, list }, sets, weights) {
  const words = list.flatMap(({ id, words: own }) =>
    own.map(({ language, concept }) => ({ language, concept, sets: [id] })),
  );
  const daughters = unique(words.map(({ language }) => language)).filter((language) => language !== proto);
  const tree = treeOf(daughters, words);
  return {
    tree,
    byPatterns: new PatternReconstruction(
      finish(findPatterns(finish(clusterSets(sets)))),
      { proto, daughters, tree },
      weights,
    ),
  };
}

export const protoFormIn = ({ words }, proto) =>
  withoutBoundaries(words.find(({ language }) => language === proto)?.sounds ?? []);

/** The choice at each site of a family. Every family weighs the same. */
export function choicesIn(family) {
  const sets = alignList(family.list).sets.map(({ id, reflexes }) =>
    compareSet(id, reflexes, ({ language }) => language !== family.proto),
  );
  const { tree, byPatterns } = reconstructor(family, sets, {});
  const choices = sets.flatMap((set) => {
    const form = set.reflexes.find(({ language }) => language === family.proto);
    return (form ? byPatterns.rootOf(set) : []).map((site) => {
      const { candidates, features } = ancestorsOf(tree, byPatterns.reflexesAt(site));
      return { features, right: candidates.indexOf(form.cells[site.column]) };
    });
  });
  const usable = choices.filter(({ right, features }) => right >= 0 && features.length > ANCESTOR_FEATURES.length);
  return usable.map((choice) => ({ ...choice, weight: 500 / usable.length }));
}

export const fitAncestors = (choices) => fitNamedChoices(choices, ANCESTOR_FEATURES);
