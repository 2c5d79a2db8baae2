// How far each word follows the patterns of its set.
import type { Exception } from '../lexicon/records.ts';
import type { Patterns } from './patterns/patterns.ts';
import { LACKING, languageNumber } from './patterns/sites.ts';
import type { ComparedSet, Reflex } from './sets.ts';
import { isSound, NO_SOUND, SOUNDS } from './sounds.ts';

/** A sound that is not what its pattern gives. `expected` is '' where the site belongs to no pattern. */
export interface Deviation {
  column: number;
  sound: string;
  expected: string;
  /** A person's explanation of it. */
  explanation: Exception | undefined;
}

export interface WordRegularity {
  reflex: Reflex;
  /** The share of its sounds that are regular or explained; null if there is nothing to compare it with. */
  score: number | null;
  deviations: Deviation[];
  /** A person's explanation of the word as a whole. */
  explanation: Exception | undefined;
  /** The sounds that were compared, and the sum of their surprisals under their patterns. */
  compared: number;
  surprisal: number;
}

export interface SetRegularity {
  set: ComparedSet;
  /** The mean of its witnesses' scores. */
  score: number | null;
  words: WordRegularity[];
}

/** The chance given to a sound in a site that recurs nowhere. */
const UNPATTERNED = 0.1;
/** The words of a set are expected to share at least this many sounds, if all have as many. */
const LEAST_ROOT = 3;

/** `explanations` are the records of each word. */
export function regularityOf(
  patterns: Patterns,
  set: ComparedSet,
  explanations?: ReadonlyMap<string, Exception[]>,
): SetRegularity {
  const sites = patterns.sites.of(set);
  const shortest = Math.min(LEAST_ROOT, ...set.reflexes.map(({ cells }) => cells.filter(isSound).length));
  const core = Math.max(shortest, patterns.sites.coreOf(set).filter(Boolean).length);
  const words = set.reflexes.map((reflex): WordRegularity => {
    const [language, cells] = [languageNumber(reflex.language), patterns.sites.cellsOf(set, reflex)];
    const isWitness = set.witnesses.get(reflex.language) === reflex;
    const explain = (sound: string, expected: string) =>
      explanations?.get(reflex.word)?.find((own) => own.sound === sound && own.expected === expected);
    const deviations: Deviation[] = [];
    let [compared, surprisal] = [0, 0];
    for (const site of sites) {
      const [sound, pattern, expected] = [cells[site.column]!, patterns.of(site), patterns.expected(site, language)];
      if (sound === LACKING || (pattern && expected === undefined)) continue;
      if (sound === NO_SOUND && (pattern ? expected === NO_SOUND : !patterns.sites.coreOf(set)[site.column])) continue;
      compared++;
      let chance = pattern?.cluster.chance(language, sound, Number(isWitness)) ?? UNPATTERNED;
      if (sound === expected) chance = Math.max(chance, 0.5);
      else {
        const [found, wanted] = [SOUNDS[sound]!, SOUNDS[expected ?? -1] ?? ''];
        const explanation = explain(found, wanted);
        deviations.push({ column: site.column, sound: found, expected: wanted, explanation });
        if (explanation) continue;
      }
      surprisal -= Math.log(chance + 0.01);
    }
    const explanation = explain('', '');
    const regular = compared - deviations.filter((deviation) => !deviation.explanation).length;
    // A word that shares one sound with the rest is not regular for it, so what it has in their place counts too.
    const size = explanation ? compared : Math.max(compared, Math.min(core, cells.filter(isSound).length));
    return {
      reflex,
      score: set.witnesses.size > 1 && size ? regular / size : null,
      deviations,
      explanation,
      compared,
      surprisal,
    };
  });
  const scores = words.flatMap(({ reflex, score }) =>
    set.witnesses.get(reflex.language) === reflex ? (score ?? []) : [],
  );
  return { set, words, score: scores.length ? scores.reduce((a, b) => a + b) / scores.length : null };
}
