import { BLOCK, gather, grown, mix } from './tables.ts';

/** Room for reading ahead. */
const places = new Int32Array(4 * BLOCK);

// The two halves of a word's hash take in one UTF-16 code unit at a time.
const [LOW, HIGH] = [0x811c9dc5 | 0, 0x2545f491];
const nextLow = (low: number, code: number) => Math.imul(low ^ code, 0x01000193);
const nextHigh = (high: number, code: number) => Math.imul(((high << 13) | (high >>> 19)) ^ code, 0x9e3779b1);

/** Words found in text, each with a 64-bit hash: making a string of every one would be most of the work of reading. */
export class Spans {
  count = 0;
  /** For each word: the two halves of its hash, its start and its end. */
  data = new Int32Array(4 * BLOCK);

  /** Adds the word that starts here and runs up to a space or control character, and returns its end. */
  add(text: string, start: number): number {
    let low = LOW;
    let high = HIGH;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code <= 32) break;
      low = nextLow(low, code);
      high = nextHigh(high, code);
    }
    return this.#push(low, high, start, end);
  }

  /** The same for UTF-8, which gives the same hashes. A space or control character must follow the word. */
  addBytes(bytes: Uint8Array, start: number): number {
    let low = LOW;
    let high = HIGH;
    let end = start;
    for (let code = bytes[end]!; code > 32; code = bytes[++end]!) {
      if (code >= 0xc0) {
        code &= code < 0xe0 ? 0x1f : code < 0xf0 ? 0x0f : 0x07;
        while ((bytes[end + 1]! & 0xc0) === 0x80) code = (code << 6) | (bytes[++end]! & 0x3f);
        if (code > 0xffff) {
          low = nextLow(low, 0xd7c0 + (code >> 10));
          high = nextHigh(high, 0xd7c0 + (code >> 10));
          code = 0xdc00 | (code & 0x3ff);
        }
      }
      low = nextLow(low, code);
      high = nextHigh(high, code);
    }
    return this.#push(low, high, start, end);
  }

  #push(low: number, high: number, start: number, end: number): number {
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

  /** Numbers a word that `findSpan` did not find. */
  addSpan(spans: Spans, span: number, word: string): number {
    this.#place(spans.data[4 * span]!, spans.data[4 * span + 1]!, this.words.push(word));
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
    const known = this.find(word);
    return known >= 0 ? known : this.addSpan(this.#one, 0, word);
  }
}
