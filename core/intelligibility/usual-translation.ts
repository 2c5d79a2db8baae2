import type { Associate } from '../corpus/associates.ts';
import type { Both } from '../meaning/both.ts';
import type { GlossDictionary } from '../meaning/gloss-dictionary.ts';
import { sharesGloss } from '../meaning/shared-gloss.ts';

/** Without a dictionary's word for it, a translation must stand opposite a word at least this often. */
const LEAST_SHARE = 0.5;

/**
 * The first of a word's companions in aligned sentences that translates it. In a small corpus a companion may only
 * share the word's topic, so the dictionaries decide where they have both words.
 */
export function usualTranslation(
  forms: string[],
  companions: Associate[],
  dictionaries: Both<GlossDictionary | undefined>,
): string {
  const translates = ({ word, share }: Associate) => sharesGloss(forms, word, dictionaries) ?? share >= LEAST_SHARE;
  return companions.find(translates)?.word ?? '';
}
