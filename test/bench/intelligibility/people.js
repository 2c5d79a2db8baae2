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

export async function againstPeople(bench, corpora) {
  const studies = [];
  for (const [family, tags] of Object.entries(FAMILIES))
    for (const corpus of corpora) {
      const { call, close, home } = await projectOf(corpus, tags);
      await call('proposals.find', { corpus, accept: true });
      const files = [data(`human/gooskens2018-cloze-${family}.csv`)];
      const show = (name, { n, spearman, low, high }) =>
        bench.report(`${family}, ${corpus}, ${name}`, { n, spearman, low, high });
      const check = async (name, options) => {
        const run = await call('intelligibility.score', options);
        const validation = await call('intelligibility.validate', { run: run.id, files, column: 'minimal_exposure' });
        show(name, validation);
        return { run, validation };
      };
      await check('D_LI by spelling', {});
      await check('D_LI by sound', { form: 'sound' });
      const { run, validation } = await check('listener index', { index: 'listener' });
      for (const [name, agreement] of Object.entries(validation.baselines)) show(`${name} baseline`, agreement);
      show(
        'listener index, all listeners',
        await call('intelligibility.validate', { run: run.id, files, column: 'all_listeners' }),
      );
      if (bench.full) studies.push({ family, corpus, cells: await sampleCells(home, run, validation.points) });
      await close();
    }
  if (bench.full) crossFit(bench, studies);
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
