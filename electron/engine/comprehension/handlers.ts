import path from 'node:path';
import { readCosts } from '#core/comprehension/distance/cost-file.ts';
import { UserError } from '#core/errors.ts';
import { experimentOptions, planExperiment } from '#core/comprehension/experiment/plan.ts';
import { exclusion } from '#core/comprehension/experiment/responses.ts';
import { answerName, tallyAnswers } from '#core/comprehension/experiment/scoring.ts';
import { toCsvFile } from '#core/formats/grid.ts';
import { rowsWhere } from '#core/stats/filter.ts';
import { isTranslation, surprisalColumn } from '#core/comprehension/stimuli/columns.ts';
import { pairName, wording } from '#core/comprehension/stimuli/stimulus.ts';
import { passageOf } from '#core/comprehension/stimuli/surprisal.ts';
import { tableCells } from '#core/comprehension/stimuli/table.ts';
import { count } from '#core/text/normalise.ts';
import { writeFileAtomically } from '#db/files.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { plainSource } from '../resources/input-files.ts';
import { loadTable, workbookOf } from '../resources/table-files.ts';
import { passageKey, requirePair, settingsOf, sidesOf } from './analysis.ts';
import { alignWords } from './comparer.ts';
import { currentAnalysis } from './current.ts';
import { DISTANCE_SETTINGS, EXPERIMENTS, MODELS, RESPONSES, STIMULI, SURPRISAL, VERDICTS } from './documents.ts';
import { editLink, saveStimulus } from './editing.ts';
import { experimentPage } from './page.ts';

const tableOf = async (context: Context) => (await currentAnalysis(context)).table();

async function rowsOf(context: Context, filter: string, pair = '') {
  const { rows, data } = await tableOf(context);
  const chosen = rowsWhere(data, filter)
    .map((i) => rows[i]!)
    .filter(({ stimulus }) => !pair || pairName(stimulus) === pair);
  if (!chosen.length) throw new UserError(filter ? `No stimulus meets "${filter}".` : 'The project has no stimuli.');
  return chosen;
}

async function linksOf(context: Context, id: string) {
  const pair = pairName(STIMULI.require(context.store, id));
  return (await currentAnalysis(context)).pairs.get(pair)?.items.find((item) => item.id === id)?.links ?? [];
}

export const handlers: Handlers<'comprehension'> = {
  'stimuli.preview': (request, { job }) => job('comprehension', 'importStimuli', { ...request, preview: true }),
  'stimuli.import'(request, context) {
    context.requireAnnotator();
    return context.job('comprehension', 'importStimuli', { ...request, preview: false });
  },
  'stimuli.table': (_, context) => tableOf(context),
  'stimuli.links': ({ id }, context) => linksOf(context, id),
  async 'stimuli.export'({ out }, context) {
    const rows = tableCells(await tableOf(context));
    await writeFileAtomically(
      out,
      /\.xlsx$/i.test(out) ? await workbookOf([{ name: 'Stimuli', rows }]) : toCsvFile(rows),
    );
  },
  'stimuli.save': ({ id, fields }, { edit }) =>
    edit(id ? 'Edit a stimulus' : 'Add a stimulus', (writer) => saveStimulus(writer, id, fields)),
  'stimuli.link': ({ id, key, edit }, context) =>
    context.edit(`Align “${key.replace(/#\d+$/, '')}”`, (writer) => editLink(writer, id, key, edit)),
  'stimuli.remove': ({ ids }, { edit }) =>
    edit(`Remove ${count(ids.length, 'stimulus', 'stimuli')}`, (writer) => {
      for (const id of new Set(ids)) STIMULI.put(writer, STIMULI.require(writer.store, id).target, null, id);
    }),
  async 'stimuli.surprisal'({ model, version, filter }, context) {
    context.requireAnnotator();
    const scores: [string, [number | null, number]][] = [];
    for (const [reader, rows] of Map.groupBy(await rowsOf(context, filter), ({ stimulus }) => pairName(stimulus))) {
      const passages = rows.map((row) => passageOf(row, version)).filter(({ text }) => text);
      const letters = version === 'reader' ? ((await context.call('reader.letters', { reader })) ?? []) : [];
      const scored = passages.length
        ? await context.job('comprehension', 'surprisal', { model, passages, letters })
        : [];
      passages.forEach((passage, i) => scores.push([passageKey(passage), scored[i]!]));
    }
    if (!scores.length)
      throw new UserError(
        `None of these stimuli has ${isTranslation(version) ? `a ${version} translation` : 'a sentence'}.`,
      );
    const label = path.basename(model).replace(/\.arpa(\.gz)?$/i, '');
    const name = `${version} ${label}`;
    await context.edit(`Score the stimuli with ${label}`, (writer) =>
      SURPRISAL.put(writer, name, { ...SURPRISAL.named(writer.store, name), ...Object.fromEntries(scores) }),
    );
    return { scored: scores.length, columns: [false, true].map((total) => surprisalColumn(version, label, total)) };
  },

  'distance.summary': async ({ pair }, context) =>
    (await currentAnalysis(context)).pairs.get(requirePair(context.store, pair))!.distances,
  async 'distance.configure'({ form, costs, files, ...request }, { store, edit }) {
    const pair = requirePair(store, request.pair);
    const [foreign = '', native = ''] = pair.split(':');
    const own = [...STIMULI.all(store).values()].filter((one) => pairName(one) === pair);
    const texts = [own.map((one) => one.sentence + one.target), own.map((one) => one.correct + one.translation)];
    const table = files ? readCosts((await loadTable(plainSource(files[0]!))).grid, [foreign, native], texts) : costs;
    await edit('Change how distances are measured', (writer) => {
      const settings = { ...settingsOf(store, pair), ...(form && { form }) };
      DISTANCE_SETTINGS.put(writer, pair, table === undefined ? settings : { ...settings, [settings.form]: table });
    });
  },
  'distance.try'({ a, b, ...request }, { store, job, cache }) {
    const pair = requirePair(store, request.pair);
    const input = { sides: sidesOf(store, pair), settings: settingsOf(store, pair), a, b };
    return input.settings.form === 'sound' ? job('comprehension', 'alignWords', input) : alignWords({ cache }, input);
  },

  'statistics.regress': async (model, context) =>
    context.job('comprehension', 'fit', { ...model, data: (await tableOf(context)).data }),
  'statistics.models': (_, { store }) => [...MODELS.all(store, 'name')].map(([name, model]) => ({ ...model, name })),
  'statistics.keep': ({ name, model }, { edit }) =>
    edit(`${model ? 'Keep' : 'Remove'} the model ${name}`, (writer) => MODELS.put(writer, name, model)),

  'experiment.options': ({ pair }, { store }) =>
    EXPERIMENTS.named(store, requirePair(store, pair)) ?? experimentOptions.parse({}),
  'experiment.configure': ({ pair, options }, { edit, store }) =>
    edit('Change the experiment', (writer) => EXPERIMENTS.put(writer, requirePair(store, pair), options)),
  async 'experiment.export'({ out, pair, filter, options }, context) {
    const rows = await rowsOf(context, filter, requirePair(context.store, pair));
    const plan = planExperiment(
      rows.map(({ id, stimulus }) => ({ ...stimulus, id })),
      options,
    );
    await writeFileAtomically(out, experimentPage(plan));
    return plan.tasks.map(({ task, blocks }) => ({ task, blocks: blocks.length, items: blocks.flat().length }));
  },
  'responses.import'(request, context) {
    context.requireAnnotator();
    return context.job('comprehension', 'importResponses', request);
  },
  async 'responses.list'(_, context) {
    const { answers } = await currentAnalysis(context);
    const tallies = tallyAnswers(answers, ({ respondents }) => respondents);
    const respondents = [...RESPONSES.all(context.store)].map(([id, own]) => ({
      id,
      name: own.respondent,
      background: own.background,
      exclusion: exclusion(own),
      ...(tallies.get(id) ?? { answers: 0, right: 0 }),
    }));
    return { answers: answers.filter((answer) => answer.count), respondents };
  },
  'responses.judge': ({ right, ...answer }, { edit }) =>
    edit(`Judge the answer “${answer.text}”`, (writer) => {
      const text = wording(answer.text, STIMULI.require(writer.store, answer.stimulus).native);
      VERDICTS.put(writer, answerName({ ...answer, text }), right);
    }),
  'responses.exclude': ({ id, excluded }, { edit }) =>
    edit(excluded ? 'Leave a respondent out' : 'Count a respondent', (writer) => {
      const own = RESPONSES.require(writer.store, id);
      RESPONSES.put(writer, own.respondent, { ...own, excluded }, id);
    }),
};
