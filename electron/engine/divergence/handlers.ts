import { caseOf, recordFinder } from '#core/divergence/cases.ts';
import { derivedId } from '#db/ids.ts';
import type { Handlers } from '../runtime/context.ts';
import { listRuns, prepareToSave, saveRun } from '../resources/saved-runs.ts';
import { analysis } from './inputs.ts';
import { languagePair, offeredLanguages } from './language-pair.ts';
import { PairLexicon } from './pair-lexicon.ts';

/** A saved run keeps this many leading pairs, and every pair that has a record, which a report may print. */
const KEPT_CASES = 300;

export const handlers: Handlers<'divergence'> = {
  async 'divergence.score'({ save, ...request }, context) {
    if (save) prepareToSave(context);
    const run = await context.job('divergence', 'score', request);
    const recordOf = recordFinder(
      new PairLexicon(context.store, languagePair(context.store, request.languages)).records(),
    );
    const judged = run.cases.slice(KEPT_CASES).filter(recordOf);
    // A run that keeps more pairs than an earlier one of the same list is another run.
    const id = judged.length ? derivedId(run.id, ...judged.map(({ keys }) => keys.join())) : run.id;
    const kept = { ...run, id, cases: [...run.cases.slice(0, KEPT_CASES), ...judged] };
    if (save) await saveRun(context, kept);
    return { ...run, id, cases: run.cases.map((pair) => caseOf(pair, recordOf(pair))) };
  },
  'divergence.runs': (_, context) => listRuns(context, analysis),
  'divergence.readPairs': ({ languages, ...source }, { job, store }) =>
    job('divergence', 'readPairs', { ...source, languages: languagePair(store, languages) }),
  'divergence.languages': (_, { store }) => offeredLanguages(store),
  'divergence.records': ({ languages }, { store }) => new PairLexicon(store, languagePair(store, languages)).records(),
  'divergence.evidence': (request, { job }) => job('divergence', 'evidence', request),
  'divergence.concordance': (request, { job }) => job('divergence', 'lines', request),
  'divergence.clusters': (request, { job }) => job('divergence', 'clusters', request),
  'divergence.neighbours': (request, { job }) => job('divergence', 'nearest', request),
  'divergence.cards': (request, { job }) => job('divergence', 'cards', request),
};
