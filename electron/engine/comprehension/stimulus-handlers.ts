import { pairName, RECORDINGS } from '#core/comprehension/stimuli/stimulus.ts';
import { tableCells } from '#core/comprehension/stimuli/table.ts';
import { summarise } from '#core/comprehension/summary.ts';
import { UserError } from '#core/errors.ts';
import { count } from '#core/text/normalise.ts';
import { removeRecords } from '#db/gestures/records.ts';
import { currentResults, currentTable } from './current.ts';
import { editLink, saveStimulus } from './editing.ts';
import { saveTable, stimuliWhere, type HandlersFor } from './shared-handlers.ts';
import { scoreStimuli } from './surprisal.ts';

export const stimulusHandlers: HandlersFor<'stimuli' | 'recordings'> = {
  'stimuli.preview': (request, { job }) => job('comprehension', 'importStimuli', { ...request, preview: true }),
  'stimuli.import'(request, context) {
    context.requireAnnotator();
    return context.job('comprehension', 'importStimuli', { ...request, preview: false });
  },
  'stimuli.table': (_, context) => currentTable(context),
  async 'stimuli.summary'(_, context) {
    const results = await currentResults(context);
    return summarise(results.pairs, results.table(context));
  },
  async 'stimuli.links'({ id }, context) {
    const pair = pairName(context.store.require('stimulus', id));
    return (await currentResults(context)).pairs.get(pair)?.items.find((item) => item.id === id)?.links ?? [];
  },
  'stimuli.export': async ({ out }, context) => saveTable(out, 'Stimuli', tableCells(await currentTable(context))),
  'stimuli.save': ({ id, fields }, { edit }) =>
    edit(id ? 'Edit a stimulus' : 'Add a stimulus', (writer) => saveStimulus(writer, id, fields)),
  'stimuli.link': ({ id, key, edit }, context) =>
    context.edit(`Align “${key.replace(/#\d+$/, '')}”`, (writer) => editLink(writer, id, key, edit)),
  'stimuli.remove': ({ ids }, { edit }) =>
    edit(`Remove ${count(ids.length, 'stimulus', 'stimuli')}`, (writer) => {
      for (const id of ids) writer.require('stimulus', id);
      removeRecords(writer, 'stimulus', ids);
    }),
  async 'stimuli.surprisal'({ model, version, filter, ids }, context) {
    if (context.project.readOnly) throw new UserError(context.project.readOnly);
    context.requireAnnotator();
    const chosen = new Set(ids);
    const rows = (await stimuliWhere(context, filter)).filter(({ id }) => !chosen.size || chosen.has(id));
    return scoreStimuli(context, model, version, rows);
  },

  'recordings.import'(request, context) {
    context.requireAnnotator();
    return context.job('comprehension', 'importRecordings', request);
  },
  async 'recordings.set'({ id, field, files: [file] = [] }, context) {
    context.requireAnnotator();
    const recording = file ? await context.job('comprehension', 'storeOneRecording', { file }) : null;
    await context.edit(`${file ? 'Add' : 'Remove'} a recording`, (writer) =>
      writer.update('stimulus', id, { [field]: recording }),
    );
  },
  async 'recordings.sound'({ id, field }, context) {
    const recording = context.store.require('stimulus', id)[field];
    if (!recording) throw new UserError(`This stimulus has no ${RECORDINGS[field].toLowerCase()}.`);
    return new Uint8Array((await import('./export-page.ts')).requireSound(context, recording));
  },
};
