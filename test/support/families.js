// An invented family whose sound changes are regular but drastic, so that only learned correspondences reveal it.
import { range } from '../../core/collections.ts';
import { seeded } from '../../core/stats/random.ts';

const CHANGES = {
  Ava: {},
  Bera: { p: 'f', t: 's', k: 'x', a: 'o' },
  Cora: { b: 'w', d: 'r', g: 'j', s: 'h', u: 'i' },
  Dura: { m: 'n', l: 'd', k: 'tʃ', e: 'a' },
};
export const DAUGHTERS = Object.keys(CHANGES);

export function inventedWord(random, syllables = 2 + Math.floor(random() * 2)) {
  const pick = (sounds) => sounds[Math.floor(random() * sounds.length)];
  return range(syllables).flatMap(() => [pick('ptkbdgmnlsrz'), pick('aeiou')]);
}

export const inherited = (sounds, language) => sounds.map((sound) => CHANGES[language][sound] ?? sound);

/** Words with `gold` sets. One in five has been replaced by a new word. */
export function inventedFamily(concepts = 60, seed = 1) {
  const random = seeded(seed);
  return range(concepts).flatMap((n) => {
    const etymon = inventedWord(random);
    return DAUGHTERS.map((language, i) => {
      const replaced = random() < 0.2;
      const sounds = inherited(replaced ? inventedWord(random) : etymon, language);
      return { language, concept: `c${n}`, sounds, gold: String(10 * n + 1 + (replaced ? i + 1 : 0)) };
    });
  });
}

/** The words as a LingPy table, with the sets of those that `isCoded` picks. */
export const asTable = (words, isCoded = () => false) =>
  [
    'ID\tDOCULECT\tCONCEPT\tIPA\tTOKENS\tCOGID',
    ...words.map((word, i) =>
      [
        i + 1,
        word.language,
        word.concept,
        word.sounds.join(''),
        word.sounds.join(' '),
        isCoded(word) ? word.gold : '',
      ].join('\t'),
    ),
  ].join('\n');
