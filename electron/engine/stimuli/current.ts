import { RELATION_TABLES } from '#core/lexicon/relations.ts';
import { derivedId } from '#db/ids.ts';
import type { Context } from '../context.ts';
import type { PairAnalysis } from './analyse-pair.ts';
import { analyse, lexiconOf, type Analysis } from './analysis.ts';

interface Remembered extends ReturnType<typeof lexiconOf> {
  last?: { key: string; result: Promise<PairAnalysis> };
}

/** The open project's analysis. A language pair is worked out again only when something of its own has changed. */
export const currentAnalysis = (context: Context): Promise<Analysis> =>
  analyse(context.store, (pair, input) => {
    const known = context.project.remember<Remembered>(`stimuli ${pair}`, ['language', ...RELATION_TABLES], () =>
      lexiconOf(context.store, pair),
    );
    const key = derivedId(
      JSON.stringify(input.settings),
      [...input.stimuli, ...input.responses].map(({ id, body }) => id + body).join(),
    );
    const start = () => {
      known.last = {
        key,
        result: context.job('stimuli', 'analysePair', { ...input, sides: known.sides, lexicon: known.lexicon }),
      };
      return known.last.result;
    };
    // The call that started it may have been cancelled.
    return known.last?.key === key ? known.last.result.catch(start) : start();
  });
