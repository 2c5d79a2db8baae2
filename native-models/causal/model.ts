import path from 'node:path';
import { z } from 'zod';
import { FileError, UserError } from '#core/errors.ts';
import type { LanguageModel, Piece, Reading, ReadOptions } from '#core/language-models/index.ts';
import { sum } from '#core/stats/basic.ts';
import { describeArchitecture } from '../onnx/architectures.ts';
import type { DeviceChoice } from '../onnx/runtime.ts';
import { readJson, type Model } from '../store/models.ts';
import { loadTokenizer, type Subwords } from '../subwords.ts';
import { openGpt2 } from './gpt2.ts';
import { windowsOf, type Network, type Window } from './network.ts';
import { openReadyMade } from './ready-made.ts';

/** Logits take memory for every token read at once, so a longer context is cut to this. */
const MAX_CONTEXT = 1024;

const settingsSchema = z.looseObject({
  eos_token_id: z.int().min(0).optional().catch(undefined),
  scale_attn_weights: z.unknown().default(true),
  scale_attn_by_inverse_layer_idx: z.unknown().default(false),
});

/** Gives each piece to the word in which it ends, so a space belongs to the word after it. */
function byWord(words: string[], { offsets }: Subwords, surprisal: (piece: number) => number | null): Piece[][] {
  const text = words.join(' ');
  const pieces = words.map((): Piece[] => []);
  let [word, wordEnd, covered] = [0, words[0]?.length ?? 0, 0];
  offsets.forEach(([, end = 0], i) => {
    while (end > wordEnd && word + 1 < words.length) wordEnd += 1 + words[++word]!.length;
    // Pieces that are bytes of one letter all cover it; it is shown with the first.
    pieces[word]?.push({ text: text.slice(covered, end).trim(), surprisal: surprisal(i), unknown: false });
    covered = Math.max(covered, end);
  });
  return pieces;
}

/** A neural language model over subwords. */
export class CausalModel implements LanguageModel {
  readonly #network: Network;
  readonly #tokenise: ReturnType<typeof loadTokenizer>;
  readonly #start: number[];
  readonly #end: number[];

  private constructor(network: Network, folder: string, start: number | undefined, end: number | undefined) {
    this.#network = network;
    this.#tokenise = loadTokenizer(folder);
    this.#start = start === undefined ? [] : [start];
    this.#end = end === undefined ? [] : [end];
  }

  static async open(model: Pick<Model, 'name' | 'folder' | 'weights'>, device: DeviceChoice): Promise<CausalModel> {
    const [configFile = '', file = ''] = ['config.json', model.weights].map((name) => path.join(model.folder, name));
    const config = readJson(configFile);
    const architecture = describeArchitecture(config);
    if (architecture.kind !== 'language') throw new UserError(`"${model.name}" is an encoder, not a language model.`);
    const settings = settingsSchema.parse(config);
    const built = file.endsWith('.safetensors');
    if (built && architecture.type !== 'gpt2')
      throw new FileError(
        configFile,
        null,
        `Kinword cannot run "${architecture.type}" as a language model without an ONNX file.`,
      );
    if (built && (!settings.scale_attn_weights || settings.scale_attn_by_inverse_layer_idx))
      throw new FileError(
        configFile,
        null,
        'this variant of GPT-2 scales attention in its own way, and needs an ONNX file.',
      );
    const network = await (built
      ? openGpt2(file, architecture, device)
      : openReadyMade(file, Math.min(architecture.maxTokens, MAX_CONTEXT), device));
    // Other models' end token closes a document, not a sentence.
    const end = architecture.type.startsWith('kinword-') ? settings.eos_token_id : undefined;
    return new CausalModel(network, model.folder, architecture.startToken ?? settings.eos_token_id, end);
  }

  release(): Promise<void> {
    return this.#network.release();
  }

  async read(sentences: string[][], { startToken = true, progress }: ReadOptions = {}): Promise<Reading[]> {
    const start = startToken ? this.#start : [];
    const encodings = await this.#tokenise(
      sentences.map((words) => words.join(' ')),
      false,
    );
    const sequences = encodings.map(({ ids }) => [...start, ...ids, ...this.#end]);
    const surprisals = sequences.map(({ length }) => new Float64Array(length));
    const windows = sequences.flatMap((ids, i) => [...windowsOf(ids, surprisals[i]!, this.#network.context)]);
    const size = (some: Window[]) => sum(some.map(({ ids }) => ids.length));
    const total = size(windows);
    let done = 0;
    await this.#network.score(windows, (batch) => progress?.((done += size(batch)) / total));
    return sentences.map((words, s) => {
      const at = (place: number) => (place ? surprisals[s]![place]! : null);
      return {
        words: byWord(words, encodings[s]!, (piece) => at(start.length + piece)),
        end: this.#end.length ? at(sequences[s]!.length - 1) : null,
      };
    });
  }
}
