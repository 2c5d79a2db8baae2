import type { WordRef } from '#core/contract/curation/edits.ts';
import type { DivergenceRun } from '#core/contract/divergence.ts';
import type { Case } from '#core/divergence/cases.ts';
import { mapBoth, type Both } from '#core/meaning/both.ts';
import { isolated } from '#core/text/direction.ts';
import { languageLabel } from '#core/text/languages.ts';
import { fold } from '#core/text/normalise.ts';

/** All of a run but its pairs. */
export type RunFacts = Omit<DivergenceRun, 'cases'>;

/** A pair's words, to be judged. One that the lexicon lacks is then added. */
export function wordsOf({ a, b, words }: Case, { languages }: RunFacts): { a: WordRef; b: WordRef } {
  const ref = (side: 0 | 1, form: string) =>
    words[side] ? { id: words[side] } : { language: languages[side].id || languageLabel(languages[side]), form };
  return { a: ref(0, a), b: ref(1, b) };
}

export const keyOf = ({ keys, words }: Case): string => [...keys, ...words].join('\t');

/** What the two words are called in a label. Words that are spelled alike carry their languages. */
export const namesOf = ({ a, b }: Case, { languages }: RunFacts): Both<string> =>
  mapBoth([a, b], (word, side) => isolated(word) + (fold(a) === fold(b) ? ` (${isolated(languages[side].name)})` : ''));
