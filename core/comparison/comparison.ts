// One state of a project under the comparative method. Each step is worked out when it is first asked for.
import { byId, memoise } from '../collections.ts';
import { GAP } from '../phonology/segments.ts';
import { mainProtoLanguage } from './daughters.ts';
import { findIrregular, type IrregularWord } from './irregular.ts';
import type { AlignedSets, ComparedLexicon } from './lexicon.ts';
import { clusterSets, findPatterns, type Clustered, type Patterns } from './patterns/patterns.ts';
import { languageNumber } from './patterns/sites.ts';
import { outcomeOf } from './prediction/known.ts';
import { Predictor, type Prediction, type Ruling } from './prediction/predictor.ts';
import { regularityOf, type SetRegularity } from './regularity.ts';
import type { ComparedSet, Reflex } from './sets.ts';
import weights from './weights.json' with { type: 'json' };
import { each, once, stage, type Work } from './work.ts';

export interface Analysed {
  sets: ComparedSet[];
  setOf: Map<string, ComparedSet>;
  patterns: Patterns;
}

export interface LanguagePredictor {
  /** The number of sets that it learned from. */
  known: number;
  predict: (set: ComparedSet) => Prediction | undefined;
}

/** A pattern that a person merged or split has half the say in a prediction, once it has well over this many examples. */
const FEW_EXAMPLES = 2;

export class Comparison {
  readonly lexicon: ComparedLexicon;
  readonly aligned: AlignedSets;
  #clustered: { sets: ComparedSet[]; result: Clustered } | undefined;

  /** The clusters of an `earlier` state serve again if no set has changed. */
  constructor(lexicon: ComparedLexicon, aligned: AlignedSets, earlier?: Comparison) {
    [this.lexicon, this.aligned, this.#clustered] = [lexicon, aligned, earlier && earlier.#clustered];
  }

  readonly sets = once(() => this.aligned.of(this.lexicon));

  readonly analysed = once(
    function* (this: Comparison): Work<Analysed> {
      const sets = yield* stage(0, 0.5, this.sets());
      const before = this.#clustered;
      const isSame = before?.sets.length === sets.length && before.sets.every((set, i) => set === sets[i]);
      const result = isSame ? before.result : yield* stage(0.5, 0.95, clusterSets(sets));
      this.#clustered = { sets, result };
      return {
        sets,
        setOf: byId(sets),
        patterns: yield* stage(0.95, 1, findPatterns(result, this.lexicon.judgements)),
      };
    }.bind(this),
  );

  /** The regularity of each set, by its ID. */
  readonly scored = once(
    function* (this: Comparison): Work<Map<string, SetRegularity>> {
      const { sets, patterns } = yield* stage(0, 0.9, this.analysed());
      const explanations = Map.groupBy(this.lexicon.exceptions, ({ word }) => word);
      const scored = yield* stage(
        0.9,
        1,
        each(sets, (set) => regularityOf(patterns, set, explanations)),
      );
      return new Map(scored.map((own) => [own.set.id, own]));
    }.bind(this),
  );

  readonly irregular = once(
    function* (this: Comparison): Work<IrregularWord[]> {
      const scored = yield* stage(0, 0.8, this.scored());
      const { patterns } = yield* this.analysed();
      const { words, borrowed } = this.lexicon;
      return yield* stage(
        0.8,
        1,
        findIrregular(patterns, [...scored.values()], {
          conceptOf: (word) => words.get(word)?.concept ?? '',
          isSettled: ({ word }) => borrowed.has(word),
          weights: weights.irregular,
        }),
      );
    }.bind(this),
  );

  /** Predicts a language's words. Explained exceptions teach it nothing, and the patterns that people have judged have a say. */
  readonly predictor = memoise((language: string) =>
    once(
      function* (this: Comparison): Work<LanguagePredictor> {
        const { judgements, exceptions, languages } = this.lexicon;
        const sets = yield* this.sets();
        const explained = new Map<Reflex, number[]>();
        for (const { words } of exceptions.length ? (yield* this.scored()).values() : [])
          for (const { reflex, deviations } of words)
            if (reflex.language === language)
              explained.set(
                reflex,
                deviations.flatMap(({ column, explanation }) => (explanation ? column : [])),
              );
        const predictor = new Predictor(
          sets,
          language,
          (reflex, column) => explained.get(reflex)?.includes(column) ?? false,
        );
        const patterns = judgements.length ? (yield* this.analysed()).patterns : undefined;
        const takesNames = mainProtoLanguage(languages)?.id === language;
        return {
          known: predictor.known.sets.length,
          predict: (set) =>
            predictor.predict(set, weights.prediction, patterns && rulingsIn(patterns, set, language, takesNames)),
        };
      }.bind(this),
    ),
  );
}

function rulingsIn(patterns: Patterns, set: ComparedSet, language: string, takesNames: boolean): Ruling {
  return (column) => {
    const site = patterns.sites.of(set).find((own) => own.column === column);
    const pattern = site && patterns.of(site);
    if (!site || !pattern) return undefined;
    const [name] = pattern.protoSounds;
    if (takesNames && name) return { outcome: name === GAP ? '' : name, weight: 1 };
    const expected = patterns.expected(site, languageNumber(language));
    if (expected === undefined || !pattern.records.some(({ splitFrom, mergedInto }) => splitFrom || mergedInto))
      return undefined;
    const examples = pattern.cluster.totals[languageNumber(language)]!;
    return { outcome: outcomeOf(expected), weight: examples / (examples + FEW_EXAMPLES) / 2 };
  };
}
