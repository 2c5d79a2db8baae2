import { MADE_UP_COLUMN } from '../made-up.ts';

const SECONDS = 'The median time of the right answers, in seconds,';

/** Every column that Kinword works out for a stimulus, with what it means. */
export const STIMULUS_COLUMNS = {
  language: 'The language of the stimulus.',
  reader: 'The language of its readers.',
  mark: 'Whether the target is a cognate of its translation, a non-cognate, a false friend or, for a phrase, partial.',
  guessed: '1 if the target’s mark is a guess from likeness, and 0 if it comes from the lexicon or a person.',
  context: 'The share of right answers in context.',
  alone: 'The share of right answers for the word alone.',
  gain: 'The gain from context: context − alone.',
  'context answers': 'How many answers the share in context rests on.',
  'alone answers': 'How many answers the share for the word alone rests on.',
  'context seconds': `${SECONDS} in context.`,
  'alone seconds': `${SECONDS} for the word alone.`,
  'heard context': 'The share of right answers after hearing the sentence.',
  'heard alone': 'The share of right answers after hearing the word alone.',
  'heard gain': 'The gain from context in listening: heard context − heard alone.',
  'heard context answers': 'How many answers the share after hearing the sentence rests on.',
  'heard alone answers': 'How many answers the share after hearing the word alone rests on.',
  'heard context seconds': `${SECONDS} after hearing the sentence.`,
  'heard alone seconds': `${SECONDS} after hearing the word alone.`,
  distance:
    'The target’s distance from its translation: the cheapest alignment’s cost over its length. A non-cognate counts 1.',
  'distance 2': 'Mean pronunciation-based distance of the two words that end with the target.',
  'distance 3': 'Mean pronunciation-based distance of the three words that end with the target.',
  'distance sentence': 'Mean pronunciation-based distance of the words of the sentence.',
  plain: 'Levenshtein distance of the target over the longer word. A non-cognate counts 1.',
  'plain 2': 'Mean plain distance of the two words that end with the target.',
  'plain 3': 'Mean plain distance of the three words that end with the target.',
  'plain sentence': 'Mean plain distance of the words of the sentence.',
  'non-cognates': 'How many words of the sentence are non-cognates or false friends.',
  'non-cognate share': 'The share of such words in the sentence.',
  'guessed words': 'How many words of the sentence have a mark that is a guess from likeness.',
  words: 'The number of words in the sentence.',
  normalised: 'Distance of the whole target from its translation over the alignment’s length, cognate or not.',
  edits: 'The cost of the target’s alignment with its translation, with letters that differ only in an accent free.',
  'edit share': 'Those edits over the alignment’s length.',
  gaps: 'The share of the target’s alignment with its translation in which a sounded letter is added or lost.',
  rivals:
    'How strongly the reader’s other words, from the corpora, the lexicon and the stimuli, compete with the translation.',
  was: 'Word adaptation surprisal of the target in bits a letter, learned from this language pair’s stimuli.',
  'modified was': 'The same, with equal letters counted as 0.',
  'reverse was': 'The adaptation surprisal of the translation for a reader of the other language.',
};
export type StimulusColumn = keyof typeof STIMULUS_COLUMNS;

/** The columns that a table with an answer a row has before those of the answer's stimulus. */
export const ANSWER_COLUMNS = {
  respondent: 'The ID of the respondent.',
  item: 'The ID of the stimulus.',
  task: 'Whether the word was translated in context or alone, and whether it was heard.',
  right: '1 for a right answer and 0 for a wrong one.',
  seconds: 'The time taken to answer. It is missing for a blank, when the time ran out, and when an item was repeated.',
  'log seconds':
    'The natural logarithm of the seconds taken to answer, which is closer to a normal distribution. Blanks, answers that ran out of time and repeated items have none.',
  'timed out': '1 if the time ran out.',
  'reading seconds': 'The time taken to go through the sentence before the answer box opened.',
  position: 'The place of the answer among the respondent’s answers, from 1.',
  age: 'The respondent’s age.',
  skill: 'How well the respondent knows the language, from 0 (not at all) to 3.',
  'made up': '1 if nobody gave this answer.',
};
export type AnswerColumn = keyof typeof ANSWER_COLUMNS;

/** Whether a column says how much another one rests on, and is no property of the stimulus. */
export const isBookkeeping = (name: string): boolean => /^guessed|^(total )?unknown | answers$/.test(name);

/** Whether a column's values follow from the words' marks. */
export const dependsOnMarks = (name: string): boolean => /^(mark|non-cognate.*|(distance|plain)( \w+)?)$/.test(name);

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

/** The column that counts the unknown words behind a column of surprisal. */
export const unknownColumn = (surprisal: string): string => surprisal.replace('surprisal', 'unknown');

const MEANINGS = new Map(
  Object.entries({
    ...STIMULUS_COLUMNS,
    ...ANSWER_COLUMNS,
    [MADE_UP_COLUMN]: 'How many of the stimulus’s answers are made up.',
  }),
);

export function describeColumn(name: string): string {
  const [, total, what, version, model] =
    /^(total )?(surprisal|unknown) (own|reader|literal|correct) (.+)$/.exec(name) ?? [];
  if (!version) return MEANINGS.get(name) ?? 'An imported column.';
  const text = VERSIONS[version as Version];
  if (what === 'unknown') return `How many words of ${total ? '' : 'the target in '}${text} are unknown to ${model}.`;
  return `Surprisal in nats of ${total ? 'all words of' : 'the target in'} ${text}, under ${model}.`;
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

export const isOwnExport = (headers: readonly string[]): boolean =>
  TEXT_HEADERS.every((header, j) => headers[j] === header);
