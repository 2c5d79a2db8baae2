import { sameData } from '#core/collections.ts';
import type { Checked } from '#core/contract/index.ts';
import type { StimulusImport } from '#core/contract/comprehension.ts';
import { messageOf, UserError } from '#core/errors.ts';
import { headedTable } from '#core/stats/table.ts';
import { isOwnExport } from '#core/comprehension/stimuli/columns.ts';
import { identityOf, StimulusMerger } from '#core/comprehension/stimuli/merge.ts';
import { languageOf, readStimuli } from '#core/comprehension/stimuli/read.ts';
import { guessLanguages, guessRoles, stimulusHeadings } from '#core/comprehension/stimuli/roles.ts';
import { count } from '#core/text/normalise.ts';
import { stimulusId } from '#db/queries/study.ts';
import { plainSource } from '../resources/input-files.ts';
import { loadTable } from '../resources/table-files.ts';
import type { Job } from '../runtime/job.ts';
import { pairsIn, putAll, stimuliOf } from './records.ts';

type Request = Checked<'stimuli.import'>;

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
  const existing = stimuliOf(store);
  const answered = new Set(store.all('respondent').flatMap(({ trials }) => trials.map(({ stimulus }) => stimulus)));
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
        // The scores in a table that Kinword exported already hold the project's answers, which must not count twice.
        const keepsScores = (id: string) => isOwnExport(table.headers) && answered.has(id);
        merger.add(stimuli.map((row) => ({ row, id: stimulusId(identityOf(row)), roles, keepsScores })));
      }
  } catch (error) {
    if (request.preview && error instanceof UserError) return { ...summary, problem: messageOf(error) };
    throw error;
  }
  const records = [...merger.changed].map(([id, { edits, ...values }]) => ({ table: 'stimulus' as const, id, values }));
  if (!request.preview) await putAll(job, store, `Import ${count(records.length, 'stimulus', 'stimuli')}`, records);
  const updated = records.filter(({ id }) => existing.has(id)).length;
  return { ...summary, added: records.length - updated, updated };
}
