/** Every column that Kinword works out for a stimulus, with what it means. */
export const MEASURES = {
  language: 'The language of the stimulus.',
  reader: 'The language of its readers.',
  mark: 'Whether the target is a cognate of its translation, a non-cognate, a false friend or, for a phrase, partial.',
  context: 'The share of right answers in context: from the imported responses if there are any, else as given.',
  alone: 'The share of right answers for the word alone.',
  gain: 'The gain from context: context − alone.',
  'context answers': 'How many answers the share in context rests on.',
  'alone answers': 'How many answers the share for the word alone rests on.',
  distance:
    'Pronunciation-based distance of the target: the cheapest alignment’s cost over its length. A non-cognate counts 1.',
  'distance 2': 'Mean pronunciation-based distance of the two words that end with the target.',
  'distance 3': 'Mean pronunciation-based distance of the three words that end with the target.',
  'distance sentence': 'Mean pronunciation-based distance of the words of the sentence.',
  plain: 'Levenshtein distance of the target over the longer word. A non-cognate counts 1.',
  'plain 2': 'Mean plain distance of the two words that end with the target.',
  'plain 3': 'Mean plain distance of the three words that end with the target.',
  'plain sentence': 'Mean plain distance of the words of the sentence.',
  'non-cognates': 'How many words of the sentence are non-cognates or false friends.',
  'non-cognate share': 'The share of such words in the sentence.',
  words: 'The number of words in the sentence.',
  normalised: 'Distance of the whole target from its translation over the alignment’s length, cognate or not.',
  edits: 'The cost of that alignment, with letters that differ only in an accent free.',
  'edit share': 'Those edits over the alignment’s length.',
  gaps: 'The share of that alignment in which a sounded letter is added or lost.',
  rivals:
    'How strongly the reader’s other words, from the corpora, the lexicon and the stimuli, compete with the translation.',
  was: 'Word adaptation surprisal of the target in bits a letter, learned from this language pair’s stimuli.',
  'modified was': 'The same, with equal letters counted as 0.',
  'reverse was': 'The adaptation surprisal of the translation for a reader of the other language.',
};
export type Measure = keyof typeof MEASURES;

export const VERSIONS = {
  own: 'the sentence in its own language',
  reader: 'the sentence as the reader sees its letters',
  literal: 'the literal translation',
  correct: 'the correct translation',
};
export type Version = keyof typeof VERSIONS;

export const isTranslation = (version: Version) => version === 'literal' || version === 'correct';

export const surprisalColumn = (version: Version, model: string, total: boolean): string =>
  `${total ? 'total ' : ''}surprisal ${version} ${model}`;

export function describeColumn(name: string): string {
  if (Object.hasOwn(MEASURES, name)) return MEASURES[name as Measure];
  const [, total, version, model] = /^(total )?surprisal (own|reader|literal|correct) (.+)$/.exec(name) ?? [];
  if (!version) return 'An imported column.';
  return `Surprisal in nats of ${total ? 'all words of' : 'the target in'} ${VERSIONS[version as Version]}, under ${model}.`;
}

/** The columns that open an exported table. */
export const TEXT_HEADERS = [
  'id',
  'sentence',
  'target',
  'base',
  'target translation',
  'accepted',
  'literal translation',
  'literal target',
  'correct translation',
];
