import { FileError } from '../../errors.ts';
import { quoted } from '../../formats/notes.ts';
import { DEFAULTS, type Fields } from '../../lexicon/records.ts';
import { ANSWER_TASKS, trial, type AnswerTask } from '../../lexicon/study-records.ts';
import { findColumn } from '../../stats/design.ts';
import { columnOf, type HeadedTable } from '../../stats/table.ts';
import { similarity } from '../../text/levenshtein.ts';
import { fold } from '../../text/normalise.ts';

const COLUMNS = {
  respondent: ['respondent', 'participant', 'subject', 'user'],
  stimulus: ['stimulus', 'sentence', 'target', 'word', 'item', 'expression'],
  answer: ['answer', 'response', 'translation'],
  task: ['task', 'condition'],
};

type Finder = (text: string) => { id: string; foreign: string; sentence: string }[];

interface Checks {
  /** The targets and sentences of the project's stimuli. */
  names?: string[];
  /** Is told of columns that were not read. */
  warn?: (message: string) => void;
}

const columnFor = (headers: string[], role: keyof typeof COLUMNS) =>
  COLUMNS[role].map((name) => findColumn(headers, name)).find(Boolean);

/** A table with a stimulus a column, as survey forms save it, as one with an answer a row. */
function withAnswerRows(table: HeadedTable, find: Finder, { names = [], warn }: Checks): HeadedTable {
  const { file, headers, rows } = table;
  const items = [...headers.keys()].filter((column) => find(headers[column]!).length);
  if (!items.length || (columnFor(headers, 'stimulus') && columnFor(headers, 'answer'))) return table;
  const others = headers.filter((_, column) => !items.includes(column));
  const [name, task] = [columnFor(others, 'respondent') ?? findColumn(others, 'id'), columnFor(others, 'task')].map(
    (header) => headers.indexOf(header ?? ''),
  );
  // A misspelt heading among the stimuli would lose a whole column of answers.
  const unread = [...headers.keys()].filter((i) => ![...items, name, task].includes(i));
  const asked = new Set(items.flatMap((i) => find(headers[i]!).map(({ id }) => id)));
  const unasked = names.filter((text) => find(text).some(({ id }) => !asked.has(id))).map(fold);
  const isMisspelt = (i: number) => unasked.some((text) => similarity(text, fold(headers[i]!)) >= 0.75);
  const stray = unread.find((i) => (i > items[0]! && i < items.at(-1)!) || isMisspelt(i));
  if (stray !== undefined)
    throw new FileError(file, null, `the column "${headers[stray]}" is no stimulus of this project.`);
  const left = unread.filter((i) => !/^timestamp$/i.test(headers[i]!) && rows.some(({ cells }) => cells[i]));
  const named = quoted(
    left.map((i) => headers[i]!),
    20,
  );
  if (left.length) warn?.(`${named} in ${file}: no stimulus of this project has such a heading.`);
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
export function responsesFromTable(table: HeadedTable, find: Finder, checks: Checks = {}): Fields<'respondent'>[] {
  const { file, headers, rows } = withAnswerRows(table, find, checks);
  const [respondent, stimulus, answer, task] = Object.keys(COLUMNS).map((role) => {
    const header = columnFor(headers, role as keyof typeof COLUMNS);
    if (!header && role !== 'task')
      throw new FileError(file, null, `there is no column "${role}", only: ${headers.join(', ')}.`);
    return headers.indexOf(header ?? '');
  }) as [number, number, number, number];
  const numbers = (name: string) =>
    columnOf(rows.map(({ cells }) => cells[headers.indexOf(findColumn(headers, name) ?? '')] ?? ''));
  const [seconds, milliseconds, marks] = [numbers('seconds'), numbers('milliseconds'), numbers('made up')];
  const millisecondsIn = (row: number) =>
    [Number(milliseconds[row] ?? NaN), 1000 * Number(seconds[row] ?? NaN)].find(
      (time) => time >= 0 && time < Infinity,
    ) ?? null;
  return [...Map.groupBy(rows.entries(), ([, { cells }]) => cells[respondent] ?? '')].map(([name, own]) => {
    const trials = own.map(([row, { line, cells }]) => {
      const refuse = (cause: string) => new FileError(file, line, cause);
      const [found, other] = find(cells[stimulus] ?? '');
      if (!found || other)
        throw refuse(
          `"${cells[stimulus] ?? ''}" is ${found ? 'several stimuli: give its sentence or ID' : 'no stimulus of this project'}.`,
        );
      const given = cells[task]?.toLowerCase() || (found.sentence ? 'context' : 'alone');
      if (!ANSWER_TASKS.includes(given as AnswerTask))
        throw refuse(`the task is "${given}", not one of: ${ANSWER_TASKS.join(', ')}.`);
      if (!name || name.length > 200) throw refuse('the respondent has no usable name.');
      const milliseconds = millisecondsIn(row);
      const fields = { stimulus: found.id, task: given, answer: (cells[answer] ?? '').slice(0, 2000), milliseconds };
      return { foreign: found.foreign, trial: trial.parse(fields) };
    });
    const madeUp = own.some(([row]) => marks[row] === 1);
    return {
      ...DEFAULTS.respondent,
      name,
      madeUp,
      foreign: trials[0]!.foreign,
      trials: trials.map((one) => one.trial),
    };
  });
}
