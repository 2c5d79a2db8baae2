import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { sameData } from '#core/collections.ts';
import { methodOf, titleOf } from '#core/intelligibility/method.ts';
import { otherIndex, type ScoreOptions } from '#core/intelligibility/options.ts';
import { INTELLIGIBILITY_RUN, type IntelligibilityRun, type ScorePlan } from '#core/intelligibility/run.ts';
import { encoderInput, type RunInput } from '#core/runs/index.ts';
import { identifyLanguage, requireLanguage } from '#core/text/languages.ts';
import { documentId, resourceId } from '#db/ids.ts';
import { requireRequestedDevice } from '#models/devices/availability.ts';
import { withPrecision } from '#models/devices/precision.ts';
import { ModelStore } from '#models/store/models.ts';
import { makeRun, prepareToSave, requireRun, saveRuns, writeRuns, type Saving } from '../resources/saved-runs.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { examplesOf, readyExamples } from './examples.ts';
import { HUMAN, humanTables, namedHumanScores, storedHumanScores, type NamedScores } from './human.ts';
import { cacheInputs, restoreInputs } from './inputs.ts';
import { intelligibilityRuns, planScores, usedBy } from './runs.ts';

/** Recent runs, for those that are not saved: the other index, and any run of a project that is open for reading. */
const recent = new LRUCache<string, IntelligibilityRun>({ max: 16 });

function runFor({ store, cache }: Context, id: string): IntelligibilityRun {
  const run = (!store.has('run', id) && recent.get(id)) || requireRun(store, INTELLIGIBILITY_RUN, id);
  restoreInputs(store, cache, run);
  return run;
}

async function compute(context: Context, plan: ScorePlan, used: RunInput[]) {
  const { computed, ...results } = await context.job('intelligibility', 'score', { plan, afresh: false });
  const figures = { ...plan, ...results };
  const run = makeRun(
    INTELLIGIBILITY_RUN,
    { title: titleOf(figures, used), method: methodOf(figures, used), used },
    figures,
  );
  recent.set(run.id, run);
  return { run, computed };
}

async function encoderFor({ home, host }: Context, name: string): Promise<RunInput> {
  requireRequestedDevice({ home, avoid: [] });
  return encoderInput(withPrecision(await new ModelStore(home).require(name, !host.interactive)));
}

const validations = () => import('./validations.ts');

async function validateAll(context: Context, runs: IntelligibilityRun[], tables: NamedScores[]): Promise<Saving[]> {
  const found: Saving[] = [];
  if (tables.length && !context.project.readOnly)
    for (const run of runs) found.push(...(await (await validations()).validationsOf(context, run, tables)));
  return found;
}

async function scoreAll(context: Context, all: ScoreOptions[]) {
  prepareToSave(context);
  const made = [];
  for (const options of all) {
    const encoder = options.meaning === 'contextual' ? await encoderFor(context, options.model) : undefined;
    const { plan, used, inputs } = planScores(context, options, encoder);
    cacheInputs(context.cache, inputs);
    made.push({ ...(await compute(context, plan, used)), snapshots: inputs });
  }
  const runs = made.map(({ run }) => run);
  await saveRuns(context, [...made, ...(await validateAll(context, runs, namedHumanScores(context.store)))]);
  return made.map(({ run, computed }) => ({ ...run, computed }));
}

function cellFor(context: Context, request: { run: string; speaker: string; listener: string }) {
  const plan = runFor(context, request.run);
  const languages = plan.languages.map(({ label, name }) => ({ ...identifyLanguage(label), label, name }));
  const labelOf = (text: string) =>
    (languages.find(({ label }) => label === text) ?? requireLanguage(languages, text)).label;
  return { plan, speaker: labelOf(request.speaker), listener: labelOf(request.listener) };
}

export const handlers: Handlers<'intelligibility'> = {
  'intelligibility.score': async (options, context) => (await scoreAll(context, [options]))[0]!,
  'intelligibility.scoreAll': ({ runs }, context) => scoreAll(context, runs),
  async 'intelligibility.otherIndex'({ run: id }, context) {
    const { options: own, corpus, meaningHash, inputs, used } = runFor(context, id);
    const options = otherIndex(own);
    return (await compute(context, { options, corpus, meaningHash, inputs }, usedBy(options, used))).run;
  },
  async 'intelligibility.repeat'({ run: id }, context) {
    const run = runFor(context, id);
    const results = await context.job('intelligibility', 'score', { plan: run, afresh: true });
    const [before, after] = [run, results].map(({ scores }) =>
      scores.map(({ score, low, high, coverage }) => [score, low, high, coverage]),
    );
    return { ...run, ...results, same: sameData(before, after) };
  },
  'intelligibility.runs': (_, context) => intelligibilityRuns(context),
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
    const place = humanColumn(scores, column);
    const table = files ? undefined : { name: context.store.require('document', human).name, scores };
    const saved = table && (await validations()).savedValidation(context.store, id, table);
    if (saved) return saved.columns[place]!;
    const run = runFor(context, id);
    return validate(run, await context.job('intelligibility', 'baselines', run), scores, place);
  },
  async 'human.import'({ files }, context) {
    prepareToSave(context);
    const scores = await context.job('intelligibility', 'humanScores', files[0]!);
    const name = path.basename(files[0]!);
    const id = documentId(HUMAN, name);
    const current = intelligibilityRuns(context).filter(({ stale }) => !stale);
    const checked = await validateAll(context, current, [{ name, scores }]);
    await context.edit(`Import the human scores ${name}`, (writer) => {
      writer.affirm('document', id, { kind: HUMAN, name, body: JSON.stringify(scores) });
      writeRuns(writer, checked);
    });
    return { id, name, columns: scores.columns, rows: scores.rows.length };
  },
  'human.list': (_, { store }) => humanTables(store),
  async 'human.remove'({ id }, { store, edit }) {
    const { name } = store.require('document', id);
    const runs = (await validations()).validationsAgainst(store, name);
    await edit(`Remove ${name}`, (writer) => {
      writer.remove('document', id);
      for (const run of runs) writer.remove('run', run);
    });
  },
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
