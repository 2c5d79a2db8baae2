import { z } from 'zod';
import { unique } from '../../collections.ts';
import { MAX_LETTERS } from '../distance/letters.ts';
import { DEFAULTS, type Fields } from '../../lexicon/records.ts';
import { MARKS } from '../../lexicon/study-records.ts';
import { identifyLanguage } from '../../text/languages.ts';
import { fold, plainWidth } from '../../text/normalise.ts';
import { tokenise, type Token } from '../../text/tokenise.ts';

const MAX_SENTENCE = 2000;
export const MAX_STIMULI = 20_000;

/** The tasks for which a score can be imported. */
export const TASKS = ['context', 'alone'] as const;
export type Task = (typeof TASKS)[number];

const phrase = z.string().max(MAX_LETTERS);
const sentence = z.string().max(MAX_SENTENCE);
const share = z.number().min(0).max(1).nullable();
const size = z.number().min(0).nullable();

/** The fields of a stimulus that a person types or imports, with their limits. */
export const stimulusFields = z.object({
  foreign: z.string().min(1).max(200),
  native: z.string().min(1).max(200),
  sentence,
  target: phrase,
  base: phrase,
  translation: phrase,
  accepted: z.array(phrase).max(200),
  literal: sentence,
  literalTarget: phrase,
  correct: sentence,
  context: share,
  alone: share,
  contextAnswers: size,
  aloneAnswers: size,
});
export type StimulusFields = z.output<typeof stimulusFields>;

export const linkEdit = z.object({ native: phrase.optional(), mark: z.enum(MARKS).optional() });

/** A stimulus with a person's changes to its words, by occurrence. */
export type Stimulus = Fields<'stimulus'> & { edits: Record<string, z.output<typeof linkEdit>> };

export const BLANK_STIMULUS: Stimulus = { ...DEFAULTS.stimulus, edits: {} };

/** Checks a row of a file. */
export const stimulusSchema = stimulusFields
  .extend({ columns: z.record(z.string(), z.string()), targetOccurrence: z.int().nullable().default(null) })
  .transform((fields): Stimulus => ({ ...BLANK_STIMULUS, ...fields }));

export const RECORDINGS = { sentenceRecording: 'Recording of the sentence', wordRecording: 'Recording of the word' };
export type RecordingField = keyof typeof RECORDINGS;

export const pairName = ({ foreign, native }: Pick<Stimulus, 'foreign' | 'native'>): string => `${foreign}:${native}`;

export const pairLabel = (pair: string): string =>
  pair
    .split(':')
    .map((tag) => identifyLanguage(tag).name)
    .join(' → ');

/** A text's words without case and punctuation. */
export const wording = (text: string, tag: string): string =>
  tokenise(plainWidth(text), tag)
    .map(({ key }) => key)
    .join(' ');

/** The tokens that a phrase covers, each time that it occurs. Accents are ignored if it is not found with them. */
function occurrencesOf(tokens: readonly Token[], phrase: string, tag: string): [from: number, to: number][] {
  const wanted = tokenise(phrase, tag).map(({ key }) => key);
  for (const plain of wanted.length ? [(key: string) => key, fold] : []) {
    const [keys, sought] = [tokens.map(({ key }) => plain(key)), wanted.map(plain)];
    const starts = [...keys.keys()].filter((at) => sought.every((key, i) => keys[at + i] === key));
    if (starts.length) return starts.map((from) => [from, from + wanted.length]);
  }
  return [];
}

/** Which tokens a phrase covers: at the occurrence with this number if there is one, else at its last. */
export function findPhrase(
  tokens: readonly Token[],
  phrase: string,
  tag: string,
  occurrence: number | null = null,
): [from: number, to: number] | undefined {
  const spans = occurrencesOf(tokens, phrase, tag);
  return spans[(occurrence ?? 0) - 1] ?? spans.at(-1);
}

/** A text as what precedes a phrase, the phrase as written there, and the rest. */
export function splitAround(
  text: string,
  phrase: string,
  tag: string,
  occurrence: number | null = null,
): [string, string, string] | undefined {
  const tokens = tokenise(text, tag);
  const span = findPhrase(tokens, phrase, tag, occurrence);
  if (!span) return undefined;
  const [start, end] = [tokens[span[0]]!.start, tokens[span[1] - 1]!.end];
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

export const splitAtTarget = ({ sentence, target, foreign, targetOccurrence }: Stimulus) =>
  splitAround(sentence, target, foreign, targetOccurrence);

export function lastWord(text: string, tag: string): string {
  const last = tokenise(text, tag).at(-1);
  return last ? text.slice(last.start, last.end) : '';
}

const BLANK = /_{2,}|\[(?:\s*|…|\.{3,})\]|\((?:…|\.{3,})\)/;
/** Of four dots that end a sentence, the last is its full stop. */
const DOTS = /\.{3}(?=\.$)(?<!\.{4})|…+|\.{3,}/;

/** Puts the target into a cloze sentence's gap. Dots may be an ellipsis, so they are a gap only where the target is absent. */
export function fillGap(
  sentence: string,
  target: string,
  tag: string,
): { sentence: string; targetOccurrence?: number | null } {
  const gap = target && (BLANK.exec(sentence) ?? (!splitAround(sentence, target, tag) && DOTS.exec(sentence)));
  if (!gap) return { sentence };
  const start = sentence.slice(0, gap.index) + target;
  const filled = start + sentence.slice(gap.index + gap[0].length).replace(/^ (?=[.,]( |$))/, '');
  const [own, all] = [start, filled].map((text) => occurrencesOf(tokenise(text, tag), target, tag).length);
  return { sentence: filled, targetOccurrence: own === all ? null : own };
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
