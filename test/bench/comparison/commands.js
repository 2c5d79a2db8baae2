// Whole commands on real lists: their time beside LingRex, their trees beside DendroPy's, and their accuracy after an import.
import path from 'node:path';
import { clusterSets, findPatterns } from '#core/comparison/patterns/patterns.ts';
import { joinLanguages } from '#core/comparison/trees/joining.ts';
import { finish } from '#core/comparison/work.ts';
import { unique } from '#core/collections.ts';
import { mean } from '#core/stats/basic.ts';
import { codedWords } from '../../fit/comparison/irregular.js';
import { alignList, reflexTasks } from '../../fit/comparison/lists.js';
import { data } from '../../support/kinword.js';
import { pathLengths } from '../../support/trees.js';
import { timedCommandLine } from '../measure.js';
import { processorTime } from '../proposals/peers.js';
import { askPeer } from './peer.js';
import { distanceOf } from './prediction.js';

/** A command line whose commands take a new project of this file. */
export async function importing(...file) {
  const kinword = timedCommandLine();
  await kinword('new', 'p.kinword');
  await kinword('import', 'lexicon', 'p.kinword', data('comparative', ...file));
  const run = (command, ...args) => kinword(command, 'p.kinword', ...args);
  return Object.assign(run, { project: path.join(kinword.cwd, 'p.kinword'), home: kinword.home });
}

export async function patterns({ report, python }) {
  const words = codedWords('walworthpolynesian');
  const sets = [...Map.groupBy(words, ({ set }) => set)].map(([id, own]) => ({ id, words: own }));
  const { result, seconds } = processorTime(() => finish(findPatterns(finish(clusterSets(alignList(sets).sets)))));
  const ids = unique(words.map(({ set }) => set));
  const numbered = words.map((word) => ({ ...word, set: ids.indexOf(word.set) + 1 }));
  const peer = python && (await askPeer(python, 'patterns', numbered));
  report('Aligning Polynesian and finding its patterns, in CPU time', {
    patterns: result.all.length,
    seconds,
    ...(peer && { peerSeconds: peer.seconds }),
  });
}

/** The greatest difference from DendroPy in the length of a path between two languages. */
async function besideDendroPy({ report, python }, name, distances) {
  const { answer, seconds: peerSeconds } = await askPeer(python, 'trees', distances);
  const matrix = Float64Array.from(distances.flat());
  const { result, seconds } = processorTime(() => ['nj', 'upgma'].map((method) => joinLanguages(matrix, method)));
  const [nj, upgma] = [answer.nj.flat(), answer.upgma.flat()].map((theirs, i) =>
    pathLengths(result[i]).reduce((most, length, at) => Math.max(most, Math.abs(length - theirs[at])), 0),
  );
  report(`Both trees of ${name} beside DendroPy’s`, { nj, upgma, seconds, peerSeconds });
}

export async function commands(bench) {
  for (const [name, file, language] of [
    ['Polynesian', 'walworthpolynesian.zip', 'haw'],
    ['Bantu', 'grollemundbantu.zip', 'G42_Swahili'],
  ]) {
    const kinword = await importing(file);
    for (const args of [
      ['patterns'],
      ['irregular'],
      ['predict', '--language', language],
      ['tree', '--bootstrap', '100'],
      ['network'],
    ])
      bench.report(`${args[0]}, ${name}`, await kinword(...args));
    if (bench.python) await besideDendroPy(bench, name, (await kinword('shared')).result.distances);
  }
}

/** These use the weights that ship, so they show only that importing loses nothing of the held-out accuracy. */
export async function afterImport({ report }) {
  const distances = [];
  for (const task of reflexTasks()) {
    const kinword = await importing('reflexes', task.name, 'training.tsv');
    const { result } = await kinword('predict', '--table', data('comparative/reflexes', task.name, 'test.tsv'));
    distances.push(
      distanceOf(
        task,
        result.predictions.map(({ segments }) => segments.split(' ')),
      ),
    );
  }
  report('predict --table, all ten datasets', { distance: mean(distances) });
}
