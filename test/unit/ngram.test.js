import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { NgramTrainer, trainNgram } from '#core/language-models/kneser-ney.ts';
import { readLetterMap } from '#core/language-models/letter-table.ts';
import { perplexityOf, scoreSentences, wordsRead } from '#core/language-models/model.ts';
import { tokensFor } from '#core/language-models/ngram.ts';
import { READER_PRESETS, readerOf } from '#core/language-models/reader.ts';
import { spreadOf } from '#core/language-models/summary.ts';
import { HeldOutSample } from '#core/language-models/training.ts';
import { FileError } from '#core/errors.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { sum } from '#core/stats/basic.ts';
import { arpaOf, assertScores, assertTraining, lines, near, parse } from '../support/kenlm.js';

const kenlm = (name) => new URL(`../fixtures/kenlm/${name}`, import.meta.url);

test("scores equal KenLM's, also after writing the model again", () =>
  assertScores(kenlm('train.arpa'), kenlm('test.txt'), kenlm('test.scores.tsv')));

for (const name of ['train', 'toy'])
  test(`training on ${name}.txt gives KenLM's model`, () =>
    assertTraining(kenlm(`${name}.txt`), kenlm(`${name}.arpa`)));

test('under a model with no <unk>, an unknown word has no surprisal and is counted apart', async () => {
  const model = parse(fs.readFileSync(new URL('../fixtures/study/no-unk.arpa', import.meta.url), 'utf8'));
  for (const own of [model, parse(arpaOf(model))]) {
    const [{ words, total, unscored }] = await scoreSentences(own, ['el gato zzz'], { unit: 'hartleys' });
    assert.deepEqual([words[2].surprisal, words[2].unknown, unscored], [null, true, 1]);
    near(total, 0.8, 1e-6);
  }
  const { perplexity, tokens, unscored } = await perplexityOf(model, ['el gato zzz']);
  assert.deepEqual([tokens, unscored], [3, 1]);
  near(perplexity, 10 ** (1.3 / 3), 1e-5);
});

test("perplexity equals KenLM's, with and without unknown words", async () => {
  const result = await perplexityOf(parse(fs.readFileSync(kenlm('train.arpa'))), lines(kenlm('test.txt')), {
    pretokenised: true,
  });
  near(result.perplexity, 74.51019, 1e-3);
  near(result.knownPerplexity, 18.84843, 1e-3);
  assert.deepEqual([result.tokens, result.unknown], [178, 63]);
});

test('after any context, the probabilities of all tokens add up to 1', () => {
  const sentence = fc.array(fc.constantFrom(...'abcdef'), { minLength: 1, maxLength: 8 });
  const corpus = fc.array(sentence, { minLength: 1, maxLength: 60, size: 'max' });
  return fc.assert(
    fc.property(corpus, sentence, fc.integer({ min: 1, max: 5 }), (sentences, context, order) => {
      const trainer = new NgramTrainer({ order });
      sentences.forEach((words, i) => {
        trainer.add(words.join(' '));
        if (i === 3) trainer.estimate();
      });
      const model = parse(arpaOf(trainer.estimate()));
      const next = model.vocabulary.words.filter((word) => !/s>/.test(word)).map((word) => [...context, word]);
      const surprisals = [
        ...model.read(next).map(({ words }) => words.at(-1)[0].surprisal),
        model.read([context])[0].end,
      ];
      near(sum(surprisals.map((nats) => Math.exp(-nats))), 1, 1e-5);
    }),
    { seed: 1 },
  );
});

test('a model read in any pieces and layout, and only for some words, scores those words as the whole one does', () => {
  const word = fc.constantFrom('a', 'Ab', 'žluť', 'abcd', 'abcde,', 'слово', '𐌰𐌹', '語', 'a-b.', 'é'.normalize('NFD'));
  const text = fc.array(
    fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' ')),
    { minLength: 1, maxLength: 12 },
  );
  const layout = fc.constantFrom(['\n', '\n'], ['\n', '\r\n'], ['\t', ' '], [' ', '  '], ['\n', ' \n\n']);
  const options = fc.record({
    pretokenised: fc.boolean(),
    characters: fc.boolean(),
    order: fc.integer({ min: 1, max: 4 }),
  });
  const property = fc.asyncProperty(
    text,
    text,
    options,
    layout,
    fc.integer({ min: 1, max: 300 }),
    async (training, texts, given, [from, to], piece) => {
      const arpa = arpaOf(trainNgram(training, given));
      const reading = { pretokenised: given.pretokenised, letters: [['ž', 'a']] };
      const part = parse(arpa.replaceAll(from, to).trimEnd(), {
        piece,
        tokens: tokensFor(wordsRead(texts.slice(0, 1), reading)),
      });
      assert.deepEqual(
        await scoreSentences(part, texts.slice(0, 1), reading),
        await scoreSentences(parse(arpa), texts.slice(0, 1), reading),
      );
    },
  );
  const sizes = (tokens) => parse(fs.readFileSync(kenlm('train.arpa')), { tokens }).sizes;
  assert.ok(sizes(['każdy', 'człowiek', 'ma'])[2] < sizes()[2] / 50);
  return fc.assert(property, { seed: 1, numRuns: 150 });
});

test('plain text is scored by space-separated word, whatever its case, punctuation and Unicode form', async () => {
  const model = trainNgram(['Žena má psa.', '', 'Muž má psa, žena ne.'.normalize('NFD')], { order: 2 });
  assert.equal(
    arpaOf(model),
    arpaOf(trainNgram(['žena má psa .', 'muž má psa , žena ne .'], { order: 2, pretokenised: true })),
  );
  const [plain, split] = await scoreSentences(model, ['ŽENA\u00a0má psa.'.normalize('NFD'), 'žena má psa .']);
  assert.deepEqual(
    plain.words.map(({ word, pieces, unknown }) => [word, pieces.length, unknown]),
    [
      ['ŽENA', 1, false],
      ['má', 1, false],
      ['psa.', 2, false],
    ],
  );
  near(plain.total, split.total, 1e-9);
});

test('a character model is still one after a round trip, and prefers prose to random letters', async () => {
  const model = parse(arpaOf(trainNgram(lines(kenlm('train.txt')), { order: 5, characters: true })));
  const [prose, noise] = await scoreSentences(model, ['Nie ma prawa do', 'xqz wv kk pfj']);
  assert.deepEqual(
    prose.words[1].pieces.map((piece) => piece.text),
    ['▁', 'm', 'a'],
  );
  assert.ok(2 * prose.total < noise.total);
});

test('a damaged ARPA file is refused with its line', () => {
  const good = fs.readFileSync(kenlm('toy.arpa'), 'utf8');
  for (const [bad, message] of [
    ['hello', /no \\data\\ line/],
    [good.replace('\\end\\', ''), /cut short/],
    [good.replace('2=8', '2=9'), /announces 9 2-grams, but there are 8/],
    [good.replace('-0.782516', 'nan'), /line 7: .*log probability/],
    [good.replace('\tb a a', '\tb a z'), /"z" is not among/],
    [good.replace('1=6', '1=99999999999'), /line 2: more than/],
  ])
    assert.throws(() => parse(bad), message);
  return fc.assert(
    fc.property(fc.nat(good.length), fc.nat(5), fc.string({ maxLength: 3 }), (at, cut, junk) => {
      try {
        assert.ok(
          Number.isFinite(parse(good.slice(0, at) + junk + good.slice(at + cut)).read([['a', 'b', 'x']])[0].end),
        );
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the reader sees letters in one pass, longest first and in either case', async () => {
  assert.equal(readerOf(READER_PRESETS['pl:cs'])('Łódź'), 'Lódž');
  assert.equal(
    readerOf([
      ['c', 'k'],
      ['cz', 'č'],
      ['č', 'x'],
      ['.', ''],
    ])('Czacz.CZc'),
    'ČačČk',
  );
  const model = trainNgram(['byl mladý'], { order: 2 });
  const [{ words }] = await scoreSentences(model, ['był'], { letters: READER_PRESETS['pl:cs'] });
  assert.deepEqual([words[0].word, words[0].seen, words[0].unknown], ['był', 'byl', false]);
});

test('the held-out sample stays small, spans the text and loses no sentence', () => {
  const trained = [];
  const sample = new HeldOutSample((sentence) => trained.push(sentence));
  for (let i = 0; i < 200_000; i++) sample.add(String(i));
  assert.deepEqual([sample.sentences.length, sample.sentences[0], sample.sentences.at(-1)], [2500, '1', '199921']);
  assert.equal(trained.length, 197_500);
  assert.equal(new Set([...trained, ...sample.sentences]).size, 200_000);
});

test('a spread leaves missing values out, and has no error for one value', () => {
  assert.deepEqual(spreadOf([2, null, 4, 6]), { n: 3, mean: 4, se: 2 / Math.sqrt(3), cv: 0.5 });
  assert.deepEqual(spreadOf([3]), { n: 1, mean: 3, se: null, cv: null });
});

test('a table of letters is read by its header, whatever its layout', () => {
  const read = (table) => readLetterMap(parseDelimited(table, 'map.csv'), 'pl:cs');
  for (const table of [
    'ch,sh\nł,l',
    'Seen;Note;Written\nsh;x;ch\nl;;ł',
    'CS\tPL\nsh\tch\nl\tł',
    'Polish,,Slovak\nch,,sh\nł,,l',
  ])
    assert.deepEqual(read(table), [
      ['ch', 'sh'],
      ['ł', 'l'],
    ]);
  assert.throws(() => read('a,b\na,c'), /line 2: "a" has a different row/);
  assert.throws(() => read('a,b,c\nd,e,f'), /two columns/);
});
