import path from 'node:path';
import { range } from '#core/collections.ts';
import type { Device, Precision } from '#core/contract/models.ts';
import { UserError } from '#core/errors.ts';
import { sum } from '#core/stats/basic.ts';
import { planEncoder, type EncoderPlan } from './encoder/plan.ts';
import { readingSettings, SentenceModules } from './encoder/sentence-modules.ts';
import { batchEnd, windowsFor, type PlacedWindow, type Span } from './encoder/windows.ts';
import { architectureOf, type Architecture } from './onnx/architectures.ts';
import { RESULT, type DeviceChoice } from './onnx/runtime.ts';
import { Session } from './onnx/session.ts';
import type { Model } from './store/models.ts';
import { loadTokenizer, type Tokenise } from './subwords.ts';

export interface Passage {
  text: string;
  /** The stretches of the text to embed. */
  spans: Span[];
}

type Progress = (fraction: number) => void;

/** A neural text encoder. */
export class Encoder {
  readonly model: Model;
  readonly #plan: EncoderPlan;
  readonly #session: Session;
  readonly #tokenise: Tokenise;
  readonly #limit: number;
  /** Past this length, attention takes more memory than the widest layer. */
  readonly #cheapLength: number;

  private constructor(model: Model, architecture: Architecture, plan: EncoderPlan, session: Session) {
    const { limit, lowerCase } = readingSettings(model.folder);
    [this.model, this.#plan, this.#session] = [model, plan, session];
    this.#limit = Math.min(architecture.maxTokens, limit);
    this.#cheapLength = (4 * architecture.width) / architecture.heads;
    this.#tokenise = loadTokenizer(model.folder, lowerCase);
  }

  static async open(model: Model, device: DeviceChoice): Promise<Encoder> {
    if (model.kind !== 'encoder') throw new UserError(`"${model.name}" is a language model, not an encoder.`);
    const architecture = architectureOf(model.folder);
    const plan = planEncoder(model, architecture);
    let session: Session | undefined;
    try {
      session = await Session.open(path.join(model.folder, model.weights), plan, device);
      return new Encoder(model, architecture, plan, session);
    } catch (error) {
      plan.close();
      await session?.release();
      throw error;
    }
  }

  close(): Promise<void> {
    this.#plan.close();
    return this.#session.release();
  }

  get provider(): Device {
    return this.#session.device;
  }

  get precision(): Precision {
    return this.#plan.precision;
  }

  get batchTokens(): number {
    return this.#session.batchTokens;
  }

  /** Tokenises passages for `read`. That happens on other threads, and so can go on while the model runs. */
  async prepare(passages: Passage[]): Promise<PlacedWindow[]> {
    const encodings = await this.#tokenise(
      passages.map(({ text }) => text),
      true,
    );
    let place = 0;
    return passages.flatMap(({ spans }, i) =>
      windowsFor(encodings[i]!, spans, this.#limit, (place += spans.length) - spans.length),
    );
  }

  /** The vector of every target, by its place. */
  async read(unsorted: PlacedWindow[], progress?: Progress): Promise<Float32Array[]> {
    const windows = unsorted.toSorted((a, b) => b.ids.length - a.ids.length);
    const vectors = new Array<Float32Array>(sum(windows.map(({ targets }) => targets.length)));
    const total = sum(windows.map(({ ids }) => ids.length));
    let [start, done] = [0, 0];
    while (start < windows.length) {
      await this.#session.batch(async (model, tokens) => {
        const canPad = model.inputs.some(({ name }) => /^(attention_)?mask$/.test(name));
        const batch = windows.slice(start, batchEnd(windows, start, tokens, this.#cheapLength, canPad));
        const { data, dims } = (await model.run(this.#plan.feeds(model.inputs, batch)))[RESULT]!;
        let at = 0;
        for (const { ids, targets } of batch) {
          for (const { place } of targets) vectors[place] = data.subarray(at, (at += dims[1]!));
          done += ids.length;
        }
        start += batch.length;
      });
      progress?.(done / total);
    }
    return vectors;
  }

  /** For each span of each passage, the mean of its subwords' last-layer vectors. */
  async embedSpans(passages: Passage[], progress?: Progress): Promise<Float32Array[][]> {
    const vectors = await this.read(await this.prepare(passages), progress);
    let at = 0;
    return passages.map(({ spans }) => vectors.slice(at, (at += spans.length)));
  }

  /** Sentence vectors as sentence-transformers makes them. */
  async embedSentences(texts: string[], progress?: Progress): Promise<Float32Array[]> {
    const modules = new SentenceModules(this.model.folder);
    const [prompt, ...encodings] = await this.#tokenise(
      [modules.prompt, ...texts.map((text) => modules.prompt + text)],
      true,
    );
    const skipped = modules.prompt && !modules.poolsPrompt ? prompt!.special.lastIndexOf(0) + 1 : 0;
    let place = 0;
    const asked = encodings.map(({ ids: all }) => {
      const ids = all.length > this.#limit ? [...all.slice(0, this.#limit - 1), all.at(-1)!] : all;
      const groups = modules.targets(range(ids.length).slice(skipped));
      return { ids, groups: groups.map((group) => group.map((target) => ({ ...target, place: place++ }))) };
    });
    const vectors = await this.read(
      asked.map(({ ids, groups }) => ({ ids, targets: groups.flat() })),
      progress,
    );
    return asked.map(({ groups }) => modules.finish(groups.map((group) => group.map(({ place }) => vectors[place]!))));
  }
}
