const NOT_TEXT = '[type=checkbox], [type=radio], [type=range]';

export const isTextField = (target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLElement && target.matches(`textarea, input:not(${NOT_TEXT})`);

export const isTyping = (): boolean => isTextField(document.activeElement);

export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

let lastFocused: EventTarget[] = [];
addEventListener('focusin', (event) => (lastFocused = event.composedPath()));

/** Whether the focus is in this part of the screen, or was when the control that held it went away. */
export const hasFocus = (pane: Element | undefined): boolean => pane !== undefined && lastFocused.includes(pane);

/**
 * Gives the keys back to the table or list that a field belongs to or, if none is in view, to the screen. That is the
 * screen's first, unless the field is in a pane with the attribute `data-own-list`.
 */
export function leaveField(field: HTMLElement): void {
  const lists =
    field.closest('main, [data-own-list]')?.querySelectorAll<HTMLElement>('[role=grid], [role=listbox]') ?? [];
  [...lists].find((list) => list.checkVisibility())?.focus();
  field.blur();
}
