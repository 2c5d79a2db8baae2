// Lists in which some words have been moved to wrong sets, from which the queue of irregular words learns its order.
import { findIrregular } from '#core/comparison/irregular.ts';
import { clusterSets, findPatterns } from '#core/comparison/patterns/patterns.ts';
import { regularityOf } from '#core/comparison/regularity.ts';
import { finish } from '#core/comparison/work.ts';
import { unique } from '#core/collections.ts';
import { permutation, seeded } from '#core/stats/random.ts';
import { evenSample } from '#core/stats/sample.ts';
import { datasetWords, tableWords } from '../detection/lexibank.js';
import { fitBinary } from './choice.js';
import { alignList } from './lists.js';

const MOVED = 0.02;
const MOST_LANGUAGES = 35;

/** Polynesian is not among them, since the queue is measured on it. */
export const FITTED_LISTS = [
  'D_test_Romance-110-43.tsv',
  'D_training_Bai-110-09.tsv',
  'D_training_IndoEuropean-207-20.tsv',
  'grollemundbantu',
];

/** A list's words, each with its first set. */
export function codedWords(name) {
  const words = name.endsWith('.tsv') ? tableWords(`wordlists/gold/${name}`, 'COGID') : datasetWords(name);
  const languages = new Set(evenSample(unique(words.map(({ language }) => language)), MOST_LANGUAGES));
  return words
    .filter(({ language }) => languages.has(language))
    .map((word, i) => ({ ...word, id: `w${i}`, set: word.sets[0] }));
}

export function analyse(words) {
  const { sets } = alignList([...Map.groupBy(words, ({ set }) => set)].map(([id, own]) => ({ id, words: own })));
  const patterns = finish(findPatterns(finish(clusterSets(sets))));
  return { patterns, scored: sets.map((set) => regularityOf(patterns, set)) };
}

/** Moves one word in fifty to another set of its concept, each set as likely as any, or with `anywhere` to any set. */
export function misplaced(words, seed, anywhere = false) {
  const random = seeded(seed);
  const setsOf = new Map(
    [...Map.groupBy(words, ({ concept }) => (anywhere ? '' : concept))].map(([key, own]) => [
      key,
      unique(own.map(({ set }) => set)),
    ]),
  );
  const rivalsOf = (word) => setsOf.get(anywhere ? '' : word.concept).filter((set) => set !== word.set);
  const movable = [...permutation(words.length, random)].map((n) => words[n]).filter((word) => rivalsOf(word).length);
  const chosen = new Set(movable.slice(0, Math.round(MOVED * words.length)));
  return words.map((word) =>
    chosen.has(word)
      ? { ...word, isMoved: true, set: rivalsOf(word)[Math.floor(random() * rivalsOf(word).length)] }
      : word,
  );
}

/** The queue, with whether each word in it was moved. */
export function queueOf(words, weights) {
  const byId = new Map(words.map((word) => [word.id, word]));
  const { patterns, scored } = analyse(words);
  const queue = finish(
    findIrregular(patterns, scored, { conceptOf: (id) => byId.get(id).concept, isSettled: () => false, weights }),
  );
  return queue.map(({ reflex, features }) => ({
    id: reflex.word,
    features,
    right: Boolean(byId.get(reflex.word).isMoved),
  }));
}

export const fitIrregular = () =>
  fitBinary(
    FITTED_LISTS.map(codedWords).flatMap((words) =>
      [1, 2, 3].flatMap((seed) => queueOf(misplaced(words, seed), { bias: 0, of: {} })),
    ),
  );
