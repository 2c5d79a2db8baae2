import { UserError } from '#core/errors.ts';
import { isJudged } from '#core/proposals/ranking.ts';
import { count } from '#core/text/normalise.ts';
import type { Project } from '#db/project.ts';
import { ProposalPlan } from '#db/proposals/plan.ts';
import { countSorts, filterProposals, rankProposals, statusesOf } from '#db/proposals/queue.ts';
import { savedRuns, stateOf } from '../resources/saved-runs.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { reasonsFor } from './reasons.ts';
import { analysis } from './runs.ts';
import { sourcesOf } from './sources.ts';

const ranked = ({ project, store }: Context) =>
  project.remember('proposals', ['proposal', 'acceptance', 'concept'], () => rankProposals(store));

/** Bulk acceptance works from a snapshot, so a verdict given meanwhile would be overwritten. */
const accepting = new WeakSet<Project>();

function requireNoBulk(project: Project): void {
  if (accepting.has(project)) throw new UserError('Proposals are being accepted in bulk. Wait until that is done.');
}

export const handlers: Handlers<'proposals'> = {
  'proposals.find'(options, context) {
    context.requireAnnotator();
    return context.job('proposals', 'suggest', options);
  },
  'proposals.sources'(_, context) {
    const [latest] = savedRuns(context.store, analysis);
    return { sources: sourcesOf(context.store), latest: latest ? stateOf(context, analysis, latest) : null };
  },
  'proposals.evaluate': (_, { job }) => job('proposals', 'evaluate', null),
  'proposals.audit': (_, { job }) => job('proposals', 'audit', null),
  'proposals.queue'({ order, limit, ...filters }, context) {
    const all = ranked(context);
    const items = filterProposals(all, filters);
    if (order === 'doubtful') items.sort((a, b) => Math.abs(a.confidence - 0.5) - Math.abs(b.confidence - 0.5));
    return {
      items: items.slice(0, limit).map((item) => ({ ...item })),
      total: items.length,
      sorts: countSorts(all.filter(({ status }) => !status).map(({ sort }) => sort)),
      verdicts: all.filter(isJudged).length,
    };
  },
  'proposals.reasons': ({ id }, context) => reasonsFor(context, id),
  'proposals.judge': ({ ids, accept, without }, { edit, project }) =>
    edit(`${accept ? 'Accept' : 'Reject'} ${count(ids.length, 'proposal')}`, (writer) => {
      requireNoBulk(project);
      const decided = statusesOf(writer.store);
      for (const id of new Set(ids)) {
        const proposal = writer.require('proposal', id);
        if (decided.has(id)) throw new UserError('That proposal has been decided. Undo it, or change the link itself.');
        const words = proposal.words.filter((word) => !word.id || !without.includes(word.id));
        if (words.filter(({ isDonor }) => !isDonor).length < (proposal.kind === 'pair' ? 2 : 1))
          throw new UserError('Too few words are left to accept.');
        const plan = new ProposalPlan(writer.store);
        plan.decide({ ...proposal, words }, accept ? 'accepted' : 'rejected');
        // The next one must find this one's sets merged.
        plan.write(writer);
      }
    }),
  'proposals.acceptAll'(filters, context) {
    const { project } = context;
    context.requireAnnotator();
    requireNoBulk(project);
    accepting.add(project);
    return context.job('proposals', 'acceptAll', filters).finally(() => accepting.delete(project));
  },
};
