// Reads the log of a format-1 file.
import type { Edit, StepKind, Values } from '#core/lexicon/log.ts';
import type { Connection } from '../connection.ts';
import { splitKeys } from '../edits.ts';

export interface OldStep {
  n: number;
  uid: string;
  kind: StepKind;
  label: string;
  annotator: string;
  time: number;
  toggles: number;
  stack: string | null;
  height: number | null;
  swaps: string;
}

export interface OldEdit extends Pick<Edit, 'key' | 'action' | 'values' | 'sees'> {
  table: string;
  id: string;
  step: number;
  /** The merge that brought it, and whether a copy left out some of its values. */
  via: number | null;
  pruned: boolean;
}

type Cells = [string, string, number, string, Edit['action'], string, string, number | null, number];

const decode = ([table, id, step, key, action, vals, sees, via, pruned]: Cells): OldEdit => ({
  table,
  id,
  step,
  key,
  action,
  values: JSON.parse(vals) as Values,
  sees: splitKeys(sees),
  via,
  pruned: pruned === 1,
});

const EDITS = `SELECT tbl, id, step, key, action, vals, sees, via, pruned FROM edit
  WHERE step <> (SELECT staging FROM project)`;

export class OldLog {
  readonly db: Connection;
  readonly steps: Map<number, OldStep>;
  readonly #ofRecord;

  constructor(db: Connection) {
    this.db = db;
    const steps = db.prepare<[], OldStep>('SELECT * FROM step WHERE n <> (SELECT staging FROM project) ORDER BY n');
    this.steps = new Map(steps.all().map((step) => [step.n, step]));
    this.#ofRecord = db.prepare<[string, string], Cells>(`${EDITS} AND tbl = ? AND id = ? ORDER BY step`).raw();
  }

  /** Every edit of one record, in the order of their steps. */
  editsOf(table: string, id: string): OldEdit[] {
    return this.#ofRecord.all(table, id).map(decode);
  }

  /** Every edit, in the order in which records were entered. */
  *edits(): Generator<OldEdit> {
    for (const cells of this.db.prepare<[], Cells>(`${EDITS} ORDER BY place`).raw().iterate()) yield decode(cells);
  }
}
