// An invented family with known sound laws and a known tree, ((Ava, Bera), (Cora, (Dura, Eska))), and a donor outside it.
import { range } from '../../core/collections.ts';
import { seeded } from '../../core/stats/random.ts';
import { inventedWord } from './families.js';

/** Each takes a sound and the next one. */
const LAWS = {
  Ava: (sound) => sound,
  Bera: (sound) => ({ p: 'f' })[sound] ?? sound,
  Cora: (sound, next) => (sound === 'k' && 'ie'.includes(next) ? 'tʃ' : sound),
  Dura: (sound) => ({ s: 'h', r: 'l' })[sound] ?? sound,
  Eska: (sound) => ({ s: 'h', t: 'θ' })[sound] ?? sound,
};
export const LANGUAGES = Object.keys(LAWS);
/** The groups that have replaced a word together, one for each concept in turn. */
const INNOVATORS = ['', 'Ava Bera', 'Dura Eska', '', 'Cora Dura Eska', 'Ava', 'Bera', '', 'Cora', 'Dura', 'Eska', ''];

export const reflexOf = (etymon, language) => etymon.map((sound, i) => LAWS[language](sound, etymon[i + 1]));

/** Words with their `etymon` and their `gold` set. */
export function lawfulFamily(concepts = 96, seed = 2) {
  const random = seeded(seed);
  return range(concepts).flatMap((n) => {
    const etyma = [inventedWord(random, 3), inventedWord(random, 3)];
    return LANGUAGES.map((language) => {
      const isNew = Number(INNOVATORS[n % INNOVATORS.length].includes(language));
      const etymon = etyma[isNew];
      return { language, concept: `c${n}`, etymon, sounds: reflexOf(etymon, language), gold: 2 * n + 1 + isNew };
    });
  });
}

/** The words with those of Xeno, which has closed syllables. Ava has borrowed every fifth of them, with i for y. */
export function withDonor(words, seed = 1) {
  const random = seeded(seed);
  const pick = (sounds) => sounds[Math.floor(random() * sounds.length)];
  return words.flatMap((word, i) => {
    if (word.language !== 'Ava') return word;
    const sounds = range(2).flatMap(() => [pick('ptkbdgmsv'), pick('aeyou'), pick('nlrsʃ')]);
    const source = { language: 'Xeno', family: 'Xenic', concept: word.concept, sounds, gold: 1000 + i };
    const loan = { ...word, sounds: sounds.map((own) => own.replace('y', 'i')), gold: 2000 + i, isLoan: true };
    return [i % 25 ? word : loan, source];
  });
}

/** As a LingPy table, with or without the sets. */
export const tableOf = (words, isCoded = true) =>
  [
    ['DOCULECT', 'FAMILY', 'CONCEPT', 'FORM', 'TOKENS', ...(isCoded ? ['COGID'] : [])],
    ...words.map(({ language, family = 'Avan', concept, sounds, gold }) => [
      language,
      family,
      concept,
      sounds.join(''),
      sounds.join(' '),
      ...(isCoded ? [gold] : []),
    ]),
  ]
    .map((cells) => cells.join('\t'))
    .join('\n');
