import { chancesFrom, evidenceOn, firstChances, matchBorrowers } from '#core/comparison/loans/from-donor.ts';
import { finish } from '#core/comparison/work.ts';
import { range, unique } from '#core/collections.ts';
import { permutation, seeded } from '#core/stats/random.ts';
import { fitBinary } from './choice.js';

const ROUNDS = 2;
/** Numbers of concepts, with how many lists of each are drawn. */
const SHORT_LISTS = { 10: 20, 30: 10, 100: 4, 250: 2 };
const LEAST_SOURCES = 200;

export const languageOf = ({ words }) => words[0].spoken.word.language;

export function spanishBorrowers({ words, concepts }) {
  const others = unique(words.map(({ language }) => language)).filter((language) => language !== 'Spanish');
  return finish(
    matchBorrowers(
      words,
      concepts.map(({ id }) => id),
      'Spanish',
      others,
    ),
  );
}

/** The borrowers again with few of their words, since a short list makes any word look foreign. */
export const shortLists = ({ words, concepts }, firstSeed = 0) =>
  Object.entries(SHORT_LISTS).flatMap(([size, lists]) =>
    range(lists).map((n) => {
      const places = permutation(concepts.length, seeded(firstSeed + n));
      const placeOf = new Map(concepts.map(({ id }, i) => [id, places[i]]));
      const isKept = ({ language, concept }) =>
        placeOf.get(concept) < Math.max(size, language === 'Spanish' ? LEAST_SOURCES : 0);
      const borrowers = spanishBorrowers({
        words: words.filter(isKept),
        concepts: concepts.filter(({ id }) => isKept({ language: 'Spanish', concept: id })),
      });
      return { size, borrowers };
    }),
  );

/** The model of each round of weighing, from some lists of borrowers and whether each word `isLoan`. */
export function fitLoans(lists) {
  const rounds = [];
  for (let chances = lists.map(firstChances); rounds.length < ROUNDS;) {
    const evidence = lists.map((borrowers, n) => evidenceOn(borrowers, chances[n]));
    const examples = evidence.flatMap((own) => [...own]);
    rounds.push(fitBinary(examples.map(([{ spoken }, features]) => ({ features, right: spoken.word.isLoan }))));
    chances = evidence.map((own) => chancesFrom(own, rounds.at(-1)));
  }
  return rounds;
}
