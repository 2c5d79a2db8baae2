import { z } from 'zod';
import { unique } from '../../collections.ts';
import { MAX_LETTERS } from '../distance/letters.ts';
import { identifyLanguage } from '../../text/languages.ts';
import { fold } from '../../text/normalise.ts';
import { tokenise, type Token } from '../../text/tokenise.ts';

const MAX_SENTENCE = 2000;
export const MAX_STIMULI = 20_000;

export const MARKS = ['cognate', 'non-cognate', 'false-friend'] as const;
export type Mark = (typeof MARKS)[number];

export const TASKS = ['context', 'alone'] as const;
export type Task = (typeof TASKS)[number];

const phrase = z.string().max(MAX_LETTERS);
const sentence = z.string().max(MAX_SENTENCE);
const share = z.number().min(0).max(1).nullable();
const size = z.number().min(0).nullable();

/** The fields of a stimulus that a person types or imports. */
export const stimulusFields = z.object({
  /** The language of the text, and that of its readers. */
  foreign: z.string().min(1).max(200),
  native: z.string().min(1).max(200),
  /** '' for a word that is only shown alone. */
  sentence,
  target: phrase,
  /** The target's base form, which the word-alone task shows. */
  base: phrase,
  /** The target's right translation; '' takes it from the aligned words. */
  translation: phrase,
  accepted: z.array(phrase).max(200),
  literal: sentence,
  literalTarget: phrase,
  correct: sentence,
  /** Shares of right answers in each task, and how many answers they rest on. */
  context: share,
  alone: share,
  contextAnswers: size,
  aloneAnswers: size,
});
export type StimulusFields = z.output<typeof stimulusFields>;

export const linkEdit = z.object({ native: phrase.optional(), mark: z.enum(MARKS).optional() });

export const stimulusSchema = stimulusFields.extend({
  /** Imported columns that Kinword has no field for. */
  columns: z.record(z.string(), z.string()),
  /** A person's changes to the alignment, by word key. */
  edits: z.record(z.string(), linkEdit),
});
export type Stimulus = z.output<typeof stimulusSchema>;

export const BLANK_STIMULUS: Stimulus = {
  foreign: '',
  native: '',
  sentence: '',
  target: '',
  base: '',
  translation: '',
  accepted: [],
  literal: '',
  literalTarget: '',
  correct: '',
  context: null,
  alone: null,
  contextAnswers: null,
  aloneAnswers: null,
  columns: {},
  edits: {},
};

export const pairName = ({ foreign, native }: Pick<Stimulus, 'foreign' | 'native'>): string => `${foreign}:${native}`;

export const pairLabel = (pair: string): string =>
  pair
    .split(':')
    .map((tag) => identifyLanguage(tag).name)
    .join(' → ');

/** A text's words without case and punctuation. */
export const wording = (text: string, tag: string): string =>
  tokenise(text, tag)
    .map(({ key }) => key)
    .join(' ');

/** Which tokens a phrase covers, at its last occurrence. Accents are ignored if it is not found with them. */
export function findPhrase(
  tokens: readonly Token[],
  phrase: string,
  tag: string,
): [from: number, to: number] | undefined {
  const wanted = tokenise(phrase, tag).map(({ key }) => key);
  if (!wanted.length) return undefined;
  for (const plain of [(key: string) => key, fold]) {
    const [keys, sought] = [tokens.map(({ key }) => plain(key)), wanted.map(plain)];
    const from = keys.findLastIndex((_, at) => sought.every((key, i) => keys[at + i] === key));
    if (from >= 0) return [from, from + wanted.length];
  }
  return undefined;
}

/** A text as what precedes a phrase, the phrase as written there, and the rest. */
export function splitAround(text: string, phrase: string, tag: string): [string, string, string] | undefined {
  const tokens = tokenise(text, tag);
  const span = findPhrase(tokens, phrase, tag);
  if (!span) return undefined;
  const [start, end] = [tokens[span[0]]!.start, tokens[span[1] - 1]!.end];
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

export function lastWord(text: string, tag: string): string {
  const last = tokenise(text, tag).at(-1);
  return last ? text.slice(last.start, last.end) : '';
}

export const splitAnswers = (text: string): string[] => unique(text.trim().split(/\s*[;|/,]\s*/)).filter(Boolean);

export type Role = keyof StimulusFields;

export const ROLES: Record<Role, string> = {
  sentence: 'Sentence',
  target: 'Target word',
  base: 'Base form of the target',
  translation: 'Translation of the target',
  accepted: 'Other accepted answers',
  literal: 'Literal translation',
  literalTarget: 'Literal translation of the target',
  correct: 'Correct translation',
  context: 'Score in context',
  alone: 'Score alone',
  contextAnswers: 'Answers in context',
  aloneAnswers: 'Answers alone',
  foreign: 'Language',
  native: 'Readers’ language',
};

/** The header of the column that plays each role in a file. */
export type Roles = Partial<Record<Role, string>>;
