import fs from 'node:fs';
import path from 'node:path';
import { range, Vocabulary } from '#core/collections.ts';
import { OccurrenceSampler } from '#core/meaning/senses.ts';
import { mean } from '#core/stats/basic.ts';
import { seeded } from '#core/stats/random.ts';
import { data, tempFile } from '../../support/kinword.js';
import { timedCommandLine, timedProgram } from '../measure.js';
import { openPair, readLines } from './expert-lists.js';

const PROJECT = 'p.kinword';
const languages = ['es', 'it'];

/** The very occurrences that Kinword embeds, so that the peer's scores can be compared and it need not index. */
async function workFor({ home, cwd }, cases) {
  const resources = await openPair({ home, file: path.join(cwd, PROJECT) }, languages);
  const [{ texts: sides }] = (await resources.knowledge()).parallels;
  const words = new Vocabulary();
  const pairs = cases.map(({ keys }) =>
    keys.map((key, side) => words.id(JSON.stringify([side, sides[side].typesOf(key).toSorted()]))),
  );
  const samplers = sides.map(({ text }) => new OccurrenceSampler(text));
  const occurrences = ([side, types]) =>
    samplers[side].sample(types).map(({ sentence, span }) => [sides[side].text.sentence(sentence), ...span]);
  return { pairs, words: words.items.map((word) => occurrences(JSON.parse(word))) };
}

/** Each side is timed from start to exit with nothing cached. Lines that the peer would cut short are left out. */
export async function contextual(bench, model) {
  const kinword = timedCommandLine({ env: { KINWORD_DEVICE: 'cpu' } });
  const texts = ['spa', 'ita'].map((code) => readLines(`corpora/ntrex/newstest2019-ref.${code}.txt`));
  const lines = range(1000).filter((i) => texts.every((text) => text[i].length < 330));
  const files = texts.map((text) => tempFile('text.txt', lines.map((i) => text[i]).join('\n')));
  await kinword('new', PROJECT);
  await kinword('import', 'lexicon', PROJECT, data('romance/ab-antiquo/romance-ortography.txt'));
  await kinword('import', 'corpus', PROJECT, ...files, '--name', 'news', '--languages', String(languages));
  const score = (run) =>
    run(
      'divergence',
      PROJECT,
      '--languages',
      String(languages),
      '--meaning',
      'contextual',
      '--look-alikes-from',
      'none',
    );
  const ours = await score(kinword);
  const cases = ours.result.cases.filter(({ meaning }) => meaning !== null);
  bench.report(`contextual scores, ${cases.length} pairs in ${lines.length} lines`, ours);
  bench.report('the same again, from the cache', await score(kinword));
  if (!bench.python) return;
  const work = { model: model.name, ...(await workFor(kinword, cases)) };
  const file = tempFile('work.json', JSON.stringify(work));
  // The peer's model is downloaded before its clock starts.
  await timedProgram(bench.python, ['-c', `import sentence_transformers as s; s.SentenceTransformer('${model.name}')`]);
  const options = { env: { ...process.env, HF_HUB_OFFLINE: '1' } };
  const peer = (...args) =>
    timedProgram(bench.python, [path.join(import.meta.dirname, 'peer.py'), file, ...args], options);
  const once = await peer('once');
  const beside = ({ seconds, megabytes }) => ({ ...ours, peerSeconds: seconds, peerMegabytes: megabytes });
  const compare = (name, scores, keep = () => true) => {
    const errors = scores
      .map((value, i) => Math.abs(Math.max(0, value) - Math.max(0, once.result[i])))
      .filter((_, i) => keep(i));
    const over = errors.filter((error) => error > 0.02).length;
    bench.report(`${name} against its scores`, {
      pairs: errors.length,
      mean: mean(errors),
      most: Math.max(...errors),
      over,
    });
  };
  const meanings = ({ result }) => {
    const found = new Map(result.cases.map(({ words, meaning }) => [String(words), meaning]));
    return cases.map(({ words }) => found.get(String(words)));
  };
  bench.report('beside Python that encodes each sentence once', beside(once));
  compare('full precision', meanings(ours));
  const quick = await score(
    timedCommandLine({ ...kinword, env: { KINWORD_DEVICE: 'cpu', KINWORD_PRECISION: 'int8' } }),
  );
  bench.report('in 8 bits', { ...quick, peerSeconds: once.seconds });
  compare('8 bits', meanings(quick));
  compare('8 bits, where there is nothing to cluster,', meanings(quick), (i) =>
    work.pairs[i].every((word) => work.words[word].length <= 2),
  );
  if (!bench.full) return;
  compare('Python with another seed', (await peer('once', '1')).result);
  bench.report('beside plain Python, which encodes each word’s sentences', beside(await peer('each')));
}

/** Made-up vectors in fastText's layout; in full, as many as its largest aligned file has. */
export async function vectors(bench) {
  const [words, random] = [bench.full ? 2_500_000 : 50_000, seeded(1)];
  const rows = range(1000).map(() =>
    range(300)
      .map(() => (random() / 5 - 0.1).toFixed(4))
      .join(' '),
  );
  const file = tempFile('made-up.vec', `${words} 300\n`);
  for (let from = 0; from < words; from += rows.length)
    fs.appendFileSync(
      file,
      rows.map((row, i) => `${Math.floor(random() * 36 ** 4).toString(36)}é${from + i} ${row}\n`).join(''),
    );
  const kinword = timedCommandLine();
  await kinword('new', PROJECT);
  bench.report(`import ${words} vectors`, await kinword('import', 'vectors', PROJECT, file, '--language', 'it'));
  fs.rmSync(file);
}
