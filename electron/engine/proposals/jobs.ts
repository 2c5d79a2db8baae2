import type { ProposalFilters, SuggestOptions, SuggestSummary } from '#core/contract/proposals.ts';
import { scoreShare, type ScoredShare, type Share } from '#core/proposals/wordlist/scoring.ts';
import { count } from '#core/text/normalise.ts';
import { ProposalPlan } from '#db/proposals/plan.ts';
import { filterProposals, rankProposals } from '#db/proposals/queue.ts';
import { mineAll } from './mine-all.ts';
import { recordSearch } from './record.ts';
import { chooseSource } from './sources.ts';
import { searchWordlist } from './wordlist.ts';
import type { Job } from '../runtime/job.ts';

export { audit } from './audit.ts';
export { minePair } from './mining.ts';
export { evaluate } from './wordlist.ts';

export const scorePart = (job: Job, share: Share): ScoredShare => scoreShare(share, job.progress);

export async function suggest(job: Job, options: SuggestOptions): Promise<SuggestSummary> {
  const store = await job.project();
  const from = chooseSource(store, options);
  const found = await (from === 'wordlist' ? searchWordlist(job, store, options) : mineAll(job, store, from, options));
  const { change, summary } = recordSearch(store, { ...found, from }, options);
  await job.apply(change);
  return summary;
}

export async function acceptAll(job: Job, filters: ProposalFilters): Promise<{ accepted: number }> {
  const store = await job.project();
  const chosen = filterProposals(rankProposals(store), { ...filters, status: 'pending' });
  const plan = new ProposalPlan(store);
  for (const proposal of chosen) plan.link(proposal, 'bulk');
  plan.acceptInBulk(chosen.map(({ id }) => id));
  const { added, revived, updates } = plan;
  await job.apply({ label: `Accept ${count(chosen.length, 'proposal')} in bulk`, added, revived, updates });
  return { accepted: chosen.length };
}
