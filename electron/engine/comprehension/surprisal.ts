// The stimuli's surprisal under language models. Each model's scores of one version of the text are a run.
import { sameData, unique } from '#core/collections.ts';
import {
  isTranslation,
  surprisalColumn,
  unknownColumn,
  VERSIONS,
  type Version,
} from '#core/comprehension/stimuli/columns.ts';
import { pairName } from '#core/comprehension/stimuli/stimulus.ts';
import {
  passageOf,
  SURPRISAL_RUN,
  type Passage,
  type PassageScore,
  type SurprisalScores,
} from '#core/comprehension/stimuli/surprisal.ts';
import type { StimulusRow } from '#core/comprehension/stimuli/table.ts';
import type { OutdatedSurprisal } from '#core/contract/comprehension.ts';
import type { Output } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { writeMethod, type Run, type RunInput } from '#core/runs/index.ts';
import type { Datum } from '#core/stats/design.ts';
import { count } from '#core/text/normalise.ts';
import { derivedId } from '#db/ids.ts';
import type { Store } from '#db/store.ts';
import { installedModel, isReplaced, letterMapOf } from '../language-models/index.ts';
import { makeRun, savedRuns, saveRun, type Analysis } from '../resources/saved-runs.ts';
import type { Context } from '../runtime/context.ts';
import { stimuliOf, type Workspace } from './records.ts';

type SurprisalRun = Run<SurprisalScores>;

const MODEL = 'language model';
const LETTERS = 'letter map';

const passageKey = ({ text, before, target }: Passage): string => derivedId(text, before, target);
const columnOf = ({ options }: SurprisalRun, total = false) => surprisalColumn(options.text, options.model, total);
const modelOf = (run: SurprisalRun) => run.used.find(({ kind }) => kind === MODEL);

const lettersInput = (store: Store, pair: string): RunInput => ({
  kind: LETTERS,
  name: pair,
  hash: derivedId(JSON.stringify(letterMapOf(store, pair))),
});

/** What the project gave the model to read. */
function textInputs(store: Store, ids: readonly string[], text: Version): RunInput[] {
  const all = stimuliOf(store);
  const stimuli = ids.flatMap((id) => all.get(id) ?? []);
  const read = stimuli.map(({ sentence, target, translation, literal, literalTarget, correct }) =>
    isTranslation(text) ? [sentence, target, translation, literal, literalTarget, correct] : [sentence, target],
  );
  const pairs = text === 'reader' ? unique(stimuli.map(pairName)) : [];
  return [
    { kind: 'scored stimuli', name: '', hash: derivedId(JSON.stringify(read)) },
    ...pairs.map((pair) => lettersInput(store, pair)),
  ];
}

const hasOtherModel = (workspace: Workspace, run: SurprisalRun) =>
  isReplaced(workspace, { name: run.options.installed, hash: modelOf(run)?.hash, time: run.time });

export const surprisalAnalysis: Analysis<SurprisalScores> = {
  ...SURPRISAL_RUN,
  usedNow(run, context) {
    const model = modelOf(run);
    if (!model) return [];
    const now = hasOtherModel(context, run) ? { ...model, hash: 'replaced' } : model;
    return [now, ...textInputs(context.store, run.stimuli, run.options.text)];
  },
};

/** Why a run's values would be wrong now, or ''. A model that is merely not on this computer leaves them right. */
function whyWrong(workspace: Workspace, run: SurprisalRun): string {
  if (hasOtherModel(workspace, run)) return `The language model “${run.options.model}” has been replaced`;
  const changed = run.used.find(
    ({ kind, name, hash }) => kind === LETTERS && lettersInput(workspace.store, name).hash !== hash,
  );
  return changed ? `The letter map for ${changed.name} has changed` : '';
}

/** For each column of surprisal, the run that it comes from: the latest whose values are right, if any is. */
export function surprisalRuns(workspace: Workspace): { run: SurprisalRun; wrong: string }[] {
  const byColumn = Map.groupBy(savedRuns(workspace.store, SURPRISAL_RUN), (run) => columnOf(run));
  const chosen = [...byColumn.values()].map((runs) => {
    const checked = runs.map((run) => ({ run, wrong: whyWrong(workspace, run) }));
    return checked.find(({ wrong }) => !wrong) ?? checked[0]!;
  });
  return chosen.reverse();
}

/** The columns of surprisal and of unknown words. Those whose model has been replaced are empty. */
export function surprisalColumns(workspace: Workspace, rows: readonly StimulusRow[]) {
  const columns: [string, Datum[]][] = [];
  const outdated: OutdatedSurprisal[] = [];
  for (const { run, wrong } of surprisalRuns(workspace)) {
    const { installed, text } = run.options;
    const found = rows.map((row) => (wrong ? undefined : run.scores[passageKey(passageOf(row, text))]));
    const values = (field: keyof PassageScore) => found.map((score) => score?.[field] ?? null);
    columns.push([columnOf(run), values('target')], [columnOf(run, true), values('total')]);
    if (values('totalUnknown').some(Boolean))
      columns.push(
        [unknownColumn(columnOf(run)), values('unknown')],
        [unknownColumn(columnOf(run, true)), values('totalUnknown')],
      );
    const scored = new Set(run.stimuli);
    const edited = rows.filter((row, i) => scored.has(row.id) && !found[i] && passageOf(row, text).text).length;
    const column = `“${columnOf(run)}”`;
    const reason = [
      wrong && `${wrong} since it scored the stimuli, so ${column} has no values until they are scored again.`,
      edited &&
        `${column} has no value for ${count(edited, 'stimulus that was', 'stimuli that were')} edited after the scoring.`,
      !run.version &&
        `${column} comes from Kinword ${run.program}, which did not count unknown words. Score again to see them.`,
    ].find(Boolean);
    if (reason)
      outdated.push({ model: installedModel(workspace.home, installed), version: text, ids: run.stimuli, reason });
  }
  return { columns, outdated };
}

function unknownNotes(scores: PassageScore[], model: string): string[] {
  const targets = scores.filter(({ unknown }) => unknown).length;
  const sentences = scores.filter(({ totalUnknown }) => totalUnknown).length;
  if (!sentences) return [];
  const treatment = scores.some(({ total }) => total === null)
    ? 'It has no token for unknown words, so those values are missing.'
    : 'Such words are scored as its token <unk>.';
  return [
    `The model ${model} does not know a word of ${count(targets, 'target')} and of ${count(sentences, 'sentence')}. ${treatment}`,
  ];
}

/** Scores one version of some stimuli. Other stimuli keep the scores that the same model gave them before. */
export async function scoreStimuli(
  context: Context,
  name: string,
  text: Version,
  rows: StimulusRow[],
): Promise<Output<'stimuli.surprisal'>> {
  const { store } = context;
  const readable = rows.filter((row) => passageOf(row, text).text);
  if (!readable.length)
    throw new UserError(`None of these stimuli has ${isTranslation(text) ? `a ${text} translation` : 'a sentence'}.`);
  const groups = [...Map.groupBy(readable, ({ stimulus }) => pairName(stimulus))].map(([pair, own]) => ({
    passages: own.map((row) => passageOf(row, text)),
    letters: text === 'reader' ? (letterMapOf(store, pair) ?? []) : [],
  }));
  const { identity, scores } = await context.job('comprehension', 'surprisal', { model: name, groups });
  const { label: model, installed, hash, description, licence } = identity;
  const options = { model, installed, text };
  const earlier = savedRuns(store, SURPRISAL_RUN).filter(
    (run) => run.options.model === model && run.options.text === text,
  );
  const kept = earlier.find(
    (run) => modelOf(run)?.hash === hash && sameData(run.options, options) && !whyWrong(context, run),
  );
  const stimuli = unique([...(kept?.stimuli ?? []), ...readable.map(({ id }) => id)]).sort();
  const keys = groups.flatMap(({ passages }) => passages.map(passageKey));
  const all = { ...kept?.scores, ...Object.fromEntries(keys.map((key, i) => [key, scores[i]!])) };
  const notes = unknownNotes(scores, model);
  const method = writeMethod(() => [
    `Surprisal, −ln p(word | the words before it), was computed for ${VERSIONS[text]} under the language model “${model}” (${description}), and summed over the parts of a word; the target was scored without the punctuation after it.`,
    ...notes,
  ]);
  const used = [
    { kind: MODEL, name: model, hash, about: `licence: ${licence || 'not recorded'}` },
    ...textInputs(store, stimuli, text),
  ];
  const title = `Surprisal of ${VERSIONS[text]} under ${model}`;
  const run = makeRun(SURPRISAL_RUN, { title, used, method }, { options, stimuli, scores: all });
  // A change of alignment moves the target without changing what was read, so the scores are part of the ID.
  await saveRun(
    context,
    { ...run, id: derivedId(run.id, ...Object.keys(all).sort()) },
    { replaces: earlier.map(({ id }) => id) },
  );
  const unknown = scores.filter((score) => score.unknown).length;
  return { scored: scores.length, columns: [columnOf(run), columnOf(run, true)], unknown, notes };
}
