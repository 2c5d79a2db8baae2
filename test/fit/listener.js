// The listener index's five parameters, from the spoken cloze scores of Gooskens et al. (2018) for listeners with
// minimal exposure (data/human), against pairs mined from NTREX, the Bibles, Le Petit Prince and the Europarl sample.
import { unique } from '../../core/collections.ts';
import { mean } from '../../core/stats/basic.ts';
import { CORPORA, FAMILIES } from '../bench/intelligibility/corpora.js';
import { crossFit, sampleCells } from '../bench/intelligibility/fit.js';
import { minedProject } from '../bench/intelligibility/people.js';

export default async function () {
  const samples = [];
  for (const family of Object.keys(FAMILIES))
    for (const corpus of Object.keys(CORPORA)) {
      const { check, close, home } = await minedProject(family, corpus);
      const { run, validation } = await check({ index: 'listener' });
      samples.push({ family, cells: await sampleCells(home, run, validation.points) });
      await close();
    }
  const { romance, slavic, both } = crossFit(samples);
  const meanIn = (family, { spearman }) => mean(spearman.filter((_, i) => samples[i].family === family));
  return {
    'core/intelligibility/listener-fit.json': {
      parameters: both.parameters,
      heldOut: { romance: meanIn('romance', slavic), slavic: meanIn('slavic', romance) },
      pairs: unique(samples.flatMap(({ cells }) => cells.map(({ pair }) => pair))).sort(),
    },
  };
}
