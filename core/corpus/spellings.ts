/** A slot holds a spelling's hash, where its letters start, how many they are (0 if the slot is free) and its number. */
const SLOT = 4;

/**
 * A number for each spelling, looked up by a stretch of text. Unlike a Map it needs no string for each word,
 * which is most of the cost of reading a corpus.
 */
export class Spellings {
  readonly #learn: (spelling: string) => number;
  #slots = new Int32Array(SLOT << 12);
  #shift = 32 - 12;
  #size = 0;
  #letters = new Uint16Array(1 << 16);
  #used = 0;

  constructor(learn: (spelling: string) => number) {
    this.#learn = learn;
  }

  #home(hash: number): number {
    return (Math.imul(hash, 0x9e3779b1) >>> this.#shift) * SLOT;
  }

  value(text: string, start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const letters = this.#letters;
    for (let slot = this.#home(hash); ; slot = (slot + SLOT) & (slots.length - 1)) {
      const length = slots[slot + 2]!;
      if (!length) return this.#add(slot, text, start, end, hash);
      if (slots[slot] !== hash || length !== end - start) continue;
      const from = slots[slot + 1]!;
      let same = 0;
      while (same < length && letters[from + same] === text.charCodeAt(start + same)) same++;
      if (same === length) return slots[slot + 3]!;
    }
  }

  #add(slot: number, text: string, start: number, end: number, hash: number): number {
    const from = this.#used;
    this.#used += end - start;
    if (this.#used > this.#letters.length) {
      const letters = new Uint16Array(this.#used * 2);
      letters.set(this.#letters);
      this.#letters = letters;
    }
    for (let i = start; i < end; i++) this.#letters[from + i - start] = text.charCodeAt(i);
    // A slice would keep all of the text in memory; joining its letters makes a string of its own.
    const spelling = text.slice(start, end);
    const value = this.#learn(spelling.length < 13 ? spelling : [...spelling].join(''));
    this.#slots.set([hash, from, end - start, value], slot);
    if (++this.#size * 2 * SLOT > this.#slots.length) this.#grow();
    return value;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(old.length * 2));
    this.#shift--;
    for (let from = 0; from < old.length; from += SLOT) {
      if (!old[from + 2]) continue;
      let slot = this.#home(old[from]!);
      while (slots[slot + 2]) slot = (slot + SLOT) & (slots.length - 1);
      for (let i = 0; i < SLOT; i++) slots[slot + i] = old[from + i]!;
    }
  }
}
