import type { Meaning } from '#core/contract/divergence.ts';

export const MEANING_NAMES: Record<Meaning, string> = {
  combined: 'All evidence',
  corpus: 'Corpus',
  static: 'Word vectors',
  contextual: 'Contextual',
};

export const MEANING_HELP: Record<Meaning, string> = {
  combined: 'The probability that the two words mean the same, from all the evidence at hand.',
  corpus: 'How often the first word is rendered by the second in aligned sentences, beyond chance.',
  static: 'The cosine of the two words’ aligned vectors.',
  contextual: 'The mean cosine between the two words’ sense clusters.',
};

export const HELP = {
  form: '1 − edit distance / longer length, without case or accents.',
  dli: 'Lexical intelligibility: form and meaning in one index, from 0 to 1.',
  score:
    'How likely these are false friends, were half of all pairs so. From 0.5 a pair is flagged. Verdicts never change it.',
  frequency: 'Aligned sentences that have the word in any form.',
  together: 'Aligned sentences that have both words.',
  rate: 'How often the word is rendered by the other, beyond chance.',
};
