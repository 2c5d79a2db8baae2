import { FileError } from '#core/errors.ts';
import type { Values } from '#core/lexicon/log.ts';
import { changesTo, TABLES, type Table } from '#core/lexicon/records.ts';
import { beginStep, endStep, swapToggles, transact, type Committed, type StepInfo } from './steps.ts';
import type { Store } from './store.ts';
import { PLACES_PER_STEP } from './writer.ts';

interface ForeignStep {
  n: number;
  uid: string;
  kind: string;
  label: string;
  annotator: string;
  time: number;
  toggles: number;
}

interface ForeignEdit {
  tbl: Table;
  id: string;
  place: number;
  key: string;
  action: string;
  vals: string;
  sees: string;
  pruned: number;
}

const SCHEMAS = new Map(TABLES.map((table) => [table, changesTo(table)]));

const isSound = (edit: ForeignEdit) =>
  ['create', 'update', 'delete'].includes(edit.action) &&
  SCHEMAS.get(edit.tbl)?.safeParse(JSON.parse(edit.vals)).success;

/** Whether this copy already has every edit of a step in full, which spares comparing them one by one. */
function hasWholeStep(store: Store, mine: number, other: Store, theirs: number): boolean {
  const whole = store.value<number>('SELECT count(*) FROM log WHERE step = ? AND NOT pruned', mine) ?? 0;
  // A blind copy has some tables' edits only, and so its count is never the larger.
  const partial = store.value('SELECT 1 FROM edit WHERE step = ? AND (pruned OR via IS NOT NULL) LIMIT 1', mine);
  return !partial && whole >= (other.value<number>('SELECT count(*) FROM edit WHERE step = ?', theirs) ?? 0);
}

/**
 * Adds the other copy's edits and undos to this one. It is a union of logs, so repeating it changes nothing
 * and the order of merging does not matter. Returns the number of edits added.
 */
export function mergeLogs(store: Store, other: Store, otherName: string, info: StepInfo): Committed<number> {
  return transact(store, (records) => {
    const merge = beginStep(store, { ...info, kind: 'merge' });
    const swaps: [number, number][] = [];
    const completed: ForeignEdit[] = [];
    let added = 0;

    for (const step of other.query<ForeignStep>("SELECT * FROM step WHERE kind <> 'merge' ORDER BY n")) {
      let [mine] = store.query<{ n: number; toggles: number }>('SELECT n, toggles FROM step WHERE uid = ?', step.uid);
      if (mine && step.toggles > mine.toggles) swaps.push([mine.n, step.toggles]);
      if (mine && hasWholeStep(store, mine.n, other, step.n)) continue;
      for (const edit of other.query<ForeignEdit>('SELECT * FROM log WHERE step = ? ORDER BY n', step.n)) {
        if (!isSound(edit)) throw new FileError(otherName, null, 'this project is damaged, so nothing was merged.');
        if (!mine) {
          const sql =
            'INSERT INTO step (uid, kind, label, annotator, time, toggles) VALUES (@uid, @kind, @label, @annotator, @time, @toggles)';
          mine = { n: Number(store.run(sql, step).lastInsertRowid), toggles: step.toggles };
        }
        const where = [edit.tbl, edit.id, mine.n];
        const [present] = store.query<{ n: number; vals: string; pruned: number }>(
          'SELECT n, vals, pruned FROM log WHERE tbl = ? AND id = ? AND step = ?',
          ...where,
        );
        if (!present) {
          // An edit left behind by an undone merge is taken up by this one.
          store.run(
            `INSERT INTO edit (step, tbl, id, place, key, action, vals, sees, via, pruned)
             VALUES (@step, @tbl, @id, @place, @key, @action, @vals, @sees, @via, @pruned)
             ON CONFLICT DO UPDATE SET via = excluded.via, vals = excluded.vals, pruned = excluded.pruned`,
            { ...edit, step: mine.n, place: mine.n * PLACES_PER_STEP + (edit.place % PLACES_PER_STEP), via: merge.n },
          );
          added++;
        } else if (present.pruned) {
          const vals = JSON.stringify({
            ...(JSON.parse(present.vals) as Values),
            ...(JSON.parse(edit.vals) as Values),
          });
          if (vals === present.vals) continue;
          store.run('UPDATE edit SET vals = ?, pruned = ? WHERE n = ?', vals, edit.pruned, present.n);
          completed.push(edit);
        }
      }
    }

    store.run('UPDATE step SET swaps = ? WHERE n = ?', JSON.stringify(swapToggles(store, swaps)), merge.n);
    records.refreshWhere('via = ?', merge.n);
    for (const [step] of swaps) records.refreshStep(step);
    for (const edit of completed) records.refresh(edit.tbl, edit.id);
    endStep(store, merge, records.changes);
    return added;
  });
}
