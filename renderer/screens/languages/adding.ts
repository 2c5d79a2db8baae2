import { act } from '../../state/engine.svelte.ts';
import { refreshed } from '../../state/freshness.svelte.ts';
import { ask } from '../../state/messages.svelte.ts';

/** Asks for a language and adds it. Gives its ID once the window has it. */
export async function addLanguage(): Promise<string | undefined> {
  const name = await ask({
    title: 'Add a language',
    text: 'Any variety will do. A well-known name or code also brings its voice, stemmer and stop words.',
    field: 'Its name or code',
    confirm: 'Add',
  });
  const added = name ? await act('languages.add', { name }) : undefined;
  await refreshed();
  return added?.value;
}
