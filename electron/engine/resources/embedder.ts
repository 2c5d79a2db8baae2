import { chunks, obtain, unique } from '#core/collections.ts';
import type { Provenance } from '#core/contract/divergence.ts';
import type { TextIndex } from '#core/corpus/index.ts';
import { frequencyOf, OCCURRENCE_CAP, type Occurrence, type Senses, type TextWord } from '#core/meaning/senses.ts';
import { meanVector, unit } from '#core/stats/basic.ts';
import type { Cache } from '#db/cache.ts';
import { CacheTable } from '#db/cache/table.ts';
import { derivedId } from '#db/ids.ts';
import { requireRequestedDevice } from '#models/devices/availability.ts';
import { precisionOf, withPrecision } from '#models/devices/precision.ts';
import type { Encoder, Passage } from '#models/encoder.ts';
import type { DeviceChoice } from '#models/onnx/runtime.ts';
import type { Model } from '#models/store/models.ts';
import { openEncoder } from './open-encoder.ts';
import { INTERVALS } from './senses/intervals.ts';

/** Raise it when vectors change, so that those in the cache are not used again. */
const VERSION = 2;

type Fraction = (fraction: number) => void;

/** A word's vector, and the devices that computed it. */
interface Entry<T> {
  value: T;
  providers: string[];
}

/** The senses of both words of each pair; null for a word that does not occur, undefined for a pair yet to be read. */
export type SensesOfPairs = ((Senses | null)[] | undefined)[];

/** A word that is asked about, with its key in its text's table. */
interface Asked extends TextWord {
  key: string;
  senses: Senses | null | undefined;
}

/** An encoder behind the cache. The model is loaded only when something is missing. */
export class Embedder {
  readonly model: Model;
  /** Changes when the model or its precision does. */
  readonly version: string;
  readonly #cache: Cache;
  readonly #device: DeviceChoice;
  readonly #providers = new Set<string>();
  #encoder: Promise<Encoder> | undefined;

  constructor(model: Model, { cache, device }: { cache: Cache; device: DeviceChoice }) {
    requireRequestedDevice(device);
    [this.model, this.#cache, this.#device] = [model, cache, device];
    this.version = derivedId(VERSION, withPrecision(model).hash);
  }

  /** What computed the vectors given out so far, whether now or before. */
  get provenance(): Provenance {
    const devices = [...this.#providers].sort().map((device) => `${device} (${precisionOf(this.model)})`);
    return { model: this.model.name, hash: withPrecision(this.model).hash, provider: devices.join(', ') };
  }

  #open(): Promise<Encoder> {
    return (this.#encoder ??= openEncoder(this.model, this.#device));
  }

  #table<T>(kind: string, ...parts: (string | number)[]): CacheTable<Entry<T>> {
    return new CacheTable(this.#cache, kind, derivedId(this.version, ...parts));
  }

  #use<T>({ value, providers }: Entry<T>): T {
    for (const provider of providers) this.#providers.add(provider);
    return value;
  }

  /** Each word's mean vector after each of these frames. */
  async framed(frames: string[], words: string[], progress?: Fraction): Promise<Float32Array[]> {
    const table = this.#table<Float32Array>('framed', ...frames);
    const known = table.read(words);
    const missing = unique(words).filter((word) => !known.has(word));
    const size = missing.length && Math.max(500, (await this.#open()).batchTokens / 4);
    let done = 0;
    for (const chunk of chunks(missing, size || 1)) {
      const passages = chunk.flatMap((word) =>
        frames.map((frame): Passage => ({ text: frame + word, spans: [[frame.length, frame.length + word.length]] })),
      );
      const encoder = await this.#open();
      const read = await encoder.embedSpans(passages, (part) =>
        progress?.((done + part * chunk.length) / missing.length),
      );
      const entries = [...chunks(read.flat().map(unit), frames.length)].map(
        (vectors, i): [string, Entry<Float32Array>] => [
          chunk[i]!,
          { value: meanVector(vectors), providers: [encoder.provider] },
        ],
      );
      table.write(entries);
      for (const entry of entries) known.set(...entry);
      done += chunk.length;
    }
    return words.map((word) => this.#use(known.get(word)!));
  }

  /** The vector of each occurrence. They are not kept. */
  async occurrences(text: TextIndex, sample: Occurrence[], progress?: Fraction): Promise<Float32Array[]> {
    const sentences = [...Map.groupBy(sample, ({ sentence }) => sentence)];
    const encoder = await this.#open();
    const read = await encoder.embedSpans(
      sentences.map(([sentence, own]) => ({ text: text.sentence(sentence), spans: own.map(({ span }) => span) })),
      progress,
    );
    this.#providers.add(encoder.provider);
    const vectors = new Map(sentences.flatMap(([, own], i) => own.map((occurrence, k) => [occurrence, read[i]![k]!])));
    return sample.map((occurrence) => vectors.get(occurrence)!);
  }

  /**
   * The senses of pairs of words, which may each be given once for every corpus. The pairs whose rarer word is the most
   * frequent are finished first, and `partial` is shown what is known every few seconds.
   */
  async sensesOfPairs(
    pairs: TextWord[][],
    progress?: Fraction,
    partial?: (known: SensesOfPairs) => void | Promise<void>,
  ): Promise<SensesOfPairs> {
    const byText = new Map<TextIndex, Map<string, Asked>>();
    const asked = pairs.map((pair) =>
      pair.map(({ text, types }) => {
        const key = types.toSorted((a, b) => a - b).join();
        const fresh = (): Asked => ({ text, types, key, senses: types.length ? undefined : null });
        return obtain(
          obtain(byText, text, () => new Map<string, Asked>()),
          key,
          fresh,
        );
      }),
    );
    const tableOf = (text: TextIndex) => this.#table<Senses>('senses', text.hash, OCCURRENCE_CAP);
    for (const [text, words] of byText)
      for (const [key, entry] of tableOf(text).read([...words.keys()])) words.get(key)!.senses = this.#use(entry);
    const isRead = (pair: Asked[]) => pair.every(({ senses }) => senses !== undefined);
    const rarer = (pair: Asked[]) => Math.min(...pair.filter(({ types }) => types.length).map(frequencyOf));
    const open = asked.filter((pair) => !isRead(pair)).map((pair) => ({ pair, frequency: rarer(pair) }));
    open.sort((a, b) => b.frequency - a.frequency);
    const missing = unique(open.flatMap(({ pair }) => pair)).filter(({ senses }) => senses === undefined);
    const sensesOf = (pair: Asked[]) => pair.map(({ senses }) => senses ?? null);
    if (!missing.length) return asked.map(sensesOf);

    let unwritten: [Asked, Entry<Senses>][] = [];
    let due = performance.now() + INTERVALS.show;
    const write = () => {
      for (const [text, own] of Map.groupBy(unwritten, ([word]) => word.text))
        tableOf(text).write(own.map(([{ key }, entry]) => [key, entry]));
      unwritten = [];
    };
    const { readSenses } = await import('./senses/reading.ts');
    await readSenses(missing, {
      cache: this.#cache,
      version: this.version,
      open: () => this.#open(),
      progress: (fraction) => progress?.(fraction),
      found: (words, providers) => {
        for (const [word, value] of words) unwritten.push([word, { value, providers }]);
        for (const [word, value] of words) word.senses = this.#use({ value, providers });
      },
      pause: async () => {
        const start = performance.now();
        if (start < due || !unwritten.length) return;
        write();
        await partial?.(asked.map((pair) => (isRead(pair) ? sensesOf(pair) : undefined)));
        // Showing takes at most a twentieth of the time.
        due = performance.now() + Math.max(INTERVALS.show, 20 * (performance.now() - start));
      },
    }).finally(write);
    return asked.map(sensesOf);
  }
}
