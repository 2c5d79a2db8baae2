// Distances beside incom.py, and how well they predict human scores.
// KINWORD_INCOMPY is a folder with incom.py's utils.py. It needs pandas below 3 and openpyxl:
// KINWORD_INCOMPY_PYTHON names a Python that has them, if KINWORD_PEERS does not.
import fs from 'node:fs';
import path from 'node:path';
import { range, sameData } from '#core/collections.ts';
import { comparePairs } from '#core/comprehension/distance/compare.ts';
import { readCosts } from '#core/comprehension/distance/cost-file.ts';
import { pricer } from '#core/comprehension/distance/costs.ts';
import { spellers } from '#core/comprehension/distance/letters.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { sum } from '#core/stats/basic.ts';
import { seeded } from '#core/stats/random.ts';
import { data, tempFile } from '../../support/kinword.js';
import { timed, timedCommandLine, timedProgram } from '../measure.js';

const incompy = (name) => data('slavic/incompy', name);
const LANGUAGES = ['bg', 'ru'];

/** Distinct pairs, so that no cache helps: the start of one real pair joined to the end of another. */
function madePairs(size) {
  const real = parseDelimited(fs.readFileSync(incompy('expected_BG-RU.tsv'), 'utf8'), '')
    .rows.slice(1)
    .map(({ cells }) => cells.slice(4, 6));
  const random = seeded(1);
  const pick = () => real[Math.floor(random() * real.length)];
  const pairs = new Map();
  while (pairs.size < size) {
    const [start, end, cut] = [pick(), pick(), 2 + Math.floor(random() * 3)];
    const pair = range(2).map((side) => (start[side].slice(0, cut) + end[side].slice(-3)).replaceAll('-', ''));
    pairs.set(pair.join(), pair);
  }
  return [...pairs.values()];
}

async function speed(bench, kinword) {
  const words = madePairs(10_000);
  const file = tempFile('pairs.tsv', [['BG', 'RU'], ...words].map((pair) => pair.join('\t')).join('\n'));
  const costs = readCosts(parseDelimited(fs.readFileSync(incompy('RU_BG_costs.tsv'), 'utf8'), ''), LANGUAGES, []);
  const { spell } = spellers(
    LANGUAGES,
    words[0].map((word) => [word]),
    costs,
  );
  const before = process.cpuUsage();
  const computed = await timed(() => comparePairs(words, { languages: LANGUAGES, costs, spell }));
  const cpuSeconds = sum(Object.values(process.cpuUsage(before))) / 1e6;
  const command = await kinword('distance', file, '--languages', 'bg,ru', '--costs', incompy('RU_BG_costs.tsv'));

  const { KINWORD_INCOMPY: folder, KINWORD_INCOMPY_PYTHON: python = bench.python } = process.env;
  const driver = [path.join(import.meta.dirname, 'incompy-driver.py'), folder, file, incompy('RU_BG_costs.xlsx')];
  const peer = folder && python ? await timedProgram(python, driver) : undefined;
  bench.report('10,000 pairs in both directions, computing only', {
    seconds: computed.seconds,
    cpuSeconds,
    ...(peer && { peerSeconds: peer.result.seconds, peerCpuSeconds: peer.result.cpu }),
  });
  bench.report('10,000 pairs, from start to exit', { ...command, ...(peer && { peerSeconds: peer.seconds }) });
  if (!peer) return;

  const price = pricer(costs, LANGUAGES);
  const outcomes = peer.result.pairs.map(([distance, a, b], i) => {
    const ours = command.result.pairs[i];
    if (ours.distance !== distance) return 'otherDistance';
    if (
      sameData(
        [a, b],
        [0, 1].map((side) => ours.steps.map((step) => step[side] || '-').join('')),
      )
    )
      return 'identical';
    const paid = sum([...a].map((letter, j) => (letter === '-' || b[j] === '-' ? 1 : price(letter, b[j]))));
    return paid > distance ? 'peerNotOptimal' : 'equallyCheap';
  });
  const kinds = ['identical', 'peerNotOptimal', 'equallyCheap', 'otherDistance'];
  const counts = kinds.map((kind) => [kind, outcomes.filter((one) => one === kind).length]);
  const entropyDifference = Math.abs(command.result.entropy - peer.result.entropy);
  bench.report('alignments against incom.py', { ...Object.fromEntries(counts), entropyDifference });
}

async function accuracy(bench, kinword) {
  for (const [languages, scores] of [
    ['bg,ru', 'RU_native_BG_foreign'],
    ['ru,bg', 'BG_native_RU_foreign'],
  ]) {
    const { result } = await kinword(
      'distance',
      incompy(`${scores}_120_items.xlsx`),
      '--languages',
      languages,
      '--costs',
      incompy('RU_BG_costs.xlsx'),
    );
    const { model, baseline } = result.validation;
    bench.report(`human scores, ${languages}`, {
      crossValidatedR2: model.crossValidatedR2,
      peerInSampleR2: baseline.r2,
      peerCrossValidatedR2: baseline.crossValidatedR2,
    });
  }

  const zaitova = (name) => data('slavic/zaitova2024', name);
  const published = fs.readdirSync(zaitova('')).filter((name) => /^(was|pwld)_/.test(name));
  await kinword('new', 'z.kinword');
  await kinword('import', 'stimuli', 'z.kinword', zaitova('experiment_data.xlsx'));
  await kinword('import', 'stimuli', 'z.kinword', zaitova('item_scores.csv'), ...published.map(zaitova));
  for (const [name, predictors] of [
    ['the four word predictors', 'edits,edit share,gaps,rivals'],
    ['distance and non-cognates', 'distance,non-cognates'],
    ['the authors’ distance and surprisal', 'Value,normalized WAS'],
  ]) {
    const { result, seconds } = await kinword(
      'regress',
      'z.kinword',
      '--outcome',
      'context',
      '--predictors',
      predictors,
      '--family',
      'binomial',
    );
    bench.report(`Zaitova et al., ${name}`, { n: result.n, crossValidatedR2: result.crossValidatedR2, seconds });
  }
}

export default async function (bench) {
  const kinword = timedCommandLine();
  await speed(bench, kinword);
  await accuracy(bench, kinword);
}
