import type { CognateSet } from './records.ts';

/** The word that stands for a set: the first of its words to be entered, with its concept or else its gloss. */
export interface FirstWord {
  form: string;
  meaning: string;
}

/** What a set is called: its etymon, its name or number, or else its meaning and a word, as in "night: notte". */
export function setLabel(
  set: Partial<Pick<CognateSet, 'name' | 'etymon' | 'gloss'>> | undefined,
  word: FirstWord | undefined,
): string {
  return (
    set?.etymon || set?.name || [set?.gloss || word?.meaning, word?.form].filter(Boolean).join(': ') || 'empty set'
  );
}
