// A whole study from a corpus alone, on the command line and in the window, at a usual size and at twelve times that.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { needsData, tempFile, tempFolder, tempHome } from '../support/kinword.js';
import { launch } from '../support/window.js';
import { timedCommandLine } from './measure.js';
import { timeSteps } from './window-steps.js';
import { CORPORA } from './intelligibility/corpora.js';

const LANGUAGES = ['pl', 'cs', 'sk', 'hr'];

function czechText(corpus, lines) {
  const bytes = fs.readFileSync(CORPORA[corpus]('cs'));
  return String(corpus === 'bible' ? zlib.gunzipSync(bytes) : bytes)
    .split('\n')
    .slice(0, lines)
    .join('\n');
}

async function onCommandLine(bench, corpus, files, text) {
  const kinword = timedCommandLine();
  await kinword('new', 'p');
  const steps = {
    'import the corpus': ['import', 'corpus', 'p', ...files, '--name', 'c'],
    'find proposals': ['suggest', 'p'],
    'accept them in bulk': ['accept', 'p', '--threshold', '0.65'],
    'score intelligibility': ['intelligibility', 'p'],
    'score by the listener index': ['intelligibility', 'p', '--index', 'listener'],
    'rank false friends': ['divergence', 'p', '--languages', 'pl,cs'],
    'train and measure density': ['density', text, '--language', 'cs', '--project', 'p'],
    'compare the languages’ efficiency': ['efficiency', 'p'],
    'train a trigram model': ['lm', 'train', text, '--out', 'cs.arpa'],
    'score surprisal': ['surprisal', text, '--model', 'cs.arpa'],
    'export a PDF report': ['report', 'p', '--out', 'report.pdf'],
  };
  for (const [step, args] of Object.entries(steps))
    bench.report(`${step}, ${corpus}, command line`, await kinword(...args));
}

async function inWindow(bench, corpus, files, text) {
  const window = await launch({ home: tempHome({ models: true }) });
  const { page, go, choose } = window;
  const folder = tempFolder();
  const click = (name) => page.getByRole('button', { name }).last().click();
  page.setDefaultTimeout(120_000);
  await choose(path.join(folder, 'Slavic.kinword'));
  await click(/^New project/);
  await page.getByRole('navigation').waitFor();
  const steps = {
    'import the corpus': () =>
      choose(...files)
        .then(() => window.menu('import-corpus'))
        .then(() => click(/^Import$/)),
    'find proposals': () =>
      go('Proposals')
        .then(() => click(/^Find cognates/))
        .then(() => click(/^Find$/)),
    'accept them in bulk': () => click(/^Accept in bulk/).then(() => click(/^Accept [\d,]+ proposals/)),
    'score intelligibility': () => go('Intelligibility').then(() => click('Compute the scores')),
    'open a cell': () => click(/^Czech for Polish listeners/),
    'rank false friends': () => go('Divergence'),
    'open a case': () => click(/^Open the case/),
    'train and measure density': () =>
      go('Density')
        .then(() => choose(text))
        .then(() => click('Open…'))
        .then(() => page.getByText(/^Reference: /).waitFor()),
    'compare the languages’ efficiency': () => page.getByRole('tab', { name: 'Languages' }).click(),
    'preview a report': () => go('Reports'),
    'export a PDF report': () => choose(path.join(folder, 'report.pdf')).then(() => click('Export…')),
  };
  await timeSteps(bench, window, corpus, steps);
  await window.close();
}

export default async function (bench) {
  if (needsData.skip) return;
  for (const [corpus, lines] of [
    ['ntrex', 500],
    ['bible', 6000],
  ]) {
    const inputs = [corpus, LANGUAGES.map(CORPORA[corpus]), tempFile('text.cs.txt', czechText(corpus, lines))];
    await onCommandLine(bench, ...inputs);
    await inWindow(bench, ...inputs);
  }
}
