import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { unique } from '#core/collections.ts';
import { FileError } from '#core/errors.ts';

export async function hashFile(file: string, algorithm = 'sha256', prefix = ''): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  for await (const chunk of fs.createReadStream(file, { highWaterMark: 2 ** 22 }) as AsyncIterable<Buffer>)
    hash.update(chunk);
  return hash.digest('hex');
}

/** The licence in the front matter of a model card. */
export const licenceIn = (readme: string): string =>
  /^license:\s*(?:-\s*)?['"]?([\w.-]+)/m.exec(readme.slice(0, 100_000).split(/^---\s*$/m)[1] ?? '')?.[1] ??
  'not stated';

export function readJson(file: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch (error) {
    throw error instanceof SyntaxError ? new FileError(file, null, 'this is not valid JSON.') : error;
  }
}

/** Weights in safetensors: one file, or an index of shards. */
export const CHECKPOINTS = ['model.safetensors', 'model.safetensors.index.json'];

export const isCheckpoint = (file: string): boolean => CHECKPOINTS.includes(path.basename(file));

/** sentence-transformers' modules.json. Each module's folder must lie in the model's own. */
export const modulesSchema = z.array(z.object({ path: z.string().regex(/^[\w-]*$/), type: z.string() }));

const indexSchema = z.object({ weight_map: z.record(z.string(), z.string().regex(/^\w[\w.-]*\.safetensors$/)) });

/** The names of the shards in an index. They must lie beside it. */
export function shardsIn(index: unknown, file: string): string[] {
  const shards = unique(Object.values(indexSchema.safeParse(index).data?.weight_map ?? {})).sort();
  if (!shards.length) throw new FileError(file, null, 'this is not a list of safetensors files in the same folder.');
  return shards;
}

/** The files that hold a model's weights: this one, or the shards that it lists. */
export function weightFiles(file: string): string[] {
  if (!file.endsWith('.index.json')) return [file];
  const shards = shardsIn(readJson(file), file).map((name) => path.join(path.dirname(file), name));
  const missing = shards.find((shard) => !fs.existsSync(shard));
  if (missing) throw new FileError(path.dirname(file), null, `this model folder lacks ${path.basename(missing)}.`);
  return shards;
}
