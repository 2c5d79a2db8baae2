import iconv from 'iconv-lite';
import { FileError } from '#core/errors.ts';
import { LIMITS } from '#core/formats/limits.ts';
import { whole } from '#core/text/numbers.ts';
import { bytesOf, describe, type InputFile } from './input-files.ts';

const SAMPLE_BYTES = 200_000;
const START = 20_000;
const FORMATTED = /^\s*(\{\\rtf1|<!doctype html|<html[\s>])/i;

/** A text file, read in pieces. This is the one place where bytes become text. */
export class TextFile {
  readonly source: InputFile;
  readonly name: string;
  /** The encoding given or, once reading has begun, the one guessed. */
  encoding: string;
  progress: ((fraction: number) => void) | undefined;
  longestLine = LIMITS.lineLength;

  constructor(source: InputFile, encoding = '') {
    this.source = source;
    this.name = describe(source);
    this.encoding = encoding;
  }

  async #decoder() {
    const head: Buffer[] = [];
    let size = 0;
    if (!this.encoding) {
      for await (const chunk of bytesOf(this.source))
        if ((size += head[head.push(chunk) - 1]!.length) >= SAMPLE_BYTES) break;
      const { detect } = await import('jschardet');
      const guess = size ? detect(Buffer.concat(head)).encoding : 'UTF-8';
      if (!guess) throw new FileError(this.name, null, 'this is not a text file. Save it as plain text.');
      this.encoding = guess.replace(/^(ascii|utf-8-sig|utf-8)$/i, 'UTF-8');
      // The detector has one name for both byte orders, and the decoder takes that name for little-endian.
      if (/^utf-(16|32)$/i.test(guess) && head[0]?.[0] !== 0xff) this.encoding += 'BE';
    }
    if (!iconv.encodingExists(this.encoding))
      throw new FileError(
        this.name,
        null,
        `Kinword does not know the encoding "${this.encoding}". Choose another, such as UTF-8.`,
      );
    return iconv.getDecoder(this.encoding, { fatal: true });
  }

  async *pieces(): AsyncGenerator<string> {
    const decoder = await this.#decoder();
    const decode = (chunk?: Buffer) => {
      try {
        return (chunk ? decoder.write(chunk) : decoder.end()) ?? '';
      } catch {
        throw new FileError(
          this.name,
          null,
          `it is not valid ${this.encoding}. Choose its encoding in the preview, or with --encoding.`,
        );
      }
    };
    for await (const chunk of bytesOf(this.source, this.progress)) yield decode(chunk);
    yield decode();
  }

  /** The first few thousand characters. */
  async start(): Promise<string> {
    let text = '';
    for await (const piece of this.pieces()) if ((text += piece).length >= START) break;
    return text.slice(0, START);
  }

  /** Lines, many at a time, without their ends. A final line end starts no further line. */
  async *lines(): AsyncGenerator<string[]> {
    let rest = '';
    let count = 0;
    for await (const piece of this.pieces()) {
      const text = rest + piece;
      if (!count && FORMATTED.test(text))
        throw new FileError(this.name, null, 'this is RTF or a web page. Save it as plain text, CSV or XLSX.');
      // A carriage return at the end may be half of CR LF.
      const held = text.endsWith('\r') ? '\r' : '';
      const lines = (held ? text.slice(0, -1) : text).split(text.includes('\r') ? /\r\n?|\n/ : '\n');
      const long = lines.findIndex((line) => line.length > this.longestLine);
      if (long >= 0)
        throw new FileError(
          this.name,
          count + long + 1,
          `this line is longer than ${whole(this.longestLine)} characters.`,
        );
      if (text.includes('\0'))
        throw new FileError(
          this.name,
          count + lines.findIndex((line) => line.includes('\0')) + 1,
          'this is not text: it holds a zero byte.',
        );
      rest = (lines.pop() ?? '') + held;
      count += lines.length;
      yield lines;
    }
    if (rest) yield [rest.replace(/\r$/, '')];
  }

  async #whole(parts: AsyncIterable<string>): Promise<string> {
    const tooLarge = new FileError(
      this.name,
      null,
      `it is larger than the limit of ${LIMITS.wholeFileBytes / 2 ** 20} MB.`,
    );
    if (this.source.packedSize > LIMITS.wholeFileBytes) throw tooLarge;
    let text = '';
    for await (const part of parts) if ((text += part).length > LIMITS.wholeFileBytes) throw tooLarge;
    return text;
  }

  /** The whole text, with line feeds for line ends. */
  text(): Promise<string> {
    const lines = this.lines();
    return this.#whole(
      (async function* () {
        for await (const batch of lines) if (batch.length) yield `${batch.join('\n')}\n`;
      })(),
    );
  }

  /** The whole text of XML or JSON, which may be one long line. */
  markup(): Promise<string> {
    return this.#whole(this.pieces());
  }
}
