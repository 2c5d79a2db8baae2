import fs from 'node:fs';
import { z } from 'zod';
import { FileError } from '#core/errors.ts';

const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(z.int().min(0)),
  data_offsets: z.tuple([z.int().min(0), z.int().min(0)]),
});
const WIDTHS: Record<string, number> = { F32: 4, F16: 2, BF16: 2 };

/** A checkpoint's tensors, read from the file as they are asked for. */
export class Safetensors {
  readonly file: string;
  readonly #fd: number;
  readonly #start: number;
  readonly #entries = new Map<string, z.output<typeof entrySchema>>();

  constructor(file: string) {
    this.file = file;
    this.#fd = fs.openSync(file, 'r');
    try {
      const length = Number(this.#bytes(0, 8).readBigUInt64LE());
      if (length > 2 ** 26) throw new RangeError();
      this.#start = 8 + length;
      for (const [name, entry] of Object.entries(JSON.parse(this.#bytes(8, length).toString()) as object)) {
        // Checkpoints with a task head put the model's name first, and old ones call a norm's parameters gamma and beta.
        const plain = name
          .replace(/^(bert|distilbert|roberta|transformer(?=\.(h|w[tp]e|ln_f)\.))\./, '')
          .replace(/\.gamma$/, '.weight')
          .replace(/\.beta$/, '.bias');
        if (name !== '__metadata__') this.#entries.set(plain, entrySchema.parse(entry));
      }
    } catch {
      this.close();
      throw new FileError(file, null, 'this is not a safetensors file.');
    }
  }

  #bytes(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    if (fs.readSync(this.#fd, bytes, 0, length, position) < length)
      throw new FileError(this.file, null, 'the file is cut short.');
    return bytes;
  }

  close(): void {
    fs.closeSync(this.#fd);
  }

  has(name: string): boolean {
    return this.#entries.has(name);
  }

  /** Where a tensor lies in the file. */
  locate(name: string): { shape: number[]; dtype: string; offset: number; length: number } {
    const entry = this.#entries.get(name);
    if (!entry) throw new FileError(this.file, null, `the checkpoint has no tensor "${name}".`);
    const {
      shape,
      dtype,
      data_offsets: [from, to],
    } = entry;
    if (to - from !== shape.reduce((a, b) => a * b, WIDTHS[dtype] ?? NaN))
      throw new FileError(this.file, null, `Kinword cannot read the ${dtype} tensor "${name}".`);
    return { shape, dtype, offset: this.#start + from, length: to - from };
  }

  /** A tensor's values, or those of one row. */
  values(name: string, row?: number): Float32Array {
    const { shape, dtype, offset, length } = this.locate(name);
    if (row !== undefined && row >= shape[0]!)
      throw new FileError(this.file, null, 'the tokenizer does not belong to this checkpoint.');
    const size = row === undefined ? length : length / shape[0]!;
    const { buffer } = this.#bytes(offset + (row ?? 0) * size, size);
    if (dtype === 'F32') return new Float32Array(buffer);
    if (dtype === 'F16') return new Float32Array(new Float16Array(buffer));
    return new Float32Array(Uint32Array.from(new Uint16Array(buffer), (half) => half * 65536).buffer);
  }
}
