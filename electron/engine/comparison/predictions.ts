// Predicted words and proposed proto-forms.
import { tally } from '#core/collections.ts';
import { languageNumber } from '#core/comparison/patterns/sites.ts';
import type { Prediction } from '#core/comparison/prediction/predictor.ts';
import { formFinder } from '#core/comparison/prediction/shifted.ts';
import { ENOUGH_FORMS, reconstructionOf } from '#core/comparison/reconstruction/reconstruct.ts';
import type { ComparedSet } from '#core/comparison/sets.ts';
import { numberOf } from '#core/comparison/sounds.ts';
import { each, stage, type Work } from '#core/comparison/work.ts';
import type { Predicted, PredictionDetail, PredictionRow } from '#core/contract/comparison.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { COMPUTED_ETYMON } from '#core/lexicon/comparison-records.ts';
import type { Language } from '#core/lexicon/records.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { GAP } from '#core/phonology/segments.ts';
import { evenSample } from '#core/stats/sample.ts';
import type { Current } from './current.ts';
import { idOf } from './patterns.ts';

const MOST_COGNATES = 6;
const MOST_SHIFTED = 4;

/** The figure of a form from the patterns alone is no chance of its being right, so it is not called a confidence. */
export const predicted = ({ sounds, confidence, alternatives }: Prediction, byPatterns = false): Predicted => ({
  segments: sounds.join(' '),
  confidence: byPatterns ? null : confidence,
  support: byPatterns ? confidence : null,
  alternatives: alternatives.map((own) => ({
    segments: own.sounds.join(' '),
    confidence: byPatterns ? null : own.confidence,
  })),
});

export function languageIn({ lexicon }: Current, id: string): Language {
  const language = lexicon.languages.find((own) => own.id === id);
  if (!language) throw new UserError(`There is no such language in the project: ${id}.`);
  return language;
}

export function protoLanguageIn(current: Current, id: string): Language {
  const language = languageIn(current, id);
  if (!language.proto) throw new UserError(`${language.name} is not marked as a proto-language.`);
  return language;
}

function rowFor(
  { cite }: Current,
  set: ComparedSet,
  language: string,
  prediction: Predicted,
  witnesses = [...set.witnesses.values()],
): PredictionRow {
  const { etymon, tags } = cite.sets.get(set.id)!;
  return {
    ...prediction,
    set: cite.set(set.id),
    language,
    witnesses: witnesses.length,
    cognates: evenSample(witnesses, MOST_COGNATES).map((reflex) => cite.reflex(set, reflex)),
    present: [],
    shifted: [],
    unchecked: tags.includes(COMPUTED_ETYMON) ? etymon : '',
  };
}

const lacks = ({ reflexes }: ComparedSet, language: string) => reflexes.every((reflex) => reflex.language !== language);

export function* predictions(
  current: Current,
  { language, witnesses }: Checked<'comparison.predict'>,
): Work<PredictionRow[]> {
  const { comparison, lexicon, cite } = current;
  const orthography = new Orthography(languageIn(current, language));
  const { predict } = yield* stage(0, 0.5, comparison.predictor(language)());
  const own = [...lexicon.words.values()]
    .filter((word) => word.language === language)
    .map((word) => ({ ...word, sounds: orthography.rootSounds(word).map(comparison.aligned.usual) }));
  const [find, byConcept] = [formFinder(own), Map.groupBy(own, ({ concept }) => concept)];
  const [setOf, sizes] = [new Map<string, string>(), new Map<string, number>()];
  for (const { word, cognateSet, morpheme } of lexicon.members) {
    tally(sizes, cognateSet);
    if (!morpheme && !setOf.has(word)) setOf.set(word, cognateSet);
  }
  const gaps = (yield* comparison.sets()).filter((set) => set.witnesses.size >= witnesses && lacks(set, language));
  const rows = yield* stage(
    0.5,
    1,
    each(gaps, (set) => {
      const prediction = predict(set);
      if (!prediction) return [];
      const concepts = new Set(set.reflexes.flatMap(({ word }) => lexicon.words.get(word)?.concept || []));
      const shifted = find(prediction).filter(
        ({ word }) => !concepts.has(word.concept) && !lexicon.borrowed.has(word.id),
      );
      return {
        ...rowFor(current, set, language, predicted(prediction)),
        present: [...concepts].flatMap((concept) => byConcept.get(concept) ?? []).map(({ id }) => cite.word(id)),
        shifted: shifted.slice(0, MOST_SHIFTED).map(({ word: { id }, edits }) => ({
          ...cite.word(id),
          edits,
          set: setOf.get(id) ?? '',
          setSize: sizes.get(setOf.get(id) ?? '') ?? 0,
        })),
      };
    }),
  );
  return rows.flat();
}

export function* gapsOf({ comparison, lexicon }: Current, id: string): Work<Output<'comparison.gaps'>> {
  const sets = yield* comparison.sets();
  const set = sets.find((own) => own.id === id);
  const compared = new Set(sets.flatMap(({ witnesses }) => (witnesses.size > 1 ? [...witnesses.keys()] : [])));
  const missing = lexicon.languages.filter((language) => set && compared.has(language.id) && lacks(set, language.id));
  const found: Output<'comparison.gaps'> = [];
  for (const [i, { id: language }] of missing.entries()) {
    const prediction = (yield* stage(i / missing.length, i / missing.length, comparison.predictor(language)())).predict(
      set!,
    );
    if (prediction) found.push({ ...predicted(prediction), language });
    yield i / missing.length;
  }
  return found;
}

export function* protoForms(
  current: Current,
  { language, witnesses }: Checked<'comparison.reconstruct'>,
): Work<Output<'comparison.reconstruct'>> {
  const { comparison, cite } = current;
  const { daughters, known, reconstruct } = yield* stage(
    0,
    0.5,
    reconstructionOf(comparison, protoLanguageIn(current, language)),
  );
  const reflexesOf = (set: ComparedSet) => daughters.flatMap((id) => set.witnesses.get(id) ?? []);
  const isOpen = (set: ComparedSet) => {
    const { etymon, tags } = cite.sets.get(set.id)!;
    const hasWord = set.reflexes.some((reflex) => reflex.word && reflex.language === language);
    return !hasWord && (!etymon || tags.includes(COMPUTED_ETYMON)) && reflexesOf(set).length >= witnesses;
  };
  const byPatterns = known < ENOUGH_FORMS;
  const rows = yield* stage(
    0.5,
    1,
    each((yield* comparison.sets()).filter(isOpen), (set) => {
      const prediction = reconstruct(set);
      return prediction ? rowFor(current, set, language, predicted(prediction, byPatterns), reflexesOf(set)) : [];
    }),
  );
  return { rows: rows.flat(), known, byPatterns };
}

export function* predictionDetail(
  current: Current,
  { set: id, language, asProtoForm }: Checked<'comparison.prediction'>,
): Work<PredictionDetail | null> {
  const { comparison } = current;
  const { setOf, patterns } = yield* comparison.analysed();
  const set = setOf.get(id);
  const { known, predict } = yield* comparison.predictor(language)();
  const prediction =
    set &&
    (asProtoForm ? (yield* reconstructionOf(comparison, protoLanguageIn(current, language))).reconstruct : predict)(
      set,
    );
  if (!set || !prediction) return null;
  const number = languageNumber(language);
  return {
    ...predicted(prediction, asProtoForm && known < ENOUGH_FORMS),
    sites: prediction.sites.map(({ column, outcome, chance }) => {
      const site = patterns.sites.of(set).find((own) => own.column === column);
      const pattern = site && patterns.of(site);
      return {
        column: column - 1,
        outcome,
        chance,
        pattern: pattern
          ? {
              id: idOf(pattern),
              commonest: pattern.commonest,
              protoSound: pattern.protoSounds.join(' / '),
              sites: pattern.cluster.sites.size,
              attested: pattern.cluster.totals[number] ?? 0,
              agreeing: pattern.cluster.counts[number]?.get(numberOf(outcome.split(' ')[0] || GAP)) ?? 0,
            }
          : null,
      };
    }),
  };
}
