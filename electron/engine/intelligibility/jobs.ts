import type { LearnerWord } from '#core/contract/intelligibility.ts';
import { readHumanScores } from '#core/intelligibility/human.ts';
import { LONGEST_READING, type ScoreCell, type RunLanguage, type ScorePlan } from '#core/intelligibility/run.ts';
import { translationsOf } from '#core/corpus/associates.ts';
import { usualTranslation } from '#core/intelligibility/usual-translation.ts';
import { mapBoth } from '#core/meaning/both.ts';
import { plainSource } from '../resources/input-files.ts';
import { baselinesOf } from './baselines.ts';
import { Scorer } from './scorer.ts';
import type { Job } from '../runtime/job.ts';

interface CellRequest {
  plan: ScorePlan;
  speaker: string;
  listener: string;
}

/** Scores the cells that the cache lacks or, with `afresh`, all of them. */
export async function score(job: Job, { plan, afresh }: { plan: ScorePlan; afresh: boolean }) {
  const scorer = new Scorer(job, plan);
  const scores: ScoreCell[] = [];
  let computed = 0;
  for (const cell of scorer.cells) {
    job.progress(scores.length / scorer.cells.length, 'Scoring');
    let scored = afresh ? undefined : job.cache.read<ScoreCell>('intelligibility-cell', cell.fingerprint);
    if (!scored) {
      job.cache.write(
        'intelligibility-cell',
        cell.fingerprint,
        (scored = { ...(await (await scorer.direction(cell)).score()), fingerprint: cell.fingerprint }),
      );
      computed++;
    }
    scores.push(scored);
  }
  const languages: RunLanguage[] = [];
  for (const place of plan.inputs.languages.keys()) languages.push(await scorer.language(place).describe());
  const provider = (plan.meaningHash && job.cache.read<string>('intelligibility-provider', plan.meaningHash)) || '';
  return { languages, scores, provider, computed };
}

export async function pairs(job: Job, { plan, speaker, listener }: CellRequest) {
  const scorer = new Scorer(job, plan);
  return (await (await scorer.direction(scorer.cell(speaker, listener))).details()).pairs;
}

/** How many of a word's companions in aligned sentences are tried as its translation. */
const COMPANIONS = 3;

export async function gaps(job: Job, { plan, speaker, listener, limit }: CellRequest & { limit: number }) {
  const scorer = new Scorer(job, plan);
  const cell = scorer.cell(speaker, listener);
  const [spoken, known] = [scorer.language(cell.speaker), scorer.language(cell.listener)];
  const { gaps } = await (await scorer.direction(cell)).details();
  const bitext = scorer.corpus.bitext(spoken.words.language, known.words.language);
  const [source, target] = [await spoken.stemmed(), await known.stemmed()];
  const [{ names }, { builtInDictionary }] = [
    (await known.matching())[1],
    await import('../resources/dictionaries.ts'),
  ];
  const dictionaries = mapBoth([spoken, known], ({ words }) => builtInDictionary(words.language));
  return gaps.slice(0, limit).map(({ types, ...gap }, i): LearnerWord => {
    job.progress(i / limit, 'Finding translations');
    const companions = translationsOf(bitext, source, types, target, COMPANIONS).filter(({ word }) => !names.has(word));
    return { ...gap, translation: usualTranslation(gap.forms, companions, dictionaries) };
  });
}

export async function read(job: Job, { plan, speaker, listener, text }: CellRequest & { text: string }) {
  const scorer = new Scorer(job, plan);
  const cell = scorer.cell(speaker, listener);
  return (await scorer.direction(cell)).read(text, ...(await scorer.language(cell.speaker).matching()));
}

export const baselines = (job: Job, plan: ScorePlan) => baselinesOf(job, new Scorer(job, plan));

export async function humanScores(_job: Job, file: string) {
  const { loadTable } = await import('../resources/table-files.ts');
  return readHumanScores((await loadTable(plainSource(file))).grid);
}

export async function openText(_job: Job, file: string): Promise<string> {
  const { readText } = await import('../resources/prose/index.ts');
  return readText(file, { most: LONGEST_READING });
}

export const hunspell = async (job: Job, files: string[]) =>
  (await import('./hunspell.ts')).storeHunspell(job.cache, files);
