import type { Associate } from '../corpus/associates.ts';
import type { Both } from '../meaning/both.ts';
import { overlap, type GlossDictionary } from '../meaning/gloss-dictionary.ts';

/** Without a dictionary's word for it, a translation must stand opposite a word at least this often. */
const LEAST_SHARE = 0.5;

/**
 * The first of a word's companions in aligned sentences that translates it. In a small corpus a companion may only
 * share the word's topic, so the dictionaries decide where they have both words.
 */
export function usualTranslation(
  forms: string[],
  companions: Associate[],
  [own, other]: Both<GlossDictionary | undefined>,
): string {
  const entries = forms.flatMap((form) => own?.lemmaOf(form) ?? []);
  const translates = ({ word, share }: Associate) => {
    const entry = other?.lemmaOf(word);
    return entry && entries.length
      ? entries.some(({ glosses }) => overlap(glosses, entry.glosses) > 0)
      : share >= LEAST_SHARE;
  };
  return companions.find(translates)?.word ?? '';
}
