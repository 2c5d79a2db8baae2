import { compare, sameData, unique } from '../collections.ts';
import { DEFAULTS, type Basis, type Table } from './records.ts';

export type Values = Record<string, unknown>;

/**
 * An `edit` is a person's own gesture, and `settle` is their choice between two versions. An `import` is written in
 * bulk. A `merge` has no edits itself; `restate` says a colleague's coding again in the sets of the merged project.
 * What is put `aside` is not in the undo history.
 */
export type StepKind = 'edit' | 'settle' | 'import' | 'merge' | 'restate' | 'aside';

/**
 * One step's change to one record. A record is whatever its edits add up to, in whichever order they arrive,
 * and so undo, history and merging need nothing but the edits.
 */
export interface Edit {
  /** Equal for edits that say the same thing, such as two people's imports of one row. */
  key: string;
  action: 'create' | 'update' | 'delete';
  values: Values;
  /** The keys of the latest edits that its author had. One that was had in a blind copy ends in `BLINDLY`. */
  sees: string[];
  /** False once undone. */
  live: boolean;
  time: number;
  annotator: string;
  kind: StepKind;
  /** What this copy of the project lacks of the edit's step. */
  omits: '' | 'undone' | 'history' | 'private';
}

/** The pseudo-field of a conflict between deleting a record and editing it. */
export const EXISTS = 'exists';

/** The fields of a word that a blind copy leaves out, because they may give the coding away. */
export const PRIVATE_FIELDS = ['note', 'tags', 'morphemeGlosses', 'extra', 'origin', 'original'];
export const BLINDLY = '~';

/** Bookkeeping on which two copies may differ without anyone having to decide. */
const QUIET = new Set(
  'origin sourceId original derivedSegments basis bases confidence features run scope files'.split(' '),
);

const UNDISPUTED: Table[] = ['run', 'snapshot', 'rivalCoding'];

export const isQuiet = (table: Table, field: string): boolean =>
  QUIET.has(field) ||
  (UNDISPUTED.includes(table) && !(table === 'run' && field === 'name')) ||
  (table === 'cognateSet' && field === 'name');

export interface Folded {
  exists: boolean;
  values: Values;
  /** The edit that each value comes from. */
  authors: Record<string, Edit>;
  /** For each disputed field, the edits that nobody has chosen between. */
  conflicts: Record<string, Edit[]>;
}

const plainKey = (seen: string) => (seen.endsWith(BLINDLY) ? seen.slice(0, -1) : seen);

/** What the next edit to this record sees. */
export function frontier(table: Table, edits: readonly Edit[]): string[] {
  const isBlind = (edit: Edit) => table === 'word' && edit.omits === 'private';
  const whole = edits.filter((edit) => !isBlind(edit));
  const seenWhole = new Set(whole.flatMap((edit) => edit.sees));
  const accounted = new Set([...edits.flatMap((edit) => edit.sees.map(plainKey)), ...whole.map(({ key }) => key)]);
  return unique([
    ...whole.flatMap(({ key }) => (seenWhole.has(key) ? [] : key)),
    ...edits.flatMap(({ key }) => (accounted.has(key) ? [] : key + BLINDLY)),
  ]);
}

/** Those of the rivals that none of the others has seen, earliest first. A private field was not seen blindly. */
export function standing(rivals: readonly Edit[], edits: readonly Edit[], field = ''): Edit[] {
  if (rivals.length < 2) return [...rivals];
  const seenBy = (edit: Edit) => (PRIVATE_FIELDS.includes(field) ? edit.sees : edit.sees.map(plainKey));
  const byKey = Map.groupBy(edits, (edit) => edit.key);
  const seen = new Set(rivals.flatMap(seenBy));
  for (const key of seen)
    for (const edit of byKey.get(key) ?? []) for (const earlier of seenBy(edit)) seen.add(earlier);
  return rivals
    .filter((edit) => !seen.has(edit.key))
    .sort(
      (a, b) => a.time - b.time || compare(a.key, b.key) || compare(JSON.stringify(a.values), JSON.stringify(b.values)),
    );
}

/** The edits in force that give a field, and of which none has seen another. */
export const standingFor = (field: string, edits: readonly Edit[]): Edit[] =>
  standing(
    edits.filter((edit) => edit.live && field in edit.values),
    edits,
    field,
  );

/** Who stands behind the value that an edit gives to a field. */
export function basisIn({ values, kind, action }: Edit, field: string): Basis {
  const given =
    (values['bases'] as Record<string, Basis> | undefined)?.[field] ?? (values['basis'] as Basis | undefined);
  return given ?? (kind === 'import' && action === 'update' ? 'imported' : '');
}

const UNJUDGED = ['a', 'b', 'basis', 'bases', 'extra'];

/** A pair's `basis` is that of its kinship, and `bases` lists the fields that have another. */
function recordBases({ values, authors }: Folded): void {
  const defaults: Values = DEFAULTS.pair;
  const given = Object.keys(defaults).filter(
    (field) => field in values && !UNJUDGED.includes(field) && !sameData(values[field], defaults[field]),
  );
  const main = ['relation', 'meaning'].find((field) => given.includes(field));
  const basis = main ? basisIn(authors[main]!, main) : (values['basis'] ?? '');
  const bases = given.map((field) => [field, basisIn(authors[field]!, field)]).filter(([, own]) => own !== basis);
  Object.assign(values, { basis, bases: Object.fromEntries(bases) as Values });
}

/** What a record's edits add up to. A disputed field shows its earliest value, and a disputed record stays deleted. */
export function foldEdits(table: Table, edits: readonly Edit[]): Folded {
  const live = edits.filter((edit) => edit.live);
  const folded: Folded = { exists: false, values: {}, authors: {}, conflicts: {} };
  const latest = standing(live, edits);
  const kept = latest.filter((edit) => edit.action !== 'delete');
  folded.exists = kept.length > 0 && kept.length === latest.length && live.some((edit) => edit.action === 'create');
  if (!folded.exists && kept.length && !UNDISPUTED.includes(table)) folded.conflicts[EXISTS] = latest;

  for (const field of unique(live.flatMap((edit) => Object.keys(edit.values)))) {
    let rivals = standingFor(field, edits);
    // A set's number in a file is bookkeeping, but a name that someone typed is not.
    const typed = table === 'cognateSet' && field === 'name' ? rivals.filter(({ kind }) => kind !== 'import') : [];
    if (typed.length) rivals = typed;
    const [first] = rivals;
    if (!first) continue;
    const agreeing = rivals.filter((edit) => edit === first || sameData(edit.values[field], first.values[field]));
    folded.values[field] = first.values[field];
    folded.authors[field] = agreeing.find((edit) => !basisIn(edit, field)) ?? first;
    const matters = typed.length > 0 || !isQuiet(table, field);
    if (folded.exists && matters && agreeing.length < rivals.length) folded.conflicts[field] = rivals;
  }
  if (table === 'pair') recordBases(folded);
  return folded;
}
