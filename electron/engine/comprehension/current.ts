import { RELATION_TABLES } from '#core/lexicon/relations.ts';
import { derivedId } from '#db/ids.ts';
import type { Context } from '../runtime/context.ts';
import type { PairAnalysis } from './analyse-pair.ts';
import { analyse, backgroundOf, type Analysis } from './analysis.ts';

const BACKGROUND = ['language', 'resource', ...RELATION_TABLES] as const;

interface Remembered {
  background: ReturnType<typeof backgroundOf>;
  last?: { key: string; result: Promise<PairAnalysis> };
}

/** The open project's analysis. A language pair is worked out again only when something of its own has changed. */
export async function currentAnalysis({ project, store, job }: Context): Promise<Analysis> {
  const whole = project.remember<{ analysis?: Analysis }>('stimuli', ['document', ...BACKGROUND], () => ({}));
  return (whole.analysis ??= await analyse(store, (pair, input) => {
    const known = project.remember<Remembered>(`stimuli ${pair}`, BACKGROUND, () => ({
      background: backgroundOf(store, pair),
    }));
    const documents = [...input.stimuli, ...input.responses].map(({ id, body }) => id + body);
    const key = derivedId(JSON.stringify(input.settings), documents.join());
    const start = () =>
      (known.last = { key, result: job('comprehension', 'analysePair', { ...input, ...known.background }) }).result;
    // The call that started it may have been cancelled.
    return known.last?.key === key ? known.last.result.catch(start) : start();
  }));
}
