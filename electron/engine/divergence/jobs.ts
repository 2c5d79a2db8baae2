import type { ListRequest, Subject } from '#core/contract/divergence.ts';
import type { Checked } from '#core/contract/index.ts';
import { concordance } from '#core/corpus/concordance.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { readWordPairs } from '#core/formats/word-pairs.ts';
import { languageLabel, type LanguageName } from '#core/text/languages.ts';
import { plainSource } from '../resources/input-files.ts';
import type { Job } from '../runtime/job.ts';
import { writeCards } from './cards.ts';
import { caseEvidence, clustersOf, locate, neighbours } from './inspect.ts';
import { PairResources } from './pair-resources.ts';
import { scoreList } from './score.ts';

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

export const score = async (job: Job, request: ListRequest) =>
  scoreList(await PairResources.open(job, request), request);

export const evidence = async (job: Job, request: Checked<'divergence.evidence'>) =>
  caseEvidence(await PairResources.open(job, request), request, request.words);

export async function lines(job: Job, request: Checked<'divergence.concordance'>) {
  const { name, bitext, types } = await locate(await PairResources.open(job, request), request);
  return { corpus: name, ...concordance(bitext, ...types, request.showing, request.limit) };
}

export const clusters = async (job: Job, subject: Subject) =>
  clustersOf(await PairResources.open(job, subject), subject);

export const nearest = async (job: Job, request: Checked<'divergence.neighbours'>) =>
  neighbours(await PairResources.open(job, request), request, request.encoder);

export const cards = async (job: Job, request: Checked<'divergence.cards'>) =>
  writeCards(await PairResources.open(job, request), request);
