// Which language model gave some scores, and whether it is still the same one.
import fs from 'node:fs';
import path from 'node:path';
import type { LanguageModel } from '#core/language-models/model.ts';
import { NgramModel } from '#core/language-models/ngram.ts';
import { count } from '#core/text/normalise.ts';
import { hashFile } from '#models/store/files.ts';
import { ModelStore } from '#models/store/models.ts';
import type { Job } from '../runtime/job.ts';
import { ARPA_NAME } from './destination.ts';
import { locateModel } from './open.ts';

export interface ModelIdentity {
  /** Its name without any path. */
  label: string;
  /** Its name among the installed models, or ''. */
  installed: string;
  hash: string;
  /** What kind of model it is, in words. */
  description: string;
  licence: string;
}

/** Where this computer last saw the weights with a hash. A project holds no path, so the cache does. */
const LAST_SEEN = 'language-model-file';

const stampOf = (file: string) => {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.size} ${stats.mtimeMs}`;
};

function describeNgrams({ sizes, characters }: NgramModel): string {
  const unit = characters ? 'character' : 'word';
  return `a ${sizes.length}-gram model of ${unit}s with ${count(sizes[0]!, `${unit} type`)}`;
}

export async function identifyModel(job: Job, name: string, opened: LanguageModel): Promise<ModelIdentity> {
  const { file, model } = await locateModel(job, name);
  const hash = model?.hash ?? (await hashFile(file));
  job.cache.write(LAST_SEEN, hash, { file: path.resolve(file), stamp: stampOf(file) });
  const description =
    opened instanceof NgramModel ? describeNgrams(opened) : `a neural model of the architecture ${model?.architecture}`;
  return {
    label: path.basename(name).replace(ARPA_NAME, ''),
    installed: installedModel(job.home, name),
    hash,
    description,
    licence: model?.licence ?? '',
  };
}

/** The full name of an installed model, or ''. */
export const installedModel = (home: string, name: string): string => new ModelStore(home).find(name)?.name ?? '';

/**
 * Whether another model now stands where one did that gave some scores at a time. `name` is '' if it was not installed,
 * and `hash` is undefined for scores from before hashes were kept. A model that is gone has not been replaced.
 */
export function isReplaced(
  { home, cache }: Pick<Job, 'home' | 'cache'>,
  { name, hash, time }: { name: string; hash: string | undefined; time: number },
): boolean {
  const store = new ModelStore(home);
  const model = store.find(name);
  if (hash === undefined) {
    const weights = model && fs.statSync(path.join(model.folder, model.weights), { throwIfNoEntry: false });
    return (weights?.mtimeMs ?? 0) > time;
  }
  const seen = cache.read<{ file: string; stamp: string }>(LAST_SEEN, hash);
  // The hash of a model in a folder of the user's is that of the day when it was added.
  if (model && (!seen || model.folder === store.folderFor(model.name))) return model.hash !== hash;
  return seen !== undefined && (stampOf(seen.file) ?? seen.stamp) !== seen.stamp;
}
