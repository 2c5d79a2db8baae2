import type { KeptModel } from '#core/comprehension/models.ts';
import { scorePassages, type Passage, type PassageScore } from '#core/comprehension/stimuli/surprisal.ts';
import type { LetterMap } from '#core/language-models/index.ts';
import type { Data } from '#core/stats/design.ts';
import { regressSubsets } from '#core/stats/subsets.ts';
import type { Job } from '../runtime/job.ts';

export { analysePair } from './analyse-pair.ts';
export { compareFile } from './compare-file.ts';
export { exportPage } from './export-page.ts';
export { importResponses } from './import-responses.ts';
export { importStimuli } from './import-stimuli.ts';
export { alignWords } from './metric.ts';
export { importRecordings, storeOneRecording } from './recordings.ts';
export { correlateTable, fitTable, predictTable } from './tables.ts';

export function fit(job: Job, { data, formula, filters }: KeptModel & { data: Data }) {
  if (formula.random?.length) job.progress(null, 'Fitting the mixed model');
  return regressSubsets(data, formula, filters);
}

/** Each group of passages is read with its own letter map. The scores come in one list. */
export async function surprisal(
  job: Job,
  input: { model: string; groups: { passages: Passage[]; letters: LetterMap }[] },
) {
  const { identifyModel, openLanguageModel } = await import('../language-models/index.ts');
  const model = await openLanguageModel(job, input.model);
  const scores: PassageScore[] = [];
  for (const [i, { passages, letters }] of input.groups.entries()) {
    const progress = (fraction: number) => job.progress((i + fraction) / input.groups.length, 'Scoring the stimuli');
    scores.push(...(await scorePassages(model, passages, { letters, progress })));
  }
  return { scores, identity: await identifyModel(job, input.model, model) };
}
