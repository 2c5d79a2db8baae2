import type { KeptModel } from '#core/contract/comprehension.ts';
import type { LetterMap } from '#core/language-models/index.ts';
import type { Data } from '#core/stats/design.ts';
import { regressSubsets } from '#core/stats/subsets.ts';
import { scorePassages, type Passage } from '#core/comprehension/stimuli/surprisal.ts';
import type { Job } from '../runtime/job.ts';

export { analysePair } from './analyse-pair.ts';
export { alignWords } from './comparer.ts';
export { importResponses, importStimuli } from './importing.ts';

export const fit = (_job: Job, { data, formula, filters }: KeptModel & { data: Data }) =>
  regressSubsets(data, formula, filters);

export async function surprisal(job: Job, input: { model: string; passages: Passage[]; letters: LetterMap }) {
  const model = await (await import('../language-models/index.ts')).openLanguageModel(job, input.model);
  const progress = (fraction: number) => job.progress(fraction, 'Scoring the stimuli');
  return scorePassages(model, input.passages, { letters: input.letters, progress });
}
