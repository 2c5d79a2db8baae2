import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { range } from '#core/collections.ts';
import { OCCURRENCE_CAP, OccurrenceSampler, senseSimilarity } from '#core/meaning/senses.ts';
import { sum } from '#core/stats/basic.ts';
import { Cache } from '#db/cache.ts';
import { cbor } from '#db/cache/cbor.ts';
import { StoredText } from '#db/corpus/text-reader.ts';
import { derivedId } from '#db/ids.ts';
import { Embedder } from '../../../electron/engine/resources/embedder.ts';
import { CLI, data, tempFile, tempFolder, tempHome } from '../../support/kinword.js';
import { timedProgram } from '../measure.js';

const CODES = { es: 'spa', it: 'ita', fr: 'fra', pt: 'por', ro: 'ron' };
const HOOK = path.join(import.meta.dirname, 'time-in-model.cjs');
const PEER = path.join(import.meta.dirname, '../divergence/peer.py');

/** NTREX's first lines, less the few that the peer would cut short. */
function newsFiles(languages, lines) {
  const read = (tag) =>
    fs.readFileSync(data(`corpora/ntrex/newstest2019-ref.${CODES[tag]}.txt`), 'utf8').split(/\r?\n/);
  const texts = languages.map(read);
  const kept = range(lines).filter((i) => texts.every((text) => text[i].length < 330));
  return texts.map((text) => tempFile('text.txt', kept.map((i) => text[i]).join('\n')));
}

/** Times one command from start to exit, in a new home and so with nothing cached. */
async function timeJob(cli, files, languages, command) {
  const [home, times] = [tempHome({ models: true }), tempFile('times', '')];
  const env = { ...process.env, KINWORD_HOME: home, KINWORD_TIMES: times, NODE_OPTIONS: `--require "${HOOK}"` };
  const project = path.join(tempFolder(), 'p.kinword');
  const run = (verb, ...args) =>
    timedProgram(process.execPath, [cli, ...verb.split(' '), project, ...args, '--json'], { env });
  await run('new');
  await run('import lexicon', data('romance/ab-antiquo/romance-ortography.txt'));
  await run('import corpus', ...files, '--name', 'news', '--languages', String(languages));
  const timing = await run(...command, '--meaning', 'contextual');
  const inModel = sum(fs.readFileSync(times, 'utf8').split('\n').map(Number));
  return { home, figures: { ...timing, inModel, outside: timing.seconds - inModel } };
}

/** The very occurrences that a job has clustered, with its senses, so that the peer need not index or sample. */
function wordsIn(home, model) {
  const cache = new Cache(home);
  const { version } = new Embedder(model, { cache, device: { avoid: [], home } });
  return cache.imported.list().flatMap(({ kind, hash }) => {
    if (kind !== 'text') return [];
    const text = new StoredText(cache, hash);
    const sampler = new OccurrenceSampler(text);
    const db = new Database(
      path.join(cache.folder('senses', derivedId(version, hash, OCCURRENCE_CAP)), 'table.sqlite'),
    );
    const rows = db.prepare('SELECT key, value FROM entry').all();
    db.close();
    return rows.map(({ key, value }) => ({
      senses: cbor.decode(value).value,
      occurrences: sampler
        .sample(key.split(',').map(Number))
        .map(({ sentence, span }) => [text.sentence(sentence), ...span]),
    }));
  });
}

/** The same work in sentence-transformers and scikit-learn. Each word is compared with the next, to check the scores. */
async function besidePeer(bench, name, model, { home, figures }, device) {
  const words = wordsIn(home, model);
  const pairs = range(words.length - 1).map((i) => [i, i + 1]);
  const work = { model: model.name, device, pairs, words: words.map(({ occurrences }) => occurrences) };
  // The peer's model is downloaded before its clock starts.
  await timedProgram(bench.python, ['-c', `import sentence_transformers as s; s.SentenceTransformer('${model.name}')`]);
  const args = [PEER, tempFile('work.json', JSON.stringify(work)), 'once'];
  const peer = await timedProgram(bench.python, args, { env: { ...process.env, HF_HUB_OFFLINE: '1' } });
  const errors = pairs.map(([a, b], i) => Math.abs(senseSimilarity(words[a].senses, words[b].senses) - peer.result[i]));
  bench.report(`${name}, beside PyTorch on ${device}`, {
    seconds: figures.seconds,
    peerSeconds: peer.seconds,
    words: words.length,
    offByOver2Hundredths: errors.filter((error) => error > 0.02).length,
  });
}

/** A whole contextual job on the device that Kinword picks, beside the peer and KINWORD_RELEASED if they are given. */
export async function contextualJob(bench, model, { name, languages, lines, command }) {
  const files = newsFiles(languages, lines);
  const ours = await timeJob(CLI, files, languages, command);
  const { provider } = ours.figures.result;
  bench.report(`${name}, on ${provider}`, ours.figures);
  if (process.env.KINWORD_RELEASED) {
    const { figures } = await timeJob(process.env.KINWORD_RELEASED, files, languages, command);
    bench.report(`${name}, as released`, { ...figures, shareOutside: ours.figures.outside / figures.outside });
  }
  const gpu = process.platform === 'darwin' ? 'mps' : 'cuda';
  if (bench.python) await besidePeer(bench, name, model, ours, provider.startsWith('cpu') ? 'cpu' : gpu);
}
