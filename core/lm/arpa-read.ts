import { FileError } from '../errors.ts';
import { END, MAX_ORDER, newVocabulary, NgramModel, START, UNKNOWN, type Level } from './ngram.ts';
import { GramTable, grown, MAX_GRAMS } from './tables.ts';

/** What KenLM gives an unknown word when the file has no <unk>. */
const MISSING_UNKNOWN = -100;
/** A header is believed up to this many n-grams; beyond it, tables grow as lines arrive. */
const RESERVED = 2 ** 24;
const POWERS = Array.from({ length: 16 }, (_, i) => 10 ** i);

/** A number in a stretch of text, or NaN. Plain decimals, which nearly all are, need no string. */
function numberAt(text: string, start: number, end: number): number {
  const negative = text.charCodeAt(start) === 45;
  let digits = 0;
  let point = -1;
  let i = negative ? start + 1 : start;
  for (; i < end; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (digit === -2 && point < 0) point = i;
    else break;
  }
  if (i === end && end - start > 2 && end - start < 16)
    return (negative ? -digits : digits) / POWERS[point < 0 ? 0 : end - point - 1]!;
  const written = text.slice(start, end);
  // The format's own way to write a probability of zero is −99.
  return /^-inf(inity)?$/i.test(written) ? -99 : Number.isFinite(Number(written)) ? Number(written) : NaN;
}

/** Reads an ARPA file line by line. N-grams may come in any order, and their shorter forms may be missing. */
export class ArpaReader {
  readonly #file: string;
  readonly #vocabulary = newVocabulary();
  readonly #declared: number[] = [];
  readonly #levels: Level[] = [];
  /** Where each field of the current line starts and ends. */
  readonly #fields = new Int32Array(2 * (MAX_ORDER + 3));
  #part: 'preamble' | 'header' | 'grams' | 'end' = 'preamble';
  #line = 0;
  #seen = 0;

  constructor(file: string) {
    this.#file = file;
  }

  #fail(cause: string): never {
    throw new FileError(this.#file, this.#line, cause);
  }

  add(line: string): void {
    this.#line++;
    const fields = this.#fields;
    let count = 0;
    for (let i = 0; i < line.length && count < fields.length; i++) {
      if (line.charCodeAt(i) <= 32) continue;
      fields[count++] = i;
      while (i < line.length && line.charCodeAt(i) > 32) i++;
      fields[count++] = i;
    }
    if (!count) return;
    if (this.#part === 'grams' && line[fields[0]!] !== '\\') this.#gram(line, count / 2);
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
        this.#fail(`more than ${MAX_GRAMS.toLocaleString('en')} n-grams of one order do not fit in memory.`);
      this.#declared.push(Number(size));
    }
  }

  #section(line: string): void {
    const done = this.#levels.length;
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

  #makeRoom(level: Level, number: number): void {
    if (number < level.probability.length) return;
    level.probability = grown(level.probability, 2 * number).fill(NaN, number);
    if (level.backoff.length) level.backoff = grown(level.backoff, 2 * number);
  }

  #gram(line: string, fieldCount: number): void {
    const order = this.#levels.length;
    const fields = this.#fields;
    if (fieldCount < order + 1 || fieldCount > order + 2)
      this.#fail(`a ${order}-gram is a log probability, ${order} word${order > 1 ? 's' : ''} and perhaps a back-off.`);
    const probability = numberAt(line, fields[0]!, fields[1]!);
    const backoff = fieldCount > order + 1 ? numberAt(line, fields[2 * order + 2]!, fields[2 * order + 3]!) : 0;
    if (!(probability <= 1e-4)) this.#fail('the line does not start with a log probability, a number of at most 0.');
    if (Number.isNaN(backoff)) this.#fail('the back-off at the end of the line is not a number.');
    let gram = 0;
    for (let n = 0; n < order; n++) {
      const start = fields[2 * n + 2]!;
      const end = fields[2 * n + 3]!;
      // CMU's tools write the unknown word in capitals.
      const unknown = end - start === 5 && line.charCodeAt(start) === 60 && line.startsWith('<UNK>', start);
      const word = unknown
        ? UNKNOWN
        : order === 1
          ? this.#vocabulary.add(line, start, end)
          : this.#vocabulary.find(line, start, end);
      if (word < 0) this.#fail(`"${line.slice(start, end).slice(0, 50)}" is not among the 1-grams.`);
      gram = n ? this.#levels[n]!.grams.add(gram, word) : word;
      this.#makeRoom(this.#levels[n]!, gram);
    }
    const level = this.#levels[order - 1]!;
    level.probability[gram] = Math.min(0, probability);
    if (level.backoff.length) level.backoff[gram] = backoff;
    this.#seen++;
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
