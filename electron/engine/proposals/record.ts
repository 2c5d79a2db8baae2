import { byId } from '#core/collections.ts';
import type { SuggestOptions } from '#core/contract/proposals.ts';
import type { Proposal } from '#core/lexicon/records.ts';
import { count } from '#core/text/normalise.ts';
import { proposalId } from '#db/ids.ts';
import { ProposalPlan } from '#db/proposals/plan.ts';
import type { Store } from '#db/store.ts';
import type { BulkChange } from '../runtime/job.ts';
import type { Found, Suggestion } from './found.ts';

const idOf = ({ kind, words }: Suggestion) =>
  proposalId(
    kind,
    words.map((word) => (word.morpheme ? { ...word, id: `${word.id} ${word.morpheme}` } : word)),
  );

/**
 * Sets a run's finds against the project's proposals. Those already decided stay as they are and are not made again;
 * waiting ones that the run no longer finds are withdrawn.
 */
export function recordRun(store: Store, found: Found, run: string, { accept }: SuggestOptions) {
  const plan = new ProposalPlan(store);
  for (const { id, tag, name } of found.languages)
    if (!store.get('language', id)) plan.add('language', id, { tag, name });
  const earlier = byId(store.all('proposal'));
  const made = new Map<string, Suggestion>();
  const accepted: string[] = [];
  for (const suggestion of found.suggestions) {
    const id = idOf(suggestion);
    const known = earlier.get(id);
    if (known?.status || made.has(id)) continue;
    made.set(id, suggestion);
    const values = { ...suggestion, scope: found.scope, run };
    if (!known) plan.add('proposal', id, { ...values, status: accept ? 'bulk' : '' });
    else if (accept) accepted.push(id);
    else if (known.scope === found.scope && known.confidence !== suggestion.confidence)
      plan.updates.push({ table: 'proposal', id, values });
    if (accept) plan.link(values, 'bulk');
  }
  const searched = new Set(found.languages.map(({ id }) => id));
  const isWithdrawn = ({ id, scope, status, words }: Proposal) =>
    scope === found.scope && !status && !made.has(id) && words.every(({ language }) => searched.has(language));
  const { added, revived, updates } = plan;
  const change: BulkChange = {
    label: `${accept ? 'Find and accept' : 'Find'} ${count(made.size, 'proposal')}`,
    added,
    revived,
    updates,
    accepted,
    removed: [...earlier.values()].filter(isWithdrawn).map(({ id }) => ({ table: 'proposal', id })),
  };
  return { change, made: [...made.values()] };
}
