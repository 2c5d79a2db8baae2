import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { obtain } from '#core/collections.ts';
import { FileError } from '#core/errors.ts';
import { weightFiles } from '../store/files.ts';

const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(z.int().min(0)),
  data_offsets: z.tuple([z.int().min(0), z.int().min(0)]),
});
const WIDTHS: Record<string, number> = { F32: 4, F16: 2, BF16: 2 };
const REMEMBERED_ROWS = 20_000;

/** Where a tensor lies. */
interface Place {
  file: string;
  shape: number[];
  dtype: string;
  offset: number;
  length: number;
}

type Rows = [from: number, to: number];

/** Checkpoints with a task head put the model's name first, and old ones call a norm's parameters gamma and beta. */
const plainName = (name: string) =>
  name
    .replace(/^(bert|distilbert|roberta|transformer(?=\.(h|w[tp]e|ln_f)\.))\./, '')
    .replace(/\.gamma$/, '.weight')
    .replace(/\.beta$/, '.bias');

/** The tensors of a safetensors file, or of the shards that an index lists, read as they are asked for. */
export class Checkpoint {
  /** Where the weights really are. The runtime follows no link, and the hub's own cache is made of links. */
  readonly folder: string;
  readonly #file: string;
  readonly #descriptors = new Map<string, number>();
  readonly #places = new Map<string, Place>();
  readonly #inputs = new Map<string, Float32Array>();
  readonly #rows = new Map<string, Map<number, Float32Array>>();

  constructor(file: string) {
    this.#file = file;
    const shards = weightFiles(file).map((shard) => fs.realpathSync(shard));
    this.folder = path.dirname(shards[0] ?? file);
    try {
      for (const shard of shards) this.#readHeader(shard);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #readHeader(file: string): void {
    this.#descriptors.set(file, fs.openSync(file, 'r'));
    try {
      const length = Number(this.#bytes(file, 0, 8).readBigUInt64LE());
      if (length > 2 ** 26) throw new RangeError();
      for (const [name, entry] of Object.entries(JSON.parse(this.#bytes(file, 8, length).toString()) as object)) {
        if (name === '__metadata__') continue;
        const { shape, dtype, data_offsets: span } = entrySchema.parse(entry);
        const place = { file, shape, dtype, offset: 8 + length + span[0], length: span[1] - span[0] };
        this.#places.set(plainName(name), place);
      }
    } catch {
      throw new FileError(file, null, 'this is not a safetensors file.');
    }
    const { size } = fs.statSync(file);
    if (this.#places.values().some((place) => place.file === file && place.offset + place.length > size))
      throw new FileError(file, null, 'the file is cut short.');
  }

  #bytes(file: string, position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    if (fs.readSync(this.#descriptors.get(file)!, bytes, 0, length, position) < length)
      throw new FileError(file, null, 'the file is cut short.');
    return bytes;
  }

  close(): void {
    for (const descriptor of this.#descriptors.values()) fs.closeSync(descriptor);
    this.#descriptors.clear();
  }

  has(name: string): boolean {
    return this.#places.has(name);
  }

  locate(name: string, rows?: Rows): Place {
    const place = this.#places.get(name);
    if (!place) throw new FileError(this.#file, null, `the checkpoint has no tensor "${name}".`);
    const { shape, dtype, offset, length } = place;
    if (length !== shape.reduce((a, b) => a * b, WIDTHS[dtype] ?? NaN))
      throw new FileError(this.#file, null, `Kinword cannot read the ${dtype} tensor "${name}".`);
    if (!rows) return place;
    const [count, size] = [rows[1] - rows[0], length / shape[0]!];
    return { ...place, shape: shape.with(0, count), offset: offset + rows[0] * size, length: count * size };
  }

  values(name: string, rows?: Rows): Float32Array {
    const { file, dtype, offset, length } = this.locate(name, rows);
    return floatsOf(this.#bytes(file, offset, length).buffer, dtype);
  }

  /**
   * The embeddings of some tokens. The table, most of a multilingual model, is never loaded whole. The next call for
   * the same `input` overwrites the result, as fresh memory for each batch would cost more than the look-up.
   */
  rows(name: string, tokens: readonly number[], input: string): Float32Array {
    const [count = 0, width = 0] = this.locate(name).shape;
    const known = obtain(this.#rows, name, () => new Map<number, Float32Array>());
    if (known.size > REMEMBERED_ROWS) known.clear();
    const size = tokens.length * width;
    if ((this.#inputs.get(input)?.length ?? -1) < size) this.#inputs.set(input, new Float32Array(2 * size));
    const rows = this.#inputs.get(input)!.subarray(0, size);
    tokens.forEach((token, i) => {
      if (token >= count) throw new FileError(this.#file, null, 'the tokenizer does not belong to this checkpoint.');
      rows.set(
        obtain(known, token, () => this.values(name, [token, token + 1])),
        i * width,
      );
    });
    return rows;
  }
}

function floatsOf(buffer: ArrayBufferLike, dtype: string): Float32Array {
  if (dtype === 'F32') return new Float32Array(buffer);
  if (dtype === 'F16') return new Float32Array(new Float16Array(buffer));
  return new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((half) => half * 65536).buffer);
}
