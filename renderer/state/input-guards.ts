// Input that no screen should see is stopped here, before any handler.
import { isTextField } from './focus.ts';

/** A letter that comes this soon after another, in milliseconds, continues the same text. */
const PAUSE = 1500;

const CAPTURE = { capture: true };

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** While an input method composes text, Enter, Esc and the arrows belong to it. Its first key has only the code 229. */
function guardComposition(): void {
  addEventListener(
    'keydown',
    (event) => (event.isComposing || event.keyCode === 229) && event.stopImmediatePropagation(),
    CAPTURE,
  );
}

/** Enter and Esc move the focus, so if they are held down they would go on to act wherever it lands. */
function guardHeldKeys(): void {
  addEventListener(
    'keydown',
    (event) => {
      const isNewLine = event.key === 'Enter' && event.target instanceof HTMLTextAreaElement;
      if (event.repeat && ['Enter', 'Escape'].includes(event.key) && !isNewLine) swallow(event);
    },
    CAPTURE,
  );
}

/**
 * A double click on a button is one click. The second would fall on the next record, or on whatever a closed dialog
 * uncovered. A button that is meant to be clicked again and again has the attribute `data-repeats`.
 */
function guardDoubleClicks(): void {
  let once = false;
  function guard(event: MouseEvent) {
    if (event.detail > 1 && once) swallow(event);
    else if (event.detail === 1 && event.type === 'mousedown')
      once = (event.target as Element).closest('button:not([data-repeats]), [role=option]') !== null;
  }
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, guard, CAPTURE);
}

/** If a field goes away in the middle of a word, the rest of the word must not be taken for shortcuts. */
function guardInterruptedTyping(): void {
  let last: { field: Element; time: number } | undefined;
  addEventListener('mousedown', () => (last = undefined), CAPTURE);
  addEventListener(
    'keydown',
    (event) => {
      const { key, target, timeStamp: time } = event;
      if (key === 'Shift' || key === 'AltGraph') return;
      const isText = /^(.|Dead|Backspace|Delete)$/u.test(key) && !event.metaKey && event.ctrlKey === event.altKey;
      if (isText && isTextField(target)) last = { field: target, time };
      else if (isText && last && !last.field.isConnected && time - last.time < PAUSE) {
        last.time = time;
        swallow(event);
      } else last = undefined;
    },
    CAPTURE,
  );
}

export function guardInput(): void {
  guardComposition();
  guardHeldKeys();
  guardDoubleClicks();
  guardInterruptedTyping();
}
