// Reconstruction of one proto-language, by whichever method the known proto-forms allow.
import { obtain } from '../../collections.ts';
import type { Language } from '../../lexicon/records.ts';
import type { Comparison } from '../comparison.ts';
import { daughtersOf, mainProtoLanguage } from '../daughters.ts';
import type { Prediction } from '../prediction/predictor.ts';
import type { ComparedSet } from '../sets.ts';
import { joinLanguages } from '../trees/joining.ts';
import { CodedVocabulary, codedWords, distancesOf, type CodedWord } from '../trees/shared.ts';
import { midpointRooted, type Tree } from '../trees/tree.ts';
import weights from '../weights.json' with { type: 'json' };
import { once, type Work } from '../work.ts';
import { protoSites, type ProtoSite } from './changes.ts';
import { PatternReconstruction } from './from-patterns.ts';

/** With this many known proto-forms, predicting the rest from them does better than going by the patterns. */
export const ENOUGH_FORMS = 20;

export function treeOf(daughters: string[], words: readonly CodedWord[]): Tree {
  if (daughters.length < 2) return { leaf: 0, children: [], length: 0 };
  return midpointRooted(joinLanguages(distancesOf(new CodedVocabulary(daughters, words).shared()), 'nj'));
}

export interface Reconstruction {
  daughters: string[];
  /** The number of sets with a proto-form that a person gave or accepted. */
  known: number;
  byPatterns: PatternReconstruction;
  reconstruct: (set: ComparedSet) => Prediction | undefined;
  /** The columns from which sound changes are counted. Proposed sounds are among them only while few proto-forms are known. */
  sites: () => ProtoSite[];
}

const made = new WeakMap<Comparison, Map<string, () => Work<Reconstruction>>>();

export const reconstructionOf = (comparison: Comparison, proto: Language): Work<Reconstruction> =>
  obtain(
    obtain(made, comparison, () => new Map<string, () => Work<Reconstruction>>()),
    proto.id,
    () => once(() => prepare(comparison, proto)),
  )();

function* prepare(comparison: Comparison, proto: Language): Work<Reconstruction> {
  const { languages, borrowed } = comparison.lexicon;
  const { sets, patterns } = yield* comparison.analysed();
  const { known, predict } = yield* comparison.predictor(proto.id)();
  const daughters = daughtersOf(proto, languages);
  const tree = treeOf(
    daughters,
    codedWords(comparison.lexicon).filter(({ id }) => !borrowed.has(id)),
  );
  const byPatterns = new PatternReconstruction(
    patterns,
    { proto: proto.id, daughters, tree, takesNames: (mainProtoLanguage(languages) ?? proto).id === proto.id },
    weights.ancestors,
  );
  const isDaughter = new Set(daughters);
  // A word that no daughter has is no evidence that the proto-language had it.
  const hasDaughter = ({ witnesses }: ComparedSet) => witnesses.keys().some((language) => isDaughter.has(language));
  return {
    daughters,
    known,
    byPatterns,
    reconstruct: (set) =>
      known < ENOUGH_FORMS ? byPatterns.reconstruct(set) : hasDaughter(set) ? predict(set) : undefined,
    sites: () =>
      protoSites(patterns, sets, proto.id, (site) => {
        const pattern = patterns.of(site);
        const { basis, options = [] } = pattern ? byPatterns.ofPattern(pattern) : {};
        const isUsed = basis === 'named' ? options.length === 1 : known < ENOUGH_FORMS && options.length;
        return isUsed ? { sound: options[0]!.sound, isComputed: basis !== 'named' } : undefined;
      }),
  };
}
