/* global initJsPsych */
// Runs inside the exported page, after jsPsych. The plan comes from core/experiment/plan.ts.
const plan = JSON.parse(document.getElementById('plan').textContent);
const { texts } = plan;
const jsPsych = initJsPsych({ use_webaudio: false, override_safe_mode: true });
const { shuffle, randomID } = jsPsych.randomization;

/** Children are nodes or plain text, so a stimulus is never read as markup. */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (text, properties = {}) => make('button', properties, text);
const labelled = (text, control) => make('label', {}, text, control);

/** Shows a form, and resolves with the button that sent it. */
function show(display, ...children) {
  const form = make('form', { autocomplete: 'off' }, ...children);
  display.replaceChildren(form);
  form.querySelector('input, button').focus();
  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      resolve(event.submitter);
    };
  });
}

/** A jsPsych plugin whose trial is a function of the display. */
class Screen {
  static info = { name: 'kinword-screen', version: '1.0.0', parameters: {}, data: {} };

  async trial(display, { run }) {
    await run(display);
  }
}
const screen = (run) => ({ type: Screen, run });

// A link that ends in #context or #alone fixes the task.
const { task, blocks } = plan.tasks.find((one) => `#${one.task}` === location.hash) ?? shuffle(plan.tasks)[0];
const result = {
  format: 'kinword-responses',
  version: 1,
  respondent: randomID(10),
  foreign: plan.foreign,
  started: new Date().toISOString(),
  background: {},
  trials: [],
};

async function questionnaire(display) {
  const fields = {
    age: make('input', { type: 'number', min: 1, max: 120, required: true }),
    gender: make('input', { maxLength: 200 }),
    native: make('input', { maxLength: 200, required: true }),
    others: make('input', { maxLength: 1000 }),
  };
  const levels = texts.skills
    .split('|')
    .slice(0, 4)
    .map((text, level) => new Option(text.trim(), String(level)));
  const skill = make('select', { required: true }, new Option('', ''), ...levels);
  await show(
    display,
    make('h1', {}, texts.title),
    make('p', {}, texts.welcome),
    ...Object.entries(fields).map(([name, field]) => labelled(texts[name], field)),
    labelled(texts.skill, skill),
    button(texts.next),
  );
  for (const [name, field] of Object.entries(fields)) result.background[name] = field.value.trim();
  result.skill = Number(skill.value);
}

async function translate(display, item) {
  const words = item.words.map((runs) =>
    make('span', { className: 'waiting' }, ...runs.map((run, i) => (i % 2 ? make('mark', {}, run) : run)), ' '),
  );
  const stimulus = make('p', { className: 'stimulus', lang: plan.foreign, dir: 'auto', translate: false }, ...words);
  const reading = [];
  for (const word of words) {
    word.className = '';
    if (task === 'alone' || word === words.at(-1)) continue;
    const shown = performance.now();
    await show(display, stimulus, button(texts.reveal));
    reading.push(Math.round(performance.now() - shown));
  }

  const input = make('input', {
    maxLength: 200,
    spellcheck: false,
    autocapitalize: 'off',
    lang: plan.native,
    dir: 'auto',
  });
  const limit = item.seconds * 1000;
  const clock = make('progress', { max: limit, value: limit, ariaHidden: 'true' });
  const began = performance.now();
  const elapsed = () => performance.now() - began;
  const sent = show(display, stimulus, labelled(texts.answer, input), clock, button(texts.next));
  // A key that is still held from the last screen must not send an empty answer.
  input.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
  const ticking = setInterval(() => (clock.value = limit - elapsed()), 100);
  const late = new Promise((resolve) => jsPsych.pluginAPI.setTimeout(() => resolve(true), limit));
  const timedOut = await Promise.race([sent.then(() => false), late]);
  clearInterval(ticking);
  const milliseconds = Math.round(elapsed());
  result.trials.push({ stimulus: item.id, task, answer: input.value.trim(), milliseconds, timedOut, reading });
  window.onbeforeunload = (event) => event.preventDefault();
}

function save() {
  const href = URL.createObjectURL(new Blob([JSON.stringify(result)], { type: 'application/json' }));
  make('a', { href, download: `responses-${result.respondent}.json` }).click();
  window.onbeforeunload = null;
}

let finished = false;

async function offerMore(display) {
  const finish = button(texts.finish);
  finished = (await show(display, button(texts.more), finish)) === finish;
}

async function thank(display) {
  for (;;) {
    save();
    await show(display, make('p', {}, texts.thanks), button(texts.save));
  }
}

document.title = texts.title;
jsPsych.run([
  screen(questionnaire),
  screen((display) => show(display, make('p', {}, texts[task]), button(texts.next))),
  ...shuffle(blocks).map((block, i) => ({
    conditional_function: () => !finished,
    timeline: [
      ...shuffle(block).map((item) => screen((display) => translate(display, item))),
      ...(i < blocks.length - 1 ? [screen(offerMore)] : []),
    ],
  })),
  screen(thank),
]);
