import { z } from 'zod';
import { scoreSentences, wordsOf, type LanguageModel, type ScoreOptions } from '../../language-models/index.ts';
import { sum } from '../../stats/basic.ts';
import { isTranslation, VERSIONS, type Version } from './columns.ts';
import { lastWord, splitAround, wording } from './stimulus.ts';
import type { StimulusRow } from './table.ts';

/** One version of a stimulus's sentence, with its target and what precedes that; '' where there is none. */
export interface Passage {
  text: string;
  before: string;
  target: string;
}

export function passageOf({ stimulus, translation }: StimulusRow, version: Version): Passage {
  const translated = isTranslation(version);
  const text = translated ? stimulus[version] : stimulus.sentence;
  const tag = translated ? stimulus.native : stimulus.foreign;
  // A word-for-word translation ends with the target if the sentence does.
  const last =
    stimulus.targetOccurrence === null &&
    wording(lastWord(stimulus.sentence, stimulus.foreign), '') === wording(stimulus.target, '')
      ? lastWord(text, tag)
      : '';
  const phrases =
    version === 'literal' ? [stimulus.literalTarget, last, translation] : [translated ? translation : stimulus.target];
  const [before = '', target = ''] =
    phrases.map((phrase) => splitAround(text, phrase, tag, stimulus.targetOccurrence)).find(Boolean) ?? [];
  return { text, before, target };
}

const figure = z.number().nullable();

/** Nats, and numbers of words that the model does not know. An early version did not count those. */
const passageScore = z.object({ target: figure, total: figure, unknown: figure, totalUnknown: figure });
export type PassageScore = z.output<typeof passageScore>;

/** The stimuli as scored by one language model. */
export const SURPRISAL_RUN = {
  kind: 'surprisal',
  version: 1,
  schema: z.object({
    options: z.object({
      /** The model's name in the columns, and its name among the installed models, or '' if it was a file. */
      model: z.string(),
      installed: z.string(),
      text: z.enum(Object.keys(VERSIONS) as [Version]),
    }),
    /** The IDs of the stimuli that were scored. */
    stimuli: z.array(z.string()),
    /** By a hash of the passage, so an edited sentence has none. */
    scores: z.record(z.string(), passageScore),
  }),
};
export type SurprisalScores = z.output<typeof SURPRISAL_RUN.schema>;

/** Scores each target, without the punctuation after it, and each whole text. A sum that lacks a word is missing. */
export async function scorePassages(
  model: LanguageModel,
  passages: readonly Passage[],
  options: ScoreOptions,
): Promise<PassageScore[]> {
  const texts = passages.flatMap(({ text, before, target }) => [text, before + target || text]);
  const scored = await scoreSentences(model, texts, options);
  return passages.map(({ target }, i) => {
    const whole = scored[2 * i]!;
    const words = target ? scored[2 * i + 1]!.words.slice(-wordsOf(target).length) : [];
    const nats = sum(words.map(({ surprisal }) => surprisal ?? NaN));
    return {
      target: target && !Number.isNaN(nats) ? nats : null,
      total: whole.unscored ? null : whole.total,
      unknown: target ? words.filter(({ unknown }) => unknown).length : null,
      totalUnknown: whole.unknown,
    };
  });
}
