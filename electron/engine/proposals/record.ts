import { byId } from '#core/collections.ts';
import type { Searched, SuggestOptions, SuggestSummary } from '#core/contract/proposals.ts';
import type { Proposal } from '#core/lexicon/records.ts';
import { sortOf } from '#core/proposals/ranking.ts';
import { methodOf, PROPOSALS_RUN, titleOf } from '#core/proposals/run.ts';
import { count } from '#core/text/normalise.ts';
import { derivedId, proposalId } from '#db/ids.ts';
import { ProposalPlan } from '#db/proposals/plan.ts';
import { countSorts, statusesOf } from '#db/proposals/queue.ts';
import { runFields } from '#db/runs.ts';
import type { Store } from '#db/store.ts';
import { makeRun } from '../resources/saved-runs.ts';
import type { BulkChange } from '../runtime/job.ts';
import type { Found, Suggestion } from './found.ts';
import { inputsOf } from './runs.ts';

const idOf = ({ kind, words }: Suggestion) =>
  kind === 'loan'
    ? derivedId('proposal', kind, ...words.map(({ id, language, isDonor }) => (isDonor ? language : id!)).sort())
    : proposalId(
        kind === 'pair' ? kind : 'set',
        words.map((word) =>
          word.morpheme || word.segments ? { ...word, id: `${word.id} ${word.morpheme ?? word.segments}` } : word,
        ),
      );

const gistOf = ({ confidence, words }: Pick<Proposal, 'confidence' | 'words'>) =>
  [confidence, ...words.map(({ sounds }) => sounds)].join();

/**
 * Sets what a search found against the project's proposals, as one undo step with its run. Those already decided stay
 * as they are and are not made again; waiting ones that the search no longer finds are withdrawn.
 */
export function recordSearch(
  store: Store,
  { from, scope, languages, suggestions, threshold, numbers, unreadable }: Found & { from: Searched },
  options: SuggestOptions,
): { change: BulkChange; summary: SuggestSummary } {
  const earlier = byId(store.all('proposal'));
  const decided = statusesOf(store);
  const made = new Map<string, Suggestion>();
  for (const suggestion of suggestions) {
    const id = idOf(suggestion);
    if (!decided.has(id) && !made.has(id)) made.set(id, suggestion);
  }
  const plan = new ProposalPlan(store);
  for (const { id, tag, name } of languages) if (!store.has('language', id)) plan.add('language', id, { tag, name });
  const accepted = new Set(options.accept ? made.keys().filter((id) => plan.link(made.get(id)!, 'bulk')) : []);
  plan.acceptInBulk([...accepted].filter((id) => earlier.has(id)));

  const sorts = countSorts(made.values().map(sortOf));
  const counts = { proposals: made.size, accepted: accepted.size, from, sorts, numbers, unreadable };
  const search = { options, scope, ...counts };
  const title = titleOf(
    search,
    languages.map(({ name }) => name),
  );
  const run = makeRun(
    PROPOSALS_RUN,
    { title, used: inputsOf(store, scope), method: methodOf(search, threshold) },
    search,
  );
  const { time, record } = runFields(run);
  if (store.has('run', run.id)) plan.updates.push({ table: 'run', id: run.id, values: { time, record } });
  else plan.add('run', run.id, runFields(run));

  for (const [id, suggestion] of made) {
    const [known, values] = [earlier.get(id), { ...suggestion, scope, run: run.id }];
    if (!known) plan.add('proposal', id, { ...values, status: accepted.has(id) ? 'bulk' : '' });
    else if (!accepted.has(id) && known.scope === scope && gistOf(known) !== gistOf(suggestion))
      plan.updates.push({ table: 'proposal', id, values });
  }
  const searched = new Set(languages.map(({ id }) => id));
  const isWithdrawn = (old: Proposal) =>
    old.scope === scope &&
    !decided.has(old.id) &&
    !made.has(old.id) &&
    old.words.every(({ language }) => searched.has(language));
  const { added, revived, updates } = plan;
  const removed = [...earlier.values()].filter(isWithdrawn).map(({ id }) => ({ table: 'proposal' as const, id }));
  const label = `${options.accept ? 'Find and accept' : 'Find'} ${count(made.size, 'proposal')}`;
  return {
    change: { label, added, revived, updates, removed: [...removed, ...plan.removed] },
    summary: { ...counts, run: run.id },
  };
}
