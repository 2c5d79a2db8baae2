import type { Preferences } from '#core/contract/bridge.ts';
import { bridge } from './bridge.ts';
import { ask } from './messages.svelte.ts';

export const preferences = $state<Preferences>({ annotator: '', theme: 'system' });

export async function configure(changes: Partial<Preferences>): Promise<void> {
  Object.assign(preferences, await bridge.preferences(changes));
}

let asking: Promise<boolean> | undefined;

/** Asks who is annotating, and says whether a name was given. */
export function askName(): Promise<boolean> {
  return (asking ??= ask({
    title: 'What is your name?',
    text: 'Every judgement records who made it and when, so that colleagues can merge and compare their work.',
    field: 'Your name',
    value: preferences.annotator,
  }).then(async (annotator) => {
    asking = undefined;
    if (annotator) await configure({ annotator });
    return Boolean(annotator);
  }));
}
