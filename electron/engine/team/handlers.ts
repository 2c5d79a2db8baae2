import { listConflicts, resolveConflict } from '#db/team/conflicts.ts';
import { randomId } from '#db/ids.ts';
import { commentsOn, historyOf, recentSteps } from '#db/queries/history.ts';
import type { Handlers } from '../runtime/context.ts';

export const handlers: Handlers<'team'> = {
  'history.of': ({ table, id }, { store }) => historyOf(store, table, id),
  'history.recent': ({ since, limit }, { store }) => recentSteps(store, since, limit),
  'comments.list': ({ target }, { store }) => commentsOn(store, target),
  'comments.add': (comment, { edit }) =>
    edit('Comment', (writer) => void writer.create('comment', randomId(), comment)),
  'conflicts.list': ({ about }, { store }) => listConflicts(store, about),
  'conflicts.resolve': ({ key, ...dispute }, { edit }) =>
    edit('Settle a conflict', (writer) => resolveConflict(writer, dispute, key), 'settle'),
  'team.agreement': (_, { job }) => job('team', 'measureAgreement', {}),
};
