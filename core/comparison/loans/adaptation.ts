// How a language renders the sounds of the words that it borrows, learned from its likely loans.
import { obtain, tally } from '../../collections.ts';
import { soundScore } from '../../phonology/classes.ts';
import { bareSound } from '../../phonology/sounds.ts';
import { mean, sigmoid } from '../../stats/basic.ts';
import { placeOfHighest } from '../choice.ts';
import { NO_SOUND, SOUNDS, TYPE_OF } from '../sounds.ts';
import type { Spoken } from './words.ts';

/** Before anything is learned: how fast a rendering grows unlikelier as it grows less alike, and how often a sound is dropped. */
const STRICTNESS = { consonant: 0.7, vowel: 1.2 };
const DROPPED = { inside: 0.05, nearEnd: 0.2 };
/** What is learned outweighs that after this many sightings of a sound. */
const FIRMNESS = 4;
/** The share of a loan's sounds that its source lacks, before anything is learned. */
const ADDED = 0.08;
/** In log-odds: an affix of the borrower's own. */
const COSTS = { prefix: 3, suffix: 2, affixSound: 0.15 };
const NEAR_END = 2;

function likeness(from: number, to: number): number {
  const [a, b] = [SOUNDS[from]!, SOUNDS[to]!];
  const [x, y] = [bareSound(a), bareSound(b)];
  const lost = soundScore(x, x) - Math.max(-3, soundScore(x, y)) + (a === b ? 0 : 0.3);
  return Math.exp(-lost * STRICTNESS[TYPE_OF[from] === 'vowel' ? 'vowel' : 'consonant']);
}

interface Row {
  /** The log chance of each rendering, by its number. */
  rendered: Float32Array;
  dropped: [inside: number, nearEnd: number];
  likeliest: number;
}

/** A source's sound and its rendering, of which one may be `NO_SOUND`, and whether it is near the end of the source. */
export type Step = [from: number, to: number, nearEnd: boolean];

let scores = new Float64Array(0);

export class Adaptation {
  readonly #frequencies: ReadonlyMap<number, number>;
  readonly #counts = new Map<number, { rendered: Map<number, number>; seen: number[]; dropped: number[] }>();
  readonly #rows: Row[] = [];
  /** The log chance that a loan's sound was added, by its number. */
  readonly #added: Float64Array;

  /** `frequencies` are those of the borrower's sounds, and `examples` the steps of its loans, each with a weight. */
  constructor(frequencies: ReadonlyMap<number, number>, examples: Iterable<[Step[], number]> = []) {
    this.#frequencies = frequencies;
    const [added, all] = [new Float64Array(SOUNDS.length), new Float64Array(SOUNDS.length)];
    for (const [steps, weight] of examples)
      for (const [from, to, nearEnd] of steps) {
        all[to]! += weight;
        if (from === NO_SOUND) added[to]! += weight;
        if (from === NO_SOUND) continue;
        const own = obtain(this.#counts, from, () => ({ rendered: new Map(), seen: [0, 0], dropped: [0, 0] }));
        own.seen[Number(nearEnd)]! += weight;
        if (to === NO_SOUND) own.dropped[Number(nearEnd)]! += weight;
        else tally(own.rendered, to, weight);
      }
    this.#added = added.map((n, sound) => Math.log((n + FIRMNESS * ADDED) / (all[sound]! + FIRMNESS)));
  }

  #row(from: number): Row {
    const counts = this.#counts.get(from);
    const priors = [...this.#frequencies].map(([to, n]) => [to, Math.sqrt(n) * likeness(from, to)] as const);
    const whole = priors.reduce((total, [, prior]) => total + prior, 0);
    const seen = [...(counts?.rendered.values() ?? [])].reduce((total, n) => total + n, 0);
    const rendered = new Float32Array(SOUNDS.length).fill(-Infinity);
    let likeliest = NO_SOUND;
    for (const [to, prior] of priors) {
      rendered[to] = Math.log(((counts?.rendered.get(to) ?? 0) + (FIRMNESS * prior) / whole) / (seen + FIRMNESS));
      if (rendered[to] > rendered[likeliest]!) likeliest = to;
    }
    const dropped = [DROPPED.inside, DROPPED.nearEnd].map((prior, at) =>
      Math.log(((counts?.dropped[at] ?? 0) + FIRMNESS * prior) / ((counts?.seen[at] ?? 0) + FIRMNESS)),
    ) as [number, number];
    return (this.#rows[from] = { rendered, dropped, likeliest });
  }

  /** A source as the borrower would most likely say it. */
  render({ numbers }: Spoken): string[] {
    return numbers.flatMap((from, i) => {
      const { dropped, likeliest } = this.#rows[from] ?? this.#row(from);
      return dropped[Number(i >= numbers.length - NEAR_END)]! > Math.log(0.5) ? [] : SOUNDS[likeliest]!;
    });
  }

  /** The log-odds that a word renders a source, against its being any word of its language. `steps` is given the best alignment. */
  odds(source: Spoken, { numbers: to, surprisals }: Spoken, steps?: Step[]): number {
    const [from, added] = [source.numbers, this.#added];
    const width = to.length + 1;
    if (scores.length < (from.length + 1) * width) scores = new Float64Array(2 * (from.length + 1) * width);
    for (let j = 0; j < width; j++)
      scores[j] = j && Math.max(scores[j - 1]! + added[to[j - 1]!]!, -COSTS.prefix - j * COSTS.affixSound);
    for (let i = 0, at = width; i < from.length; i++) {
      const { rendered, dropped } = this.#rows[from[i]!] ?? this.#row(from[i]!);
      const drop = dropped[i >= from.length - NEAR_END ? 1 : 0];
      scores[at] = scores[at - width]! + drop;
      at++;
      for (let j = 0; j < to.length; j++, at++)
        scores[at] = Math.max(
          scores[at - width - 1]! + rendered[to[j]!]! + surprisals[j]!,
          scores[at - width]! + drop,
          scores[at - 1]! + added[to[j]!]!,
        );
    }
    let [highest, end] = [-Infinity, 0];
    for (let j = 0; j < width; j++) {
      const score =
        scores[from.length * width + j]! - (j < to.length ? COSTS.suffix + (to.length - j) * COSTS.affixSound : 0);
      if (score > highest) [highest, end] = [score, j];
    }
    for (let j = end; steps && j < to.length; j++) steps.push([NO_SOUND, to[j]!, true]);
    for (let i = from.length, j = end; steps && i + j;) {
      const [at, nearEnd] = [i * width + j, i > from.length - NEAR_END];
      if (!i || (j && scores[at] === scores[at - 1]! + added[to[j - 1]!]!)) steps.push([NO_SOUND, to[--j]!, nearEnd]);
      else if (!j || scores[at] === scores[at - width]! + this.#rows[from[i - 1]!]!.dropped[Number(nearEnd)]!)
        steps.push([from[--i]!, NO_SOUND, nearEnd]);
      else steps.push([from[--i]!, to[--j]!, nearEnd]);
    }
    return highest;
  }

  stepsOf(source: Spoken, word: Spoken): Step[] {
    const steps: Step[] = [];
    this.odds(source, word, steps);
    return steps;
  }
}

const ROUNDS = 3;
/** The log-odds at which a word is as likely a loan as not, before anything else is known. */
export const EVEN_ODDS = 3.5;

/** Learns from the words that resemble their `translations` in a donor, each by how likely it is a loan, and again with what was learned. */
export function learnAdaptation(
  words: readonly Spoken[],
  translations: (word: Spoken) => readonly Spoken[],
): Adaptation {
  const frequencies = new Map<number, number>();
  for (const { numbers } of words) for (const number of numbers) tally(frequencies, number);
  let adaptation = new Adaptation(frequencies);
  for (let round = 0; round < ROUNDS; round++) {
    const earlier = adaptation;
    const examples = words.flatMap((spoken): [Step[], number][] => {
      const { verdict } = spoken.word;
      const sources = verdict === 'rejected' ? [] : translations(spoken);
      const odds = sources.map((source) => earlier.odds(source, spoken));
      const weight = sigmoid(Math.log(mean(odds.map(Math.exp))) - (verdict ? 0 : EVEN_ODDS));
      return weight > 0.2 ? [[earlier.stepsOf(sources[placeOfHighest(odds)]!, spoken), weight]] : [];
    });
    adaptation = new Adaptation(frequencies, examples);
  }
  return adaptation;
}
