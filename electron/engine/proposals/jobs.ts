import type { ProposalFilters, SuggestOptions, SuggestSummary } from '#core/contract/proposals.ts';
import { count } from '#core/text/normalise.ts';
import { ProposalPlan } from '#db/proposals/plan.ts';
import { filterProposals, rankProposals } from '#db/proposals/queue.ts';
import { searchLoans } from './loans.ts';
import { mineAll } from './mine-all.ts';
import { recordSearch } from './record.ts';
import { chooseSource } from './sources.ts';
import { searchBoundaries, searchWordlist } from './wordlist.ts';
import type { Job } from '../runtime/job.ts';

export { audit } from './audit.ts';
export { comparePart } from './detect.ts';
export { minePair } from './mining.ts';
export { evaluate } from './evaluate.ts';

export async function suggest(job: Job, options: SuggestOptions): Promise<SuggestSummary> {
  const store = await job.project();
  const from = chooseSource(store, options);
  const found =
    from === 'corpus' || from === 'vocabulary'
      ? await mineAll(job, store, from, options)
      : await (from === 'loans' ? searchLoans : from === 'boundaries' ? searchBoundaries : searchWordlist)(
          job,
          store,
          options,
        );
  const { change, summary } = recordSearch(store, { ...found, from }, options);
  await job.apply(change);
  return summary;
}

export async function acceptAll(job: Job, filters: ProposalFilters): Promise<{ accepted: number; left: number }> {
  const store = await job.project();
  const chosen = filterProposals(rankProposals(store), { ...filters, status: 'pending' });
  const plan = new ProposalPlan(store);
  const accepted = chosen.filter((proposal) => plan.link(proposal, 'bulk')).map(({ id }) => id);
  plan.acceptInBulk(accepted);
  const { added, revived, updates, removed } = plan;
  await job.apply({ label: `Accept ${count(accepted.length, 'proposal')} in bulk`, added, revived, updates, removed });
  return { accepted: accepted.length, left: chosen.length - accepted.length };
}
