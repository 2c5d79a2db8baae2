import type { Input } from '#core/contract/index.ts';
import type { SetRow, WordRow } from '#core/contract/curation/queries.ts';
import { call, query, type Watched } from './engine.svelte.ts';

type Kind = 'words' | 'sets';
type RowOf<K extends Kind> = { words: WordRow; sets: SetRow }[K];

/**
 * A long list of which only the rows in view are fetched. An edit updates those rows; the order stays as it is
 * until the search changes or records come or go, so that nothing jumps away under the cursor.
 */
export function longList<K extends Kind>(
  kind: K,
  search: () => Input<`${K}.find`>,
  reorder: Watched[],
  refresh: Watched[],
) {
  const found = query(`${kind}.find` as 'words.find', search as () => Input<'words.find'>, reorder);
  let view = $state.raw({ from: 0, to: 60 });
  const wanted = $derived([...(found.value?.subarray(view.from, view.to) ?? [])]);
  const fetched = query(`${kind}.rows` as 'words.rows', () => ({ rows: wanted }), [...reorder, ...refresh]);
  const byNumber = $derived(Map.groupBy(fetched.value ?? [], (row) => row?.n));
  const count = $derived(found.value?.length ?? 0);
  return {
    found,
    get count() {
      return count;
    },
    at: (index: number) => byNumber.get(found.value?.[index] ?? -1)?.[0] as RowOf<K> | undefined,
    show: (from: number, to: number) => void (view = { from, to: Math.max(to, from + 60) }),
    /** Rows by their places in the list, in view or not. */
    async fetch(indices: Iterable<number>): Promise<RowOf<K>[]> {
      const rows = [...indices].sort((a, b) => a - b).flatMap((index) => found.value?.[index] ?? []);
      return (await call(`${kind}.rows` as 'words.rows', { rows })).filter((row) => row !== null) as RowOf<K>[];
    },
  };
}
