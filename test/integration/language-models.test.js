import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { Graph } from '#models/onnx/graph.ts';
import { commandLine, root, startEngine, tempFile, tempFolder, tempHome } from '../support/kinword.js';
import { PYTORCH, standInTrainer, tinyModel } from '../support/language-models.js';
import { hubModel } from '../support/models.js';

process.env.KINWORD_PYTHON = standInTrainer();
const { call, close, engine, events, home } = await startEngine();
after(close);

const TEXT = Array.from({ length: 30 }, (_, i) => `Žena má ${i % 7} psů.`).join('\n');

function assertScores(sentences, expected, within = 1e-4) {
  const found = sentences.map(({ words, end }) => [
    ...words.flatMap(({ pieces }) => pieces.map(({ surprisal }) => surprisal)),
    ...(end === null ? [] : [end]),
  ]);
  assert.deepEqual(
    found.map(({ length }) => length),
    expected.map(({ length }) => length),
  );
  found
    .flat()
    .forEach((value, i) =>
      assert.ok(Math.abs(value - expected.flat()[i]) < within, `${value} is not ${expected.flat()[i]}`),
    );
}

for (const kind of ['lstm', 'transformer', 'transformer-xl', 'gpt2'])
  test(`a tiny ${kind} scores as PyTorch does, in a batch and alone, past its context`, async () => {
    const model = tinyModel(kind);
    const { sentences } = await call('surprisal.score', { model, sentences: PYTORCH.sentences });
    assertScores(sentences, PYTORCH[kind]);
    assertScores((await call('surprisal.score', { model, sentences: [PYTORCH.sentences[2]] })).sentences, [
      PYTORCH[kind][2],
    ]);
    for (const { word, pieces } of sentences.flatMap(({ words }) => words))
      assert.equal(pieces.map(({ text }) => text).join(''), word);
    const [blank, bare] = (await call('surprisal.score', { model, sentences: ['', 'a nie'], startToken: false }))
      .sentences;
    assert.deepEqual([blank.words, bare.words[0].surprisal, bare.total], [[], null, bare.words[1].surprisal]);
  });

test('DistilGPT-2 scores as PyTorch does', async (t) => {
  const model = await hubModel(t, 'distilbert/distilgpt2');
  if (!model) return;
  const { sentences } = await call('surprisal.score', { model: model.folder, sentences: PYTORCH.english });
  assertScores(sentences, PYTORCH.distilgpt2, 1e-3);
});

test("an ONNX file with a mask and a key cache, as Optimum's exports have, is run; other outputs are refused", async () => {
  const folderWith = (output) => {
    const graph = new Graph();
    const ids = graph.input('input_ids', ['batch_size', 'length'], 'int64');
    graph.input('attention_mask', ['batch_size', 'total'], 'int64');
    graph.input('past_key_values.0.key', ['batch_size', 2, 'past', 4]);
    const folder = tinyModel('gpt2');
    fs.rmSync(path.join(folder, 'model.safetensors'));
    const uniform = graph.node('Gather', [graph.floats(new Float32Array(512 * 512), [512, 512]), ids]);
    fs.writeFileSync(path.join(folder, 'model.onnx'), graph.finish(uniform, output));
    return folder;
  };
  const input = { sentences: PYTORCH.sentences, unit: 'bits' };
  const { sentences } = await call('surprisal.score', { ...input, model: folderWith('logits') });
  assertScores(
    sentences,
    PYTORCH.gpt2.map((pieces) => pieces.map(() => 9)),
  );
  await assert.rejects(call('surprisal.score', { ...input, model: folderWith('hidden') }), /no output "logits"/);
});

test(
  'cancelled training leaves a checkpoint, and the same request continues from it',
  { skip: process.platform === 'win32' },
  async () => {
    const files = [tempFile('train.txt', TEXT), tempFile('test.txt', PYTORCH.sentences.join('\n'))];
    const request = { files, lastHeldOut: true, name: 'mine', kind: 'lstm' };
    const first = call('lm.train', request);
    while (!events.some(({ detail }) => detail?.length)) await Promise.race([first, pause(20)]);
    engine.cancel();
    await assert.rejects(first, /Cancelled/);
    assert.deepEqual(await call('lm.list'), []);
    while (!fs.globSync('models/mine/checkpoints/*/checkpoint.pt', { cwd: home }).length) await pause(20);
    const { curve, onnxError, perplexity } = await call('lm.train', request);
    const nats = PYTORCH.lstm.flat();
    assert.ok(Math.abs(Math.log(perplexity) - nats.reduce((a, b) => a + b) / nats.length) < 1e-4);
    assert.deepEqual([curve.length, onnxError < 1e-4], [3, true]);
    assert.equal((await call('lm.list'))[0].architecture, 'kinword-lstm');
    await assert.rejects(call('lm.train', { ...request, files: [files[0], files[0]] }), /differs from PyTorch's/);
  },
);

test('the command line trains an n-gram model and scores with it as KenLM does', () => {
  const { json } = commandLine();
  const [train, held, kenlm] = ['train.txt', 'test.txt', 'train.arpa'].map((name) =>
    path.join(root, 'test/fixtures/kenlm', name),
  );
  const trained = json('lm', 'train', train, '--kind', 'ngram', '--pretokenised', '--out', 'pl.arpa.gz');
  assert.deepEqual([trained.ngrams, trained.sentences, trained.measuredOn], [[384, 680, 743], 32, 'sample']);
  assert.ok(trained.perplexity > 30, 'the held-out sentences were not trained on');
  // A long preamble makes a file so large that only the text's n-grams are read from it.
  const large = tempFile('large.arpa', `${'A preamble.\n'.repeat(400_000)}${fs.readFileSync(kenlm, 'utf8')}`);
  const wide = tempFile('utf-16.arpa', Buffer.from(`\ufeff${fs.readFileSync(kenlm, 'utf8')}`, 'utf16le'));
  for (const model of [large, wide])
    assert.equal(json('lm', 'perplexity', held, '--model', model, '--pretokenised').perplexity.toFixed(3), '74.510');
  const { sentences } = json('surprisal', held, '--model', 'pl.arpa.gz', '--pretokenised', '--unit', 'hartleys');
  assert.deepEqual([sentences.length, sentences[0].words[0].surprisal.toFixed(5)], [6, '0.32199']);
});

test('the reader takes a preset or a table of letters', () => {
  const { json } = commandLine();
  json('lm', 'train', tempFile('cs.txt', TEXT), '--out', 'czech');
  const seen = (...options) =>
    json('surprisal', tempFile('pl.txt', 'Żena ma\r\n\r\n'), '--model', 'czech', ...options).sentences.map(
      ({ words }) => words.map((word) => word.seen ?? word.word).join(' '),
    );
  assert.deepEqual(seen('--reader', 'Polish:ces'), ['Žena ma']);
  assert.deepEqual(seen('--letters', tempFile('map.csv', 'Written;Seen\nma;má\n')), ['Żena má']);
  assert.throws(() => seen('--reader', 'fi:et'), /no letter map for fi:et.*--letters/);
});

test("a project's letter map replaces the preset, and undo brings the preset back", async () => {
  const preset = await call('reader.letters', { reader: 'pl:cs' });
  await call('reader.save', { reader: 'Polish:Czech', letters: [['w', 'v']] });
  assert.deepEqual(await call('reader.letters', { reader: 'pl:cs' }), [['w', 'v']]);
  await call('history.undo');
  assert.deepEqual(await call('reader.letters', { reader: 'pl:cs' }), preset);
});

test("a project's corpus trains the model that its file does, which goes out and comes in as ARPA", async () => {
  const files = [tempFile('cs.txt', TEXT)];
  await call('corpus.import', { files, name: 'dogs', languages: ['cs'] });
  await call('lm.train', { corpus: { name: 'dogs', language: 'Czech' }, name: 'dogs', kind: 'ngram' });
  const [exported, direct] = ['copy.arpa', 'direct.arpa'].map((name) => path.join(tempFolder(), name));
  await call('lm.export', { model: 'dogs', out: exported });
  await call('lm.train', { files, kind: 'ngram', out: direct });
  assert.deepEqual(fs.readFileSync(exported), fs.readFileSync(direct));
  assert.equal((await call('lm.import', { files: [exported] })).name, 'copy');
  await assert.rejects(call('lm.import', { files: [exported] }), /already a model "copy"/);
});

test('bad requests are refused with their cause, and replace nothing', async (t) => {
  const files = [tempFile('cs.txt', TEXT)];
  const gpt2 = tinyModel('gpt2');
  for (const [input, message] of [
    [{ out: gpt2 }, /did not train/],
    [{ out: files[0] }, /this is a file/],
    [{ order: 0 }, /from 1 to 12/],
    [{ files: [tempFile('blank.txt', '\n \n')] }, /no text/],
    [{ kind: 'lstm', out: 'x.arpa' }, /only an n-gram/],
    [{ kind: 'transformer', sizes: { heads: 5 } }, /multiple of the number of heads/],
  ])
    await assert.rejects(call('lm.train', { files, kind: 'ngram', name: 'bad', ...input }), message);
  assert.deepEqual(fs.readdirSync(gpt2), ['config.json', 'model.safetensors', 'tokenizer.json']);
  await assert.rejects(call('surprisal.score', { model: 'gpt9', sentences: ['a'] }), /models add gpt9/);
  const window = await startEngine({ interactive: true, home: tempHome() });
  t.after(window.close);
  await assert.rejects(window.call('surprisal.score', { model: gpt2, sentences: ['a'] }), /not installed/);
  const { json } = commandLine({ env: { KINWORD_PYTHON: path.join(tempFolder(), 'none') } });
  assert.throws(
    () => json('lm', 'train', files[0], '--kind', 'lstm', '--out', 'm'),
    /needs Python.*python\.org\/downloads.*pip install -r/,
  );
});
