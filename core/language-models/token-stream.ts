import { wordsOf } from './model.ts';
import { END, newVocabulary, plainToken, SPACE, splitPunctuation, START } from './ngram.ts';
import { BLOCK, grown } from './tables.ts';
import { Spans, WordTable } from './words.ts';

export interface TokenOptions {
  characters?: boolean;
  /** Keep case, and split at spaces only. */
  pretokenised?: boolean;
}

const BATCH = 2 ** 14;

/** Turns sentences into token IDs between start and end markers, and hands them on in batches of whole sentences. */
export class TokenStream {
  readonly vocabulary = newVocabulary();
  /** How many have been handed on. */
  sentences = 0;
  readonly #options: TokenOptions;
  readonly #receive: (tokens: Int32Array) => void;
  /** Words as written, so that each is cleaned and split only once. */
  readonly #written = new WordTable();
  /** Each one's token or, below zero, the complement of its place in `#several`. */
  #tokenOf = new Int32Array(1024);
  readonly #several: number[][] = [];
  readonly #spans = new Spans();
  #waiting: { text: string; end: number }[] = [];
  #batch = new Int32Array(2 * BATCH);
  #filled = 0;

  constructor(options: TokenOptions, receive: (tokens: Int32Array) => void) {
    this.#options = options;
    this.#receive = receive;
    if (options.characters) this.vocabulary.add(SPACE);
  }

  add(text: string): void {
    for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > 32) at = this.#spans.add(text, at);
    this.#waiting.push({ text, end: this.#spans.count });
    if (this.#spans.count >= BLOCK) this.#resolve();
    if (this.#filled >= BATCH) this.flush();
  }

  flush(): void {
    this.#resolve();
    this.#receive(this.#batch.subarray(0, this.#filled));
    this.#filled = 0;
  }

  #split(word: string): string[] {
    const { characters, pretokenised } = this.#options;
    if (!characters) return pretokenised ? [word.normalize('NFC')] : splitPunctuation(word).map(plainToken);
    const letters = wordsOf(word, pretokenised).flatMap((part) => [SPACE, ...part]);
    // İ is the one letter whose lower case is two characters.
    return pretokenised ? letters : letters.map((letter) => (letter === 'İ' ? 'i' : plainToken(letter)));
  }

  #learn(span: number, text: string): number {
    const word = this.#written.addSpan(this.#spans, span, this.#spans.word(span, text));
    const tokens = this.#split(this.#written.words[word]!)
      .map((token) => this.vocabulary.add(token))
      .filter((id) => id !== START && id !== END);
    if (word === this.#tokenOf.length) this.#tokenOf = grown(this.#tokenOf, 2 * word);
    this.#tokenOf[word] = tokens.length === 1 ? tokens[0]! : -this.#several.push(tokens);
    return word;
  }

  #push(token: number): void {
    if (this.#filled === this.#batch.length) this.#batch = grown(this.#batch, 2 * this.#filled);
    this.#batch[this.#filled++] = token;
  }

  #resolve(): void {
    const spans = this.#spans;
    this.#written.expect(spans);
    let span = 0;
    for (const { text, end } of this.#waiting) {
      const opening = this.#filled;
      // In a character model every word brings a space, and the first one gives way to the start marker.
      if (!this.#options.characters) this.#push(START);
      for (; span < end; span++) {
        let word = this.#written.findSpan(spans, span);
        if (word < 0) word = this.#learn(span, text);
        const token = this.#tokenOf[word]!;
        if (token >= 0) this.#push(token);
        else for (const part of this.#several[~token]!) this.#push(part);
      }
      if (this.#filled - opening < 2) {
        this.#filled = opening;
        continue;
      }
      this.#batch[opening] = START;
      this.#push(END);
      this.sentences++;
    }
    spans.count = 0;
    this.#waiting = [];
  }
}
