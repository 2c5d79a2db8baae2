import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { FileError, UserError } from '#core/errors.ts';
import type { LanguageModel, Piece, Reading, ReadOptions } from '#core/language-models/index.ts';
import { sum } from '#core/stats/basic.ts';
import { describeArchitecture } from '../onnx/architectures.ts';
import type { DeviceChoice } from '../onnx/runtime.ts';
import { Session } from '../onnx/session.ts';
import { isCheckpoint, readJson } from '../store/files.ts';
import type { Model } from '../store/models.ts';
import { loadTokenizer, type Subwords, type Tokenise } from '../subwords.ts';
import { gpt2Network } from './gpt2.ts';
import { windowsOf, type Network, type Window } from './network.ts';
import { readyMadeNetwork } from './ready-made.ts';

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

type ModelFiles = Pick<Model, 'name' | 'folder' | 'weights'>;

/** A language model's network, with the tokens that it wants before and after a sentence. */
export function describeCausal(model: ModelFiles): { network: Network; start: number[]; end: number[] } {
  const [configFile = '', file = ''] = ['config.json', model.weights].map((name) => path.join(model.folder, name));
  const config = readJson(configFile);
  const architecture = describeArchitecture(config);
  if (architecture.kind !== 'language') throw new UserError(`"${model.name}" is an encoder, not a language model.`);
  const settings = settingsSchema.parse(config);
  const built = isCheckpoint(file);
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
  const key = `${file} ${fs.statSync(file).mtimeMs}`;
  const start = architecture.startToken ?? settings.eos_token_id;
  // Other models' end token closes a document, not a sentence.
  const end = architecture.type.startsWith('kinword-') ? settings.eos_token_id : undefined;
  return {
    network: (built ? gpt2Network : readyMadeNetwork)(file, key, architecture),
    start: start === undefined ? [] : [start],
    end: end === undefined ? [] : [end],
  };
}

/** A neural language model over subwords. */
export class CausalModel implements LanguageModel {
  readonly #network: Network;
  readonly #session: Session;
  readonly #tokenise: Tokenise;
  readonly #start: number[];
  readonly #end: number[];

  private constructor({ network, start, end }: ReturnType<typeof describeCausal>, session: Session, folder: string) {
    [this.#network, this.#session, this.#start, this.#end] = [network, session, start, end];
    this.#tokenise = loadTokenizer(folder);
  }

  static async open(model: ModelFiles, device: DeviceChoice): Promise<CausalModel> {
    const described = describeCausal(model);
    const session = await Session.open(path.join(model.folder, model.weights), described.network.plan, device);
    return new CausalModel(described, session, model.folder);
  }

  release(): Promise<void> {
    this.#network.close?.();
    return this.#session.release();
  }

  async read(sentences: string[][], { startToken = true, progress }: ReadOptions = {}): Promise<Reading[]> {
    const start = startToken ? this.#start : [];
    const encodings = await this.#tokenise(
      sentences.map((words) => words.join(' ')),
      false,
    );
    const sequences = encodings.map(({ ids }) => [...start, ...ids, ...this.#end]);
    const surprisals = sequences.map(({ length }) => new Float64Array(length));
    const context = this.#network.context(this.#session);
    const windows = sequences.flatMap((ids, i) => [...windowsOf(ids, surprisals[i]!, context)]);
    const size = (some: Window[]) => sum(some.map(({ ids }) => ids.length));
    const total = size(windows);
    let done = 0;
    await this.#network.score(this.#session, windows, (batch) => progress?.((done += size(batch)) / total));
    return sentences.map((words, s) => {
      const at = (place: number) => (place ? surprisals[s]![place]! : null);
      return {
        words: byWord(words, encodings[s]!, (piece) => at(start.length + piece)),
        end: this.#end.length ? at(sequences[s]!.length - 1) : null,
      };
    });
  }
}
