import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { sameData } from '#core/collections.ts';
import type { StudyRun } from '#core/intelligibility/run.ts';
import { identifyLanguage, requireLanguage } from '#core/text/languages.ts';
import { derivedId, documentId, resourceId } from '#db/ids.ts';
import { saveRun } from '#db/runs.ts';
import { ModelStore } from '#models/store/models.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { examplesOf, readyExamples } from './examples.ts';
import { HUMAN, humanStudies, storedHumanScores } from './human.ts';
import { INPUT, keepInputs, restoreInputs } from './inputs.ts';
import { listStudyRuns, planStudy, removeRun, requireRun, RUN } from './runs.ts';

/** The latest run, which a project that is open for reading cannot keep. */
let latest: StudyRun | undefined;

function runFor({ store, cache }: Context, id: string): StudyRun {
  const run = latest?.id === id ? latest : requireRun(store, id);
  restoreInputs(store, cache, run);
  return run;
}

function cellFor(context: Context, request: { run: string; speaker: string; listener: string }) {
  const plan = runFor(context, request.run);
  const languages = plan.languages.map(({ label, name }) => ({ ...identifyLanguage(label), label, name }));
  const labelOf = (text: string) =>
    (languages.find(({ label }) => label === text) ?? requireLanguage(languages, text)).label;
  return { plan, speaker: labelOf(request.speaker), listener: labelOf(request.listener) };
}

export const handlers: Handlers<'intelligibility'> = {
  async 'intelligibility.score'(options, context) {
    const { project, cache } = context;
    const encoder =
      options.meaning === 'contextual'
        ? await new ModelStore(context.home).require(options.model, !context.host.interactive)
        : undefined;
    const { plan, inputs } = planStudy(project, cache, options, encoder?.hash ?? '');
    for (const { hash, json } of inputs) if (!cache.has(INPUT, hash)) cache.write(INPUT, hash, json);
    const { computed, ...results } = await context.job('intelligibility', 'score', { plan, afresh: false });
    const id = derivedId(RUN, JSON.stringify(plan.options), ...results.scores.map(({ fingerprint }) => fingerprint));
    const run = (latest = { id, time: Date.now(), ...plan, ...results });
    await context.keep((store) => {
      keepInputs(store, inputs);
      saveRun(store, RUN, run);
    });
    return { ...run, computed };
  },
  async 'intelligibility.repeat'({ run: id }, context) {
    const run = runFor(context, id);
    const results = await context.job('intelligibility', 'score', { plan: run, afresh: true });
    return { ...run, ...results, same: sameData(run.scores, results.scores) };
  },
  'intelligibility.runs': (_, { project, cache, home }) => listStudyRuns(project, cache, home),
  async 'intelligibility.remove'({ run }, context) {
    context.requireAnnotator();
    await context.keep((store) => removeRun(store, run));
    if (latest?.id === run) latest = undefined;
  },
  async 'intelligibility.pairs'(request, context) {
    const cell = cellFor(context, request);
    const ready = async () => {
      await setImmediate();
      if (context.host.interactive) readyExamples(context.cache, cell.plan, [cell.speaker, cell.listener]);
    };
    return (await Promise.all([context.job('intelligibility', 'pairs', cell), ready()]))[0];
  },
  'intelligibility.verdicts': (_, { store }) =>
    store.where('pair', 'basis', ['']).map(({ a, b, relation, meaning }) => ({ a, b, relation, meaning })),
  'intelligibility.gaps': ({ limit, ...cell }, context) =>
    context.job('intelligibility', 'gaps', { ...cellFor(context, cell), limit }),
  'intelligibility.read': ({ text, ...cell }, context) =>
    context.job('intelligibility', 'read', { ...cellFor(context, cell), text }),
  'intelligibility.openText': ({ files }, { job }) => job('intelligibility', 'openText', files[0]!),
  async 'intelligibility.validate'({ run: id, files, human, column }, context) {
    const [{ humanColumn }, { validate }] = await Promise.all([
      import('#core/intelligibility/human.ts'),
      import('#core/intelligibility/validation.ts'),
    ]);
    const scores = files
      ? await context.job('intelligibility', 'humanScores', files[0]!)
      : storedHumanScores(context.store, human);
    const [run, place] = [runFor(context, id), humanColumn(scores, column)];
    return validate(run, await context.job('intelligibility', 'baselines', run), scores, place);
  },
  async 'human.import'({ files }, { job, edit }) {
    const scores = await job('intelligibility', 'humanScores', files[0]!);
    const name = path.basename(files[0]!);
    const id = documentId(HUMAN, name);
    await edit(`Import the human scores ${name}`, (writer) =>
      writer.affirm('document', id, { kind: HUMAN, name, body: JSON.stringify(scores) }),
    );
    return { id, name, columns: scores.columns, rows: scores.rows.length };
  },
  'human.list': (_, { store }) => humanStudies(store),
  'human.remove': ({ id }, { store, edit }) =>
    edit(`Remove ${store.require('document', id).name}`, (writer) => writer.remove('document', id)),
  async 'hunspell.import'({ files, language: given }, { store, job, edit, announce }) {
    const { tag, name } = store.get('language', given) ?? identifyLanguage(given);
    const { hash, size } = await job('intelligibility', 'hunspell', files);
    await edit(`Add a Hunspell dictionary for ${name}`, (writer) =>
      writer.affirm('resource', resourceId('hunspell', name), {
        kind: 'hunspell',
        name: `Hunspell dictionary for ${name}`,
        hash,
        size,
        languages: [{ tag, name }],
        files: files.map((file) => path.basename(file)),
      }),
    );
    announce('resource');
    return { words: size };
  },
  'pair.examples': (request, { store, cache }) => examplesOf(store, cache, request),
};
