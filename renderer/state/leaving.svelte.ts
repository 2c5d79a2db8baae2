import { SvelteMap } from 'svelte/reactivity';

/** The judged rows of a queue. Each leaves at once, so that the next key falls on the next row. */
export function leavingRows(queue: { readonly loading: boolean }) {
  /** Whether each one's verdict is saved. */
  const rows = new SvelteMap<string, boolean>();
  $effect(() => {
    if (!queue.loading) for (const [key, saved] of rows) if (saved) rows.delete(key);
  });
  return {
    has: (key: string) => rows.has(key),
    get size() {
      return rows.size;
    },
    async after<T>(key: string, verdict: () => Promise<T>): Promise<T> {
      rows.set(key, false);
      const result = await verdict();
      rows.set(key, true);
      return result;
    },
  };
}
