// Statistics on any table. Its rows come from a file, or are handed over as `data`.
import type { Checked } from '#core/contract/index.ts';
import { FileError } from '#core/errors.ts';
import { correlationTable } from '#core/stats/correlation.ts';
import { RowError, type Data } from '#core/stats/design.ts';
import { numbersWhere } from '#core/stats/filter.ts';
import { predictAll } from '#core/stats/regression.ts';
import { regressWhere } from '#core/stats/subsets.ts';
import { dataOf, headedTable } from '#core/stats/table.ts';
import { plainSource } from '../resources/input-files.ts';
import { loadTable } from '../resources/table-files.ts';

type Rows = Pick<Checked<'statistics.fit'>, 'files' | 'sheet' | 'encoding'> & { data?: Data };

/** A fault in a row of a file is told with its line. */
async function withData<T>({ files = [], sheet, encoding, data }: Rows, work: (data: Data) => T): Promise<T> {
  if (data) return work(data);
  const table = headedTable((await loadTable(plainSource(files[0]!), { sheet, encoding })).grid);
  try {
    return work(dataOf(table));
  } catch (error) {
    throw error instanceof RowError ? new FileError(table.file, table.rows[error.row]!.line, error.message) : error;
  }
}

export const fitTable = (_job: unknown, input: Checked<'statistics.fit'>) =>
  withData(input, (data) => regressWhere(data, input.formula, input.filter));

export const predictTable = (_job: unknown, input: Checked<'statistics.predict'> & Rows) =>
  withData(input, (data) => predictAll(input.equation, data));

export const correlateTable = (
  _job: unknown,
  { pairs, filter, method, correction, ...rows }: Checked<'statistics.correlate'> & Rows,
) => withData(rows, (data) => correlationTable(pairs, numbersWhere(data, filter), method, correction));
