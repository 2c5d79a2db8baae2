import { FileError } from '#core/errors.ts';
import type { Edit, Values } from '#core/lexicon/log.ts';
import { changesTo, TABLES, type Table } from '#core/lexicon/records.ts';
import { dropStep, forgetRedo } from '../discard.ts';
import { editsIn, editsOf, type BareEdit } from '../edits.ts';
import type { Records, Step } from '../records.ts';
import {
  beginStep,
  endStep,
  insertStep,
  swapToggles,
  transact,
  type Committed,
  type StepInfo,
  type StepRow,
} from '../steps.ts';
import type { Store } from '../store.ts';
import { copiesBefore, knownSteps } from './copies.ts';
import { reconcile } from './reconcile.ts';
import { Restater } from './restater.ts';

const SCHEMAS = new Map(TABLES.map((table) => [table, changesTo(table)]));

const isSound = ({ table, action, values }: BareEdit) =>
  ['create', 'update', 'delete'].includes(action) && SCHEMAS.get(table)?.safeParse(values).success;

/** What an edit says that this copy's rows of the same step do not, or undefined if there is nothing. */
function missingPart(store: Store, rows: readonly StepRow[], edit: BareEdit): BareEdit | undefined {
  const had = editsOf(store, edit.table, edit.id).filter(({ step }) => rows.some(({ n }) => n === step));
  if (!had.length) return edit;
  const missing = Object.entries(edit.values).filter(([field]) => !had.some(({ values }) => field in values));
  return missing.length ? { ...edit, values: Object.fromEntries(missing) as Values } : undefined;
}

/** Adds the other copy's edits and undos to this one's log, as part of the step `merge`. */
function uniteLogs(store: Store, records: Records, other: Store, otherName: string, merge: Step) {
  const mine = Map.groupBy(knownSteps(store), ({ uid }) => uid);
  const swaps = new Map<number, number>();
  const stale: [Table, string][] = [];
  let [added, newSteps] = [0, 0];

  for (const step of knownSteps(other)) {
    const rows = mine.get(step.uid) ?? [];
    for (const { n, toggles } of rows) if (step.toggles > toggles) swaps.set(n, step.toggles);
    if (rows.some(({ omits }) => !omits)) continue;
    const toggles = Math.max(step.toggles, ...rows.map((row) => row.toggles));
    // An import that the colleague has undone would only take up space.
    const isSpent = step.kind === 'import' && step.toggles % 2 === 1;
    const omits: Edit['omits'] = isSpent ? 'undone' : step.omits;
    let row: StepRow | undefined;
    const begin = () => (row ??= insertStep(store, { ...step, toggles, omits, via: merge.n }));
    if (!rows.length) newSteps += Number(Boolean(begin()));

    for (const given of isSpent ? [] : editsIn(other, step)) {
      if (!isSound(given)) throw new FileError(otherName, null, 'this project is damaged, so nothing was merged.');
      const edit = rows.length ? missingPart(store, rows, given) : given;
      if (!edit) continue;
      if (!records.add(begin(), edit)) stale.push([edit.table, edit.id]);
      if (toggles % 2 === 0 && step.kind !== 'restate') added++;
    }
    if (row) mine.set(step.uid, [...rows, row]);
  }

  const before = swapToggles(store, [...swaps]);
  store.run('UPDATE step SET swaps = ? WHERE n = ?', JSON.stringify(before), merge.n);
  records.refreshAll(stale);
  for (const step of swaps.keys()) records.refreshStep(step);
  return { added, isNews: added + newSteps + swaps.size > 0 };
}

/**
 * Adds the other copy's work to this one. It is a union of logs, so repeating it changes nothing and the order of
 * merging does not matter. Returns the number of edits added.
 */
export function mergeLogs(store: Store, other: Store, otherName: string, info: StepInfo): Committed<number> {
  return transact(store, (records) => {
    // An undone merge may hold the rows that this one is about to write.
    if (store.value("SELECT 1 FROM step WHERE stack = 'undone' AND kind = 'merge'")) forgetRedo(store, records);
    const merge = beginStep(store, { ...info, kind: 'merge' });
    const copies = copiesBefore(store, other, merge.n);
    const { added, isNews } = uniteLogs(store, records, other, otherName, merge);
    if (!isNews) dropStep(store, records, merge);
    else {
      reconcile(new Restater(store, records, merge), copies);
      endStep(store, records, merge, true);
    }
    return added;
  });
}
