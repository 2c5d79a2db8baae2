// A large model's tables do not fit the processor's caches. One look-up after another waits for memory each time,
// while a loop of plain reads waits for many at once. So work comes in blocks, and such a loop goes first.
import { UserError } from '../errors.ts';

/** For one order. The next size of table needs a buffer of over 2 GiB, which Electron cannot allocate. */
export const MAX_GRAMS = 89_000_000;
export const BLOCK = 512;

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
const places = new Int32Array(4 * BLOCK);

/** Filled, because the system maps memory twice if it is read before it is written. */
const emptySlots = (length: number) => new Int32Array(length).fill(0);

function mix(a: number, b: number): number {
  const x = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
  const y = Math.imul(x ^ (x >>> 15), 0x2c1b3c6d);
  return y ^ (y >>> 15);
}

/** Words found in text, each with a 64-bit hash: making a string of every one would be most of the work of reading. */
export class Spans {
  count = 0;
  /** For each word: the two halves of its hash, its start and its end. */
  data = new Int32Array(4 * BLOCK);

  /** Adds the word that starts here and runs up to a space or control character, and returns its end. */
  add(text: string, start: number): number {
    let low = 0x811c9dc5 | 0;
    let high = 0x2545f491;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code <= 32) break;
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(((high << 13) | (high >>> 19)) ^ code, 0x9e3779b1);
    }
    const at = 4 * this.count++;
    if (at === this.data.length) this.data = grown(this.data, 2 * at);
    const { data } = this;
    data[at] = mix(low, high);
    data[at + 1] = high;
    data[at + 2] = start;
    data[at + 3] = end;
    return end;
  }

  /** Joining copies the word. A plain slice would keep the whole text alive. */
  word(span: number, text: string): string {
    return ` ${text.slice(this.data[4 * span + 2], this.data[4 * span + 3])}`.slice(1);
  }
}

/** Numbers words. As in KenLM, words with the same 64-bit hash are taken to be the same. */
export class WordTable {
  readonly words: string[] = [];
  /** For each slot: the two halves of a hash, and its word's ID + 1. */
  #slots = new Int32Array(3 * 1024);
  #mask = 1023;
  readonly #one = new Spans();

  #slotOf(low: number, high: number): number {
    const slots = this.#slots;
    for (let slot = low & this.#mask; ; slot = (slot + 1) & this.#mask)
      if (!slots[3 * slot + 2] || (slots[3 * slot] === low && slots[3 * slot + 1] === high)) return 3 * slot;
  }

  /** Makes looking these up quick. */
  expect({ data, count }: Spans): void {
    const length = Math.min(count, places.length);
    for (let i = 0; i < length; i++) places[i] = 3 * (data[4 * i]! & this.#mask);
    gather(this.#slots, places, length);
  }

  /** A word's ID, or −1. */
  findSpan({ data }: Spans, span: number): number {
    return this.#slots[this.#slotOf(data[4 * span]!, data[4 * span + 1]!) + 2]! - 1;
  }

  addSpan(spans: Spans, span: number, text: string): number {
    const known = this.findSpan(spans, span);
    if (known >= 0) return known;
    this.#place(spans.data[4 * span]!, spans.data[4 * span + 1]!, this.words.push(spans.word(span, text)));
    if (2 * this.words.length > this.#mask) {
      const old = this.#slots;
      this.#slots = new Int32Array(2 * old.length);
      this.#mask = 2 * this.#mask + 1;
      for (let at = 0; at < old.length; at += 3) if (old[at + 2]) this.#place(old[at]!, old[at + 1]!, old[at + 2]!);
    }
    return this.words.length - 1;
  }

  #place(low: number, high: number, held: number): void {
    const at = this.#slotOf(low, high);
    this.#slots[at] = low;
    this.#slots[at + 1] = high;
    this.#slots[at + 2] = held;
  }

  #spanOf(word: string): Spans {
    this.#one.count = 0;
    this.#one.add(word, 0);
    return this.#one;
  }

  find(word: string): number {
    return this.findSpan(this.#spanOf(word), 0);
  }

  add(word: string): number {
    return this.addSpan(this.#spanOf(word), 0, word);
  }
}

/** The n-grams of one order, numbered as they arrive. Each is a context, by its number one order down, and a word. */
export class GramTable {
  size = 0;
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
    const slots = (this.#slots = emptySlots(2 * this.#slots.length));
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
