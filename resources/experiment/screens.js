/* eslint-disable @typescript-eslint/no-unused-vars -- The later scripts use these. */
// The exported page runs jsPsych and then screens.js, items.js, platforms.js and runner.js as one script.

/** Children are nodes or plain text, so a stimulus is never read as markup. */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (text, properties = {}) => make('button', properties, text);
const labelled = (text, control) => make('label', {}, text, control);

/** The second half of a double tap comes within this many milliseconds. */
const DOUBLE_TAP = 500;

/**
 * Shows a form, and resolves with the button that sent it. The second half of a double tap, or a key that is still held
 * from the last screen, does nothing. Only a button of the class "quick" can be tapped at once.
 */
function show(display, ...children) {
  const form = make('form', { autocomplete: 'off', className: 'new' }, ...children);
  display.replaceChildren(form);
  setTimeout(() => form.classList.remove('new'), DOUBLE_TAP);
  form.querySelector('input, button:enabled, a')?.focus();
  return new Promise((resolve) =>
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      resolve(event.submitter);
    }),
  );
}

addEventListener('keydown', (event) => {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
});
// A stray tap must not take the focus, and a phone's keyboard with it, from a box that has just opened.
addEventListener('mousedown', (event) => {
  if (document.querySelector('form.new') && !event.target.closest('input, select')) event.preventDefault();
});
