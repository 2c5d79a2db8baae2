import type { WordRef } from '#core/contract/curation/edits.ts';
import type { DivergenceRun } from '#core/contract/divergence.ts';
import type { Case } from '#core/divergence/cases.ts';
import { languageLabel } from '#core/text/languages.ts';

/** A pair's words, to be judged. One that the lexicon lacks is then added. */
export function wordsOf({ a, b, words }: Case, { languages }: DivergenceRun): { a: WordRef; b: WordRef } {
  const ref = (side: 0 | 1, form: string) =>
    words[side] ? { id: words[side] } : { language: languages[side].id || languageLabel(languages[side]), form };
  return { a: ref(0, a), b: ref(1, b) };
}

export const keyOf = ({ keys, words }: Case): string => [...keys, ...words].join('\t');
