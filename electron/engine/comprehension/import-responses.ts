import path from 'node:path';
import { append, byId, sameData } from '#core/collections.ts';
import { responsesFromTable } from '#core/comprehension/experiment/response-table.ts';
import { parseResponses } from '#core/comprehension/experiment/responses.ts';
import { shownIn } from '#core/comprehension/experiment/shown.ts';
import { wording } from '#core/comprehension/stimuli/stimulus.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { FileError, UserError } from '#core/errors.ts';
import type { Fields, Row } from '#core/lexicon/records.ts';
import { headedTable } from '#core/stats/table.ts';
import { count } from '#core/text/normalise.ts';
import { respondentId } from '#db/queries/study.ts';
import { describe, extensionOf, sourcesAt, zipEntries, type InputFile } from '../resources/input-files.ts';
import { loadTable } from '../resources/table-files.ts';
import { TextFile } from '../resources/text-file.ts';
import type { Job } from '../runtime/job.ts';
import { putAll } from './records.ts';

type Respondent = Fields<'respondent'>;

/** Finds stimuli by ID, sentence, target or base form. */
function finderOf(stimuli: Row<'stimulus'>[]) {
  const known = new Map<string, Row<'stimulus'>[]>();
  for (const one of stimuli)
    for (const key of new Set([one.id, one.sentence, one.target, one.base].map((text) => wording(text, ''))))
      if (key) append(known, key, one);
  return (text: string) => known.get(wording(text, '')) ?? [];
}

/** What JATOS and DataPipe put beside the answers. */
const BOOKKEEPING = ['metadata.json', 'dataset_description.json'];

/** The longer of two sendings from one respondent; undefined if neither is the start of the other. */
function later(a: Respondent, b: Respondent): Respondent | undefined {
  const [shorter, longer] = a.trials.length >= b.trials.length ? [b, a] : [a, b];
  const said = ({ trials }: Respondent) =>
    trials.slice(0, shorter.trials.length).map(({ stimulus, task, answer }) => [stimulus, task, answer]);
  return sameData(said(shorter), said(longer)) ? longer : undefined;
}

export async function importResponses(
  job: Job,
  { files, encoding }: Checked<'responses.import'>,
): Promise<Output<'responses.import'>> {
  const store = await job.project();
  const stimuli = store.all('stimulus');
  const [find, ids] = [finderOf(stimuli), byId(stimuli)];
  const skipped: string[] = [];
  const names = stimuli.flatMap(({ target, sentence }) => [target, sentence]).filter(Boolean);
  const checks = { names, warn: (message: string) => skipped.push(message) };
  async function attempt<T>(work: () => T[] | Promise<T[]>): Promise<T[]> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return (skipped.push(error.message), []);
    }
  }
  async function read(source: InputFile): Promise<Respondent[]> {
    // JATOS calls its files of JSON .txt.
    const text = ['.json', '.txt'].includes(extensionOf(source))
      ? await new TextFile(source, encoding).markup()
      : undefined;
    if (text?.trim() === '' && source.entry) return [];
    if (text === undefined || !(extensionOf(source) === '.json' || /^\s*\{/.test(text)))
      return responsesFromTable(headedTable((await loadTable(source, { encoding })).grid), find, checks);
    const { respondents, faults } = parseResponses(text, describe(source));
    skipped.push(...faults);
    return respondents;
  }

  const sources: InputFile[] = [];
  for (const file of files)
    sources.push(...(await attempt(() => (/\.jrzip$/i.test(file) ? zipEntries(file) : sourcesAt(file)))));
  const [changed, seen] = [new Map<string, Respondent>(), new Set<string>()];
  for (const [i, source] of sources.entries()) {
    job.progress(i / sources.length, 'Reading the responses');
    if (BOOKKEEPING.includes(path.basename(source.name))) continue;
    for (const one of await attempt(() => read(source))) {
      // A table that Kinword exported calls respondents by their IDs, and must not add them again.
      if (store.has('respondent', one.name) && seen.add(one.name)) continue;
      const id = respondentId(one);
      const known = changed.get(id) ?? store.get('respondent', id);
      const newest = known ? later(known, one) : one;
      const refuse = (cause: string) => skipped.push(new FileError(describe(source), null, cause).message);
      if (!one.trials.some(({ stimulus }) => ids.has(stimulus)))
        refuse(`none of the answers of "${one.name}" belongs to a stimulus of this project.`);
      else if (!newest)
        refuse(
          `there are other answers from a respondent "${one.name}" already. Undo their import, or rename one of the two.`,
        );
      else if (seen.add(id) && newest !== known) changed.set(id, newest);
    }
  }
  if (!seen.size) throw new UserError(skipped.slice(0, 5).join('\n') || 'There are no answers in these files.');

  const records = [...changed].map(([id, one]) => {
    const known = store.get('respondent', id);
    const trials = one.trials.map((trial, i) => {
      const stimulus = ids.get(trial.stimulus);
      return { ...trial, shown: trial.shown ?? known?.trials[i]?.shown ?? (stimulus && shownIn(stimulus, trial.task)) };
    });
    // Whether a known respondent counts is the researcher's decision, which a longer file does not change.
    const values = known ? { trials, unfinished: one.unfinished } : { ...one, trials };
    return { table: 'respondent' as const, id, values };
  });
  const updated = records.filter(({ id }) => store.has('respondent', id)).length;
  await putAll(job, store, `Import the answers of ${count(records.length, 'respondent')}`, records);
  const unmatched = [...changed.values()].flatMap(({ trials }) =>
    trials.filter(({ stimulus }) => !ids.has(stimulus)),
  ).length;
  return { added: changed.size - updated, updated, known: seen.size - changed.size, unmatched, skipped };
}
