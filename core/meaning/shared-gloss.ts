import type { Both } from './both.ts';
import { overlap, type GlossDictionary } from './gloss-dictionary.ts';

/** Whether a word shares a gloss with any of these forms of another language; undefined if a dictionary lacks either. */
export function sharesGloss(
  forms: string[],
  word: string,
  [own, other]: Both<GlossDictionary | undefined>,
): boolean | undefined {
  const [entries, entry] = [forms.flatMap((form) => own?.lemmaOf(form) ?? []), other?.lemmaOf(word)];
  return entry && entries.length ? entries.some(({ glosses }) => overlap(glosses, entry.glosses) > 0) : undefined;
}
