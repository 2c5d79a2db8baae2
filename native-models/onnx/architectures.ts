import path from 'node:path';
import { z } from 'zod';
import { UserError } from '#core/errors.ts';
import { readJson } from '../store/files.ts';

const size = z.int().positive().optional();

const configSchema = z.looseObject({
  model_type: z.string().default('unknown'),
  architectures: z.array(z.string()).nullish(),
  num_hidden_layers: size,
  n_layers: size,
  n_layer: size,
  hidden_size: size,
  dim: size,
  n_embd: size,
  vocab_size: size,
  num_attention_heads: size,
  n_heads: size,
  n_head: size,
  max_position_embeddings: size,
  n_positions: size,
  layer_norm_eps: z.number().optional(),
  layer_norm_epsilon: z.number().optional(),
  hidden_act: z.string().optional(),
  activation: z.string().optional(),
  activation_function: z.string().optional(),
  position_embedding_type: z.string().default('absolute'),
  pad_token_id: z.int().nullish(),
  bos_token_id: z.int().nullish(),
});

const BUILT_ENCODERS = ['bert', 'distilbert', 'xlm-roberta', 'roberta', 'camembert'];

/** What a model's config.json says, under one set of names. */
export function describeArchitecture(json: unknown) {
  const parsed = configSchema.safeParse(json);
  if (!parsed.success) throw new UserError("The model's config.json is not one that Kinword understands.");
  const config = parsed.data;
  const type = config.model_type;
  const activation = config.hidden_act ?? config.activation ?? config.activation_function ?? 'gelu';
  const causal =
    type === 'gpt2' ||
    type.startsWith('kinword-') ||
    config.architectures?.some((name) => /CausalLM|LMHead/.test(name));
  // RoBERTa's positions start after its padding index.
  const firstPosition = /roberta|camembert/.test(type) ? (config.pad_token_id ?? 1) + 1 : 0;
  return {
    type,
    kind: causal ? ('language' as const) : ('encoder' as const),
    buildable:
      [...BUILT_ENCODERS, 'gpt2'].includes(type) &&
      /^(gelu|gelu_new|relu)$/.test(activation) &&
      config.position_embedding_type === 'absolute',
    layers: config.num_hidden_layers ?? config.n_layers ?? config.n_layer ?? 0,
    width: config.hidden_size ?? config.dim ?? config.n_embd ?? 1024,
    vocabulary: config.vocab_size ?? 2 ** 16,
    heads: config.num_attention_heads ?? config.n_heads ?? config.n_head ?? 1,
    epsilon: config.layer_norm_eps ?? config.layer_norm_epsilon ?? 1e-12,
    maxTokens: (config.max_position_embeddings ?? config.n_positions ?? 512) - firstPosition,
    startToken: config.bos_token_id ?? undefined,
    firstPosition,
    activation,
  };
}

export type Architecture = ReturnType<typeof describeArchitecture>;

export const architectureOf = (folder: string): Architecture =>
  describeArchitecture(readJson(path.join(folder, 'config.json')));
