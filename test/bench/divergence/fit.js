// Fits core/meaning/calibration.json to one half of the labelled pairs; the benchmark tests it on the other.
// Usage: node test/bench/divergence/fit.js [MODEL…]   (the first model is the recommended one)
import fs from 'node:fs';
import { unique } from '#core/collections.ts';
import { termsOf } from '#core/meaning/evidence.ts';
import { fitLogistic } from '#core/stats/binomial.ts';
import { Cache } from '#db/cache.ts';
import { openSnapshot } from '#db/store.ts';
import { measurePairs } from '../../../electron/engine/divergence/measure.ts';
import { Sources } from '../../../electron/engine/divergence/sources.ts';
import { data, MODEL_HOME, startEngine } from '../../support/kinword.js';
import { importCorpus, labelledPairs, LANGUAGE_PAIRS } from './labelled.js';

const FILE = new URL('../../../core/meaning/calibration.json', import.meta.url);
const models =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ['distiluse-base-multilingual-cased-v2', 'paraphrase-multilingual-MiniLM-L12-v2', 'LaBSE'];

const { call, close, file, home } = await startEngine({ home: MODEL_HOME });
for (const name of ['bible', 'ntrex']) await importCorpus(call, name);
for (const language of ['it', 'pt'])
  await call('vectors.import', { language, files: [data(`vectors/fasttext-aligned-subset/${language}.vec.gz`)] });
await close();
const store = openSnapshot(file);
const device = { avoid: [], using: async () => {} };
const job = { home, cache: new Cache(home), device, progress() {}, project: async () => store };
const sets = LANGUAGE_PAIRS.map((languages) => ({ languages, pairs: labelledPairs(languages, 'fitting') }));

async function measured(meaning, corpus, model, among = sets) {
  const rows = [];
  for (const { languages, pairs } of among) {
    const asked = pairs.map(({ a, b }) => ({ forms: [a, b], words: [[], []] }));
    const found = await Sources.use(job, { languages, corpus, model }, (sources) =>
      measurePairs(sources, asked, meaning),
    );
    rows.push(...found.map(({ measures }, i) => ({ measures, y: Number(pairs[i].falseFriend) })));
  }
  return rows;
}

const without = (rows, source) =>
  rows.map(({ measures, y }) => ({ measures: { ...measures, [source]: undefined }, y }));

/** Each pair counts with and without each optional source, since a project may lack any of them. */
const variants = (rows) =>
  ['corpus', 'builtIn', 'static'].reduce((all, source) => [...all, ...without(all, source)], rows);

function fit(rows, copies) {
  const terms = rows.map(({ measures }) => termsOf(measures));
  const names = unique(terms.flatMap(Object.keys)).sort();
  const observations = terms.map((own, i) => ({
    x: names.map((name) => own[name] ?? 0),
    y: rows[i].y,
    trials: 1 / copies,
  }));
  // An undecided observation for each term draws its weight gently toward 0.
  const priors = names.map((name) => ({ x: names.map((other) => Number(other === name)), y: 0.5, trials: 1 }));
  const { coefficients } = fitLogistic(
    [...observations, ...priors],
    names.map(() => 0),
  );
  return Object.fromEntries(names.map((name, i) => [name, Number(coefficients[i].toFixed(3))]));
}

const calibration = JSON.parse(fs.readFileSync(FILE, 'utf8'));
for (const model of models) {
  const rows = variants([
    ...(await measured('combined', 'bible', model)),
    ...(await measured('combined', 'ntrex', model)),
  ]);
  calibration.encoders[model] = fit(rows, 16);
  if (model === models[0]) {
    calibration.plain = fit(
      without(rows, 'encoder').filter(({ measures }) => measures.corpus ?? measures.builtIn ?? measures.static),
      16,
    );
    const contexts = await measured('contextual', 'ntrex', model, sets.slice(0, 2));
    calibration.contextual = fit(
      contexts.filter(({ measures }) => measures.contextual !== undefined),
      1,
    );
  }
  fs.writeFileSync(FILE, `${JSON.stringify(calibration, null, 2)}\n`);
}
