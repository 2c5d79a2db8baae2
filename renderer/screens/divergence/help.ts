import type { Meaning } from '#core/divergence/run.ts';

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
    'The evidence that these are false friends, at even odds. A pair is flagged when it probably is one, given how many the list seems to hold. Verdicts never change the score.',
  means: 'The lexicon’s gloss, or else the sense that the dictionary gives.',
  kind: 'Whether the dictionary finds that a flagged pair shares a usual sense. It is a suggestion.',
  frequency: 'Aligned sentences that have the word in any form.',
  together: 'Aligned sentences that have both words.',
  rate: 'How often the word is rendered by the other, beyond chance.',
};
