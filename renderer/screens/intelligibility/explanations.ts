import { nameIn, type IntelligibilityRun, type ScoreCell } from '#core/intelligibility/run.ts';
import { decimal, percent } from '#core/text/numbers.ts';

/** What each figure means, for its tooltip. */
export const HELP = {
  dli: 'D_LI joins the similarity of two related words in form and in meaning. A score is its mean over the speaker’s content words, with 0 for a word that has no relative.',
  listener:
    'The listener index rates how readily each heard word is recognised as a word of the listener’s with the right meaning. A score is its mean over the words of the text, in which common words count less.',
  interval: 'The 95% interval, from resampling 100 stretches of the corpus.',
  coverage: 'The share of the counted words with a relative whose meaning has evidence.',
  form: 'Similarity of form, from 0 to 1: one less the edit distance over the longer length. The listener index weighs each edit by how the sounds differ.',
  meaning: 'Similarity of meaning, from 0 to 1. In brackets, the median stands in for missing evidence.',
  value: 'How much of this word the listener understands, from 0 to 1.',
  counted:
    'The tokens that a score is the mean of. Names and numbers are left out unless the options say otherwise, and D_LI leaves out stop words too.',
  inherited: 'The part of the score from words that share a cognate set which a person made or imported.',
  borrowed: 'The part from pairs in which either word is a loan.',
  unknownOrigin: 'The part from words that are only known to be related, as mined pairs are.',
  tokens: 'How often the speaker’s word occurs in the corpus.',
  contribution: 'What this pair adds to the score, in percentage points.',
  gain: 'What the score would gain if the listener knew this word, in percentage points.',
};

/** What a matrix can show of a cell. */
export const CELL_FIELDS = {
  score: 'Score',
  inherited: 'From inherited words',
  borrowed: 'From borrowed words',
  unknownOrigin: 'From words of unknown origin',
  withoutDoubtful: 'Without doubtful links',
  withoutProposals: 'Without bulk proposals',
  coverage: 'Coverage',
} satisfies Partial<Record<keyof ScoreCell, string>>;

export type CellField = keyof typeof CELL_FIELDS;

/** A speaker and a listener, by label. */
export interface Direction {
  speaker: string;
  listener: string;
}

export const describeDirection = (run: IntelligibilityRun, { speaker, listener }: Direction): string =>
  `${nameIn(run, speaker)} for ${nameIn(run, listener)} listeners`;

export const interval = (low: number | null, high: number | null, places = 3): string =>
  low === null ? '–' : `${decimal(low, places)} to ${decimal(high, places)}`;

export function describeCell(run: IntelligibilityRun, cell: ScoreCell): string {
  const figures =
    cell.score === null
      ? 'no score, for want of content words or of any evidence of meaning'
      : `${decimal(cell.score, 3)} (95% interval ${interval(cell.low, cell.high)}), coverage ${percent(cell.coverage)}`;
  return `${describeDirection(run, cell)}: ${figures}.\n${HELP[run.options.index]}`;
}
