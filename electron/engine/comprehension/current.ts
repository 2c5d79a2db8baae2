import { LEXICON_TOPICS, STUDY_TOPICS } from '#core/comprehension/topics.ts';
import { derivedId } from '#db/ids.ts';
import type { Context } from '../runtime/context.ts';
import type { PairAnalysis } from './analyse-pair.ts';
import { analyse, corpusFor, lexiconFor, type StudyResults } from './analysis.ts';
import { pairsIn } from './records.ts';

interface Remembered extends ReturnType<typeof lexiconFor> {
  last?: { key: string; result: Promise<PairAnalysis> };
}

export const currentLexicon = ({ project, store }: Context, pair: string): Remembered =>
  project.remember<Remembered>(`stimuli ${pair}`, LEXICON_TOPICS, () => lexiconFor(store, pair));

/** The open project's results. A language pair is worked out again only when something of its own has changed. */
export async function currentResults(context: Context): Promise<StudyResults> {
  const { project, store, job } = context;
  const pairs = project.remember('stimulus pairs', ['stimulus'], () => pairsIn(store));
  // A corpus can come back to the computer without any change to the project.
  const corpora = pairs.map((pair) => corpusFor(context, pair).corpus?.hash).join();
  const whole = project.remember<{ results?: StudyResults }>(
    `stimuli with ${corpora}`,
    [...STUDY_TOPICS, ...LEXICON_TOPICS],
    () => ({}),
  );
  return (whole.results ??= await analyse(store, (pair, records) => {
    const known = currentLexicon(context, pair);
    const input = { ...records, corpus: corpusFor(context, pair).corpus };
    const key = derivedId(JSON.stringify(input));
    const start = () => {
      const result = job('comprehension', 'analysePair', {
        ...input,
        varieties: known.varieties,
        lexicon: known.lexicon,
      });
      known.last = { key, result };
      return result;
    };
    // The call that started it may have been cancelled.
    return known.last?.key === key ? known.last.result.catch(start) : start();
  }));
}

export const currentTable = async (context: Context) => (await currentResults(context)).table(context);
