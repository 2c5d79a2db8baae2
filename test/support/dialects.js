// An invented family of any number of varieties.
import { range } from '../../core/collections.ts';
import { seeded } from '../../core/stats/random.ts';
import { inventedWord } from './families.js';

const CHANGES = 'p:f p:b t:s t:d k:x k:tʃ k:g b:w d:r g:j s:h z:r l:r m:n a:o a:e e:i o:u u:o i:e'
  .split(' ')
  .map((change) => change.split(':'));

/** Words with `gold` sets. Each variety has some sound changes, and for each concept one of its roots or a new word. */
export function manyVarieties(varieties, concepts, { roots = 3, syllables = 2, seed = 1 } = {}) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  let sets = 0;
  const coined = () => ({ sounds: inventedWord(random, syllables), gold: String(++sets) });
  const changes = range(varieties).map(() => Object.fromEntries(range(4).map(() => pick(CHANGES))));
  return range(concepts).flatMap((n) => {
    const inherited = range(roots).map(coined);
    return changes.map((own, i) => {
      const { sounds, gold } = random() < 0.1 ? coined() : pick(inherited);
      return { language: `V${i}`, concept: `c${n}`, sounds: sounds.map((sound) => own[sound] ?? sound), gold };
    });
  });
}
