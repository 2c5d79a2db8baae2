// Loans within a family: words that break their own language's sound laws just where they follow another's.
import { append, memoise, obtain, tally } from '../../collections.ts';
import { logit, sum } from '../../stats/basic.ts';
import { placeOfHighest } from '../choice.ts';
import type { Patterns } from '../patterns/patterns.ts';
import { LACKING, languageNumber, type Site } from '../patterns/sites.ts';
import type { SetRegularity } from '../regularity.ts';
import type { ComparedSet, Reflex } from '../sets.ts';
import { CLASS_OF, isSound, NO_SOUND, TYPE_OF } from '../sounds.ts';
import { each, type Work } from '../work.ts';
import { priorOf } from './prior.ts';

export interface InternalLoan {
  word: string;
  source: string;
  confidence: number;
  features: Record<string, number>;
}

/** The chance that a loan has its source's sound; another for one that its language lacks; and another otherwise. */
const COPYING = { same: 0.9, foreign: 0.4, similar: 0.05, other: 0.01 };
/** A sound with a smaller share of a language's sounds is foreign to it. */
const RARE = 0.002;
/** The expected share of a language's words that are from any of its relatives. */
const BORROWED = 0.02;
/** Sporadic changes are never rarer than this, however regular a pattern is. */
const SPORADIC = 0.01;
/** A reflex needs this many examples before its absence tells of a loan. */
const LAW = 6;
/** Any other sound of the source raises the odds by no more than this. */
const UNTOLD = 2;
/** A second reflex, dialect mixture or a slip in transcription would look the same, so no such loan is surer than this. */
const SUREST = 0.8;

export function* loansWithinFamily(
  patterns: Patterns,
  scored: readonly SetRegularity[],
  mayGive: (donor: string, borrower: string) => boolean,
): Work<InternalLoan[]> {
  const counts = new Map<string, Map<number, number>>();
  for (const { language, cells } of scored.flatMap(({ set }) => [...set.witnesses.values()]))
    for (const sound of cells.filter(isSound))
      tally(
        obtain(counts, language, () => new Map<number, number>()),
        sound,
      );
  const totalOf = memoise((language: string) => sum(counts.get(language)!.values()));
  const isForeign = (language: string, sound: number) =>
    isSound(sound) && (counts.get(language)!.get(sound) ?? 0) < RARE * totalOf(language);

  const isLaw = (site: Site, language: number, sound: number) =>
    (patterns.of(site)!.cluster.counts[language]!.get(sound) ?? 0) >= LAW;

  /** The log-odds that a word was copied from another and not inherited, and the number of its deviations that this explains. */
  function copying(set: ComparedSet, word: Reflex, source: Reflex) {
    const [own, other] = [patterns.sites.cellsOf(set, word), patterns.sites.cellsOf(set, source)];
    const [language, donor] = [languageNumber(word.language), languageNumber(source.language)];
    let [odds, explained] = [0, 0];
    for (const site of patterns.sites.of(set)) {
      const [sound, model, expected] = [own[site.column]!, other[site.column]!, patterns.expected(site, language)];
      if (!isSound(sound) && !isSound(model) && (sound === LACKING || expected === NO_SOUND)) continue;
      if (sound === LACKING || model === LACKING) odds += Math.log(COPYING.foreign);
      if (sound === LACKING || model === LACKING || expected === undefined) continue;
      const isTelling = sound !== expected && sound === model && patterns.expected(site, donor) === model;
      // Two words that deviate alike are no sign that one is from the other.
      if (sound !== expected && sound === model && !isTelling) continue;
      const kind =
        sound === model
          ? 'same'
          : isForeign(word.language, model)
            ? 'foreign'
            : CLASS_OF[sound] === CLASS_OF[model]
              ? 'similar'
              : 'other';
      const counted = patterns.of(site)!.cluster.chance(language, sound, 1);
      // A layer of loans makes its own reflex look common, so a telling consonant is not judged by its count.
      const inherited = SPORADIC + (isTelling && TYPE_OF[sound] === 'consonant' ? 0 : counted);
      const ratio = COPYING[kind] / (sound === expected ? Math.max(0.5, inherited) : inherited);
      const isTold = isTelling && CLASS_OF[sound] !== CLASS_OF[expected] && isLaw(site, language, expected);
      // A sound that differs from the source's speaks against a loan, however irregular it is.
      odds += Math.log(isTold ? ratio : Math.min(ratio, kind === 'same' ? UNTOLD : COPYING[kind]));
      if (isTold) explained++;
    }
    // A sound of the expected class may be only another way of writing it.
    return { source, explained, odds: explained ? odds : Math.min(0, odds) };
  }

  const suspects = scored.flatMap(({ set, words }) =>
    words
      .filter(
        ({ reflex, deviations }) =>
          reflex.word &&
          set.witnesses.get(reflex.language) === reflex &&
          deviations.some(({ explanation }) => !explanation),
      )
      .map(({ reflex }) => ({ set, reflex })),
  );
  const weighed = yield* each(suspects, ({ set, reflex }) => ({
    reflex,
    sources: [...set.witnesses.values()]
      .filter(({ word, language }) => word && language !== reflex.language && mayGive(language, reflex.language))
      .map((source) => copying(set, reflex, source))
      .filter(({ explained }) => explained),
  }));

  const keyOf = (word: Reflex, source: Reflex) => `${word.language} ${source.language}`;
  const words = new Map<string, number>();
  for (const { set } of scored)
    for (const language of set.witnesses.size > 1 ? set.witnesses.keys() : []) tally(words, language);
  const byPair = new Map<string, number[]>();
  for (const { reflex, sources } of weighed)
    for (const { source, odds } of sources) append(byPair, keyOf(reflex, source), odds);
  const priors = new Map<string, number>();
  // The language's other words, which this donor explains no better, count against it.
  const priorFor = (word: Reflex, source: Reflex) =>
    obtain(priors, keyOf(word, source), () => {
      const odds = byPair.get(keyOf(word, source))!;
      return logit(
        priorOf(
          [...odds, ...new Array<number>(words.get(word.language)! - odds.length).fill(-2)],
          BORROWED / Math.max(1, words.size - 1),
        ),
      );
    });

  return weighed.flatMap(({ reflex, sources }) => {
    const odds = sources.map(({ source, odds: own }) => Math.exp(own + priorFor(reflex, source)));
    const place = placeOfHighest(odds);
    if (!(odds[place]! > 1)) return [];
    const { source, explained } = sources[place]!;
    const rivals = odds.filter((own) => own > odds[place]! / 2).length - 1;
    return {
      word: reflex.word,
      source: source.word,
      confidence: 0.5 + ((SUREST - 0.5) * (odds[place]! - 1)) / (odds[place]! + 1),
      features: { explained, rivals },
    };
  });
}
