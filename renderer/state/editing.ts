import type { Change } from '#core/contract/curation/edits.ts';
import { act } from './engine.svelte.ts';

type ValuesOf<T> = Extract<Change, { table: T }>['values'];

/** Changes some fields of one record, as one undo step. */
export const update = <T extends Change['table']>(table: T, id: string, values: ValuesOf<T>) =>
  act('records.update', { changes: [{ table, id, values } as Change] });
