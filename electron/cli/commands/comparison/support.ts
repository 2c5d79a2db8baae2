import type { Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import type { CitedWord } from '#core/contract/comparison.ts';
import { labeller } from '../../list.ts';
import { define } from '../../support.ts';

/** A command that reads words as sounds. */
export const defineOnSounds = (...parts: Parameters<typeof define>): Command =>
  define(...parts).option(
    '--spelling',
    'for words without a transcription, use their letters and not a generated pronunciation',
  );

export const languagesOf = async (call: Call) => (await call('project.info', {}))?.languages ?? [];

/** Gives languages their labels, in words too. */
export async function labelsOf(call: Call) {
  const label = labeller(await languagesOf(call));
  return {
    label,
    word: <W extends CitedWord>(word: W): W => ({ ...word, language: label(word.language) }),
    cite: ({ language, form }: CitedWord) => `${label(language)}:${form}`,
  };
}
