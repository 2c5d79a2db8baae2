// Fits the word-list detector's weights.
import { unique } from '#core/collections.ts';
import { Cores, CORE_FEATURES } from '#core/proposals/wordlist/chances.ts';
import { addPair, noPairs } from '#core/proposals/wordlist/evidence.ts';
import { PAIR_FEATURES, RELATEDNESS, scorePairs } from '#core/proposals/wordlist/scoring.ts';
import { encodeWordlist } from '#core/proposals/wordlist/wordlist.ts';
import { coefficientsOf, linearLogOdds } from '#core/proposals/weights.ts';
import { sum } from '#core/stats/basic.ts';
import { fitLogistic } from '#core/stats/binomial.ts';
import { seeded } from '#core/stats/random.ts';

const EXAMPLES_A_LIST = 6000;
/** Grouping treats pairs as independent, which joins a little too readily. */
const CAUTION = 0.25;

/**
 * Not fitted. Some experts put two compounds in one set if they share a root, and others only if they share every
 * morpheme. These weights lie between the two.
 */
export const COMPOUNDS = { 'unequal numbers of toned syllables': -1.5, 'worst stretch of two toned compounds': 0.4 };

/** Adds a list's compared pairs, each with its features. */
export function prepare(list) {
  const coded = encodeWordlist(list.words);
  const pairs = [];
  scorePairs(coded, (concept, a, b, features) => pairs.push({ concept, a, b, features: features.slice() }));
  return { ...list, coded, pairs };
}

/** A fit to a seeded sample of each list's examples. A list counts for less, the more lists its family has. */
export function fitLists(lists, names, examplesOf) {
  const families = Map.groupBy(lists, ({ family }) => family);
  const observations = lists.flatMap((list) => {
    const [examples, random] = [examplesOf(list), seeded(1)];
    const total = sum(examples.map(({ weight }) => weight));
    return examples.flatMap(({ features, y, weight }) => {
      const expected = (EXAMPLES_A_LIST * weight) / total;
      const trials = Math.max(1, expected) / Math.sqrt(families.get(list.family).length);
      return random() < expected ? { x: [1, ...features.slice(0, names.length)], y, trials } : [];
    });
  });
  const [bias, ...rest] = fitLogistic(observations, [0, ...names.map(() => 0)]).coefficients;
  return { bias, of: Object.fromEntries(names.map((name, k) => [name, rest[k]])) };
}

const pairExamples = ({ words, pairs }) =>
  pairs.flatMap(({ a, b, features }) =>
    a.variety === b.variety ? [] : { features, y: Number(words[a.entry].gold === words[b.entry].gold), weight: 1 },
  );

/** Each two cores, with the share of their pairs of words that are cognate. */
function coreExamples({ words, coded, pairs }, weights) {
  const coefficients = coefficientsOf(weights, PAIR_FEATURES);
  const compared = coded.concepts.map(() => noPairs());
  for (const { concept, a, b, features } of pairs)
    addPair(compared[concept], a.place, b.place, linearLogOdds(coefficients, features), features[RELATEDNESS]);
  return coded.concepts.flatMap((own, concept) => {
    const cores = new Cores(own, compared[concept]);
    const golds = cores.members.map((core) => core.map((i) => words[own[i].entry].gold));
    return golds.flatMap((first, a) =>
      golds.slice(0, a).map((second, b) => {
        const size = first.length * second.length;
        const cognates = sum(first.map((gold) => second.filter((other) => other === gold).length));
        return { features: cores.features(a, b).slice(), y: cognates / size, weight: size ** 0.8 };
      }),
    );
  });
}

/** Ten of a list's varieties with their concepts shifted apart, which shows what unrelated languages look like. */
function unrelated({ family, words }) {
  const [concepts, languages] = ['concept', 'language'].map((field) => unique(words.map((word) => word[field])));
  const shifted = words.flatMap((word, gold) => {
    const n = languages.indexOf(word.language);
    return n < 10
      ? { ...word, gold, concept: concepts[(concepts.indexOf(word.concept) + 7 * n) % concepts.length] }
      : [];
  });
  return prepare({ family, words: shifted });
}

/** The lists are prepared. */
export function fitDetection(related) {
  const lists = [...related, ...related.filter(({ name }) => /Polynesian|Tai-Kadai/.test(name)).map(unrelated)];
  const pairs = fitLists(
    lists,
    PAIR_FEATURES.filter((name) => !(name in COMPOUNDS)),
    pairExamples,
  );
  const { bias, of } = fitLists(lists, CORE_FEATURES, (list) => coreExamples(list, pairs));
  return { pairs: { ...pairs, of: { ...pairs.of, ...COMPOUNDS } }, cores: { bias: bias - CAUTION, of } };
}
