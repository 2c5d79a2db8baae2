import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { range } from '#core/collections.ts';
import { cosine } from '#core/meaning/projection.ts';
import { clusterSenses, frequencyOf, OccurrenceSampler, senseSimilarity } from '#core/meaning/senses.ts';
import { seeded } from '#core/stats/random.ts';
import { Cache } from '#db/cache.ts';
import { StoredText } from '#db/corpus/text-reader.ts';
import { TextWriter } from '#db/corpus/text-writer.ts';
import { Encoder } from '#models/encoder.ts';
import { batchEnd } from '#models/encoder/windows.ts';
import { Embedder } from '../../electron/engine/resources/embedder.ts';
import { INTERVALS } from '../../electron/engine/resources/senses/intervals.ts';
import { ANSWERS, modelIn, setEnvironment, tinyEncoder } from '../support/encoders.js';
import { tempHome } from '../support/kinword.js';
import { ANY_DEVICE, assertClose, passage } from '../support/models.js';

process.env.KINWORD_DEVICE = 'cpu';
process.env.KINWORD_THREADS = '1';

async function open(t, folder) {
  const encoder = await Encoder.open(await modelIn(folder), ANY_DEVICE);
  t.after(() => encoder.close());
  return encoder;
}

const wordsBy = async (encoder) => (await encoder.embedSpans(ANSWERS.texts.map((text) => passage(...text)))).flat();

for (const kind of ['bert', 'distilbert', 'xlm-roberta', 'onnx'])
  test(`${kind} gives PyTorch's word vectors, in a batch of unequal sentences`, async (t) => {
    assertClose(await wordsBy(await open(t, tinyEncoder(kind))), ANSWERS.words[kind] ?? ANSWERS.words.bert);
  });

for (const [name, expected] of Object.entries(ANSWERS.sentences))
  test(`sentence vectors are those of sentence-transformers: ${name}`, async (t) => {
    const encoder = await open(t, tinyEncoder('bert', name));
    assertClose(await encoder.embedSentences([...ANSWERS.texts.map(([text]) => text), ANSWERS.long]), expected);
  });

test('settings that cannot be followed are refused, and so are shards that are missing or elsewhere', async (t) => {
  const changed = (folder, name, from, to) => {
    const file = path.join(folder, name);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(from, to));
    return folder;
  };
  const sentences = async (...change) =>
    (await open(t, changed(tinyEncoder('bert', 'first'), ...change))).embedSentences(['mar']);
  await assert.rejects(sentences('1_Pooling/config.json', '"cls"', '"median"'), /its setting "pooling_mode"/);
  await assert.rejects(sentences('2_Dense/config.json', 'Identity', 'Mish'), /activation function ".*Mish"/);
  await assert.rejects(sentences('modules.json', 'normalize.Normalize', 'LSTM'), /module ".*LSTM"/);
  const sharded = (to) => modelIn(changed(tinyEncoder('xlm-roberta'), 'model.safetensors.index.json', 'model-0', to));
  await assert.rejects(sharded('../model-0'), /in the same folder/);
  await assert.rejects(sharded('model-9'), /lacks model-9/);
});

test('in 8 bits a word has one vector, whatever is read beside it', async (t) => {
  setEnvironment(t, { KINWORD_PRECISION: 'int8' });
  const encoder = await open(t, tinyEncoder());
  assert.equal(encoder.precision, 'int8');
  const together = await wordsBy(encoder);
  together.forEach((vector, i) => assert.ok(cosine(vector, Float32Array.from(ANSWERS.words.bert[i])) > 0.999));
  assert.notDeepEqual([...together[0]], ANSWERS.words.bert[0]);
  assertClose(await encoder.embedSpans([passage(...ANSWERS.texts[0])]).then(([alone]) => alone), together.slice(0, 1));
});

test('a word past the length limit is read in a window around it', async (t) => {
  const encoder = await open(t, tinyEncoder());
  const [[far], [cut]] = await encoder.embedSpans([
    passage(`${'el '.repeat(300)}mar`, 'mar'),
    passage(`${'el '.repeat(45)}mar`, 'mar'),
  ]);
  assertClose([far], [cut]);
});

test('a batch of several windows never outgrows its size', async () => {
  const window = fc.record({
    ids: fc.integer({ min: 1, max: 300 }).map(range),
    targets: fc.array(fc.record({ pieces: fc.integer({ min: 1, max: 90 }).map(range) }), { maxLength: 20 }),
  });
  const check = (unsorted, tokens) => {
    const windows = unsorted.toSorted((a, b) => b.ids.length - a.ids.length);
    const batch = windows.slice(0, batchEnd(windows, 0, tokens, 128, true));
    const [{ length }, targets] = [batch[0].ids, batch.flatMap(({ targets }) => targets)];
    const pieces = targets.length * Math.max(0, ...targets.map(({ pieces }) => pieces.length));
    const largest = Math.max(batch.length * length, (batch.length * length ** 2) / 128, pieces / 4);
    assert.ok(batch.length === 1 || largest <= tokens);
  };
  const windows = fc.array(window, { minLength: 1, maxLength: 30 });
  await fc.assert(fc.property(windows, fc.integer({ min: 64, max: 8192 }), check), { seed: 1 });
});

/** A text whose words fall in frequency from a thousand occurrences to a few. */
function zipfText(cache) {
  const random = seeded(1);
  const word = () => `w${Math.floor(1500 ** random())}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]);
  const writer = new TextWriter(cache, 'en');
  // The long number is one token, and makes the text take several rounds.
  writer.add(range(2500).map(() => `${range(6).map(word).join(' ')} ${'1'.repeat(150)}`));
  const text = new StoredText(cache, writer.finish().hash);
  const types = range(text.types.length).filter((type) => text.types[type].startsWith('w'));
  return { text, words: types.map((type) => [{ text, types: [type] }]) };
}

test('senses arrive most frequent first, survive an interruption, and are kept for each precision', async (t) => {
  const [model, cache] = [await modelIn(tinyEncoder()), new Cache(tempHome())];
  const { text, words } = zipfText(cache);
  const embedder = () => new Embedder(model, { cache, device: ANY_DEVICE });
  const reads = t.mock.method(Encoder.prototype, 'read');
  const sentencesRead = () => reads.mock.calls.flatMap(({ arguments: [windows] }) => windows).length;
  Object.assign(INTERVALS, { show: 0, save: 0 });

  let shown;
  const interrupt = (known) => assert.ok(!(shown = known).some(Boolean), 'interrupted');
  await assert.rejects(embedder().sensesOfPairs(words, undefined, interrupt), /interrupted/);
  const frequencies = (read) =>
    range(words.length).flatMap((i) => (Boolean(shown[i]) === read ? frequencyOf(words[i][0]) : []));
  assert.ok(Math.min(...frequencies(true)) >= Math.max(...frequencies(false)));
  assert.ok(sentencesRead() < 2200);

  const senses = await embedder().sensesOfPairs(words);
  assert.ok(sentencesRead() <= 2500, 'no sentence is read twice');
  assert.equal(senses.filter(([own]) => own).length, words.length);
  const calls = reads.mock.callCount();
  const again = embedder();
  assert.deepEqual(await again.sensesOfPairs(words), senses);
  assert.deepEqual([reads.mock.callCount(), again.provenance.provider], [calls, 'cpu (float32)']);

  for (const type of [0, 7, 300, words.length - 1]) {
    const alone = clusterSenses(
      await again.occurrences(text, new OccurrenceSampler(text).sample(words[type][0].types)),
    ).senses;
    assert.equal(senses[type][0].clusters, alone.clusters);
    assert.ok(Math.abs(senseSimilarity(senses[type][0], alone) - senseSimilarity(alone, alone)) < 1e-5);
  }

  const [exact] = await again.framed(['la '], ['casa']);
  setEnvironment(t, { KINWORD_PRECISION: 'int8' });
  const quick = embedder();
  assert.notDeepEqual(await quick.sensesOfPairs(words.slice(-1)), senses.slice(-1));
  assert.notDeepEqual(await quick.framed(['la '], ['casa']), [exact]);
  assert.equal(quick.provenance.provider, 'cpu (int8)');
});
