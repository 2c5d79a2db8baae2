import { compare, tally } from '#core/collections.ts';
import type { ProposalFilters, RankedProposal } from '#core/contract/suggest.ts';
import type { Proposal } from '#core/model/records.ts';
import { learnRanking, sortOf } from '#core/proposals/ranking.ts';
import { fold } from '#core/text/normalise.ts';
import type { Store } from '../store.ts';

const loaded = new WeakMap<Store, { stamp: string; proposals: Proposal[] }>();

/** Every proposal. After a verdict only the statuses are read again, which keeps a long queue quick. */
export function allProposals(store: Store): Proposal[] {
  const stamp = store.value<string>("SELECT count(*) || ' ' || total(confidence * n) FROM proposal") ?? '';
  if (loaded.get(store)?.stamp !== stamp) loaded.set(store, { stamp, proposals: store.all('proposal') });
  const decided = store.query<Pick<Proposal, 'id' | 'status'>>("SELECT id, status FROM proposal WHERE status <> ''");
  const statuses = new Map(decided.map(({ id, status }) => [id, status]));
  const { proposals } = loaded.get(store)!;
  for (const proposal of proposals) proposal.status = statuses.get(proposal.id) ?? '';
  return proposals;
}

/** Every proposal, with the confidence that the verdicts so far give it, the most confident first. */
export function rankProposals(store: Store): RankedProposal[] {
  const sql = 'SELECT word.id, name FROM word JOIN concept ON concept.id = word.concept';
  const concepts = new Map(store.query<{ id: string; name: string }>(sql).map(({ id, name }) => [id, name]));
  const scopes = Map.groupBy(allProposals(store), ({ scope }) => scope.split(':')[0]);
  return [...scopes.values()]
    .flatMap((proposals) => {
      const confidenceOf = learnRanking(proposals);
      return proposals.map((proposal) => ({
        ...proposal,
        sort: sortOf(proposal),
        initial: proposal.confidence,
        concept: concepts.get(proposal.words[0]?.id ?? '') ?? '',
        confidence: confidenceOf(proposal),
      }));
    })
    .sort((a, b) => b.confidence - a.confidence || compare(a.id, b.id));
}

export function filterProposals(proposals: RankedProposal[], filters: ProposalFilters): RankedProposal[] {
  const search = fold(filters.search);
  return proposals.filter(
    ({ status, sort, confidence, words, concept }) =>
      (filters.status === 'all' || filters.status === (status || 'pending')) &&
      confidence >= filters.threshold &&
      sort === (filters.sort ?? sort) &&
      filters.languages.every((id) => words.some(({ language }) => language === id)) &&
      (!search || fold(concept).includes(search) || words.some(({ form }) => fold(form).includes(search))),
  );
}

export function countSorts(proposals: Iterable<Pick<Proposal, 'kind' | 'words' | 'features'>>): Record<string, number> {
  const sorts = new Map<string, number>();
  for (const proposal of proposals) tally(sorts, sortOf(proposal));
  return Object.fromEntries(sorts);
}
