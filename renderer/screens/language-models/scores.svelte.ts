import { untrack } from 'svelte';
import type { Input } from '#core/contract/index.ts';
import { messageOf } from '#core/errors.ts';
import type { ScoredSentence } from '#core/language-models/model.ts';
import { call } from '../../state/engine.svelte.ts';

export interface Request {
  input: Input<'surprisal.score'>;
  /** The model's hash, so that one trained again under its name is asked again. */
  hash: string;
}

export interface Answer {
  sentences?: ScoredSentence[];
  error?: string;
}

/**
 * Keeps an answer for each request, or undefined while it is awaited. Only changed requests are asked again, and one
 * after another, so that they reach the one job process that has the models open.
 */
export function scores(requests: () => Request[]): { readonly answers: (Answer | undefined)[]; retry: () => void } {
  let known = $state.raw<Record<string, Answer>>({});
  let retries = $state(0);
  const keys = $derived(requests().map((request) => JSON.stringify(request)));
  const asked = $derived(keys.join('\n'));

  async function answer(signal: AbortSignal) {
    const [wanted, all] = [keys, requests()];
    known = Object.fromEntries(Object.entries(known).filter(([key, { error }]) => !error && wanted.includes(key)));
    for (const [i, key] of wanted.entries()) {
      if (known[key]) continue;
      const found = await call('surprisal.score', all[i]!.input, { signal }).catch((error: unknown) => ({
        error: messageOf(error),
      }));
      if (signal.aborted) return;
      known = { ...known, [key]: found };
    }
  }

  $effect(() => {
    void [asked, retries];
    const controller = new AbortController();
    void untrack(() => answer(controller.signal));
    return () => controller.abort();
  });

  return {
    get answers() {
      return keys.map((key) => known[key]);
    },
    retry: () => void retries++,
  };
}
