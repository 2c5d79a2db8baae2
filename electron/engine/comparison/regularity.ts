// Sets and words with their regularity.
import { range, unique } from '#core/collections.ts';
import { outcomeOf } from '#core/comparison/prediction/known.ts';
import type { Work } from '#core/comparison/work.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import type { SetView } from '#core/contract/comparison.ts';
import { COMPUTED_ETYMON } from '#core/lexicon/comparison-records.ts';
import { GAP } from '#core/phonology/segments.ts';
import { citeDeviation } from './cite.ts';
import type { Current } from './current.ts';
import { idOf } from './patterns.ts';

export function* setView({ comparison, lexicon, cite }: Current, id: string): Work<SetView | null> {
  const scored = (yield* comparison.scored()).get(id);
  if (!scored) return null;
  const { patterns } = yield* comparison.analysed();
  const { set, score, words } = scored;
  const patternAt = new Map(patterns.sites.of(set).map((site) => [site.column - 1, patterns.of(site)]));
  const ranks = new Map(lexicon.languages.map(({ id: own, proto }, i) => [own, proto ? -1 : i]));
  return {
    ...cite.set(id),
    regularity: score,
    patterns: range(set.width - 2).map((column) => (patternAt.get(column) ? idOf(patternAt.get(column)!) : '')),
    rows: words
      .toSorted((a, b) => ranks.get(a.reflex.language)! - ranks.get(b.reflex.language)!)
      .map(({ reflex, score: regularity, deviations }) => ({
        word: cite.reflex(set, reflex),
        morpheme: reflex.morpheme,
        cells: reflex.cells.slice(1, -1).map((sound) => outcomeOf(sound) || GAP),
        regularity,
        status: lexicon.borrowed.has(reflex.word)
          ? 'loan'
          : set.witnesses.get(reflex.language) === reflex
            ? ''
            : !reflex.word && cite.sets.get(id)!.tags.includes(COMPUTED_ETYMON)
              ? 'computed'
              : 'not counted',
        deviations: deviations.map((own) => ({ ...citeDeviation(own), column: own.column - 1 })),
      })),
  };
}

export function* regularities({ comparison, cite }: Current): Work<Output<'comparison.regularity'>> {
  return [...(yield* comparison.scored()).values()]
    .flatMap(({ set, score, words }) =>
      score === null
        ? []
        : {
            ...cite.set(set.id),
            regularity: score,
            words: words.map((word) => ({ ...cite.reflex(set, word.reflex), regularity: word.score })),
          },
    )
    .sort((a, b) => a.regularity - b.regularity);
}

const MOST_FORMS = 4;

export function* irregularWords(
  { comparison, cite }: Current,
  { language, limit }: Checked<'comparison.irregular'>,
): Work<Output<'comparison.irregular'>> {
  const all = (yield* comparison.irregular()).filter(({ reflex }) => reflex.language === (language || reflex.language));
  return {
    total: all.length,
    rows: all.slice(0, limit).map(({ reflex, set, score, doubt, deviations, better }) => ({
      word: cite.word(reflex.word),
      morpheme: reflex.morpheme,
      set: cite.set(set.id),
      regularity: score,
      doubt,
      deviations: deviations.filter(({ explanation }) => !explanation).map(citeDeviation),
      better: better
        ? {
            ...cite.set(better.id),
            forms: unique(cite.wordsOf(better.id).map(({ form }) => form)).slice(0, MOST_FORMS),
          }
        : null,
    })),
  };
}
