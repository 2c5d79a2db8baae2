// Made-up data of any size, the same for the same seed.
import { seeded } from '../../core/stats/random.ts';

const [CONSONANTS, VOWELS] = [[...'ptkbdgmnsʃlrvh'], [...'aeiouɛɔ']];

/** An EDICTOR word list in which each concept has a few roots, and each language changes them a little. */
export function wordList(languages, concepts, seed = 1) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const root = () =>
    Array.from({ length: 2 + Math.floor(random() * 2) }, () => [pick(CONSONANTS), pick(VOWELS)]).flat();
  const lines = ['ID\tDOCULECT\tCONCEPT\tFORM\tTOKENS\tCOGID'];
  for (let concept = 0; concept < concepts; concept++) {
    const roots = Array.from({ length: 6 }, root);
    for (let language = 0; language < languages; language++) {
      const choice = Math.floor(random() ** 2 * roots.length);
      const sounds = roots[choice].map((sound, i) => (random() < 0.2 ? pick(i % 2 ? VOWELS : CONSONANTS) : sound));
      lines.push(
        [
          lines.length,
          `Variety_${language}`,
          `concept ${concept}`,
          sounds.join(''),
          sounds.join(' '),
          concept * 6 + choice + 1,
        ].join('\t'),
      );
    }
  }
  return `${lines.join('\n')}\n`;
}
