import { FileError } from '../errors.ts';
import { whole } from '../text/numbers.ts';
import { END, MAX_ORDER, newVocabulary, NgramModel, START, UNKNOWN, type Level } from './ngram.ts';
import { BLOCK, GramTable, grown, MAX_GRAMS, Spans } from './tables.ts';

/** What KenLM gives an unknown word when the file has no <unk>. */
const MISSING_UNKNOWN = -100;
/** A header is believed up to this many n-grams; beyond it, tables grow as lines arrive. */
const RESERVED = 2 ** 24;
const POWERS = Float64Array.from({ length: 16 }, (_, i) => 10 ** i);

function skipSpace(text: string, at: number): number {
  while (at < text.length && text.charCodeAt(at) <= 32) at++;
  return at;
}

/** Stores the number that starts here, or NaN, and returns its end. Plain decimals, which nearly all are, need no string. */
function readNumber(text: string, start: number, into: Float32Array, place: number): number {
  const negative = text.charCodeAt(start) === 45;
  let digits = 0;
  let point = -1;
  let plain = true;
  let end = negative ? start + 1 : start;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code >= 48 && code <= 57) digits = digits * 10 + (code - 48);
    else if (code <= 32) break;
    else if (code === 46 && point < 0) point = end;
    else plain = false;
  }
  if (plain && end - start < POWERS.length && (digits > 0 || text.charCodeAt(end - 1) === 48))
    into[place] = (negative ? -digits : digits) / POWERS[point < 0 ? 0 : end - point - 1]!;
  else {
    const written = text.slice(start, end);
    // The format's own way to write a probability of zero is −99.
    into[place] = /^-inf(inity)?$/i.test(written) ? -99 : Math.abs(Number(written)) < 1e30 ? Number(written) : NaN;
  }
  return end;
}

function makeRoom(level: Level, size: number): void {
  const { length } = level.probability;
  if (size <= length) return;
  level.probability = grown(level.probability, 2 * size).fill(NaN, length);
  if (level.backoff.length) level.backoff = grown(level.backoff, 2 * size);
}

/** Reads an ARPA file line by line. N-grams may come in any order, and their shorter forms may be missing. */
export class ArpaReader {
  readonly #file: string;
  readonly #vocabulary = newVocabulary();
  readonly #declared: number[] = [];
  readonly #levels: Level[] = [];
  /** Lines that are parsed and wait to be entered together, with their line numbers, values and words. */
  readonly #waiting: string[] = [];
  readonly #lineNumbers = new Int32Array(BLOCK);
  readonly #values = new Float32Array(2 * BLOCK);
  readonly #spans = new Spans();
  readonly #numbers = new Int32Array(BLOCK);
  readonly #words = new Int32Array(BLOCK);
  #part: 'preamble' | 'header' | 'grams' | 'end' = 'preamble';
  #line = 0;
  #seen = 0;

  constructor(file: string) {
    this.#file = file;
  }

  #fail(cause: string, line = this.#line): never {
    throw new FileError(this.#file, line, cause);
  }

  add(line: string): void {
    this.#line++;
    const start = skipSpace(line, 0);
    if (start === line.length) return;
    if (this.#part === 'grams' && line.charCodeAt(start) !== 92) this.#parse(line, start);
    else this.#heading(line.trim().toLowerCase());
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
    const size = Math.min(this.#declared[done]!, RESERVED) + END + 1;
    this.#levels.push({
      grams: new GramTable(done ? size : 0),
      probability: new Float32Array(size).fill(NaN),
      backoff: new Float32Array(done + 1 < this.#declared.length ? size : 0),
    });
  }

  #parse(line: string, start: number): void {
    const order = this.#levels.length;
    const values = this.#values;
    const place = this.#waiting.push(line) - 1;
    this.#lineNumbers[place] = this.#line;
    let at = skipSpace(line, readNumber(line, start, values, 2 * place));
    if (!(values[2 * place]! <= 1e-4))
      this.#fail('the line does not start with a log probability, a number of at most 0.');
    let words = 0;
    for (; words < order && at < line.length; words++) at = skipSpace(line, this.#spans.add(line, at));
    values[2 * place + 1] = 0;
    if (at < line.length) at = skipSpace(line, readNumber(line, at, values, 2 * place + 1));
    if (words < order || at < line.length || Number.isNaN(values[2 * place + 1]))
      this.#fail(`a ${order}-gram is a log probability, ${order} word${order > 1 ? 's' : ''} and perhaps a back-off.`);
    if (place + 1 === BLOCK) this.#enter();
  }

  #newWord(span: number, place: number): number {
    const line = this.#waiting[place]!;
    const word = this.#spans.word(span, line);
    // CMU's tools write the unknown word in capitals.
    if (word === '<UNK>') return UNKNOWN;
    if (this.#levels.length > 1)
      this.#fail(`"${word.slice(0, 50)}" is not among the 1-grams.`, this.#lineNumbers[place]);
    return this.#vocabulary.addSpan(this.#spans, span, line);
  }

  /** Enters the waiting n-grams, and with them any of their contexts that the file left out. */
  #enter(): void {
    const [spans, numbers, values] = [this.#spans, this.#numbers, this.#values];
    const [order, count] = [this.#levels.length, this.#waiting.length];
    this.#vocabulary.expect(spans);
    for (const [n, level] of this.#levels.entries()) {
      const words = n ? this.#words : numbers;
      for (let i = 0; i < count; i++) {
        const word = this.#vocabulary.findSpan(spans, i * order + n);
        words[i] = word < 0 ? this.#newWord(i * order + n, i) : word;
      }
      if (n) level.grams.addAll(numbers, words, count);
      makeRoom(level, n ? level.grams.size : this.#vocabulary.words.length);
    }
    const { probability, backoff } = this.#levels[order - 1]!;
    for (let i = 0; i < count; i++) probability[numbers[i]!] = Math.min(0, values[2 * i]!);
    if (backoff.length) for (let i = 0; i < count; i++) backoff[numbers[i]!] = values[2 * i + 1]!;
    this.#seen += count;
    this.#waiting.length = spans.count = 0;
  }

  finish(): NgramModel {
    if (this.#part === 'preamble')
      throw new FileError(this.#file, null, 'this is not an ARPA language model: it has no \\data\\ line.');
    if (this.#part !== 'end') this.#fail('the file is cut short: it does not end with \\end\\.');
    const { probability } = this.#levels[0]!;
    for (const id of [UNKNOWN, START, END]) if (Number.isNaN(probability[id])) probability[id] = MISSING_UNKNOWN;
    return new NgramModel(this.#vocabulary, this.#levels);
  }
}
