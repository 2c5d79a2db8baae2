import { answerCells, answerData } from '#core/comprehension/experiment/answer-table.ts';
import { planExperiment } from '#core/comprehension/experiment/plan.ts';
import { answerName, tallyOf } from '#core/comprehension/experiment/scoring.ts';
import { ANSWER_COLUMNS } from '#core/comprehension/stimuli/columns.ts';
import { wording } from '#core/comprehension/stimuli/stimulus.ts';
import type { Output } from '#core/contract/index.ts';
import { isKnown, median } from '#core/stats/basic.ts';
import { answerVerdictId, settingsId, settingsOf } from '#db/queries/study.ts';
import type { StudyResults } from './analysis.ts';
import { currentResults } from './current.ts';
import { put, requirePair } from './records.ts';
import { saveTable, stimuliWhere, type HandlersFor } from './shared-handlers.ts';

function listResponses({ pairs, respondents, trials }: StudyResults): Output<'responses.list'> {
  const byRespondent = Map.groupBy(
    [...pairs.values()].flatMap((pair) => pair.trials),
    ({ respondent }) => respondent.id,
  );
  const times = new Map(trials.map(({ respondent, position, seconds }) => [`${respondent.id} ${position}`, seconds]));
  const answers = [...pairs.values()].flatMap((pair) => pair.answers.filter(({ count }) => count));
  return {
    answers: answers.map(({ positions, ...answer }) => {
      const own = answer.respondents.map((id, i) => times.get(`${id} ${positions[i]}`)).filter(isKnown);
      return { ...answer, seconds: own.length ? median(own) : null };
    }),
    respondents: respondents.map(({ id, name, participant, background, skill, unfinished, madeUp, exclusion }) => ({
      ...{ id, name, participant, background, skill, unfinished, madeUp, exclusion },
      ...tallyOf(byRespondent.get(id) ?? []),
    })),
  };
}

export const experimentHandlers: HandlersFor<'experiment' | 'responses'> = {
  'experiment.options': ({ pair }, { store }) => settingsOf(store, 'experiment', requirePair(store, pair)),
  'experiment.configure': ({ options, ...request }, { edit, store }) =>
    edit('Change the experiment', (writer) => {
      const pair = requirePair(store, request.pair);
      put(writer, 'experiment', settingsId('experiment', pair), { ...options, pair });
    }),
  async 'experiment.export'({ out, pair, filter, options }, context) {
    const rows = await stimuliWhere(context, filter, requirePair(context.store, pair));
    const stimuli = rows.map(({ id, stimulus }) => ({ ...stimulus, id }));
    const { plan, leftOut } = planExperiment(stimuli, options);
    const recordings = stimuli.flatMap((one) => [one.sentenceRecording, one.wordRecording].flatMap((own) => own ?? []));
    await context.job('comprehension', 'exportPage', { plan, recordings, out });
    const tasks = plan.tasks.map(({ task, blocks }) => ({ task, blocks: blocks.length, items: blocks.flat().length }));
    return { tasks, leftOut };
  },

  'responses.import'(request, context) {
    context.requireAnnotator();
    return context.job('comprehension', 'importResponses', request);
  },
  'responses.list': async (_, context) => listResponses(await currentResults(context)),
  async 'responses.columns'(_, context) {
    const { trials, table } = await currentResults(context);
    const data = answerData(trials, { ...table(context), data: new Map() });
    return Object.keys(ANSWER_COLUMNS).filter((name) => data.has(name));
  },
  async 'responses.export'({ out }, context) {
    const { trials, table } = await currentResults(context);
    await saveTable(out, 'Answers', answerCells(trials, table(context)));
    return { answers: trials.length };
  },
  'responses.judge': ({ right, stimulus, task, text }, { edit }) =>
    edit(`Judge the answer “${text}”`, (writer) => {
      const answer = wording(text, writer.require('stimulus', stimulus).native);
      const id = answerVerdictId(answerName({ stimulus, task, text: answer }));
      if (right !== null) put(writer, 'answerVerdict', id, { stimulus, task, answer, isRight: right });
      else if (writer.store.has('answerVerdict', id)) writer.remove('answerVerdict', id);
    }),
  'responses.exclude': ({ id, excluded }, { edit }) =>
    edit(excluded ? 'Leave a respondent out' : 'Count a respondent', (writer) =>
      writer.update('respondent', id, { excluded }),
    ),
};
