// What the three files of handlers have in common.
import { pairName } from '#core/comprehension/stimuli/stimulus.ts';
import type { StimulusRow } from '#core/comprehension/stimuli/table.ts';
import { UserError } from '#core/errors.ts';
import { toCsvFile } from '#core/formats/grid.ts';
import type { Datum } from '#core/stats/design.ts';
import { rowsWhere } from '#core/stats/filter.ts';
import { writeFileAtomically } from '#db/files.ts';
import { workbookOf } from '../resources/table-files.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { currentTable } from './current.ts';

type All = Handlers<'comprehension'>;

/** The handlers of the commands whose names begin so. */
export type HandlersFor<Prefix extends string> = Pick<All, Extract<keyof All, `${Prefix}.${string}`>>;

export async function stimuliWhere(context: Context, filter: string, pair = ''): Promise<StimulusRow[]> {
  const { rows, data } = await currentTable(context);
  const chosen = rowsWhere(data, filter)
    .map((i) => rows[i]!)
    .filter(({ stimulus }) => !pair || pairName(stimulus) === pair);
  if (!chosen.length) throw new UserError(filter ? `No stimulus meets "${filter}".` : 'The project has no stimuli.');
  return chosen;
}

export const saveTable = async (out: string, name: string, rows: Datum[][]): Promise<void> =>
  writeFileAtomically(out, /\.xlsx$/i.test(out) ? await workbookOf([{ name, rows }]) : toCsvFile(rows));
