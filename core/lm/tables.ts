import { UserError } from '../errors.ts';

/** For one order. The next size of table needs a buffer of over 2 GiB, which Electron cannot allocate. */
export const MAX_GRAMS = 89_000_000;

export function grown<T extends Int32Array | Float32Array | Uint16Array>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

function mix(a: number, b: number): number {
  const x = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
  const y = Math.imul(x ^ (x >>> 15), 0x2c1b3c6d);
  return y ^ (y >>> 15);
}

/** Numbers words straight from stretches of text: making a string of each would be most of the work of reading. */
export class WordTable {
  readonly words: string[] = [];
  /** Triples of a word's ID + 1 and where its characters start and end in the pool. */
  #slots = new Int32Array(3 * 1024);
  #mask = 1023;
  #pool = new Uint16Array(4096);
  #used = 0;

  #slotOf(text: string, start: number, end: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    const slots = this.#slots;
    const pool = this.#pool;
    for (let slot = (hash ^ (hash >>> 15)) & this.#mask; ; slot = (slot + 1) & this.#mask) {
      const at = 3 * slot;
      if (!slots[at]) return at;
      let from = slots[at + 1]!;
      if (slots[at + 2]! - from !== end - start) continue;
      let i = start;
      while (i < end && pool[from++] === text.charCodeAt(i)) i++;
      if (i === end) return at;
    }
  }

  /** A word's ID, or −1. */
  find(text: string, start = 0, end = text.length): number {
    return this.#slots[this.#slotOf(text, start, end)]! - 1;
  }

  add(text: string, start = 0, end = text.length): number {
    const at = this.#slotOf(text, start, end);
    if (this.#slots[at]) return this.#slots[at] - 1;
    if (this.#used + end - start > this.#pool.length) this.#pool = grown(this.#pool, 2 * (this.#used + end - start));
    // Joining copies the word. A plain slice would keep the whole text alive.
    const id = this.words.push(` ${text.slice(start, end)}`.slice(1)) - 1;
    this.#slots[at] = id + 1;
    this.#slots[at + 1] = this.#used;
    for (let i = start; i < end; i++) this.#pool[this.#used++] = text.charCodeAt(i);
    this.#slots[at + 2] = this.#used;
    if (2 * id > this.#mask) this.#grow();
    return id;
  }

  #grow(): void {
    this.#mask = 4 * this.#mask + 3;
    this.#slots = new Int32Array(3 * (this.#mask + 1));
    let from = 0;
    this.words.forEach((word, id) => {
      const at = this.#slotOf(word, 0, word.length);
      this.#slots[at] = id + 1;
      this.#slots[at + 1] = from;
      this.#slots[at + 2] = from += word.length;
    });
  }
}

/** The n-grams of one order, numbered as they arrive. Each is a context, by its number one order down, and a word. */
export class GramTable {
  size = 0;
  /** Context and word, side by side. */
  keys: Int32Array;
  /** Open addressing. The low bits hold an n-gram's number + 1; the rest hold its hash, which spares most looks at `keys`. */
  slots: Int32Array;

  constructor(capacity = 512) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(Math.max(capacity, 512) * 1.5)));
    this.keys = new Int32Array(2 * Math.floor(this.slots.length / 1.5));
  }

  get capacity(): number {
    return this.keys.length / 2;
  }

  #slotOf(context: number, word: number, hash: number): number {
    const { slots, keys } = this;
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
    return (this.slots[this.#slotOf(context, word, mix(context, word))]! & (this.slots.length - 1)) - 1;
  }

  add(context: number, word: number): number {
    if (2 * this.size === this.keys.length) this.#grow();
    const hash = mix(context, word);
    const slot = this.#slotOf(context, word, hash);
    const mask = this.slots.length - 1;
    if (this.slots[slot]) return (this.slots[slot] & mask) - 1;
    this.keys[2 * this.size] = context;
    this.keys[2 * this.size + 1] = word;
    this.slots[slot] = (hash & ~mask) | ++this.size;
    return this.size - 1;
  }

  #grow(): void {
    if (this.size > MAX_GRAMS) throw new UserError('The model would be too large. Choose a lower order or less text.');
    const slots = (this.slots = new Int32Array(2 * this.slots.length));
    const keys = (this.keys = grown(this.keys, 2 * Math.floor(slots.length / 1.5)));
    const mask = slots.length - 1;
    for (let i = 0; i < this.size; i++) {
      const hash = mix(keys[2 * i]!, keys[2 * i + 1]!);
      let slot = hash & mask;
      while (slots[slot]) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (i + 1);
    }
  }
}
