import { scoreSentences, wordsOf, type LanguageModel, type ScoreOptions } from '../../language-models/index.ts';
import { sum } from '../../stats/basic.ts';
import { isTranslation, type Version } from './columns.ts';
import { lastWord, splitAround, wording } from './stimulus.ts';
import type { StimulusRow } from './table.ts';

/** One version of a stimulus, and the same cut after its target; '' where there is none. */
export function passageOf(
  { stimulus, translation }: StimulusRow,
  version: Version,
): { text: string; before: string; target: string } {
  const translated = isTranslation(version);
  const text = translated ? stimulus[version] : stimulus.sentence;
  const tag = translated ? stimulus.native : stimulus.foreign;
  // A word-for-word translation ends with the target if the sentence does.
  const last =
    wording(lastWord(stimulus.sentence, stimulus.foreign), '') === wording(stimulus.target, '')
      ? lastWord(text, tag)
      : '';
  const phrases =
    version === 'literal' ? [stimulus.literalTarget, last, translation] : [translated ? translation : stimulus.target];
  const [before = '', target = ''] = phrases.map((phrase) => splitAround(text, phrase, tag)).find(Boolean) ?? [];
  return { text, before, target };
}
export type Passage = ReturnType<typeof passageOf>;

/** The surprisal of each target, without the punctuation after it, and of each whole text, in nats. */
export async function scorePassages(
  model: LanguageModel,
  passages: readonly Passage[],
  options: ScoreOptions,
): Promise<[target: number | null, total: number][]> {
  const texts = passages.flatMap(({ text, before, target }) => [text, before + target || text]);
  const scored = await scoreSentences(model, texts, options);
  return passages.map(({ target }, i) => {
    const words = scored[2 * i + 1]!.words.slice(-wordsOf(target).length).map(({ surprisal }) => surprisal ?? NaN);
    return [target && !words.includes(NaN) ? sum(words) : null, scored[2 * i]!.total];
  });
}
