// A large model's tables do not fit the processor's caches. One look-up after another waits for memory each time,
// while a loop of plain reads waits for many at once. So work comes in blocks, and such a loop goes first.
import { UserError } from '../errors.ts';

/** For one order. The next size of table needs a buffer of over 2 GiB, which Electron cannot allocate. */
export const MAX_GRAMS = 89_000_000;
export const BLOCK = 512;
/** A guess from the start of a text is not trusted further than this many times what has been seen. */
const MAX_GROWTH = 16;

export function grown<T extends Int32Array | Float32Array>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

/** Replaces places by what the table holds there. The shorter this loop, the more reads are under way together. */
export function gather(table: Int32Array, places: Int32Array, count: number): void {
  for (let i = 0; i < count; i++) places[i] = table[places[i]!]!;
}

/** Room for reading ahead. */
const places = new Int32Array(BLOCK);

/** Filled, because the system maps memory twice if it is read before it is written. */
const emptySlots = (length: number) => new Int32Array(length).fill(0);

export function mix(a: number, b: number): number {
  const x = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
  const y = Math.imul(x ^ (x >>> 15), 0x2c1b3c6d);
  return y ^ (y >>> 15);
}

/** The n-grams of one order, numbered as they arrive. Each is a context, by its number one order down, and a word. */
export class GramTable {
  size = 0;
  /** How many there may be in the end. Growing straight to that spares the sizes in between. */
  expected = 0;
  /** Context and word, side by side. */
  keys: Int32Array;
  /** Open addressing. The low bits hold an n-gram's number + 1; the rest hold its hash, which spares most looks at `keys`. */
  #slots: Int32Array;
  readonly #hashes = new Int32Array(BLOCK);

  constructor(capacity = 0) {
    this.#slots = emptySlots(2 ** Math.ceil(Math.log2((capacity + 2 * BLOCK) * 1.5)));
    this.keys = new Int32Array(2 * this.capacity);
  }

  get capacity(): number {
    return Math.floor(this.#slots.length / 1.5);
  }

  #slotOf(context: number, word: number, hash: number): number {
    const slots = this.#slots;
    const { keys } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const held = slots[slot]!;
      if (held === 0) return slot;
      if ((held ^ hash) & ~mask) continue;
      const at = 2 * (held & mask) - 2;
      if (keys[at] === context && keys[at + 1] === word) return slot;
    }
  }

  /** An n-gram's number, or −1. */
  find(context: number, word: number): number {
    return (this.#slots[this.#slotOf(context, word, mix(context, word))]! & (this.#slots.length - 1)) - 1;
  }

  /** Replaces each context by the number of the n-gram that it makes with its word. One of −1 stays as it is. */
  addAll(contexts: Int32Array, words: Int32Array, count: number): void {
    for (let from = 0; from < count; from += BLOCK) {
      if (this.size + BLOCK > this.capacity) this.#grow();
      this.#addBlock(contexts, words, from, Math.min(count, from + BLOCK));
    }
  }

  #addBlock(contexts: Int32Array, words: Int32Array, from: number, to: number): void {
    const slots = this.#slots;
    const hashes = this.#hashes;
    const { keys } = this;
    const mask = slots.length - 1;
    for (let i = from; i < to; i++) places[i - from] = (hashes[i - from] = mix(contexts[i]!, words[i]!)) & mask;
    gather(slots, places, to - from);
    for (let i = 0; i < to - from; i++) places[i] = (places[i]! ^ hashes[i]!) & ~mask ? 0 : 2 * (places[i]! & mask);
    gather(keys, places, to - from);
    for (let i = from; i < to; i++) {
      const context = contexts[i]!;
      if (context < 0) continue;
      const hash = hashes[i - from]!;
      const slot = this.#slotOf(context, words[i]!, hash);
      if (!slots[slot]) {
        keys[2 * this.size] = context;
        keys[2 * this.size + 1] = words[i]!;
        slots[slot] = (hash & ~mask) | ++this.size;
      }
      contexts[i] = (slots[slot]! & mask) - 1;
    }
  }

  #grow(): void {
    if (this.size > MAX_GRAMS) throw new UserError('The model would be too large. Choose a lower order or less text.');
    const wanted = Math.min(this.expected, MAX_GROWTH * this.capacity, MAX_GRAMS);
    const factor = 2 ** Math.max(1, Math.ceil(Math.log2(wanted / this.capacity)));
    const slots = (this.#slots = emptySlots(factor * this.#slots.length));
    const keys = (this.keys = grown(this.keys, 2 * this.capacity));
    const hashes = this.#hashes;
    const mask = slots.length - 1;
    for (let from = 0; from < this.size; from += BLOCK) {
      const count = Math.min(BLOCK, this.size - from);
      for (let i = 0; i < count; i++)
        places[i] = (hashes[i] = mix(keys[2 * (from + i)]!, keys[2 * (from + i) + 1]!)) & mask;
      gather(slots, places, count);
      for (let i = 0; i < count; i++) {
        let slot = hashes[i]! & mask;
        while (slots[slot]) slot = (slot + 1) & mask;
        slots[slot] = (hashes[i]! & ~mask) | (from + i + 1);
      }
    }
  }
}
