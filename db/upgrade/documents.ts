// Format 1 kept each part of a study as one JSON text in a `document`. Here its edits become edits of records.
import { sameData, unique } from '#core/collections.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Table } from '#core/lexicon/records.ts';
import { recordsOfDocument, STUDY_TABLES, type DocumentRecords } from './study-documents.ts';
import type { OldEdit, OldLog } from './old-log.ts';

/** The edits of a document that an edit's author had seen, directly or through others. */
function ancestorsOf(edit: OldEdit, edits: readonly OldEdit[]): OldEdit[] {
  const seen = new Set(edit.sees);
  for (const key of seen) for (const other of edits) if (other.key === key) other.sees.forEach((own) => seen.add(own));
  return edits.filter(({ key }) => seen.has(key));
}

/**
 * The fields that an edit must give: those that differ from any earlier version. Which of those its author had before
 * them is unknown, because some may have been undone at the time. An earlier version that is not known differs in all.
 */
function changed(table: Table, values: Values, earlier: (Values | undefined)[]): Values {
  const defaults: Values = DEFAULTS[table];
  const valueIn = (version: Values, field: string) => version[field] ?? defaults[field];
  const fields = Object.keys(defaults).filter((field) =>
    earlier.some((version) => !version || !sameData(valueIn(version, field), valueIn(values, field))),
  );
  return Object.fromEntries(fields.map((field) => [field, valueIn(values, field)]));
}

/** Turns an edit of a study's document into edits of its records. Any other document stays one. */
export function convertDocument(edit: OldEdit, log: OldLog): OldEdit[] {
  const edits = log.editsOf('document', edit.id);
  const given = (field: string) => edits.map(({ values }) => values[field]).find((value) => typeof value === 'string');
  const [kind, name = ''] = [given('kind'), given('name')];
  // A copy without history keeps only that a document was deleted, not what it was.
  if (kind === undefined)
    return edit.action === 'delete'
      ? [edit, ...Object.values(STUDY_TABLES).map((table) => ({ ...edit, table }))]
      : [edit];
  const read = ({ values: { body }, step }: OldEdit) =>
    typeof body === 'string'
      ? recordsOfDocument({ id: edit.id, kind, name, body, time: log.steps.get(step)!.time })
      : undefined;
  const versions = new Map(edits.map((one) => [one.step, read(one)]));
  const isUnreadable = (one: OldEdit) => 'body' in one.values && !versions.get(one.step);
  if (edits.some(isUnreadable) || ![...versions.values()].some(Boolean)) return [edit];

  const own = versions.get(edit.step);
  const earlier = ancestorsOf(edit, edits)
    .filter(({ action }) => action !== 'delete')
    .map(({ step }) => versions.get(step));
  const converted: OldEdit[] = [];
  const table = STUDY_TABLES[kind];
  if (table) {
    const before = [...(edit.action === 'create' ? [{}] : []), ...earlier.map((version) => version?.fields)];
    converted.push({ ...edit, table, values: own ? changed(table, own.fields, before) : {} });
  }
  // A copy without history has emptied this edit, so it says nothing of the parts.
  if (!own && edit.action !== 'delete') return converted;
  const parts = [own, ...earlier].flatMap((version) => version?.parts ?? []);
  const partOf = (version: DocumentRecords | undefined, id: string) => version?.parts.find((part) => part.id === id);
  for (const id of unique(parts.map((part) => part.id))) {
    const { table } = parts.find((part) => part.id === id)!;
    const now = partOf(own, id);
    const before = earlier.map((version) => version && (partOf(version, id)?.values ?? {}));
    const values = now ? changed(table, now.values, [{}, ...before]) : {};
    converted.push({ ...edit, table, id, action: now ? 'create' : 'delete', values });
  }
  return converted;
}
