// The expert lists of false friends, with the features of their pairs and the fit of the score to them.
import fs from 'node:fs';
import { unique } from '#core/collections.ts';
import { needsEncoder, termsOf } from '#core/divergence/evidence.ts';
import { sum } from '#core/stats/basic.ts';
import { fitLogistic } from '#core/stats/binomial.ts';
import { Cache } from '#db/cache.ts';
import { openSnapshot } from '#db/store.ts';
import { addEncoder, describePairs } from '../../../electron/engine/divergence/describe.ts';
import { givenPairs } from '../../../electron/engine/divergence/listing.ts';
import { PairResources } from '../../../electron/engine/divergence/pair-resources.ts';
import { data, MODEL_HOME, startEngine } from '../../support/kinword.js';

export const readLines = (file) => fs.readFileSync(data(file), 'utf8').normalize('NFC').split(/\r?\n/);

/** With a `step`, only every so-manyth pair. */
const expertLists = (step = 1) =>
  ['en', 'es', 'fr'].map((tag) => ({
    languages: ['it', tag],
    pairs: readLines(`false-friends/it-${tag}.tsv`)
      .map((line) => line.split('\t').map((cell) => cell.trim()))
      .filter(([, a, b], i) => a && b && i % step === 0)
      .map(([label, a, b]) => ({ forms: [a, b], falseFriend: label === 'ff' })),
  }));

const NTREX = {
  en: 'src.eng',
  de: 'ref.deu',
  es: 'ref.spa',
  it: 'ref.ita',
  fr: 'ref.fra',
  pl: 'ref.pol',
  cs: 'ref.ces',
  bg: 'ref.bul',
};
const BIBLE = { en: 'English-WEB', es: 'Spanish', it: 'Italian', fr: 'French' };
const CORPORA = {
  bible: (tag) => `bible/${BIBLE[tag]}.txt.gz`,
  ntrex: (tag) => `ntrex/newstest2019-${NTREX[tag]}.txt`,
};

export const importCorpus = (call, name, languages) =>
  call('corpus.import', { name, languages, files: languages.map((tag) => data('corpora', CORPORA[name](tag))) });

/** What a job would see of two languages in a project. */
export function openPair({ file, home }, languages, scope = {}) {
  const device = { avoid: [], using: async () => {} };
  const job = {
    home,
    cache: new Cache(home),
    device,
    progress() {},
    defer() {},
    project: async () => openSnapshot(file),
  };
  return PairResources.open(job, { languages, corpus: '', model: '', ...scope });
}

/** Each pair's features and label. Every list counts alike, and so do its two kinds of pair. With a `model`, all are encoded. */
async function rowsOf(project, { languages, pairs }, { meaning = 'combined', ...scope } = {}) {
  const resources = await openPair(project, languages, scope);
  const asked = givenPairs(
    resources,
    pairs.map(({ forms }) => forms),
  );
  const described = await describePairs(resources, asked, meaning);
  if (scope.model && meaning === 'combined') await addEncoder(described, resources);
  const alike = Map.groupBy(pairs, ({ falseFriend }) => falseFriend);
  return described.map(({ features }, i) => {
    const { falseFriend } = pairs[i];
    return { features, falseFriend, weight: 750 / alike.get(falseFriend).length };
  });
}

export const without = (rows, ...names) =>
  rows.map((row) => ({
    ...row,
    features: { ...row.features, ...Object.fromEntries(names.map((name) => [name, undefined])) },
  }));

/** A project with both corpora and the vectors, whose embeddings are kept between runs. */
export async function withData() {
  const project = await startEngine({ home: MODEL_HOME });
  for (const name of ['ntrex', 'bible']) await importCorpus(project.call, name, ['it', 'en', 'es', 'fr']);
  for (const language of ['it', 'en'])
    await project.call('vectors.import', {
      language,
      files: [data(`vectors/fasttext-aligned-subset/${language}.vec.gz`)],
    });
  await project.close();
  return project;
}

/** Each list's rows beside each corpus, with the encoder's cosine of every pair. */
export async function describeLists(project, model, step) {
  const lists = [];
  for (const list of expertLists(step)) {
    const [news, bible] = [
      await rowsOf(project, list, { corpus: 'ntrex', model }),
      await rowsOf(project, list, { corpus: 'bible', model }),
    ];
    lists.push({ languages: list.languages, news, bible });
  }
  return lists;
}

const having = (rows, name) => rows.filter(({ features }) => features[name] !== undefined);

/** Corpora and vectors hold the common words, which are more often false friends. The score is for even odds. */
function evened(rows) {
  const total = (own) => sum(own.map(({ weight }) => weight));
  const kinds = Map.groupBy(rows, ({ falseFriend }) => falseFriend).values();
  return [...kinds].flatMap((own) => {
    const scale = total(rows) / 2 / total(own);
    return own.map((row) => ({ ...row, weight: row.weight * scale }));
  });
}

/** Each pair counts without corpus and vectors, and more lightly with each, since a project may have any of them. */
export function fitWeights(lists) {
  const [news, bible] = ['news', 'bible'].map((name) => lists.flatMap((list) => list[name]));
  const counted = without(having([...news, ...bible], 'corpus'), 'static').map((row) => ({
    ...row,
    weight: row.weight / 8,
  }));
  const rows = [...without(news, 'corpus', 'static'), ...counted, ...evened(having(without(news, 'corpus'), 'static'))];
  const unencoded = without(rows, 'encoder');
  const alone = without(unencoded, 'entries').filter(({ features }) => features.corpus ?? features.static);
  return {
    plain: fit([...having(unencoded, 'entries'), ...evened(alone)]),
    // An encoder is asked about pairs that no dictionary knows, and those that it knows too little.
    encoder: fit([
      ...without(rows, 'entries'),
      ...having(rows, 'entries').filter(({ features }) => needsEncoder(features)),
    ]),
  };
}

export async function fitContextual(project, model) {
  const rows = [];
  for (const list of expertLists())
    rows.push(...(await rowsOf(project, list, { corpus: 'ntrex', model, meaning: 'contextual' })));
  return fit(evened(having(rows, 'contextual')));
}

function fit(rows) {
  const terms = rows.map(({ features }) => termsOf(features));
  const names = unique(terms.flatMap(Object.keys)).sort();
  const observations = rows.map(({ falseFriend, weight }, i) => ({
    x: names.map((name) => terms[i][name] ?? 0),
    y: Number(falseFriend),
    trials: weight,
  }));
  // An undecided observation for each term draws its weight gently toward 0.
  const priors = names.map((name) => ({ x: names.map((other) => Number(other === name)), y: 0.5, trials: 2 }));
  const { coefficients } = fitLogistic(
    [...observations, ...priors],
    names.map(() => 0),
  );
  return Object.fromEntries(names.map((name, i) => [name, coefficients[i]]));
}
