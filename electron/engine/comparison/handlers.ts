import { obtain } from '#core/collections.ts';
import type { Work } from '#core/comparison/work.ts';
import { prepareToSave, saveRuns } from '../resources/saved-runs.ts';
import type { Context, Handlers } from '../runtime/context.ts';
import { changesFrom } from './changes.ts';
import { currentOf, sliced, type Current } from './current.ts';
import { lexiconOf } from './lexicon.ts';
import { recordedLoans } from './loans.ts';
import { patternDetail, patternTable } from './patterns.ts';
import { exportPicture } from './pictures.ts';
import { gapsOf, predictionDetail, predictions, protoForms } from './predictions.ts';
import { irregularWords, regularities, setView } from './regularity.ts';
import { prepare, treeToSave } from './runs.ts';
import { answerTable, writeElicitation } from './tables.ts';
import { sharedCognates } from './trees.ts';
import { acceptEtyma, explain, markProto, merge, name, reset, split } from './verdicts.ts';
import { chooseWords, groupEvidence, sharedWords } from './vocabulary.ts';

const [FINDING, PREDICTING] = ['Finding patterns', 'Predicting words'];

/** A handler that asks something of the project's present comparison. */
const asking =
  <Input extends { spelling: boolean }, T>(message: string, work: (current: Current, input: Input) => Work<T>) =>
  async (input: Input, context: Context) =>
    sliced(context, message, work(await currentOf(context, input.spelling), input));

const latest = new WeakMap<object, Map<string, { key: string; result: unknown }>>();

/** The latest answer to a slow question serves until the project changes, so that exporting what is shown takes no time. */
async function kept<T>(context: Context, question: string, options: object, ask: () => T | Promise<T>): Promise<T> {
  const [answers, key] = [
    obtain(latest, lexiconOf(context), () => new Map<string, { key: string; result: unknown }>()),
    JSON.stringify(options),
  ];
  if (answers.get(question)?.key !== key) answers.set(question, { key, result: await ask() });
  return answers.get(question)!.result as T;
}

export const handlers: Handlers<'comparison'> = {
  'comparison.wordless': (_, { store }) =>
    store.column<string>('SELECT id FROM language WHERE NOT EXISTS (SELECT 1 FROM word WHERE language = language.id)'),
  'comparison.patterns': asking(FINDING, patternTable),
  'comparison.pattern': asking(FINDING, (current, { id }) => patternDetail(current, id)),
  'comparison.name': name,
  'comparison.merge': merge,
  'comparison.split': split,
  'comparison.reset': reset,
  'comparison.explain': explain,
  'comparison.set': asking(FINDING, (current, { id }) => setView(current, id)),
  'comparison.regularity': asking(FINDING, regularities),
  'comparison.irregular': asking(FINDING, irregularWords),

  'comparison.predict': asking(PREDICTING, predictions),
  'comparison.prediction': asking(PREDICTING, predictionDetail),
  'comparison.gaps': asking(PREDICTING, (current, { set }) => gapsOf(current, set)),
  async 'comparison.predictTable'({ spelling, files }, context) {
    const [{ loadTable }, { plainSource }] = await Promise.all([
      import('../resources/table-files.ts'),
      import('../resources/input-files.ts'),
    ]);
    const { grid } = await loadTable(plainSource(files[0]!));
    return sliced(context, PREDICTING, answerTable(await currentOf(context, spelling), grid));
  },
  async 'comparison.elicit'({ out, ...input }, context) {
    const current = await currentOf(context, input.spelling);
    return writeElicitation(current, await sliced(context, PREDICTING, predictions(current, input)), out);
  },
  'comparison.proto': markProto,
  'comparison.reconstruct': asking('Reconstructing', protoForms),
  'comparison.acceptEtyma': acceptEtyma,
  'comparison.changes': async ({ spelling, language, daughter }, context) =>
    (
      await sliced(
        context,
        'Finding sound changes',
        changesFrom(await currentOf(context, spelling), language, [daughter]),
      )
    ).get(daughter)!,

  'comparison.loans': (_, context) => recordedLoans(context.store, lexiconOf(context)),

  'comparison.shared': (options, context) => sharedCognates(chooseWords(lexiconOf(context), options, 2)),
  'comparison.sharedWords': (input, context) => sharedWords(lexiconOf(context), input),
  async 'comparison.tree'({ save, ...options }, context) {
    if (save) prepareToSave(context);
    const lexicon = lexiconOf(context);
    const tree = await kept(context, 'tree', options, () => context.job('comparison', 'tree', options));
    if (save) await saveRuns(context, [treeToSave(context, lexicon, tree)]);
    return tree;
  },
  'comparison.network': (options, context) =>
    kept(context, 'network', options, () => context.job('comparison', 'network', options)),
  async 'comparison.group'({ group, ...options }, context) {
    const lexicon = lexiconOf(context);
    return groupEvidence(lexicon, await kept(context, 'words', options, () => chooseWords(lexicon, options)), group);
  },
  'comparison.export': exportPicture,
  'comparison.prepare': prepare,
};
