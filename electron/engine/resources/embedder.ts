import { append, chunks, unique } from '#core/collections.ts';
import type { Provenance } from '#core/contract/divergence.ts';
import type { TextIndex } from '#core/corpus/index.ts';
import {
  clusterSenses,
  OCCURRENCE_CAP,
  OccurrenceSampler,
  type Occurrence,
  type Senses,
} from '#core/meaning/senses.ts';
import { meanVector, unit } from '#core/stats/basic.ts';
import type { Cache } from '#db/cache.ts';
import { derivedId } from '#db/ids.ts';
import { Encoder, type Passage } from '#models/encoder.ts';
import type { DeviceChoice } from '#models/onnx/runtime.ts';
import type { Model } from '#models/store/models.ts';

/** Raise it when vectors change, so that those in the cache are not used again. */
const VERSION = 1;
/** Occurrences held in memory at once, at two bytes a number. */
const GROUP_OCCURRENCES = 250_000;
/** Sentences between two checkpoints. */
const CHUNK_SENTENCES = 1000;

/**
 * Whether each kind of vector needs full precision. Occurrences do, since rounding to 8 bits can tip their clustering
 * into another number of senses. A framed word's cosine moves only in proportion.
 */
const EXACT = { framed: false, chunk: true, senses: true };
type Kind = keyof typeof EXACT;
const isExact = (kind: Kind) => ({ float32: true, int8: false })[process.env['KINWORD_PRECISION'] ?? ''] ?? EXACT[kind];

type Fraction = (fraction: number) => void;

/** A word's vector and what computed it. */
interface Entry<T> {
  value: T;
  provider: string;
}

/** An encoder behind the cache. The model is loaded only when something is missing. */
export class Embedder {
  readonly model: Model;
  readonly #cache: Cache;
  readonly #device: DeviceChoice;
  readonly #providers = new Set<string>();
  readonly #encoders = new Map<boolean, Encoder>();

  constructor(model: Model, { cache, device }: { cache: Cache; device: DeviceChoice }) {
    [this.model, this.#cache, this.#device] = [model, cache, device];
  }

  /** What computed the vectors given out so far, whether now or before. */
  get provenance(): Provenance {
    return { model: this.model.name, hash: this.model.hash, provider: [...this.#providers].sort().join(', ') };
  }

  /** Changes when the model or the precision of its occurrences does. */
  get version(): string {
    return this.#key('senses');
  }

  async close(): Promise<void> {
    for (const encoder of this.#encoders.values()) await encoder.close();
  }

  async #open(kind: Kind): Promise<Encoder> {
    const exact = isExact(kind);
    if (!this.#encoders.has(exact)) this.#encoders.set(exact, await Encoder.open(this.model, this.#device, exact));
    return this.#encoders.get(exact)!;
  }

  #key(kind: Kind, ...parts: (string | number)[]): string {
    return derivedId(VERSION, this.model.hash, String(isExact(kind)), kind, ...parts);
  }

  #read<T>(key: string): T | undefined {
    const entry = this.#cache.read<Entry<T>>('embedding', key);
    if (entry) this.#providers.add(entry.provider);
    return entry?.value;
  }

  #write<T>(kind: Kind, key: string, value: T): T {
    const encoder = this.#encoders.get(isExact(kind));
    const provider = encoder ? `${encoder.provider} (${encoder.precision})` : this.provenance.provider;
    this.#providers.add(provider);
    this.#cache.write('embedding', key, { value, provider } satisfies Entry<T>);
    return value;
  }

  /** Each word's mean vector after each of these frames. */
  async framed(frames: string[], words: string[], progress?: Fraction): Promise<Float32Array[]> {
    const keyOf = (word: string) => this.#key('framed', ...frames, word);
    const vectors = new Map(unique(words).map((word) => [word, this.#read<Float32Array>(keyOf(word))]));
    // Words of like length fill batches.
    const missing = [...vectors.keys()].filter((word) => !vectors.get(word)).sort((a, b) => a.length - b.length);
    let done = 0;
    for (const chunk of chunks(missing, 250)) {
      progress?.(done / missing.length);
      const passages = chunk.flatMap((word) =>
        frames.map((frame): Passage => ({ text: frame + word, spans: [[frame.length, frame.length + word.length]] })),
      );
      const read = [
        ...chunks((await (await this.#open('framed')).embedSpans(passages)).flat().map(unit), frames.length),
      ];
      chunk.forEach((word, i) => vectors.set(word, this.#write('framed', keyOf(word), meanVector(read[i]!))));
      done += chunk.length;
    }
    return words.map((word) => vectors.get(word)!);
  }

  /**
   * The vectors of each sample's occurrences. A sentence is read once for all of them, and finished chunks of
   * sentences are kept until `finish` is called, so that cancelled or crashed work resumes.
   */
  async occurrences(text: TextIndex, samples: Occurrence[][], progress?: Fraction) {
    const wanted = new Map<number, Occurrence[]>();
    for (const occurrence of samples.flat()) append(wanted, occurrence.sentence, occurrence);
    const order = [...wanted.keys()].sort((a, b) => text.lengths[a]! - text.lengths[b]! || a - b);
    const total = order.reduce((letters, sentence) => letters + text.lengths[sentence]!, 0);
    const vectors = new Map<Occurrence, Float16Array>();
    const checkpoints: string[] = [];
    let done = 0;
    for (const chunk of chunks(order, CHUNK_SENTENCES)) {
      const occurrences = chunk.flatMap((sentence) => wanted.get(sentence)!);
      const letters = chunk.reduce((sum, sentence) => sum + text.lengths[sentence]!, 0);
      const key = this.#key('chunk', text.hash, JSON.stringify(occurrences));
      let bits = this.#read<Uint16Array>(key);
      if (!bits) {
        const passages = chunk.map((sentence) => ({
          text: text.sentence(sentence),
          spans: wanted.get(sentence)!.map(({ span }) => span),
        }));
        const rows = (
          await (await this.#open('chunk')).embedSpans(passages, (part) => progress?.((done + part * letters) / total))
        ).flat();
        const packed = new Float16Array(rows.length * rows[0]!.length);
        rows.forEach((row, i) => packed.set(row, i * row.length));
        bits = this.#write('chunk', key, new Uint16Array(packed.buffer));
      }
      const [halves, width] = [
        new Float16Array(bits.buffer, bits.byteOffset, bits.length),
        bits.length / occurrences.length,
      ];
      occurrences.forEach((occurrence, i) => vectors.set(occurrence, halves.subarray(i * width, (i + 1) * width)));
      checkpoints.push(key);
      done += letters;
    }
    return {
      vectorsOf: (sample: Occurrence[]) => sample.map((occurrence) => new Float32Array(vectors.get(occurrence)!)),
      finish: () => checkpoints.forEach((key) => this.#cache.remove('embedding', key)),
    };
  }

  /** The senses of words, each given as its types in a text; undefined for one that does not occur. */
  async senses(text: TextIndex, words: number[][], progress?: Fraction): Promise<(Senses | undefined)[]> {
    const keys = words.map((types) =>
      this.#key('senses', text.hash, OCCURRENCE_CAP, types.toSorted((a, b) => a - b).join()),
    );
    const known = new Map(keys.map((key) => [key, this.#read<Senses>(key)]));
    const size = (types: number[]) => types.reduce((tokens, type) => tokens + text.frequency(type), 0);
    // Words of like frequency draw on the same stretch of the shuffled text, so they share a group.
    const missing = [...new Map(keys.map((key, i) => [key, words[i]!]))]
      .filter(([key, types]) => types.length && !known.get(key))
      .map(([key, types]) => ({ key, types, tokens: size(types) }))
      .sort((a, b) => b.tokens - a.tokens);
    let total = 0;
    const groups = [
      ...Map.groupBy(missing, ({ tokens }) =>
        Math.floor((total += Math.min(OCCURRENCE_CAP, tokens)) / GROUP_OCCURRENCES),
      ).values(),
    ];
    const sampler = groups.length ? new OccurrenceSampler(text) : undefined;
    for (const [index, group] of groups.entries()) {
      const report = (part: number) => progress?.((index + part) / groups.length);
      const samples = group.map(({ types }) => sampler!.sample(types));
      const { vectorsOf, finish } = await this.occurrences(text, samples, (part) => report(part * 0.9));
      const found = samples.map(
        (sample, i) => (
          report(0.9 + (0.1 * i) / samples.length),
          sample.length ? clusterSenses(vectorsOf(sample)) : undefined
        ),
      );
      group.forEach(({ key }, i) => found[i] && known.set(key, this.#write('senses', key, found[i].senses)));
      finish();
    }
    return keys.map((key) => known.get(key));
  }
}
