import { tick } from 'svelte';

/** The queries whose answer is older than the last change to what they read. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const outdated = new Set<symbol>();
const waiting: (() => void)[] = [];

export function setOutdated(query: symbol, is: boolean): void {
  if (is) outdated.add(query);
  else outdated.delete(query);
  if (!outdated.size) for (const resume of waiting.splice(0)) resume();
}

/** Resolves when the screen has caught up with the edits that were acknowledged so far. */
export async function refreshed(): Promise<void> {
  await tick();
  if (outdated.size) await new Promise<void>((resolve) => waiting.push(resolve));
}

/**
 * A saved value that shows a change at once, while it is being saved, so that a quick second change builds on it.
 * `saving` is the result of `act`; if that fails, the saved value comes back.
 */
export function optimistic<T>(saved: () => T) {
  let changed = $state.raw<{ value: T }>();
  return {
    get value(): T {
      return changed ? changed.value : saved();
    },
    set<R>(value: T, saving: Promise<R>): Promise<R> {
      const own = (changed = { value });
      void saving.then(refreshed).then(() => changed === own && (changed = undefined));
      return saving;
    },
  };
}
