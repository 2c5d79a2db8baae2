// KINWORD_KENLM names the folder of KenLM's lmplz and query. KINWORD_PEERS needs torch, transformers and onnx.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { parseDelimited } from '#core/formats/grid.ts';
import { pearson } from '#core/stats/correlation.ts';
import { seeded } from '#core/stats/random.ts';
import { addFromHub } from '../../electron/engine/resources/hub.ts';
import { data, startEngine, tempFile, tempHome } from '../support/kinword.js';
import { timed, timedCommandLine, timedProgram } from './measure.js';

const WORDS = 10_000_000;
const KENLM = process.env.KINWORD_KENLM;

const linesOf = (text) => text.split(/\r?\n/).filter(Boolean);
const textFile = (lines) => tempFile('text.txt', `${lines.join('\n')}\n`);
const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** Twelve Bibles, and then the first of them again with every word changed, up to ten million tokens. */
function bibleText() {
  const folder = data('corpora', 'bible');
  const verses = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.gz'))
    .flatMap((name) => linesOf(zlib.gunzipSync(fs.readFileSync(path.join(folder, name))).toString()))
    .map((verse) =>
      verse
        .normalize('NFC')
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+|[^\s\p{Cc}]/gu),
    )
    .filter(Boolean);
  const lines = [];
  for (let i = 0, words = 0; words < WORDS; words += verses[i++ % verses.length].length)
    lines.push(verses[i % verses.length].map((word) => (i < verses.length ? word : `${word}'`)).join(' '));
  return lines;
}

/** Independent words with Zipf's frequencies: nearly every trigram is new, which is the worst case for memory. */
function zipfText() {
  const random = seeded(1);
  const word = () => `w${Math.floor(500_000 ** random()).toString(36)}`;
  return Array.from({ length: WORDS / 20 }, () => Array.from({ length: 20 }, word).join(' '));
}

async function ngrams(bench, name, lines) {
  const kinword = timedCommandLine();
  const [text, test] = [textFile(lines.slice(2000)), textFile(lines.slice(0, 2000))];
  const [ours, theirs] = ['ours.arpa', 'kenlm.arpa'].map((file) => path.join(kinword.cwd, file));
  const lmplz = ['-o', '3', '-S', '1G', '-T', kinword.cwd, '--discount_fallback', '--text', text, '--arpa', theirs];
  const query = () =>
    timedProgram('sh', ['-c', '"$0" -v summary "$1" < "$2"', path.join(KENLM, 'query'), theirs, test]);
  const trained = await kinword('lm', 'train', text, '--pretokenised', '--held-out', test, '--out', ours);
  const [built, queried] = KENLM ? [await timedProgram(path.join(KENLM, 'lmplz'), lmplz), await query()] : [];
  bench.report(`trigram of 10 million words and its perplexity, ${name} (lmplz and query)`, {
    ...trained,
    ngrams: trained.result.ngrams.join(' + '),
    perplexity: trained.result.perplexity,
    ...(KENLM && {
      peerSeconds: built.seconds + queried.seconds,
      lmplzSeconds: built.seconds,
      peerMegabytes: built.megabytes,
      peerPerplexity: Number(/including OOVs:\s*(\S+)/.exec(queried.result)[1]),
    }),
  });
  const scored = await kinword('lm', 'perplexity', test, '--pretokenised', '--model', KENLM ? theirs : ours);
  bench.report(`loading that ARPA file and scoring 2,000 sentences, ${name} (query)`, {
    ...scored,
    perplexity: scored.result.perplexity,
    ...(KENLM && { peerSeconds: queried.seconds }),
  });
  fs.rmSync(kinword.cwd, { recursive: true });
}

function recordsOf(...file) {
  const [header, ...rows] = parseDelimited(fs.readFileSync(data('items', ...file), 'utf8'), '').rows;
  return rows.map(({ cells }) => Object.fromEntries(header.cells.map((column, i) => [column, cells[i]])));
}

function agreement(pairs) {
  const [ours, published] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const { n, r } = pearson(ours, published);
  return {
    words: n,
    pearson: r.toFixed(4),
    largestGap: largest(ours.map((value, i) => (value ?? published[i]) - published[i])),
  };
}

/** The published values of words with several subwords put a space before each, so those are reported apart. */
async function againstDeVarda(bench, score, rows, stimuli) {
  const scored = await score(stimuli, { startToken: false });
  const pairOf = ({ sentence, item, s_GPT2 }) => [
    scored[stimuli.indexOf(sentence)].words[item.split(' ').length].surprisal,
    Number(s_GPT2),
  ];
  const whole = rows.filter((row) => row.is_multitoken_GPT2 === '0');
  bench.report('GPT-2 against de Varda et al. (2023), words of one subword', agreement(whole.map(pairOf)));
  bench.report('GPT-2 against de Varda et al. (2023), all words', agreement(rows.map(pairOf)));
}

/** Each story is read whole, which takes it past GPT-2's context. */
async function againstGpt3(bench, score) {
  const stories = [
    ...Map.groupBy(recordsOf('naturalstories', 'all_stories_gpt3.csv'), ({ story }) => story).values(),
  ].map((tokens) => {
    const words = [];
    for (const { token, logprob } of tokens) {
      if (!words.length || token.startsWith(' ')) words.push({ word: '', nats: 0 });
      words.at(-1).word += token.trim();
      words.at(-1).nats -= Number(logprob);
    }
    return words;
  });
  const scored = await score(
    stories.map((words) => words.map(({ word }) => word).join(' ')),
    { startToken: false },
  );
  const pairs = stories.flatMap((words, s) => words.map(({ nats }, w) => [scored[s].words[w].surprisal, nats]));
  bench.report("GPT-2 against GPT-3's published surprisals on Natural Stories", agreement(pairs));
}

async function gpt2(bench) {
  const home = tempHome({ models: true });
  const { name: model, folder } = await addFromHub(home, 'openai-community/gpt2');
  const rows = recordsOf('devarda2023_all_measures.csv');
  const stimuli = [...new Set(rows.map(({ sentence }) => sentence))];
  const news = linesOf(fs.readFileSync(data('corpora', 'ntrex', 'newstest2019-src.eng.txt'), 'utf8')).slice(0, 150);
  const { call, close } = await startEngine({ home });
  const score = async (sentences, options) =>
    (await call('surprisal.score', { model, sentences, ...options })).sentences;
  await score(['Warming up.']);
  for (const [name, given] of Object.entries({ '205 stimuli': stimuli, '150 news sentences': news })) {
    const sentences = given.map((sentence) => sentence.trim().replace(/\s+/g, ' '));
    const file = textFile(sentences);
    const ours = await timed(() => score(sentences));
    const whole = await timedCommandLine({ home })('surprisal', file, '--model', model);
    const peer =
      bench.python &&
      (await timedProgram(bench.python, [path.join(import.meta.dirname, 'language-models-peer.py'), folder, file]));
    const gaps =
      peer &&
      ours.result.flatMap(({ words }, s) => words.map(({ surprisal }, w) => surprisal - peer.result.words[s][w]));
    bench.report(`GPT-2 on ${name}, model loaded (Transformers loop)`, {
      seconds: ours.seconds,
      ...(peer && { peerSeconds: peer.result.seconds, largestGap: largest(gaps) }),
    });
    bench.report(`GPT-2 on ${name}, whole command`, {
      ...whole,
      ...(peer && { peerSeconds: peer.seconds, peerMegabytes: peer.megabytes }),
    });
  }
  await againstDeVarda(bench, score, rows, stimuli);
  if (bench.full) await againstGpt3(bench, score);
  await close();
}

async function training(bench) {
  const kinword = timedCommandLine({ env: { KINWORD_PYTHON: bench.python } });
  const text = data('corpora', 'ntrex', 'newstest2019-ref.ces.txt');
  for (const kind of ['lstm', 'transformer', 'transformer-xl']) {
    const trained = await kinword('lm', 'train', text, '--kind', kind, '--out', kind);
    const { perplexity, unigramPerplexity, onnxError } = trained.result;
    bench.report(`training the small ${kind} on Czech news`, { ...trained, perplexity, unigramPerplexity, onnxError });
    assert.ok(perplexity < unigramPerplexity && onnxError < 1e-4);
  }
}

export default async function (bench) {
  await ngrams(bench, 'Bibles', bibleText());
  if (bench.full) await ngrams(bench, 'random words', zipfText());
  await gpt2(bench);
  if (bench.full && bench.python) await training(bench);
}
