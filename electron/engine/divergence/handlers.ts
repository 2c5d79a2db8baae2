import { saveRun } from '#db/runs.ts';
import type { Handlers } from '../runtime/context.ts';
import { languagePair, offeredLanguages, PairLexicon } from './language-pair.ts';

/** A run's record keeps its options and its leading cases; the rest can be worked out again from the cache. */
const KEPT_CASES = 100;

export const handlers: Handlers<'divergence'> = {
  async 'divergence.score'(request, { job, keep }) {
    const run = await job('divergence', 'score', request);
    const record = { ...run, cases: run.cases.slice(0, KEPT_CASES) };
    if (request.pairs?.length !== 1) await keep((store) => saveRun(store, 'divergence', record));
    return run;
  },
  'divergence.readPairs': ({ languages, ...source }, { job, store }) =>
    job('divergence', 'readPairs', { ...source, languages: languagePair(store, languages) }),
  'divergence.languages': (_, { store }) => offeredLanguages(store),
  'divergence.records': ({ languages }, { store }) => new PairLexicon(store, languagePair(store, languages)).records(),
  'divergence.evidence': (request, { job }) => job('divergence', 'evidence', request),
  'divergence.concordance': (request, { job }) => job('divergence', 'lines', request),
  'divergence.senses': (request, { job }) => job('divergence', 'senses', request),
  'divergence.neighbours': (request, { job }) => job('divergence', 'nearest', request),
};
