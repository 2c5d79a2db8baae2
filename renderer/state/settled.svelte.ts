import { untrack } from 'svelte';

/** Follows a value once it has stopped changing for a while, as at a pause in typing. */
export function settled<T>(latest: () => T, milliseconds: number): { readonly value: T } {
  let value = $state.raw(untrack(latest));
  $effect(() => {
    const next = latest();
    const timer = setTimeout(() => (value = next), milliseconds);
    return () => clearTimeout(timer);
  });
  return {
    get value() {
      return value;
    },
  };
}
