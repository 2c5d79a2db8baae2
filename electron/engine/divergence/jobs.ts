import type { Subject } from '#core/contract/divergence.ts';
import type { Checked } from '#core/contract/index.ts';
import { concordance } from '#core/corpus/concordance.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { readWordPairs } from '#core/formats/word-pairs.ts';
import { languageLabel, type LanguageName } from '#core/text/languages.ts';
import { plainSource } from '../resources/input-files.ts';
import { caseEvidence, locate, neighbours, senseMap } from './inspect.ts';
import { scorePairs } from './score.ts';
import { Sources } from './sources.ts';
import type { Job } from '../runtime/job.ts';

export async function readPairs(
  _: Job,
  { files, text, languages }: { files?: string[] | undefined; text: string; languages: LanguageName[] },
) {
  const { loadTable } = await import('../resources/table-files.ts');
  return readWordPairs(
    files ? (await loadTable(plainSource(files[0]!))).grid : parseDelimited(text, 'The list'),
    languages.map(languageLabel),
  );
}

export const score = (job: Job, request: Checked<'divergence.score'>) =>
  Sources.use(job, request, (sources) => scorePairs(sources, request));

export const evidence = (job: Job, request: Checked<'divergence.evidence'>) =>
  Sources.use(job, request, (sources) => caseEvidence(sources, request, request.words));

export const lines = (job: Job, request: Checked<'divergence.concordance'>) =>
  Sources.use(job, request, async (sources) => {
    const { bitext, types } = await locate(sources, request);
    return concordance(bitext, ...types, request.showing, request.limit);
  });

export const senses = (job: Job, subject: Subject) =>
  Sources.use(job, subject, (sources) => senseMap(sources, subject));

export const nearest = (job: Job, subject: Subject) =>
  Sources.use(job, subject, (sources) => neighbours(sources, subject));
