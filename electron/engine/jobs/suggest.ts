import type { ProposalFilters, SuggestOptions, SuggestRun } from '#core/contract/suggest.ts';
import { count } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import { ProposalPlan } from '#db/proposals/plan.ts';
import { countSorts, filterProposals, rankProposals } from '#db/proposals/queue.ts';
import { Texts } from '../analysis/texts.ts';
import { mineAll } from '../suggesting/mine-all.ts';
import { recordRun } from '../suggesting/record.ts';
import { chooseSource, inputsOf } from '../suggesting/sources.ts';
import type { Job } from './job.ts';

export { minePair } from '../suggesting/mining.ts';

export async function suggest(job: Job, options: SuggestOptions): Promise<SuggestRun> {
  const store = await job.project();
  const from = chooseSource(store, new Texts(store, job.cache), options);
  const found = await mineAll(job, store, from as 'corpus', options);
  const { scope, numbers, unreadable } = found;
  const inputs = inputsOf(store, scope);
  const id = derivedId('suggest', scope, inputs, JSON.stringify(options));
  const { change, made } = recordRun(store, found, id, options);
  await job.apply(change);
  const counts = { proposals: made.length, accepted: options.accept ? made.length : 0, sorts: countSorts(made) };
  return { id, run: id, time: Date.now(), from, scope, options, inputs, ...counts, numbers, unreadable };
}

export async function acceptAll(job: Job, filters: ProposalFilters): Promise<{ accepted: number }> {
  const store = await job.project();
  const chosen = filterProposals(rankProposals(store), { ...filters, status: 'pending' });
  const plan = new ProposalPlan(store);
  for (const proposal of chosen) plan.decide(proposal, 'bulk');
  const { added, revived, updates } = plan;
  await job.apply({ label: `Accept ${count(chosen.length, 'proposal')} in bulk`, added, revived, updates });
  return { accepted: chosen.length };
}

export function evaluate(_job: Job, _: null): never {
  throw new Error('Word lists cannot be searched yet.');
}
export const audit = evaluate;
