import fs from 'node:fs';
import path from 'node:path';
import { range, unique } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { dot, meanVector } from '#core/stats/basic.ts';
import { describeArchitecture } from './onnx/architectures.ts';
import { bertGraph, embedder, WORD_EMBEDDINGS } from './onnx/bert.ts';
import type { WeightBytes } from './onnx/quantised.ts';
import { equalLengthBatches, integers, probeBatch, Session, tokenFeeds, type DeviceChoice } from './onnx/runtime.ts';
import type { Feeds } from './onnx/tensors.ts';
import { Safetensors } from './onnx/safetensors.ts';
import { readJson, type Model } from './store/models.ts';
import { loadTokenizer, type Subwords } from './subwords.ts';

export interface Passage {
  text: string;
  /** The stretches of the text to embed. */
  spans: [start: number, end: number][];
}

/** What the model reads at once, and the stretches of its pieces to average. */
interface Window {
  ids: number[];
  targets: { pieces: number[]; deliver: (vector: Float32Array) => void }[];
}

/** A graph's inputs for a batch of one length. A graph of ours is also told which tokens are wanted. */
type Feeder = (session: Session, batch: number[][], wanted: number[]) => Feeds;

/** A neural text encoder. */
export class Encoder {
  readonly model: Model;
  readonly #session: Session;
  readonly #feeds: Feeder;
  readonly #tokenise: ReturnType<typeof loadTokenizer>;
  readonly #limit: number;
  readonly #weights: Safetensors | undefined;

  private constructor(model: Model, session: Session, feeds: Feeder, limit: number, weights: Safetensors | undefined) {
    [this.model, this.#session, this.#feeds, this.#limit, this.#weights] = [model, session, feeds, limit, weights];
    this.#tokenise = loadTokenizer(model.folder);
  }

  /** A checkpoint runs in 8 bits on the CPU unless `exact` is set. */
  static async open(model: Model, device: DeviceChoice, exact = false): Promise<Encoder> {
    if (model.kind !== 'encoder') throw new UserError(`"${model.name}" is a language model, not an encoder.`);
    const file = (name: string) => path.join(model.folder, name);
    const architecture = describeArchitecture(readJson(file('config.json')));
    const trained = fs.existsSync(file('sentence_bert_config.json'))
      ? (readJson(file('sentence_bert_config.json')) as { max_seq_length?: number })
      : {};
    let graph = (): Uint8Array | string => file(model.weights);
    let feeds: Feeder = tokenFeeds;
    let quantised: ((bytes: WeightBytes) => Uint8Array) | undefined;
    const weights = model.weights.endsWith('.safetensors') ? new Safetensors(file(model.weights)) : undefined;
    if (weights) {
      const embed = embedder(weights, architecture.firstPosition);
      graph = () => bertGraph(weights, architecture);
      if (!exact) quantised = (bytes) => bertGraph(weights, architecture, bytes);
      feeds = (_, batch, wanted) => ({
        wanted: integers(wanted, [1, wanted.length]),
        embeddings: {
          data: embed(batch),
          dims: [batch.length, batch[0]?.length ?? 0, weights.locate(WORD_EMBEDDINGS).shape[1] ?? 0],
        },
      });
    }
    const probe = (opened: Session, small: boolean) =>
      feeds(opened, probeBatch(small), range(probeBatch(small).flat().length));
    const session = await Session.open(graph, probe, device, quantised);
    return new Encoder(
      model,
      session,
      feeds,
      Math.min(architecture.maxTokens, trained.max_seq_length ?? Infinity),
      weights,
    );
  }

  close(): Promise<void> {
    this.#weights?.close();
    return this.#session.release();
  }

  get provider(): string {
    return this.#session.provider;
  }

  get precision(): string {
    return this.#session.precision;
  }

  /** A sentence is read once for all its spans. A span past the model's limit is read in a window around it. */
  #windows({ ids, offsets, special }: Subwords, spans: Passage['spans'], results: Float32Array[]): Window[] {
    const [first, last] = [special.indexOf(0), special.lastIndexOf(0) + 1];
    const room = this.#limit - (ids.length - (last - first));
    const windows: (Window & { from: number })[] = [];
    spans.forEach(([start, end], index) => {
      const inside = range(ids.length).filter((i) => !special[i] && offsets[i]![0]! < end && offsets[i]![1]! > start);
      // Text that the tokenizer drops altogether stands for its sentence.
      const pieces = inside.length ? inside.slice(0, room) : [Math.max(0, first)];
      const [low, high] = [pieces[0]!, pieces.at(-1)! + 1];
      const centred = Math.min(last - room, Math.floor((low + high - room) / 2));
      // Windows start on a coarse grid, so that neighbours share one and a word's vector does not depend on which others are asked for.
      const coarse = Math.min(last - room, first + Math.ceil((centred - first) / (room >> 2)) * (room >> 2));
      const from = high <= first + room ? first : coarse <= low ? coarse : centred;
      let window = windows.find((other) => other.from === from);
      if (!window) {
        const content =
          first < 0
            ? ids
            : [...ids.slice(0, first), ...ids.slice(from, Math.min(last, from + room)), ...ids.slice(last)];
        windows.push((window = { from, ids: content, targets: [] }));
      }
      window.targets.push({
        pieces: pieces.map((i) => i - from + first),
        deliver: (vector) => (results[index] = vector),
      });
    });
    return windows;
  }

  async #read(windows: Window[], progress?: (fraction: number) => void): Promise<void> {
    let done = 0;
    // A small batch stays in the processor's cache; a GPU wants a large one.
    const tokens = this.provider === 'cpu' ? 512 : 4096;
    for (const batch of equalLengthBatches(windows, ({ ids }) => ids.length, tokens)) {
      const length = batch[0]!.ids.length;
      const wanted = unique(
        batch.flatMap(({ targets }, row) => targets.flatMap(({ pieces }) => pieces.map((i) => row * length + i))),
      );
      const results = await this.#session.run(
        this.#feeds(
          this.#session,
          batch.map(({ ids }) => ids),
          wanted,
        ),
      );
      const { data, dims } =
        results['last_hidden_state'] ?? Object.values(results).find((result) => result.dims.length === 3) ?? {};
      if (!data || !dims) throw new UserError(`"${this.model.name}" does not give a vector for each token.`);
      const width = dims[2] ?? 0;
      const vectorAt = (place: number) => data.subarray(place * width, (place + 1) * width);
      const vectors = new Map(wanted.map((token, i) => [token, vectorAt(this.#weights ? i : token)]));
      batch.forEach(({ targets }, row) => {
        for (const { pieces, deliver } of targets)
          deliver(meanVector(pieces.map((i) => vectors.get(row * length + i)!)));
      });
      progress?.((done += batch.length) / windows.length);
    }
  }

  /** For each span of each passage, the mean of its subwords' last-layer vectors. */
  async embedSpans(passages: Passage[], progress?: (fraction: number) => void): Promise<Float32Array[][]> {
    const encodings = await this.#tokenise(
      passages.map(({ text }) => text),
      true,
    );
    const results = passages.map((): Float32Array[] => []);
    await this.#read(
      encodings.flatMap((encoding, i) => this.#windows(encoding, passages[i]!.spans, results[i]!)),
      progress,
    );
    return results;
  }

  /** Sentence vectors as sentence-transformers makes them: the mean of all tokens or the first one, through the model's dense layer if it has one. */
  async embedSentences(texts: string[], progress?: (fraction: number) => void): Promise<Float32Array[]> {
    const results: Float32Array[] = [];
    const pooling = path.join(this.model.folder, '1_Pooling', 'config.json');
    const byFirst = fs.existsSync(pooling) && (readJson(pooling) as Record<string, unknown>)['pooling_mode_cls_token'];
    const windows = (await this.#tokenise(texts, true)).map(({ ids: all }, i): Window => {
      const ids = all.length > this.#limit ? [...all.slice(0, this.#limit - 1), all.at(-1)!] : all;
      return {
        ids,
        targets: [{ pieces: byFirst ? [0] : range(ids.length), deliver: (vector) => (results[i] = vector) }],
      };
    });
    await this.#read(windows, progress);
    const file = path.join(this.model.folder, '2_Dense', 'model.safetensors');
    if (!fs.existsSync(file)) return results;
    const dense = new Safetensors(file);
    const bias = dense.values('linear.bias');
    const rows = range(bias.length).map((row) => dense.values('linear.weight', row));
    dense.close();
    return results.map((vector) => bias.map((offset, row) => Math.tanh(offset + dot(rows[row]!, vector))));
  }
}
