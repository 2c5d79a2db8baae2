/* global initJsPsych, make, button, labelled, show, translate, PLATFORMS, saveFile */
// The order of the screens, and the session that lets a respondent go on after a reload.
// The plan comes from core/comprehension/experiment/plan.ts.
const plan = JSON.parse(document.getElementById('plan').textContent);
const { texts } = plan;
const platform = PLATFORMS[plan.platform];
const jsPsych = initJsPsych({ use_webaudio: false, override_safe_mode: true });
const { shuffle, randomID } = jsPsych.randomization;

/** A jsPsych plugin whose trial is a function of the display. */
class Screen {
  static info = { name: 'kinword-screen', version: '1.0.0', parameters: {}, data: {} };

  async trial(display, { run }) {
    await run(display);
  }
}
const screen = (run) => ({ type: Screen, run });

/** What the browser keeps of one respondent, and the name that it is kept under. */
let session, sessionName;

function newSession(parameters) {
  // A link that ends in #context or #alone, or has ?task=, fixes the task.
  const wanted = parameters.task ?? location.hash.slice(1);
  const { task, blocks } = plan.tasks.find((one) => one.task.split(' ').at(-1) === wanted) ?? shuffle(plan.tasks)[0];
  return {
    task,
    /** The IDs of the items still to come, block by block. A block that has been done is empty. */
    blocks: shuffle(blocks).map((block) => shuffle(block).map(({ id }) => id)),
    /** The block that the respondent has agreed to do. */
    block: 0,
    draft: null,
    finished: false,
    delivered: false,
    result: {
      format: 'kinword-responses',
      version: 1,
      respondent: randomID(10),
      participant: (parameters.PROLIFIC_PID ?? '').slice(0, 200),
      foreign: plan.foreign,
      started: new Date().toISOString(),
      answerBox: plan.answerBox,
      background: {},
      trials: [],
    },
  };
}

function keptSession() {
  try {
    return JSON.parse(localStorage.getItem(sessionName));
  } catch {
    return null;
  }
}

function keep(changes) {
  Object.assign(session, changes);
  try {
    localStorage.setItem(sessionName, JSON.stringify(session));
  } catch {
    // This browser keeps nothing, so it must ask before the page is left.
    window.onbeforeunload = session.delivered ? null : (event) => event.preventDefault();
  }
}

async function questionnaire(display) {
  const { result } = session;
  const fields = {
    age: make('input', { type: 'number', min: 1, max: 120, required: true }),
    gender: make('input', { maxLength: 200 }),
    native: make('input', { maxLength: 200, required: true }),
    others: make('input', { maxLength: 1000 }),
  };
  const participant = make('input', { maxLength: 200, value: result.participant });
  const levels = texts.skills
    .split('|')
    .slice(0, 4)
    .map((text, level) => new Option(text.trim(), String(level)));
  const skill = make('select', { required: true }, new Option('', ''), ...levels);
  await show(
    display,
    make('h1', {}, texts.title),
    make('p', {}, texts.welcome ?? texts.welcomeOnline),
    ...(plan.completionLink && !result.participant ? [labelled(texts.participant, participant)] : []),
    ...Object.entries(fields).map(([name, field]) => labelled(texts[name], field)),
    labelled(texts.skill, skill),
    button(texts.next),
  );
  for (const [name, field] of Object.entries(fields)) result.background[name] = field.value.trim();
  Object.assign(result, { skill: Number(skill.value), participant: participant.value.trim() });
  keep();
}

/** A failure before the end does no harm, as the last sending holds everything. */
function sendSoFar(moment) {
  if (platform.sendAfter === moment) Promise.resolve(platform.send(session.result)).catch(() => undefined);
}

function runItem(display, item, block) {
  return translate(display, item, session.task, {
    draft: session.draft,
    keepDraft: (draft) => keep({ draft }),
    finish(trial) {
      if (trial) session.result.trials.push(trial);
      session.blocks[block].shift();
      session.result.unfinished = session.blocks[block].length > 0;
      keep({ draft: null });
      sendSoFar('item');
    },
  });
}

async function offerMore(display, block) {
  sendSoFar('block');
  const [more, finish] = [button(texts.more), button(texts.finish)];
  const pressed = show(display, more, finish);
  // Enter, pressed once too often, must not choose.
  more.blur();
  keep((await pressed) === finish ? { finished: true } : { block });
}

const hasParticipant = () => !sessionName.endsWith(' ');

/** Shows a screen from which, on a shared computer, the next person can begin. Answers that have gone nowhere are saved. */
async function showWithRestart(display, ...children) {
  const restart = button(texts.restart, { className: 'apart' });
  const pressed = await show(display, ...children, ...(hasParticipant() ? [] : [restart]));
  if (pressed !== restart) return pressed;
  if (!session.delivered && session.result.trials.length) saveFile(session.result);
  localStorage.removeItem(sessionName);
  // A reload at once could cancel the saving.
  setTimeout(() => location.reload(), 300);
  return new Promise(() => undefined);
}

/** Sends the answers until that works, or the respondent takes them as a file. Says whether they were sent. */
async function deliver(display) {
  while (platform.send) {
    display.replaceChildren(make('p', { role: 'status' }, texts.sending));
    try {
      await platform.send(session.result);
      return true;
    } catch {
      const retry = button(texts.retry);
      if ((await show(display, make('p', { role: 'alert' }, texts.unsent), retry, button(texts.saveInstead))) !== retry)
        break;
    }
  }
  saveFile(session.result);
  return false;
}

async function thank(display) {
  keep({ finished: true });
  if (!session.delivered) {
    keep({ delivered: (await deliver(display)) ? 'sent' : 'saved' });
    if (session.delivered === 'sent') platform.leave();
  }
  const link = plan.completionLink ? [make('a', { href: plan.completionLink }, texts.complete)] : [];
  const words =
    session.delivered === 'sent' ? [make('p', {}, texts.sent)] : [make('p', {}, texts.thanks), button(texts.save)];
  for (;;) {
    await showWithRestart(display, ...words, ...link);
    saveFile(session.result);
  }
}

function timeline(resumed) {
  const { instruction, blocks } = plan.tasks.find(({ task }) => task === session.task);
  const items = new Map(blocks.flat().map((item) => [item.id, item]));
  const unlessFinished = (...screens) => ({ conditional_function: () => !session.finished, timeline: screens });
  const explain = (display) => {
    const words = [make('p', {}, texts[instruction]), button(texts.next)];
    return resumed ? showWithRestart(display, make('p', {}, texts.resume), ...words) : show(display, ...words);
  };
  return [
    unlessFinished(...(resumed ? [] : [screen(questionnaire)]), screen(explain)),
    ...session.blocks.flatMap((ids, block) => [
      ...(block > session.block ? [unlessFinished(screen((display) => offerMore(display, block)))] : []),
      ...ids.map((id) => unlessFinished(screen((display) => runItem(display, items.get(id), block)))),
    ]),
    screen(thank),
  ];
}

async function start() {
  document.title = texts.title;
  const parameters = await platform.open();
  sessionName = `kinword ${plan.id} ${parameters.PROLIFIC_PID ?? ''}`;
  const kept = keptSession();
  session = kept ?? newSession(parameters);
  await jsPsych.run(timeline(kept !== null));
}

void start();
