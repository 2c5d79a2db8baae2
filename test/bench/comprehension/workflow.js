// A comprehension study on made-up stimuli, on the command line and in the window, at a usual size and at ten times that.
import path from 'node:path';
import { range } from '#core/collections.ts';
import { seeded } from '#core/stats/random.ts';
import { tempFile, tempFolder, tempHome } from '../../support/kinword.js';
import { responses } from '../../support/study.js';
import { launch } from '../../support/window.js';
import { timedCommandLine } from '../measure.js';
import { timeSteps } from '../window-steps.js';

/** Sentences of eight words with translations and scores, and five times as many in the readers' language. */
function madeStudy(size) {
  const random = seeded(size);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const syllables = (length) => range(length).map(() => pick('bdklmnprstz') + pick('aeiouy'));
  const lexicon = range(2 * size).map(() => {
    const foreign = syllables(3 + Math.floor(random() * 2));
    const changed = pick([0, 1, 1, 1, foreign.length]);
    const native = [...foreign.slice(0, foreign.length - changed), ...syllables(changed)];
    return { foreign: foreign.join(''), native: native.join(''), changed: changed / foreign.length };
  });
  const sentence = () => range(8).map(() => lexicon[Math.floor(random() ** 2 * lexicon.length)]);
  const written = (words, side) => `${words.map((word) => word[side]).join(' ')}.`;
  const rows = range(size).map(() => {
    const words = sentence();
    const [{ foreign, changed }, native] = [words.at(-1), written(words, 'native')];
    const score = 0.6 * (1 - changed) + 0.4 * random();
    return ['pl', 'cs', written(words, 'foreign'), foreign, native, native, score.toFixed(2)].join('\t');
  });
  const header = 'Language\tReader\tSentence\tTarget\tLiteral translation\tCorrect translation\tContext';
  const text = range(5 * size).map(() => written(sentence(), 'native'));
  return { stimuli: tempFile('stimuli.tsv', [header, ...rows].join('\n')), text: tempFile('cs.txt', text.join('\n')) };
}

/** As many respondents as there are stimuli, each with 40 answers to the first 300, as JATOS exports them. */
function madeResponses(stimuli) {
  const random = seeded(2);
  const lines = stimuli.map((_, i) => {
    const answers = range(40).map((k) => {
      const { id, translation, values } = stimuli[(40 * i + k * 7) % 300];
      const answer = random() < 0.85 - 0.6 * values.distance ? translation : ['', 'nevím', translation.slice(1)][k % 3];
      return [id, answer, { milliseconds: 2000 + 6000 * random(), reading: range(8).map(() => 400) }];
    });
    return JSON.stringify(responses(`r${i}`, answers, { background: { age: '30', native: 'čeština' } }));
  });
  return tempFile('results.txt', lines.join('\n'));
}

async function onCommandLine(bench, size, { stimuli, text }) {
  const kinword = timedCommandLine({ home: tempHome() });
  const project = 'p.kinword';
  await kinword('new', project);
  const steps = {
    'import the stimuli': ['import', 'stimuli', project, stimuli],
    'measure distances': ['stimuli', 'list', project],
    'train an n-gram model': ['lm', 'train', text, '--out', 'cs.arpa'],
    'score surprisal': ['stimuli', 'surprisal', project, '--model', 'cs.arpa', '--text', 'correct'],
    'fit a regression': ['regress', project, '--outcome', 'context', '--predictors', 'distance,non-cognates'],
    'export the experiment': ['experiment', 'export', project, '--out', 'experiment.html'],
  };
  const time = async (step, ...args) => bench.report(`${step}, ${size} items, command line`, await kinword(...args));
  for (const [step, args] of Object.entries(steps)) await time(step, ...args);
  const answers = madeResponses((await kinword('stimuli', 'list', project)).result.stimuli);
  await time('import the responses', 'import', 'responses', project, answers);
  const mixed = [
    '--outcome',
    'right',
    '--predictors',
    'distance,non-cognates',
    '--random',
    'respondent,item',
    '--family',
    'binomial',
  ];
  await time('fit a logistic mixed model', 'regress', project, ...mixed);
  return answers;
}

async function inWindow(bench, size, { stimuli, text }, answers) {
  const window = await launch();
  const { page, go, choose } = window;
  const folder = tempFolder();
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const row = (name, hasText) =>
    page.getByRole('grid', { name, exact: true }).getByRole('row').filter({ hasText }).first().waitFor();
  page.setDefaultTimeout(120_000);
  await choose(path.join(folder, 'study.kinword'));
  await click(/^New project/);
  await go('Comprehension');
  const steps = {
    // The table of stimuli shows distances, so the window measures them straight after the import.
    async 'import and measure the stimuli'() {
      await choose(stimuli);
      await click('Import stimuli…');
      await click('Import');
      await row('Stimuli', 'cognate');
    },
    'show distances': () => tab('Distances').then(() => row('Letter correspondences', '%')),
    async 'train an n-gram model'() {
      await tab('Language models');
      await click('Train a model…');
      await page.getByRole('dialog').getByLabel('Name').fill('czech');
      await page.getByRole('dialog').getByLabel('Kind').selectOption('n-gram');
      await choose(text);
      await click('Choose files…');
      await click('Train');
      await page.getByText(/^Trained on /).waitFor();
    },
    'fit a regression': () => tab('Statistics').then(() => row('Coefficients', 'distance')),
    async 'score surprisal and fit again'() {
      await click('Add surprisal from a model…');
      await click('Score');
      await row('Coefficients', 'surprisal');
    },
    async 'export the experiment'() {
      await tab('Experiment');
      await choose(path.join(folder, 'experiment.html'));
      await click('Export the experiment…');
      await click('Export…');
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
    },
    async 'import and score the responses'() {
      await choose(answers);
      await click('Import responses…');
      await row('Answers', 'context');
    },
    async 'fit a logistic mixed model'() {
      await tab('Statistics');
      await page.getByLabel('One row for each').selectOption('answers');
      await row('Random intercepts', 'respondent');
    },
  };
  await timeSteps(bench, window, `${size} items`, steps);
  await window.close();
}

export default async function (bench) {
  for (const size of [300, 3000]) {
    const study = madeStudy(size);
    await inWindow(bench, size, study, await onCommandLine(bench, size, study));
  }
}
