import { FileError } from '../errors.ts';
import { whole } from '../text/numbers.ts';
import { endOfLine, LineFilter, NEWLINE, readNumber, skipSpace } from './arpa-bytes.ts';
import { END, MAX_ORDER, newVocabulary, NgramModel, SPACE, START, UNKNOWN, type Level } from './ngram.ts';
import { BLOCK, GramTable, grown, MAX_GRAMS } from './tables.ts';
import { Spans } from './words.ts';

/** What KenLM gives an unknown word when the file has no <unk>. */
const MISSING_UNKNOWN = -100;
/** A header is believed up to this many n-grams; beyond it, tables grow as lines arrive. */
const RESERVED = 2 ** 24;
/** No line of a real model comes near this many bytes. */
const LONGEST_LINE = 2 ** 24;
const BACKSLASH = 92;
/** CMU's tools write the unknown word in capitals. */
const CMU_UNKNOWN = '<UNK>';

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function makeRoom(level: Level, size: number): void {
  const { length } = level.probability;
  if (size <= length) return;
  level.probability = grown(level.probability, 2 * size).fill(NaN, length);
  if (level.backoff.length) level.backoff = grown(level.backoff, 2 * size);
}

/** Reads an ARPA file in UTF-8, in pieces. N-grams may come in any order, and their shorter forms may be missing. */
export class ArpaReader {
  readonly #file: string;
  readonly #vocabulary = newVocabulary();
  readonly #declared: number[] = [];
  readonly #levels: Level[] = [];
  readonly #wanted: LineFilter | undefined;
  /** The filter for the present order, if its n-grams may be passed over. */
  #filter: LineFilter | undefined;
  /** The piece being read, and the unfinished line at the end of the last. */
  #bytes: Uint8Array = new Uint8Array(0);
  #rest: Uint8Array = new Uint8Array(0);
  /** How many lines are parsed and wait to be entered together; then their line numbers, values and words. */
  #waiting = 0;
  readonly #lineNumbers = new Int32Array(BLOCK);
  readonly #values = new Float32Array(2 * BLOCK);
  readonly #spans = new Spans();
  readonly #numbers = new Int32Array(BLOCK);
  readonly #words = new Int32Array(BLOCK);
  #part: 'preamble' | 'header' | 'grams' | 'end' = 'preamble';
  #line = 0;
  #seen = 0;

  /** With `tokens`, the model is good only for text made of them: longer n-grams with other words are only counted. */
  constructor(file: string, tokens?: readonly string[]) {
    this.#file = file;
    this.#wanted = tokens && new LineFilter([...tokens, ...this.#vocabulary.words, CMU_UNKNOWN]);
  }

  #fail(cause: string, line = this.#line): never {
    throw new FileError(this.#file, line, cause);
  }

  add(piece: Uint8Array): void {
    const [first, last] = [piece.indexOf(NEWLINE) + 1, piece.lastIndexOf(NEWLINE) + 1];
    const joined = new Uint8Array(this.#rest.length + (first || piece.length));
    joined.set(this.#rest);
    joined.set(piece.subarray(0, first || piece.length), this.#rest.length);
    if (joined.length > LONGEST_LINE) this.#fail('this line is too long for an ARPA file.', this.#line + 1);
    this.#rest = first ? new Uint8Array(piece.subarray(last)) : joined;
    if (!first) return;
    this.#readLines(joined);
    this.#readLines(new Uint8Array(piece.buffer, piece.byteOffset + first, last - first));
  }

  /** Reads whole lines, each with its line feed. */
  #readLines(bytes: Uint8Array): void {
    this.#bytes = bytes;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < bytes.length; at++) {
      if (this.#filter) {
        at = this.#filter.skip(view, at, this.#levels.length);
        this.#line += this.#filter.passed;
        this.#seen += this.#filter.passed;
        if (at === bytes.length) break;
      }
      this.#line++;
      const start = skipSpace(bytes, at);
      if (bytes[start] === NEWLINE) at = start;
      else if (this.#part === 'grams' && bytes[start] !== BACKSLASH) at = this.#parse(start);
      else
        this.#heading(
          new TextDecoder()
            .decode(bytes.subarray(start, (at = endOfLine(view, start))))
            .trim()
            .toLowerCase(),
        );
    }
    if (this.#waiting) this.#enter();
  }

  #heading(line: string): void {
    if (this.#part === 'preamble' && line === '\\data\\') this.#part = 'header';
    else if (this.#part === 'preamble' || this.#part === 'end') return;
    else if (line.startsWith('\\')) this.#section(line);
    else {
      const [, order, size] = /^ngram\s+(\d+)\s*=\s*(\d+)$/.exec(line) ?? [];
      if (Number(order) !== this.#declared.length + 1) this.#fail(`expected "ngram ${this.#declared.length + 1}=…".`);
      if (Number(order) > MAX_ORDER) this.#fail(`orders above ${MAX_ORDER} are not supported.`);
      if (Number(size) > MAX_GRAMS)
        this.#fail(`more than ${whole(MAX_GRAMS)} n-grams of one order do not fit in memory.`);
      this.#declared.push(Number(size));
    }
  }

  #section(line: string): void {
    const done = this.#levels.length;
    if (done) this.#enter();
    if (done && this.#seen !== this.#declared[done - 1])
      this.#fail(`the header announces ${this.#declared[done - 1]} ${done}-grams, but there are ${this.#seen}.`);
    const expected = done && done === this.#declared.length ? '\\end\\' : `\\${done + 1}-grams:`;
    if (!this.#declared.length) this.#fail('expected "ngram 1=…".');
    if (line !== expected) this.#fail(`expected "${expected}".`);
    this.#part = done === this.#declared.length ? 'end' : 'grams';
    this.#seen = 0;
    if (this.#part === 'end') return;
    // A character model's tokens are not the words of the text.
    this.#filter = done && this.#vocabulary.find(SPACE) < 0 ? this.#wanted : undefined;
    const size = (this.#filter ? 0 : Math.min(this.#declared[done]!, RESERVED)) + END + 1;
    this.#levels.push({
      grams: new GramTable(done ? size : 0),
      probability: new Float32Array(size).fill(NaN),
      backoff: new Float32Array(done + 1 < this.#declared.length ? size : 0),
    });
  }

  /** Parses an n-gram, and returns the end of its line. */
  #parse(start: number): number {
    const bytes = this.#bytes;
    const values = this.#values;
    const order = this.#levels.length;
    const place = this.#waiting;
    this.#seen++;
    let at = skipSpace(bytes, readNumber(bytes, start, values, 2 * place));
    if (!(values[2 * place]! <= 1e-4))
      this.#fail('the line does not start with a log probability, a number of at most 0.');
    let words = 0;
    for (; words < order && bytes[at] !== NEWLINE; words++) at = skipSpace(bytes, this.#spans.addBytes(bytes, at));
    values[2 * place + 1] = 0;
    if (bytes[at] !== NEWLINE) at = skipSpace(bytes, readNumber(bytes, at, values, 2 * place + 1));
    if (words < order || bytes[at] !== NEWLINE || Number.isNaN(values[2 * place + 1]))
      this.#fail(`a ${order}-gram is a log probability, ${order} word${order > 1 ? 's' : ''} and perhaps a back-off.`);
    this.#lineNumbers[place] = this.#line;
    if (++this.#waiting === BLOCK) this.#enter();
    return at;
  }

  #newWord(span: number, line: number): number {
    const { data } = this.#spans;
    let word: string;
    try {
      word = utf8.decode(this.#bytes.subarray(data[4 * span + 2], data[4 * span + 3]));
    } catch {
      this.#fail('this line is not valid UTF-8.', line);
    }
    if (word === CMU_UNKNOWN) return UNKNOWN;
    if (this.#levels.length > 1) this.#fail(`"${word.slice(0, 50)}" is not among the 1-grams.`, line);
    return this.#vocabulary.addSpan(this.#spans, span, word);
  }

  /** Enters the waiting n-grams, and with them any of their contexts that the file left out. */
  #enter(): void {
    const [spans, numbers, values] = [this.#spans, this.#numbers, this.#values];
    const [order, count] = [this.#levels.length, this.#waiting];
    this.#vocabulary.expect(spans);
    for (const [n, level] of this.#levels.entries()) {
      const words = n ? this.#words : numbers;
      for (let i = 0; i < count; i++) {
        const word = this.#vocabulary.findSpan(spans, i * order + n);
        words[i] = word < 0 ? this.#newWord(i * order + n, this.#lineNumbers[i]!) : word;
      }
      if (n) level.grams.addAll(numbers, words, count);
      makeRoom(level, n ? level.grams.size : this.#vocabulary.words.length);
    }
    const { probability, backoff } = this.#levels[order - 1]!;
    for (let i = 0; i < count; i++) probability[numbers[i]!] = Math.min(0, values[2 * i]!);
    if (backoff.length) for (let i = 0; i < count; i++) backoff[numbers[i]!] = values[2 * i + 1]!;
    this.#waiting = spans.count = 0;
  }

  finish(): NgramModel {
    if (this.#rest.length) this.add(Uint8Array.of(NEWLINE));
    if (this.#part === 'preamble')
      throw new FileError(this.#file, null, 'this is not an ARPA language model: it has no \\data\\ line.');
    if (this.#part !== 'end') this.#fail('the file is cut short: it does not end with \\end\\.');
    const { probability } = this.#levels[0]!;
    for (const id of [UNKNOWN, START, END]) if (Number.isNaN(probability[id])) probability[id] = MISSING_UNKNOWN;
    return new NgramModel(this.#vocabulary, this.#levels);
  }
}
