import { obtain } from '../collections.ts';

interface Context {
  total: number;
  kinds: number;
  counts: Map<string, number>;
  /** The contexts that are one sound longer. */
  longer: Map<string, Context>;
}

const empty = (): Context => ({ total: 0, kinds: 0, counts: new Map(), longer: new Map() });
const EDGE = '';
/** A sound that the language has never shown is one of about this many. */
const UNSEEN_SOUNDS = 100;

/** How likely a sequence of sounds is in a language: an n-gram model with Witten–Bell smoothing. */
export class Phonotactics {
  readonly #root = empty();
  readonly #order: number;

  constructor(words: Iterable<readonly string[]>, order = 3) {
    this.#order = order;
    for (const word of words) this.count(word, 1);
  }

  /** Adds a word or, with −1, takes it away. */
  count(word: readonly string[], times: 1 | -1): void {
    for (let i = 0; i <= word.length; i++) {
      const sound = word[i] ?? EDGE;
      let context = this.#root;
      for (let back = 1; ; back++) {
        const before = context.counts.get(sound) ?? 0;
        context.counts.set(sound, before + times);
        context.total += times;
        context.kinds += Math.sign(before + times) - Math.sign(before);
        if (back === this.#order) break;
        context = obtain(context.longer, word[i - back] ?? EDGE, empty);
      }
    }
  }

  /** What `work` gives while one of the model's own words is left out of it. */
  without<T>(word: readonly string[], work: () => T): T {
    this.count(word, -1);
    const result = work();
    this.count(word, 1);
    return result;
  }

  /** The chance of a word's sound i, or of its end, after the sounds before it. */
  chance(word: readonly string[], i: number, order = this.#order): number {
    let chance = 1 / UNSEEN_SOUNDS;
    let context: Context | undefined = this.#root;
    for (let back = 1; context?.total && back <= order; back++) {
      const novelty = 2 * context.kinds;
      chance = ((context.counts.get(word[i] ?? EDGE) ?? 0) + novelty * chance) / (context.total + novelty);
      context = context.longer.get(word[i - back] ?? EDGE);
    }
    return chance;
  }

  logChance(word: readonly string[], order = this.#order): number {
    let total = 0;
    for (let i = 0; i <= word.length; i++) total += Math.log(this.chance(word, i, order));
    return total;
  }
}
