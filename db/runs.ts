import zlib from 'node:zlib';
import type { Row } from '#core/lexicon/records.ts';
import type { RunHeader } from '#core/runs/index.ts';
import { derivedId } from './ids.ts';
import type { Store } from './store.ts';
import type { Writer } from './writer.ts';

/** A run as the project has it. Nothing but these four fields has been checked. */
export type StoredRun = Pick<RunHeader, 'id' | 'kind' | 'name' | 'time'> & Record<string, unknown>;

function decode({ record, ...fields }: Row<'run'>): StoredRun {
  try {
    return { ...(JSON.parse(record) as object), ...fields };
  } catch {
    return fields;
  }
}

/** Newest first; of every kind unless one is given. */
export const storedRuns = (store: Store, kind = ''): StoredRun[] =>
  (kind ? store.where('run', 'kind', [kind]) : store.all('run'))
    .reverse()
    .sort((a, b) => b.time - a.time)
    .map(decode);

export function storedRun(store: Store, id: string): StoredRun | undefined {
  const row = store.get('run', id);
  return row && decode(row);
}

export const runFields = ({ id: _id, kind, name, time, ...rest }: RunHeader) => ({
  kind,
  name,
  time,
  record: JSON.stringify(rest),
});

/** Records as a run read them, kept so that it can be repeated after any edit and on any computer. */
export interface Snapshot {
  hash: string;
  json: string;
}

/** Runs name their snapshots by this hash, so it never changes. */
const hashOf = (json: string) => derivedId('study-input', json);

export function snapshotOf(value: unknown): Snapshot {
  const json = JSON.stringify(value);
  return { hash: hashOf(json), json };
}

/** Runs share their snapshots, and forgetting a run leaves them, as a colleague's copy may have a run that needs them. */
export function writeSnapshot(writer: Writer, { hash, json }: Snapshot): void {
  if (writer.store.has('snapshot', hash)) return;
  writer.create('snapshot', hash, { packed: zlib.deflateRawSync(json, { level: 1 }).toString('base64') });
}

/** Far more than the words of any language. */
const LARGEST_SNAPSHOT = 2 ** 28;

export function readSnapshot(store: Store, hash: string): string | undefined {
  const packed = store.get('snapshot', hash)?.packed;
  if (!packed) return undefined;
  const json = zlib.inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: LARGEST_SNAPSHOT }).toString();
  // The cache serves other projects too, so a file from elsewhere must not put other content under a hash.
  return hashOf(json) === hash ? json : undefined;
}

/** The snapshots that no run of the project names. */
export function unusedSnapshots(store: Store): string[] {
  const records = store.all('run').map(({ record }) => record);
  return store.column<string>('SELECT id FROM snapshot').filter((id) => !records.some((text) => text.includes(id)));
}
