// Syllable counts against dictionaries, language efficiency, held-out accuracy, and speed on the Bible.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { range, unique } from '#core/collections.ts';
import { surfaceFeatures, trainForest } from '#core/density/forest-predictor.ts';
import { growForest, predictForest } from '#core/density/forest.ts';
import { countSentence } from '#core/density/sentence-counts.ts';
import { accuracyOf, translationScores } from '#core/density/reference.ts';
import { trainVectors } from '#core/density/vector-predictor.ts';
import { centred, mean, sum } from '#core/stats/basic.ts';
import { seeded } from '#core/stats/random.ts';
import { Encoder } from '#models/encoder.ts';
import { ModelStore } from '#models/store/models.ts';
import { syllableCounter } from '#models/syllables.ts';
import { data, MODEL_HOME, tempFile } from '../support/kinword.js';
import { timed, timedCommandLine, timedProgram } from './measure.js';

const linesOf = (file) =>
  (file.endsWith('.gz') ? gunzipSync(fs.readFileSync(file)) : fs.readFileSync(file))
    .toString()
    .trimEnd()
    .split(/\r?\n/);
const NEWS = {
  en: 'src.eng',
  fr: 'ref.fra',
  es: 'ref.spa',
  it: 'ref.ita',
  pt: 'ref.por',
  ro: 'ref.ron',
  pl: 'ref.pol',
  cs: 'ref.ces',
};
const news = (tag) => data('corpora/ntrex', `newstest2019-${NEWS[tag]}.txt`);
const BIBLE = { en: 'English-WEB', fr: 'French', es: 'Spanish', it: 'Italian', pt: 'Portuguese' };
const bible = (tag) => linesOf(data('corpora/bible', `${BIBLE[tag]}.txt.gz`)).slice(0, 20_000);

/** The rules were written from the errors in each list's odd entries, so its even ones are held out. */
async function syllables(bench, kinword) {
  for (const file of fs.readdirSync(data('syllables')).filter((name) => name.endsWith('.tsv'))) {
    const rows = linesOf(data('syllables', file))
      .slice(1)
      .map((line) => line.split('\t'));
    const list = tempFile('words.txt', rows.map(([word]) => word).join('\n'));
    const run = await kinword('syllables', list, '--language', file.slice(0, 2));
    const judged = rows.map(([, counts], i) => ({ ...run.result.words[i], gold: counts.split('|').map(Number) }));
    const held = judged.filter((_, i) => i % 2);
    const right = (words, by) => mean(words.map((word) => Number(word.gold.includes(word[by]))));
    const bias = (by) =>
      sum(held.map((word) => word[by])) /
        sum(held.map((word) => (word.gold.includes(word[by]) ? word[by] : word.gold[0]))) -
      1;
    const figures = { all: right(judged, 'syllables'), heldOut: right(held, 'syllables'), bias: bias('syllables') };
    bench.report(`syllables, ${file}`, {
      ...run,
      ...figures,
      letters: right(held, 'baseline'),
      lettersBias: bias('baseline'),
    });
  }
}

async function efficiency(bench, kinword) {
  const tags = Object.keys(NEWS);
  await kinword('new', 'e.kinword');
  const corpora = {
    europarl: tags.map((tag) => data('corpora/europarl-sample', `${tag}_sents.txt`)),
    ntrex: tags.map(news),
  };
  for (const [name, files] of Object.entries(corpora)) {
    await kinword('import', 'corpus', 'e.kinword', ...files, '--name', name, '--languages', tags.join());
    const run = await kinword('efficiency', 'e.kinword', '--corpus', name);
    const ratios = run.result.languages.map(({ language, syllables }) => [language, syllables.ratio.toFixed(3)]);
    bench.report(`syllables against English, ${name}`, { ...run, ...Object.fromEntries(ratios) });
  }
}

async function measured(tag, lines) {
  const counter = await syllableCounter({ tag, voice: '' });
  return lines.map((line) => countSentence(line, counter));
}

function examplesOf(sentences, translations, groupOf) {
  const counts = (side) => side.map(({ syllables }) => syllables);
  const targets = translationScores(counts(sentences), translations.map(counts));
  return sentences.flatMap((sentence, i) =>
    Number.isFinite(targets[i]) ? { ...sentence, target: targets[i], group: groupOf(i) } : [],
  );
}

/** Cross-validated over NTREX's own documents. The encoder is slow, so by default it reads English only. */
async function accuracy(bench) {
  const documents = linesOf(data('corpora/ntrex/DOCUMENT_IDS.tsv'));
  const names = unique(documents);
  const sides = {};
  for (const tag of Object.keys(NEWS)) sides[tag] = await measured(tag, linesOf(news(tag)));
  const model = new ModelStore(MODEL_HOME).defaultEncoder;
  const encoder = model && (await Encoder.open(model, { avoid: [], using() {} }));
  for (const [tag, sentences] of Object.entries(sides)) {
    const translations = Object.values(sides)
      .filter((side) => side !== sentences)
      .slice(0, 4);
    const examples = examplesOf(sentences, translations, (i) => names.indexOf(documents[i]));
    bench.report(`forest on held-out documents, ${tag}`, accuracyOf(examples, trainForest(examples).heldOut));
    if (!encoder || (tag !== 'en' && !bench.full)) continue;
    const vectors = await encoder.embedSentences(examples.map(({ text }) => text));
    bench.report(
      `regression on held-out documents, ${tag}`,
      accuracyOf(examples, trainVectors(examples, vectors).heldOut),
    );
  }
}

/** Random vectors of the usual width cost as much to train on as real ones. */
function randomVectors(lines) {
  const random = seeded(1);
  const words = unique(
    lines
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  return [
    `${words.length} 300`,
    ...words.map(
      (word) =>
        `${word} ${range(300)
          .map(() => (random() - 0.5).toFixed(2))
          .join(' ')}`,
    ),
  ].join('\n');
}

async function speed(bench, kinword) {
  const tags = Object.keys(BIBLE);
  await kinword('new', 'b.kinword');
  const files = tags.map((tag) => tempFile(`${tag}.txt`, bible(tag).join('\n')));
  await kinword('import', 'corpus', 'b.kinword', ...files, '--name', 'bible', '--languages', tags.join());
  await kinword('import', 'vectors', 'b.kinword', tempFile('en.vec', randomVectors(bible('en'))), '--language', 'en');
  // News and a novel have a far larger vocabulary than the Bible, and each new word costs a call to the voice.
  const sources = [news('en'), data('corpora/petit-prince/le_petit_prince_en.txt'), files[0]];
  const book = tempFile('book.txt', sources.flatMap(linesOf).join('\n').split(' ').slice(0, 100_000).join(' '));
  for (const method of ['forest', 'vectors', 'shannon']) {
    const density = (file) =>
      kinword('density', file, '--language', 'en', '--project', 'b.kinword', '--method', method);
    const training = await density(tempFile('line.txt', 'A line to start the training.'));
    bench.report(`${method}: training on 20,000 verses`, { ...training, ...training.result.reference.accuracy });
    const reading = await density(book);
    bench.report(`${method}: a book`, { ...reading, words: reading.result.words });
  }
}

/** The same 100 trees on the same features, on one core each. */
async function besidePeer(bench) {
  const [en, fr] = [await measured('en', bible('en')), await measured('fr', bible('fr'))];
  const examples = examplesOf(en, [fr], (i) => Math.floor(i / 800) % 5);
  const common = 'the and of to you in he his for a shall i will that with is they be him not'.split(' ');
  const [[rows, targets], [held, expected]] = [true, false].map((training) => {
    const part = examples.filter(({ group }) => group > 0 === training);
    return [part.map((example) => surfaceFeatures(example, common)), part.map(({ target }) => target)];
  });
  const ours = await timed(() => growForest(rows, targets, { trees: 100, leaf: 10, random: seeded(1) }));
  const errors = predictForest(ours.result, held).map((guess, i) => (guess - expected[i]) ** 2);
  const given = tempFile(
    'rows.json',
    JSON.stringify([rows.map((row) => [...row]), targets, held.map((row) => [...row]), expected]),
  );
  const peer = (await timedProgram(bench.python, [path.join(import.meta.dirname, 'density-peer.py'), given])).result;
  const r2 = 1 - sum(errors) / sum(centred(expected).map((value) => value * value));
  bench.report('100 trees beside scikit-learn', {
    seconds: ours.seconds,
    peerSeconds: peer.seconds,
    r2,
    peerR2: peer.r2,
  });
}

export default async function (bench) {
  const kinword = timedCommandLine();
  for (const part of [syllables, efficiency, accuracy, speed]) await part(bench, kinword);
  if (bench.python) await besidePeer(bench);
}
