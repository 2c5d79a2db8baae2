import type { BareEdit } from '../edits.ts';
import { derivedId } from '../ids.ts';
import type { OldLog } from './old-log.ts';

/** Format 1 kept runs outside the log. Each becomes a step that is the same in every copy that has the run. */
export function* runsAsEdits({ db }: OldLog): Generator<{ uid: string; time: number; edits: BareEdit[] }> {
  const runs = db.prepare<[], { id: string; kind: string; time: number; record: string }>(
    'SELECT * FROM run ORDER BY time',
  );
  for (const { id, kind, time, record } of runs.all()) {
    const uid = derivedId('run', id, time);
    const values = { kind, record, ...(time && { time }) };
    yield { uid, time, edits: [{ table: 'run', id, key: uid, action: 'create', values, sees: [] }] };
  }
}
