// Fits the weights that join sets across concepts and those of morpheme boundaries.
import { unique } from '#core/collections.ts';
import { withoutBoundaries } from '#core/phonology/segments.ts';
import { markedBoundaries, boundaryEvidence } from '#core/proposals/morphemes/boundary-evidence.ts';
import { candidatePairs } from '#core/proposals/morphemes/candidates.ts';
import { fitWeights } from '#core/proposals/weights.ts';
import { detectCognates } from '#core/proposals/wordlist/detect.ts';
import { withinWords } from '#core/proposals/wordlist/entries.ts';
import { mean } from '#core/stats/basic.ts';
import { evenSample } from '#core/stats/sample.ts';
import { datasetWords, tableWords } from './lexibank.js';
import { everyNth } from './lists.js';
import { colexificationsIn, iecorWords, siniticMorphemes } from './roots.js';

function fitExamples(examples) {
  const names = unique(examples.flatMap(({ features }) => Object.keys(features)));
  return fitWeights(examples, { bias: 0, of: Object.fromEntries(names.map((name) => [name, 0])) }, 2);
}

/** Nothing is decided, except that the morphemes of one word are not cognate. */
export const blindly = (words) => ({
  sets: [],
  verdicts: words[0].morpheme ? withinWords(Map.groupBy(words.keys(), (i) => words[i].word).values()) : [],
});

export const rootLists = () => [
  { name: 'Sinitic morphemes', family: 'Sino-Tibetan', words: siniticMorphemes() },
  { name: 'IE-CoR, every second variety', family: 'Indo-European', words: everyNth(iecorWords(), 2) },
];

/** The sets are those that detection finds. Their meanings are judged by what the other families show. */
export const fitAcross = (lists, families, detectionWeights) =>
  fitExamples(
    lists.flatMap(({ family, words }) => {
      const sets = detectCognates(words, blindly(words), detectionWeights).map(({ entries }) => entries);
      const table = colexificationsIn([...families].filter(([other]) => other !== family));
      return [...candidatePairs(words, sets, table)].flatMap(({ a, b, features }) => {
        const pairs = sets[a].flatMap((i) => sets[b].map((j) => Number(words[i].root === words[j].root)));
        const share = mean(pairs);
        return [true, false]
          .map((right) => ({ features, right, weight: right ? share : 1 - share }))
          .filter(({ weight }) => weight);
      });
    }),
  );

/** Lists with their boundaries taken out and kept as `boundaries`. Only varieties that mark a fifth of their words are `marked`. */
export function boundaryLists() {
  const southEastAsian = Map.groupBy(datasetWords('seabor'), ({ family }) => family);
  return [
    ['Romance', 'Indo-European', tableWords('wordlists/gold/D_test_Romance-110-43.tsv', 'COGID')],
    ['Polynesian', 'Austronesian', datasetWords('walworthpolynesian')],
    ['Bantu', 'Atlantic-Congo', everyNth(datasetWords('grollemundbantu'), 3)],
    ['Sino-Tibetan', 'Sino-Tibetan', tableWords('raw-wordlists/sino-tibetan.tsv', 'COGID')],
    ['Hmong-Mien', 'Hmong-Mien', southEastAsian.get('Hmong-Mien')],
  ].map(([name, family, all]) => {
    const words = all.map((word) => ({
      ...word,
      written: word.sounds,
      sounds: withoutBoundaries(word.sounds),
      boundaries: markedBoundaries(word.sounds),
    }));
    for (const own of Map.groupBy(words, ({ language }) => language).values()) {
      const marked = own.filter(({ boundaries }) => boundaries.length).length >= own.length / 5;
      for (const word of own) word.marked = marked;
    }
    return { name, family, words };
  });
}

export function fitBoundaries(lists) {
  const { bias, of } = fitExamples(
    lists.flatMap(({ words }) =>
      evenSample([...boundaryEvidence(words).filter(({ entry }) => words[entry].marked)], 2500).flatMap(
        ({ entry, places }) =>
          places().map((features, n) => ({ features, right: words[entry].boundaries.includes(n + 1) })),
      ),
    ),
  );
  // Not fitted: no boundary is marked in these examples. A list's own marked words soon correct it.
  return { bias, of: { ...of, 'start is marked in other words': 1, 'end is marked in other words': 1 } };
}
