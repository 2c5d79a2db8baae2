// From a corpus alone to agreement with listeners.
import fs from 'node:fs';
import { mean } from '../../../core/stats/basic.ts';
import { data, startEngine } from '../../support/kinword.js';
import { CORPORA, FAMILIES, LEXICON } from './corpora.js';
import { crossFit, sampleCells } from './fit.js';

async function projectOf(corpus, tags) {
  const kinword = await startEngine();
  const languages = tags.filter((tag) => fs.existsSync(CORPORA[corpus](tag)));
  await kinword.call('corpus.import', { name: corpus, languages, files: languages.map(CORPORA[corpus]) });
  return kinword;
}

/** A family's corpus with its mined pairs accepted. `check` scores it and compares the scores with people's. */
export async function minedProject(family, corpus) {
  const kinword = await projectOf(corpus, FAMILIES[family]);
  await kinword.call('proposals.find', { corpus, accept: true });
  const files = [data(`human/gooskens2018-cloze-${family}.csv`)];
  const check = async (options, column = 'minimal_exposure') => {
    const run = await kinword.call('intelligibility.score', options);
    return { run, validation: await kinword.call('intelligibility.validate', { run: run.id, files, column }) };
  };
  return { ...kinword, check };
}

export async function againstPeople(bench, corpora) {
  const samples = [];
  for (const family of Object.keys(FAMILIES))
    for (const corpus of corpora) {
      const { check, close, home } = await minedProject(family, corpus);
      const show = (name, { n, spearman, low, high }) =>
        bench.report(`${family}, ${corpus}, ${name}`, { n, spearman, low, high });
      show('D_LI by spelling', (await check({})).validation);
      show('D_LI by sound', (await check({ form: 'sound' })).validation);
      const { run, validation } = await check({ index: 'listener' });
      show('listener index', validation);
      for (const [name, agreement] of Object.entries(validation.baselines)) show(`${name} baseline`, agreement);
      show('listener index, all listeners', (await check({ index: 'listener' }, 'all_listeners')).validation);
      if (bench.full) samples.push({ family, corpus, cells: await sampleCells(home, run, validation.points) });
      await close();
    }
  for (const [fitted, { parameters, spearman }] of Object.entries(bench.full ? crossFit(samples) : {}))
    bench.report(`listener index, fit: ${fitted}`, {
      ...parameters,
      ...Object.fromEntries(samples.map(({ family, corpus }, i) => [`${family} ${corpus}`, spearman[i]])),
    });
}

/** Languages that have a Snowball stemmer, scored with it and with endings learned from the corpus. */
export async function withoutSnowball(bench) {
  for (const [lexicon, tags] of [
    ['Ab Antiquo', FAMILIES.romance],
    ['mined pairs', ['pl', 'cs', 'hr']],
  ]) {
    const runs = [];
    for (const stemmer of ['', 'learned']) {
      const { call, close } = await projectOf('ntrex', tags);
      for (const name of tags) {
        const id = await call('languages.add', { name });
        await call('records.update', { changes: [{ table: 'language', id, values: { stemmer } }] });
      }
      if (lexicon === 'mined pairs') await call('proposals.find', { corpus: 'ntrex', accept: true });
      else await call('lexicon.import', { files: [LEXICON] });
      runs.push((await call('intelligibility.score')).scores);
      await close();
    }
    const ratios = runs[1].map(({ score }, i) => score / runs[0][i].score);
    bench.report(`learned endings over Snowball, ${lexicon}`, {
      meanRatio: mean(ratios),
      leastRatio: Math.min(...ratios),
      greatestRatio: Math.max(...ratios),
    });
  }
}
