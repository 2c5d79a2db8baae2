import { untrack } from 'svelte';

export interface Action {
  label: string;
  /** Such as "a", "Shift+M", "Mod+Z" or "Delete". Mod is Ctrl or, on a Mac, Command. */
  key?: string | undefined;
  enabled?: boolean;
  run: () => unknown;
}

let sources = $state.raw<(() => Action[])[]>([]);

/** Offers actions while a component lives: on their keys, in the command palette and on the shortcut sheet. */
export function useActions(source: () => Action[]): void {
  $effect(() => {
    sources = [source, ...untrack(() => sources)];
    return () => (sources = sources.filter((other) => other !== source));
  });
}

export const allActions = (): Action[] => sources.flatMap((source) => source());

const isMac = navigator.userAgent.includes('Mac');

export const keyLabel = (key: string): string =>
  key
    .replace('Mod', isMac ? '⌘' : 'Ctrl')
    .replace(/Arrow(\w+)/, (_, way: string) => ({ Left: '←', Right: '→', Up: '↑', Down: '↓' })[way] ?? way)
    .replace(/^[a-z]$/, (letter) => letter.toUpperCase());

export function isTyping(target: EventTarget | null = document.activeElement): boolean {
  return target instanceof HTMLElement && target.matches('textarea, select, input:not([type=checkbox], [type=radio])');
}

function matches(key: string, event: KeyboardEvent): boolean {
  const parts = key.split('+');
  const name = parts.at(-1)?.toLowerCase() ?? '';
  // On a Cyrillic or Greek keyboard a letter key is known by its place, and on a French one a digit.
  const place = /^Digit/.test(event.code) || /^[^ -~]$/.test(event.key) ? event.code.replace(/^(Key|Digit)/, '') : '';
  const isSymbol = /^[^a-z]$/.test(name) && event.key === name;
  return (
    [event.key.toLowerCase(), place.toLowerCase()].includes(name) &&
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    event.altKey === parts.includes('Alt') &&
    (isSymbol || event.shiftKey === parts.includes('Shift'))
  );
}

/** Runs the action for a key, unless the key belongs to a dialog, a text field or a button. */
export function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog[open]')) return;
  const isCommand = event.ctrlKey || event.metaKey || /^F\d/.test(event.key);
  if (isTyping(event.target) && (!isCommand || /^[zyacvx]$/i.test(event.key))) return;
  if (
    !isCommand &&
    ['Enter', ' '].includes(event.key) &&
    (event.target as HTMLElement).closest('button, summary, input')
  )
    return;
  const action = allActions().find(({ key, enabled = true }) => key && enabled && matches(key, event));
  if (!action) return;
  event.preventDefault();
  void action.run();
}
