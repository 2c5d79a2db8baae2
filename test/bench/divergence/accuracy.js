import { mean } from '#core/stats/basic.ts';
import { ranks, spearman } from '#core/stats/correlation.ts';
import { addFromHub } from '../../../electron/engine/resources/hub.ts';
import { data, MODEL_HOME, startEngine } from '../../support/kinword.js';
import { importCorpus, labelledPairs, LANGUAGE_PAIRS, readLines } from './labelled.js';

function figures(rows) {
  const places = ranks(rows.map(({ score }) => score ?? 0));
  const foes = places.filter((_, i) => rows[i].label);
  const auc = (mean(foes) - mean(places)) / (rows.length - foes.length) + 0.5;
  return {
    pairs: rows.length,
    accuracy: mean(rows.map(({ falseFriend, label }) => Number(falseFriend === label))),
    auc,
  };
}

/** On the half of the labelled pairs that the weights were not fitted to. Embeddings are kept between runs. */
export async function accuracy(bench) {
  const { call, close } = await startEngine({ home: MODEL_HOME });
  async function test(name, languages, options = {}) {
    const labelled = labelledPairs(languages, 'testing');
    const { cases } = await call('divergence.score', {
      languages,
      pairs: labelled.map(({ a, b }) => [a, b]),
      ...options,
    });
    const rows = cases.map((found, i) => ({
      ...found,
      label: labelled[i].falseFriend,
      byGloss: 'glossA' in labelled[i],
    }));
    bench.report(`${languages.join('–')}, ${name}`, figures(rows));
    return rows;
  }
  const [main, ...others] = LANGUAGE_PAIRS;
  const rows = await test('no corpus', main);
  for (const [name, keep] of Object.entries({
    'in the built-in dictionary': ({ basis }) => basis.includes('built-in'),
    'not in it': ({ basis }) => !basis.includes('built-in'),
    'labelled from MUSE': ({ byGloss }) => !byGloss,
    'spelled alike': ({ a, b }) => a === b,
  }))
    bench.report(`  ${name}`, figures(rows.filter(keep)));
  for (const name of ['bible', 'ntrex']) await importCorpus(call, name);
  await test('Bible and NTREX', main);
  await test('Bible and NTREX alone', main, { meaning: 'corpus' });
  if (bench.full) {
    for (const languages of others) await test('Bible and NTREX', languages);
    for (const model of ['paraphrase-multilingual-MiniLM-L12-v2', 'LaBSE']) {
      await addFromHub(MODEL_HOME, `sentence-transformers/${model}`);
      await test(`Bible and NTREX, ${model}`, main, { model });
    }
    const rated = readLines('vectors/wordsim/es-it-SEMEVAL17.txt')
      .filter(Boolean)
      .map((line) => line.split('\t'));
    const { cases } = await call('divergence.score', { languages: ['es', 'it'], pairs: rated.map(([a, b]) => [a, b]) });
    bench.report(
      'SemEval-2017 es–it',
      spearman(
        cases.map(({ meaning }) => meaning),
        rated.map(([, , rating]) => Number(rating)),
      ),
    );
  }
  await close();
}

/** Where textbook false friends rank among a lexicon's pairs of like frequency, by the corpus alone. */
export async function knownCases(bench) {
  const { call, close } = await startEngine();
  const languages = ['es', 'it'];
  await call('lexicon.import', { files: [data('romance/ab-antiquo/romance-ortography.txt')] });
  for (const corpus of ['bible', 'ntrex']) {
    await importCorpus(call, corpus, languages);
    const score = async (pairs) =>
      (await call('divergence.score', { languages, corpus, pairs, meaning: 'corpus' })).cases;
    const all = await score();
    const size = ({ frequency }) => Math.log2(1 + frequency[0] + frequency[1]);
    for (const known of await score([
      ['salir', 'salire'],
      ['subir', 'subire'],
      ['guardar', 'guardare'],
      ['largo', 'largo'],
    ])) {
      const like = all.filter((other) => other.a !== known.a && Math.abs(size(other) - size(known)) <= 1);
      const above = mean(like.map(({ score }) => Number(known.score > score)));
      bench.report(`${known.a}–${known.b} in ${corpus}`, { score: known.score, likePairs: like.length, above });
    }
  }
  await close();
}
