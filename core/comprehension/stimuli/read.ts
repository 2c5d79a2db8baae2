import { best, memoise } from '../../collections.ts';
import { readShares } from '../distance/pair-list.ts';
import { FileError } from '../../errors.ts';
import type { Skipped } from '../../formats/draft.ts';
import { parseNumber } from '../../formats/grid.ts';
import { sum } from '../../stats/basic.ts';
import { requireColumn } from '../../stats/design.ts';
import type { HeadedTable } from '../../stats/table.ts';
import { identifyLanguage, languageLabel } from '../../text/languages.ts';
import { isOwnExport, STIMULUS_COLUMNS } from './columns.ts';
import { identityOf } from './merge.ts';
import {
  lastWord,
  MAX_STIMULI,
  ROLES,
  splitAnswers,
  stimulusSchema,
  TASKS,
  fillGap,
  type Role,
  type Roles,
  type Stimulus,
} from './stimulus.ts';

export const languageOf = memoise((text: string): string =>
  text ? languageLabel(identifyLanguage(text)).replaceAll(':', ' ') : '',
);

const TEXTS = ['base', 'translation', 'literal', 'literalTarget', 'correct'] as const;

/** Reads a stimulus from each row. Without a target, it is the sentence's last word. */
export function readStimuli(
  table: HeadedTable,
  roles: Roles,
  languages: readonly string[],
): { stimuli: Stimulus[]; skipped: Skipped[] } {
  const { file, headers } = table;
  const at = (role: Role) => (roles[role] ? headers.indexOf(requireColumn(headers, roles[role])) : undefined);
  const places = new Map((Object.keys(ROLES) as Role[]).map((role) => [role, at(role)]));
  if (!(roles.foreign || languages[0]) || !(roles.native || languages[1]))
    throw new FileError(
      file,
      null,
      'say which language the stimuli are in and which the readers speak (--languages pl,cs).',
    );
  if (!roles.sentence && !roles.target)
    throw new FileError(
      file,
      null,
      `say which column has the sentence or the target (--columns): ${headers.join(', ')}.`,
    );
  if (table.rows.length > MAX_STIMULI)
    throw new FileError(file, null, `there are more than ${MAX_STIMULI} stimuli here.`);

  const cell = (cells: string[], role: Role) => cells[places.get(role) ?? -1] ?? '';
  const skipped: Skipped[] = [];
  const rows = table.rows.filter(({ line, cells }) => {
    const usable = /[\p{L}\p{N}]/u.test(cell(cells, 'target') || cell(cells, 'sentence'));
    if (!usable) skipped.push({ file, line, reason: 'it has neither a sentence nor a target' });
    return usable;
  });
  const [context, alone] = TASKS.map((task) =>
    roles[task] ? readShares(file, rows, at(task)!, at(`${task}Answers`)) : [],
  );
  // The measures in a table that Kinword exported are worked out anew.
  const exported = isOwnExport(headers);
  const isDerived = (header: string) => exported && (header === 'id' || Object.hasOwn(STIMULUS_COLUMNS, header));
  const unused = headers.flatMap((header, j) =>
    [...places.values()].includes(j) || isDerived(header) ? [] : [{ header, j }],
  );
  const stimuli = rows.map(({ line, cells }, i) => {
    const text = (role: Role) => cell(cells, role);
    const size = (role: Role) => (parseNumber(text(role)) > 0 ? parseNumber(text(role)) : null);
    const foreign = languageOf(text('foreign') || (languages[0] ?? ''));
    const checked = stimulusSchema.safeParse({
      ...Object.fromEntries(TEXTS.map((role) => [role, text(role)])),
      ...fillGap(text('sentence'), text('target'), foreign),
      foreign,
      native: languageOf(text('native') || (languages[1] ?? '')),
      target: text('target') || lastWord(text('sentence'), foreign),
      accepted: splitAnswers(text('accepted')),
      context: context![i] ?? null,
      alone: alone![i] ?? null,
      contextAnswers: size('contextAnswers'),
      aloneAnswers: size('aloneAnswers'),
      columns: Object.fromEntries(unused.flatMap(({ header, j }) => (cells[j] ? [[header, cells[j]]] : []))),
    });
    if (checked.success) return checked.data;
    const { path, code } = checked.error.issues[0]!;
    throw new FileError(
      file,
      line,
      `the ${ROLES[path[0] as Role].toLowerCase()} is ${code === 'too_big' ? 'too long' : 'missing'}.`,
    );
  });
  return { stimuli: [...Map.groupBy(stimuli, identityOf).values()].flatMap(pooled), skipped };
}

/** Rows of one stimulus that each say how many answered, such as those of two groups, add up. */
function pooled(rows: Stimulus[]): Stimulus[] {
  const size = (row: Stimulus) => (row.contextAnswers ?? 0) + (row.aloneAnswers ?? 0);
  if (rows.length < 2 || !rows.every(size)) return rows;
  const whole = { ...best(rows, size)! };
  for (const task of TASKS) {
    const scored = rows.filter((row) => row[task] !== null && row[`${task}Answers`]);
    if (!scored.length) continue;
    const answers = (whole[`${task}Answers`] = sum(scored.map((row) => row[`${task}Answers`]!)));
    whole[task] = Math.min(1, sum(scored.map((row) => row[task]! * row[`${task}Answers`]!)) / answers);
    // Other columns may be counts too, which would no longer fit the total.
    whole.columns = Object.fromEntries(
      Object.entries(whole.columns).filter(([name, value]) => rows.every((row) => row.columns[name] === value)),
    );
  }
  return [whole];
}
