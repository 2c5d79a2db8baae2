/* global plan, texts, make, button, labelled, show */
/* eslint-disable @typescript-eslint/no-unused-vars -- The later scripts use these. */
// One item: it is read or heard, and then translated against the clock.

/** "I don't know" waits this many milliseconds, so that nobody presses it by accident. */
const SKIP_DELAY = 1000;
/** The milliseconds of silence between two recordings. */
const PAUSE = 800;

/** Reveals a sentence word by word. Gives it with the time that each word stood. */
async function read(display, item, task) {
  const words = item.words.map((runs) =>
    make('span', { className: 'waiting' }, ...runs.map((run, i) => (i % 2 ? make('mark', {}, run) : run)), ' '),
  );
  const stimulus = make('p', { className: 'stimulus', lang: plan.foreign, dir: 'auto', translate: false }, ...words);
  const reading = [];
  for (const word of words) {
    word.className = '';
    if (task === 'alone' || (word === words.at(-1) && plan.answerBox === 'with-last-word')) continue;
    const shown = performance.now();
    await show(display, stimulus, button(texts.reveal, { className: reading.length ? 'quick' : '' }));
    reading.push(Math.round(performance.now() - shown));
  }
  return { stimulus, reading };
}

const shownIn = (words, task) => ({
  target: words.flatMap((runs) => runs[1] ?? []).join(' '),
  sentence: task === 'alone' ? '' : words.map((runs) => runs.join('')).join(' '),
});

// Phones let only an element that a tap has started play on by itself, so one element plays everything.
const player = new Audio();

const play = (hash) =>
  new Promise((resolve, reject) => {
    Object.assign(player, {
      src: document.getElementById(`sound-${hash}`).textContent,
      onended: resolve,
      onerror: reject,
    });
    player.play().catch(reject);
  });

/** Plays an item's recordings. Gives nothing if this browser cannot. */
async function listen(display, item) {
  await show(display, button(texts.listen));
  const stimulus = make('p', { className: 'stimulus', ariaHidden: 'true' }, '🔊');
  display.replaceChildren(stimulus);
  try {
    for (const [i, hash] of Array(plan.plays).fill(item.sounds).flat().entries()) {
      if (i) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      await play(hash);
    }
    return { stimulus: '', reading: [] };
  } catch {
    await show(display, make('p', { role: 'alert' }, texts.unplayable), button(texts.next));
    return undefined;
  }
}

/** Whoever is still typing when the time runs out must not type into the next item, so only Enter or a tap goes on. */
function timeIsUp(display) {
  const next = button(texts.next);
  for (const type of ['keydown', 'keyup'])
    next.addEventListener(type, (event) => {
      if (event.key === ' ') event.preventDefault();
    });
  return show(display, make('p', { role: 'alert' }, texts.late), next);
}

/**
 * Runs one item and hands its trial, if it has one, to `finish`. `draft` is what was typed before the page was loaded
 * again, or null; `keepDraft` is given the text from the moment that the answer box opens.
 */
async function translate(display, item, task, { draft, keepDraft, finish }) {
  const presented = await (item.sounds ? listen(display, item) : read(display, item, task));
  if (!presented) return finish();
  const input = make('input', { maxLength: 200, lang: plan.native, dir: 'auto', value: draft ?? '' });
  const unaided = { spellcheck: 'false', autocapitalize: 'off', autocorrect: 'off', enterkeyhint: 'next' };
  for (const [name, value] of Object.entries(unaided)) input.setAttribute(name, value);
  const [next, skip] = [button(texts.next), button(texts.skip, { disabled: true })];
  const update = () => {
    next.disabled = !input.value.trim();
    keepDraft(input.value);
  };
  input.addEventListener('input', update);
  update();
  setTimeout(() => (skip.disabled = false), SKIP_DELAY);

  const limit = item.seconds * 1000;
  const clock = make('progress', { max: limit, value: limit, ariaHidden: 'true' });
  const began = performance.now();
  const elapsed = () => performance.now() - began;
  const buttons = make('div', { className: 'buttons' }, next, skip);
  const sent = show(display, presented.stimulus, labelled(texts.answer, input), clock, buttons);
  const ticking = setInterval(() => (clock.value = limit - elapsed()), 100);
  const pressed = await Promise.race([sent, new Promise((resolve) => setTimeout(resolve, limit, 'nothing'))]);
  clearInterval(ticking);
  finish({
    stimulus: item.id,
    task,
    answer: pressed === skip ? '' : input.value.trim(),
    milliseconds: Math.round(elapsed()),
    timedOut: pressed === 'nothing',
    reading: presented.reading,
    limit: item.seconds,
    ...(item.words && { shown: shownIn(item.words, task) }),
    ...(draft !== null && { repeated: true }),
  });
  if (pressed === 'nothing') await timeIsUp(display);
}
