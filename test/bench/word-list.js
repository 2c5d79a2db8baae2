// The work on a coded word list, on the command line and in the window, for a small family and for a very large one.
import path from 'node:path';
import { data, needsData, tempFolder } from '../support/kinword.js';
import { launch } from '../support/window.js';
import { timedCommandLine } from './measure.js';
import { timeSteps } from './window-steps.js';

async function onCommandLine(bench, name, file, language) {
  const kinword = timedCommandLine();
  await kinword('new', 'p');
  const steps = {
    'import the list': ['import', 'lexicon', 'p', file],
    'show an inventory': ['inventory', 'p', '--languages', language],
    'find patterns': ['patterns', 'p'],
    'queue irregular words': ['irregular', 'p'],
    'predict words': ['predict', 'p', '--language', language],
    'build a tree': ['tree', 'p', '--bootstrap', '100'],
    'propose loans': ['suggest', 'p', '--loans'],
    'propose boundaries': ['suggest', 'p', '--boundaries'],
    'propose word families': ['suggest', 'p', '--families'],
    'propose morphemes across concepts': ['suggest', 'p', '--partial', '--across-concepts'],
  };
  for (const [step, args] of Object.entries(steps))
    bench.report(`${step}, ${name}, command line`, await kinword(...args));
}

async function inWindow(bench, name, file) {
  const window = await launch();
  const { page, go, choose } = window;
  const click = (name) => page.getByRole('button', { name }).last().click();
  const tab = (name) => page.getByRole('tab', { name }).click();
  async function find(label, ...options) {
    await go('Proposals');
    await click(/^Find cognates/);
    await page.getByRole('dialog').getByLabel('Search', { exact: true }).selectOption({ label });
    for (const option of options) await page.getByLabel(option).check();
    await click(/^Find$/);
  }
  page.setDefaultTimeout(120_000);
  await choose(path.join(tempFolder(), `${name}.kinword`));
  await click(/^New project/);
  await page.getByRole('navigation').waitFor();
  await timeSteps(bench, window, name, {
    'import the list': () =>
      choose(file)
        .then(() => window.menu('import-lexicon'))
        .then(() => click(/^Import$/)),
    'show an inventory': () => go('Sounds').then(() => tab('Inventory')),
    'find patterns': () => go('Comparison'),
    'queue irregular words': () => tab(/^Irregular/),
    'predict words': () => tab(/^Predict/),
    'build a tree': () => tab(/^Tree/),
    'propose loans': () =>
      tab(/^Loans/)
        .then(() => click(/^Find loans/))
        .then(() => click(/^Find$/)),
    'propose boundaries': () => find('Each word, for morpheme boundaries'),
    'propose word families': () => find('Each language, for word families'),
    'propose morphemes across concepts': () => find('The word list', /Partial cognates/, /across concepts/),
  });
  await window.close();
}

export default async function (bench) {
  if (needsData.skip) return;
  for (const [name, file, language] of [
    ['Burmish', 'mannburmish.zip', 'acn'],
    ['Bantu', 'grollemundbantu.zip', 'G42_Swahili'],
  ]) {
    await onCommandLine(bench, name, data('comparative', file), language);
    await inWindow(bench, name, data('comparative', file));
  }
}
