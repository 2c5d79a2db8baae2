import fs from 'node:fs';
import { eachPiece } from '../pieces.ts';

const CHUNK = 2 ** 18;

/** Numbers appended to a file, so that they need not all be in memory. */
export class NumberFile {
  readonly #fd: number;
  readonly #buffer: Uint32Array | Float64Array;
  #used = 0;
  length = 0;

  constructor(file: string, Type: Uint32ArrayConstructor | Float64ArrayConstructor = Uint32Array) {
    this.#fd = fs.openSync(file, 'w');
    this.#buffer = new Type(CHUNK);
  }

  push(value: number): void {
    this.#buffer[this.#used++] = value;
    this.length++;
    if (this.#used === CHUNK) this.#flush();
  }

  #flush(): void {
    fs.writeFileSync(this.#fd, this.#buffer.subarray(0, this.#used));
    this.#used = 0;
  }

  close(): void {
    this.#flush();
    fs.closeSync(this.#fd);
  }
}

export function readNumbers(file: string): Uint32Array {
  const bytes = fs.readFileSync(file);
  return new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

/** Calls back with each piece of a file of numbers, and the place of the piece's first number. */
export function eachChunk(file: string, use: (numbers: Uint32Array, from: number) => void): void {
  let from = 0;
  eachPiece(file, CHUNK * 4, ({ buffer, length }) => {
    use(new Uint32Array(buffer, 0, length / 4), from);
    from += length / 4;
  });
}
