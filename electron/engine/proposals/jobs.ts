import type { ProposalFilters, SuggestOptions, ProposalsRun } from '#core/contract/proposals.ts';
import { scoreShare, type ScoredShare, type Share } from '#core/proposals/wordlist/scoring.ts';
import { sortOf } from '#core/proposals/ranking.ts';
import { count } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import { ProposalPlan } from '#db/proposals/plan.ts';
import { countSorts, filterProposals, rankProposals } from '#db/proposals/queue.ts';
import { mineAll } from './mine-all.ts';
import { recordRun } from './record.ts';
import { chooseSource, inputsOf } from './sources.ts';
import { searchWordlist } from './wordlist.ts';
import type { Job } from '../runtime/job.ts';

export { audit } from './audit.ts';
export { minePair } from './mining.ts';
export { evaluate } from './wordlist.ts';

export const scorePart = (job: Job, share: Share): ScoredShare => scoreShare(share, job.progress);

export async function suggest(job: Job, options: SuggestOptions): Promise<ProposalsRun> {
  const store = await job.project();
  const from = chooseSource(store, options);
  const found = await (from === 'wordlist' ? searchWordlist(job, store, options) : mineAll(job, store, from, options));
  const { scope, numbers, unreadable } = found;
  const inputs = inputsOf(store, scope);
  const id = derivedId('suggest', scope, inputs, JSON.stringify(options));
  const { change, made } = recordRun(store, found, id, options);
  await job.apply(change);
  const counts = {
    proposals: made.length,
    accepted: options.accept ? made.length : 0,
    sorts: countSorts(made.map(sortOf)),
  };
  return { id, run: id, time: Date.now(), from, scope, options, inputs, ...counts, numbers, unreadable };
}

export async function acceptAll(job: Job, filters: ProposalFilters): Promise<{ accepted: number }> {
  const store = await job.project();
  const chosen = filterProposals(rankProposals(store), { ...filters, status: 'pending' });
  const plan = new ProposalPlan(store);
  for (const proposal of chosen) plan.link(proposal, 'bulk');
  const { added, revived, updates } = plan;
  const accepted = chosen.map(({ id }) => id);
  await job.apply({ label: `Accept ${count(chosen.length, 'proposal')} in bulk`, added, revived, updates, accepted });
  return { accepted: chosen.length };
}
