// Ranks the words that defy their patterns by the chance that they are in the wrong set.
import { append, compare } from '../collections.ts';
import { probability, type Features, type Weights } from '../proposals/index.ts';
import { SetFits } from './fit.ts';
import type { Patterns } from './patterns/patterns.ts';
import type { SetRegularity, WordRegularity } from './regularity.ts';
import type { ComparedSet, Reflex } from './sets.ts';
import { isSound } from './sounds.ts';
import { each, type Work } from './work.ts';

export interface IrregularWord extends WordRegularity {
  set: ComparedSet;
  /** The chance that it is in the wrong set, if one word in fifty is. */
  doubt: number;
  /** A set of its concept that it fits better. */
  better: ComparedSet | undefined;
  features: Features;
}

export interface IrregularOptions {
  conceptOf: (word: string) => string;
  /** Whether a word needs no verdict, as a known loan does not. */
  isSettled: (reflex: Reflex) => boolean;
  weights: Weights;
}

/** A better fit by less than this, in log-odds, is not mentioned, and one by more than the second is no surer. */
const [CLEARLY, SURELY] = [2, 8];
const [FEW_WITNESSES, MANY_WITNESSES] = [4, 40];

/** A regular word may still be misplaced, if some of it was not compared or few words were there to compare. */
const isInQuestion = ({ score, compared, deviations, reflex }: WordRegularity, set: ComparedSet) =>
  (score ?? 0) < 1 ||
  (!deviations.length && (set.witnesses.size < FEW_WITNESSES || compared < reflex.cells.filter(isSound).length));

/** Every word with a deviation that nobody has explained, or that fits another set better, the most doubtful first. */
export function* findIrregular(
  patterns: Patterns,
  scored: readonly SetRegularity[],
  { conceptOf, isSettled, weights }: IrregularOptions,
): Work<IrregularWord[]> {
  const fits = new SetFits(
    patterns,
    scored.map(({ set }) => set),
  );
  const setsOf = new Map<string, ComparedSet[]>();
  for (const { set } of scored)
    for (const concept of new Set(set.reflexes.map(({ word }) => conceptOf(word))))
      if (concept) append(setsOf, concept, set);

  function weigh(word: WordRegularity, set: ComparedSet) {
    const { language, cells, word: id } = word.reflex;
    const sounds = cells.filter(isSound);
    const fit = fits.of(sounds, language, set);
    let [rival, gain] = [undefined as ComparedSet | undefined, 0];
    for (const other of setsOf.get(conceptOf(id)) ?? []) {
      const own = other === set ? 0 : fits.of(sounds, language, other) - fit;
      if (own > gain && !other.reflexes.some((reflex) => reflex.word === id))
        [rival, gain] = [other, Math.min(own, SURELY)];
    }
    return { word, fit, length: sounds.length, rival, gain };
  }

  const found = yield* each(scored, ({ set, words }) => {
    // The source of a loan is not irregular for having only the loan beside it.
    const unsettled = words.filter(({ reflex }) => !isSettled(reflex));
    const open = unsettled.filter(
      (word) => unsettled.length > 1 && word.reflex.word && !word.explanation && isInQuestion(word, set),
    );
    const weighed = open.map((word) => weigh(word, set));
    return weighed
      .filter(({ word, gain }) => gain > CLEARLY || (word.score ?? 1) < 1)
      .map(({ word, fit, length, rival, gain }): IrregularWord => {
        const features = {
          'has a deviation': Number(word.deviations.length > 0),
          'surprisal a sound': word.surprisal / (word.compared || 1),
          fit: Math.min(fit, SURELY),
          'fit (log)': Math.log(1 + fit),
          'length (log)': Math.log(length),
          'better fit elsewhere': gain,
          'the set has one language': Number(word.score === null),
          'languages in the set (log)': Math.log(Math.min(Math.max(2, set.witnesses.size), MANY_WITNESSES)),
        };
        return {
          ...word,
          set,
          features,
          doubt: probability(weights, features),
          better: gain > CLEARLY ? rival : undefined,
        };
      });
  });
  return found.flat().sort((a, b) => b.doubt - a.doubt || compare(a.reflex.word, b.reflex.word));
}
