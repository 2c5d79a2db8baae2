import path from 'node:path';
import { FileError } from '#core/errors.ts';
import type { LearnerWord } from '#core/contract/intelligibility.ts';
import { readHumanScores } from '#core/intelligibility/human.ts';
import { LONGEST_READING, type StudyCell, type StudyLanguage, type StudyPlan } from '#core/intelligibility/run.ts';
import { translationsOf } from '#core/corpus/associates.ts';
import { whole } from '#core/text/numbers.ts';
import { plainSource } from '../resources/input-files.ts';
import { baselinesOf } from './baselines.ts';
import { readingOf } from './reading.ts';
import { Study } from './study.ts';
import type { Job } from '../runtime/job.ts';

interface CellRequest {
  plan: StudyPlan;
  speaker: string;
  listener: string;
}

/** Scores the cells that the cache lacks or, with `afresh`, all of them. */
export async function score(job: Job, { plan, afresh }: { plan: StudyPlan; afresh: boolean }) {
  const study = new Study(job, plan);
  const scores: StudyCell[] = [];
  let computed = 0;
  for (const cell of study.cells) {
    job.progress(scores.length / study.cells.length, 'Scoring');
    let scored = afresh ? undefined : job.cache.read<StudyCell>('study-cell', cell.fingerprint);
    if (!scored) {
      job.cache.write('study-cell', cell.fingerprint, (scored = await study.score(cell)));
      computed++;
    }
    scores.push(scored);
  }
  const languages: StudyLanguage[] = [];
  for (const place of plan.inputs.languages.keys()) languages.push(await study.side(place).describe());
  const provider = (plan.meaningHash && job.cache.read<string>('study-provider', plan.meaningHash)) || '';
  return { languages, scores, provider, computed };
}

export const pairs = async (job: Job, { plan, speaker, listener }: CellRequest) =>
  (await new Study(job, plan).details(speaker, listener)).pairs;

/** A word that stands opposite another less often than this is not its usual translation. */
const LEAST_SHARE = 0.3;

export async function gaps(job: Job, { plan, speaker, listener, limit }: CellRequest & { limit: number }) {
  const study = new Study(job, plan);
  const cell = study.cell(speaker, listener);
  const [spoken, known] = [study.side(cell.speaker), study.side(cell.listener)];
  const { gaps } = await study.details(speaker, listener);
  const bitext = study.corpus.bitext(spoken.words.language, known.words.language);
  const [source, target] = [await spoken.stemmed(), await known.stemmed()];
  return gaps.slice(0, limit).map(({ types, ...gap }, i): LearnerWord => {
    job.progress(i / limit, 'Finding translations');
    const [usual] = translationsOf(bitext, source, types, target, 1);
    return { ...gap, translation: usual && usual.share >= LEAST_SHARE ? usual.word : '' };
  });
}

export function read(job: Job, { plan, speaker, listener, text }: CellRequest & { text: string }) {
  const study = new Study(job, plan);
  return readingOf(study, study.cell(speaker, listener), text);
}

export const baselines = (job: Job, plan: StudyPlan) => baselinesOf(job, new Study(job, plan));

export async function humanScores(_job: Job, file: string) {
  const { loadTable } = await import('../resources/table-files.ts');
  return readHumanScores((await loadTable(plainSource(file))).grid);
}

export async function openText(_job: Job, file: string): Promise<string> {
  const { TextFile } = await import('../resources/text-file.ts');
  let text = '';
  for await (const piece of new TextFile(plainSource(file)).pieces())
    if ((text += piece).length > LONGEST_READING)
      throw new FileError(
        path.basename(file),
        null,
        `it is longer than ${whole(LONGEST_READING)} characters. Import it as a corpus instead.`,
      );
  return text;
}

export const hunspell = async (job: Job, files: string[]) =>
  (await import('./hunspell.ts')).storeHunspell(job.cache, files);
