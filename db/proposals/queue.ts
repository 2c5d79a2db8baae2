import { compare, memoise, tally, unique } from '#core/collections.ts';
import type { ProposalFilters, RankedProposal, Sort } from '#core/contract/proposals.ts';
import type { Proposal } from '#core/lexicon/records.ts';
import { joinsSets, learnRanking, sortOf } from '#core/proposals/ranking.ts';
import { fold } from '#core/text/normalise.ts';
import type { Store } from '../store.ts';

/** The status of each proposal that has been decided. */
export function statusesOf(store: Store): Map<string, Proposal['status']> {
  const statuses = new Map<string, Proposal['status']>();
  for (const { proposals } of store.all('acceptance')) for (const id of proposals) statuses.set(id, 'bulk');
  const decided = store.query<Pick<Proposal, 'id' | 'status'>>("SELECT id, status FROM proposal WHERE status <> ''");
  for (const { id, status } of decided) statuses.set(id, status);
  return statuses;
}

const loaded = new WeakMap<Store, { stamp: string; proposals: RankedProposal[] }>();

/**
 * Every proposal. The same objects serve until proposals come or go: after a verdict only their statuses are read
 * again, which keeps a long queue quick.
 */
export function allProposals(store: Store): RankedProposal[] {
  const stamp = store.value<string>("SELECT count(*) || ' ' || total(confidence * n) FROM proposal") ?? '';
  if (loaded.get(store)?.stamp !== stamp) {
    const proposals = store
      .all('proposal')
      .map((row) => Object.assign(row, { sort: sortOf(row), initial: row.confidence, concept: '' }));
    loaded.set(store, { stamp, proposals });
  }
  const statuses = statusesOf(store);
  const { proposals } = loaded.get(store)!;
  for (const proposal of proposals) proposal.status = statuses.get(proposal.id) ?? '';
  return proposals;
}

/** Every proposal, with the confidence that the verdicts so far give it, the most confident first. Names, which are surest and matter least, come last. */
export function rankProposals(store: Store): RankedProposal[] {
  const sql = 'SELECT word.id, name FROM concept JOIN word ON concept.id = word.concept';
  const concepts = new Map(store.query<{ id: string; name: string }>(sql).map(({ id, name }) => [id, name]));
  const all = allProposals(store);
  for (const proposals of Map.groupBy(all, ({ scope }) => (scope.startsWith('corpus:') ? 'corpus' : scope)).values()) {
    const confidenceOf = learnRanking(proposals);
    for (const proposal of proposals) {
      proposal.confidence = confidenceOf(proposal);
      const named = joinsSets(proposal) ? proposal.words : proposal.words.slice(0, 1);
      proposal.concept = unique(named.flatMap(({ id = '' }) => concepts.get(id) ?? [])).join(', ');
    }
  }
  return all.toSorted(
    (a, b) =>
      Number(a.sort === 'name') - Number(b.sort === 'name') || b.confidence - a.confidence || compare(a.id, b.id),
  );
}

export function filterProposals(proposals: RankedProposal[], filters: ProposalFilters): RankedProposal[] {
  const search = fold(filters.search);
  const matches = memoise((text: string) => fold(text).includes(search));
  return proposals.filter(
    ({ status, sort, confidence, words, concept }) =>
      (filters.status === 'all' || filters.status === (status || 'pending')) &&
      confidence >= filters.threshold &&
      sort === (filters.sort ?? sort) &&
      filters.languages.every((id) => words.some(({ language }) => language === id)) &&
      (!search || matches(concept) || words.some(({ form }) => matches(form))),
  );
}

export function countSorts(sorts: Iterable<Sort>): Record<string, number> {
  const counts = new Map<string, number>();
  for (const sort of sorts) tally(counts, sort);
  return Object.fromEntries(counts);
}
