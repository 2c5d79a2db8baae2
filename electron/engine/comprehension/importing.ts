import { append, sameData } from '#core/collections.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import type { StimulusImport } from '#core/contract/comprehension.ts';
import { FileError, messageOf, UserError } from '#core/errors.ts';
import { parseResponses, responsesFromTable, type Responses } from '#core/comprehension/experiment/responses.ts';
import type { NewRecord } from '#core/lexicon/records.ts';
import { headedTable } from '#core/stats/table.ts';
import { identityOf, StimulusMerger } from '#core/comprehension/stimuli/merge.ts';
import { languageOf, readStimuli } from '#core/comprehension/stimuli/read.ts';
import { guessLanguages, guessRoles, stimulusHeadings } from '#core/comprehension/stimuli/roles.ts';
import { pairName, wording, type Stimulus } from '#core/comprehension/stimuli/stimulus.ts';
import { count } from '#core/text/normalise.ts';
import { editsOf } from '#db/edits.ts';
import type { Store } from '#db/store.ts';
import { describe, extensionOf, plainSource, sourcesAt } from '../resources/input-files.ts';
import { loadTable } from '../resources/table-files.ts';
import { TextFile } from '../resources/text-file.ts';
import type { Job } from '../runtime/job.ts';
import { pairsIn } from './analysis.ts';
import { RESPONSES, STIMULI } from './documents.ts';

type Request = Checked<'stimuli.import'>;

function writeDocuments(job: Job, store: Store, label: string, records: NewRecord[]): Promise<void> {
  const stateOf = ({ id }: NewRecord) =>
    store.get('document', id) ? 'updates' : editsOf(store, 'document', id).length ? 'revived' : 'added';
  return records.length ? job.apply({ label, added: [], ...Object.groupBy(records, stateOf) }) : Promise.resolve();
}

/** A workbook gives every sheet with the same header as the first, such as one for each language. */
async function* tablesIn(file: string, { sheet, encoding, roles }: Request) {
  const source = plainSource(file);
  const first = await loadTable(source, { sheet, encoding });
  const table = headedTable(first.grid, stimulusHeadings(roles));
  yield { table, sheet: first.sheet, encoding: first.encoding };
  for (const other of sheet ? [] : first.sheets.filter((name) => name !== first.sheet)) {
    const { grid } = await loadTable(source, { sheet: other });
    const next = grid.rows.length > 1 && headedTable({ ...grid, file: `${grid.file}, sheet ${other}` });
    if (next && sameData(next.headers, table.headers)) yield { table: next, sheet: other, encoding: '' };
  }
}

export async function importStimuli(job: Job, request: Request & { preview: boolean }): Promise<StimulusImport> {
  const store = await job.project();
  const existing = STIMULI.all(store);
  const merger = new StimulusMerger(existing, request.replace);
  const inUse = pairsIn(store).map((pair) => pair.split(':'));
  const summary: StimulusImport = { tables: [], added: 0, updated: 0, differences: merger.differences, skipped: [] };
  try {
    for (const file of request.files)
      for await (const { table, sheet, encoding } of tablesIn(file, request)) {
        const languages = guessLanguages(table, sheet, inUse).map((guess, i) =>
          languageOf(request.languages[i] || guess),
        );
        const roles = guessRoles(table, languages, request.roles);
        const sample = table.rows.slice(0, 3).map(({ cells }) => cells);
        summary.tables.push({ name: sheet || table.file, encoding, headers: table.headers, sample, roles, languages });
        const { stimuli, skipped } = readStimuli(table, roles, languages);
        summary.skipped.push(...skipped);
        for (const stimulus of stimuli) merger.add(stimulus, STIMULI.id(identityOf(stimulus)));
      }
  } catch (error) {
    if (request.preview && error instanceof UserError) return { ...summary, problem: messageOf(error) };
    throw error;
  }
  const records = STIMULI.records(merger.changed, pairName);
  if (!request.preview)
    await writeDocuments(job, store, `Import ${count(records.length, 'stimulus', 'stimuli')}`, records);
  const updated = records.filter(({ id }) => existing.has(id)).length;
  return { ...summary, added: records.length - updated, updated };
}

/** Finds stimuli by ID, sentence, target or base form. */
function finderOf(stimuli: Map<string, Stimulus>) {
  const known = new Map<string, (Stimulus & { id: string })[]>();
  for (const [id, one] of stimuli)
    for (const key of new Set([id, one.sentence, one.target, one.base].map((text) => wording(text, ''))))
      if (key) append(known, key, { ...one, id });
  return (text: string) => known.get(wording(text, '')) ?? [];
}

export async function importResponses(
  job: Job,
  { files, encoding }: Checked<'responses.import'>,
): Promise<Output<'responses.import'>> {
  const store = await job.project();
  const stimuli = STIMULI.all(store);
  const find = finderOf(stimuli);
  const read: Responses[] = [];
  for (const source of (await Promise.all(files.map(sourcesAt))).flat()) {
    const own =
      extensionOf(source) === '.json'
        ? [parseResponses(await new TextFile(source, encoding).markup(), describe(source))]
        : responsesFromTable(headedTable((await loadTable(source, { encoding })).grid), find);
    if (!own.some(({ trials }) => trials.some(({ stimulus }) => stimuli.has(stimulus))))
      throw new FileError(describe(source), null, 'none of these answers belongs to a stimulus of this project.');
    read.push(...own);
  }
  const earlier = RESPONSES.all(store);
  const fresh = new Map<string, Responses>();
  for (const one of read) {
    const id = RESPONSES.id([one.respondent, one.foreign, one.started].join());
    const known = fresh.get(id) ?? earlier.get(id);
    if (!known) fresh.set(id, one);
    else if (!sameData(known.trials, one.trials))
      throw new UserError(
        `There are other answers from a respondent "${one.respondent}" already. Undo their import, or rename one of the two.`,
      );
  }
  const records = RESPONSES.records(fresh, ({ respondent }) => respondent);
  await writeDocuments(job, store, `Import the answers of ${count(records.length, 'respondent')}`, records);
  const unmatched = [...fresh.values()].flatMap(({ trials }) =>
    trials.filter(({ stimulus }) => !stimuli.has(stimulus)),
  ).length;
  return { added: fresh.size, known: read.length - fresh.size, unmatched };
}
