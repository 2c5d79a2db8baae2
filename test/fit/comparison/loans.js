import { chancesFrom, evidenceOn, firstChances, matchBorrowers } from '#core/comparison/loans/from-donor.ts';
import { finish } from '#core/comparison/work.ts';
import { unique } from '#core/collections.ts';
import { fitBinary } from './choice.js';

const ROUNDS = 2;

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

/** The model of each round of weighing, from the borrowers' words and whether each `isLoan`. */
export function fitLoans(borrowers) {
  const rounds = [];
  for (let chances = firstChances(borrowers); rounds.length < ROUNDS;) {
    const evidence = evidenceOn(borrowers, chances);
    rounds.push(fitBinary([...evidence].map(([{ spoken }, features]) => ({ features, right: spoken.word.isLoan }))));
    chances = chancesFrom(evidence, rounds.at(-1));
  }
  return rounds;
}
