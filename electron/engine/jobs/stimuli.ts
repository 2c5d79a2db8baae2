import type { KeptModel } from '#core/contract/stimuli.ts';
import { aligner } from '#core/distance/aligner.ts';
import type { LetterMap } from '#core/lm/reader.ts';
import type { Data } from '#core/stats/design.ts';
import { regressSubsets } from '#core/stats/subsets.ts';
import { scorePassages, type Passage } from '#core/stimuli/surprisal.ts';
import type { PairInput } from '../stimuli/analyse-pair.ts';
import { comparerFor } from '../stimuli/comparer.ts';
import type { Job } from './job.ts';

export { analysePair } from '../stimuli/analyse-pair.ts';
export { importResponses, importStimuli } from '../stimuli/importing.ts';

export const fit = (_job: Job, { data, formula, filters }: KeptModel & { data: Data }) =>
  regressSubsets(data, formula, filters);

export async function alignWords(
  job: Job,
  { sides, settings, a, b }: Pick<PairInput, 'sides' | 'settings'> & { a: string; b: string },
) {
  const { costs, languages, spell } = await comparerFor(sides, settings, [[a], [b]], job.cache);
  return aligner(costs, languages)(spell[0](a), spell[1](b));
}

export async function surprisal(job: Job, input: { model: string; passages: Passage[]; letters: LetterMap }) {
  const model = await (await import('../language-models/open.ts')).openLanguageModel(job, input.model);
  const progress = (fraction: number) => job.progress(fraction, 'Scoring the stimuli');
  return scorePassages(model, input.passages, { letters: input.letters, progress });
}
