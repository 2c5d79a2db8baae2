import { z } from 'zod';
import { FileError } from '../../errors.ts';
import { findColumn } from '../../stats/design.ts';
import type { HeadedTable } from '../../stats/table.ts';
import { TASKS, type Task } from '../stimuli/stimulus.ts';
import { findLanguage, identifyLanguage } from '../../text/languages.ts';

const text = z.string().max(2000);

/** What one respondent's page saves, and the project keeps. */
export const responseFile = z.object({
  format: z.literal('kinword-responses'),
  version: z.literal(1),
  respondent: z.string().min(1).max(200),
  foreign: text,
  started: text.default(''),
  background: z.record(text, text).default({}),
  /** How well they know the language tested, from 0 (not at all) to 3; null if not asked. */
  skill: z.int().min(0).max(3).nullable().default(null),
  trials: z
    .array(
      z.object({
        stimulus: z.string().max(200),
        task: z.enum(TASKS),
        answer: text,
        milliseconds: z.number().min(0).nullable().default(null),
        timedOut: z.boolean().default(false),
        /** How long each word stood before the next was asked for. */
        reading: z.array(z.number()).max(2000).default([]),
      }),
    )
    .max(50_000),
  /** A person's decision to leave the respondent out or in; null leaves it to the questionnaire. */
  excluded: z.boolean().nullable().default(null),
});
export type Responses = z.output<typeof responseFile>;

/** Why a respondent's answers do not count, or ''. */
export function exclusion({ excluded, skill, background, foreign }: Responses): string {
  if (excluded !== null) return excluded ? 'left out by hand' : '';
  const own = (background['native'] ?? '')
    .split(/\s*[,;/]\s*/)
    .filter(Boolean)
    .map(identifyLanguage);
  return (skill ?? 0) > 1 || findLanguage(own, foreign) ? 'knows the language' : '';
}

export function parseResponses(json: string, file: string): Responses {
  try {
    return responseFile.parse(JSON.parse(json));
  } catch {
    throw new FileError(file, null, 'this is not a complete response file of a Kinword experiment.');
  }
}

const COLUMNS = {
  respondent: ['respondent', 'participant', 'subject', 'user'],
  stimulus: ['stimulus', 'sentence', 'target', 'word', 'item', 'expression'],
  answer: ['answer', 'response', 'translation'],
  task: ['task', 'condition'],
};

type Finder = (text: string) => { id: string; foreign: string; sentence: string }[];

const columnFor = (headers: string[], role: keyof typeof COLUMNS) =>
  COLUMNS[role].map((name) => findColumn(headers, name)).find(Boolean);

/** A table with a stimulus a column, as survey forms save it, as one with an answer a row. */
function withAnswerRows(table: HeadedTable, find: Finder): HeadedTable {
  const { file, headers, rows } = table;
  const items = [...headers.keys()].filter((column) => find(headers[column]!).length);
  if (!items.length || (columnFor(headers, 'stimulus') && columnFor(headers, 'answer'))) return table;
  const others = headers.filter((_, column) => !items.includes(column));
  const [name, task] = [columnFor(others, 'respondent') ?? findColumn(others, 'id'), columnFor(others, 'task')].map(
    (header) => headers.indexOf(header ?? ''),
  );
  // A misspelt heading among the stimuli would lose a whole column of answers.
  const stray = headers.find((_, i) => i > items[0]! && i < items.at(-1)! && ![...items, name, task].includes(i));
  if (stray) throw new FileError(file, null, `the column "${stray}" is no stimulus of this project.`);
  return {
    file,
    headers: ['respondent', 'stimulus', 'answer', 'task'],
    rows: rows.flatMap(({ line, cells }) =>
      items.map((column) => ({
        line,
        cells: [cells[name!] ?? `${file}, line ${line}`, headers[column]!, cells[column] ?? '', cells[task!] ?? ''],
      })),
    ),
  };
}

/**
 * Reads answers collected elsewhere: one a row, or a respondent a row and a stimulus a column. `find` gives the stimuli
 * that an ID, a sentence or a target can mean.
 */
export function responsesFromTable(table: HeadedTable, find: Finder): Responses[] {
  const { file, headers, rows } = withAnswerRows(table, find);
  const [respondent, stimulus, answer, task] = Object.keys(COLUMNS).map((role) => {
    const header = columnFor(headers, role as keyof typeof COLUMNS);
    if (!header && role !== 'task')
      throw new FileError(file, null, `there is no column "${role}", only: ${headers.join(', ')}.`);
    return headers.indexOf(header ?? '');
  }) as [number, number, number, number];
  return [...Map.groupBy(rows, ({ cells }) => cells[respondent] ?? '')].map(([name, own]) => {
    const trials = own.map(({ line, cells }) => {
      const refuse = (cause: string) => new FileError(file, line, cause);
      const [found, other] = find(cells[stimulus] ?? '');
      if (!found || other)
        throw refuse(
          `"${cells[stimulus] ?? ''}" is ${found ? 'several stimuli: give its sentence or ID' : 'no stimulus of this project'}.`,
        );
      const given = cells[task]?.toLowerCase() || (found.sentence ? 'context' : 'alone');
      if (!TASKS.includes(given as Task)) throw refuse(`the task is "${given}", not "context" or "alone".`);
      if (!name || name.length > 200) throw refuse('the respondent has no usable name.');
      return { stimulus: found.id, foreign: found.foreign, task: given, answer: (cells[answer] ?? '').slice(0, 2000) };
    });
    return responseFile.parse({
      format: 'kinword-responses',
      version: 1,
      respondent: name,
      foreign: trials[0]!.foreign,
      trials,
    });
  });
}
