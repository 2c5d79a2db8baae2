import { untrack } from 'svelte';
import { hasFocus, isDialogOpen, isTextField } from './focus.ts';
import { shortcutsOf } from './keys.ts';

export { keyLabel } from './keys.ts';

export interface Action {
  label: string;
  /** Such as "a", "Shift+M", "Mod+Shift+Z" or "Delete". Mod is Ctrl or, on a Mac, Command. */
  key?: string | undefined;
  enabled?: boolean;
  /** Whether holding the key down runs it again and again, as suits moving through a list. */
  repeats?: boolean;
  run: () => unknown;
}

interface Offer {
  actions: () => Action[];
  panes: (() => (Element | undefined)[]) | undefined;
}

let offers = $state.raw<Offer[]>([]);

/**
 * Offers actions while a component lives: on their keys, in the command palette and on the shortcut sheet.
 * Where a screen has several lists, give the `panes` that must hold the focus for the keys to work.
 */
export function useActions(actions: Offer['actions'], panes?: Offer['panes']): void {
  const offer = { actions, panes };
  $effect(() => {
    offers = [offer, ...untrack(() => offers)];
    return () => (offers = offers.filter((other) => other !== offer));
  });
}

export const allActions = (): Action[] => offers.flatMap(({ actions }) => actions());

const COMMAND = /^(mod\+|(shift\+)?f\d)/;
const TEXT_EDITING = /^mod\+(shift\+)?([zyacvx]|arrow\w+|backspace|delete|home|end)$/;

/** Whether the control that has the focus uses this key itself. */
function isTakenBy(target: HTMLElement, shortcut: string): boolean {
  if (isTextField(target)) return !COMMAND.test(shortcut) || TEXT_EDITING.test(shortcut);
  if (target.matches('select, [type=range]')) return !COMMAND.test(shortcut);
  if (target.matches('[type=radio]') && shortcut.startsWith('arrow')) return true;
  return ['enter', ' '].includes(shortcut) && target.closest('button, summary, input') !== null;
}

/** Runs the action for a key, unless the key belongs to a dialog or to the control that has the focus. F1 never does. */
export function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || (isDialogOpen() && event.key !== 'F1')) return;
  const shortcuts = shortcutsOf(event);
  if (shortcuts.some((shortcut) => isTakenBy(event.target as HTMLElement, shortcut))) return;
  const actions = offers.flatMap(({ actions, panes }) => (!panes || panes().some(hasFocus) ? actions() : []));
  const [action] = shortcuts.flatMap((shortcut) =>
    actions.filter(({ key, enabled = true }) => enabled && key?.toLowerCase() === shortcut),
  );
  if (!action) return;
  event.preventDefault();
  if (action.repeats || !event.repeat) void action.run();
}
