import { memoise } from '#core/collections.ts';
import type { Reference } from '#core/density/run.ts';
import { UserError } from '#core/errors.ts';
import { meanVector, unit } from '#core/stats/basic.ts';
import { tokenise } from '#core/text/tokenise.ts';
import type { Store } from '#db/store.ts';
import { requireRequestedDevice } from '#models/devices/availability.ts';
import { withPrecision } from '#models/devices/precision.ts';
import { ModelStore } from '#models/store/models.ts';
import { WordVectors } from '#models/word-vectors.ts';
import { openEncoder } from '../resources/open-encoder.ts';
import { recordedFor } from '../resources/texts.ts';
import type { Job } from '../runtime/job.ts';
import type { VoicedLanguage } from './references.ts';

export interface Embedder {
  about: NonNullable<Reference['vectors']>;
  /** The most sentences that it is worth training on. */
  limit: number;
  embed(sentences: string[]): Promise<Float32Array[]>;
}

/** Sentence vectors: the mean of the language's imported word vectors or, with none or with a model named, an encoder's. */
export async function embedderFor(
  job: Job,
  store: Store | undefined,
  language: VoicedLanguage,
  modelName: string,
): Promise<Embedder> {
  const resource = store && !modelName ? recordedFor(store, 'vectors', language) : undefined;
  if (resource && !job.cache.imported.has('vectors', resource.hash))
    throw new UserError(
      `The word vectors "${resource.name}" are not on this computer. Import them again, or name an encoder (--model).`,
    );
  if (resource) {
    const vectors = new WordVectors(job.cache.imported.folder('vectors', resource.hash), (key) => key);
    job.defer(() => vectors.close());
    const lookUp = memoise((key: string) => {
      const found = vectors.exact(key);
      return found ? [unit(found.vector)] : [];
    });
    const embed = (text: string) => meanVector(tokenise(text, language.tag).flatMap(({ key }) => lookUp(key)));
    const { name, hash, licence } = resource;
    return {
      about: { name, hash, licence },
      limit: Infinity,
      embed: (sentences) => Promise.resolve(sentences.map(embed)),
    };
  }
  const models = new ModelStore(job.home);
  if (!modelName && !models.defaultEncoder)
    throw new UserError(
      `The word-vector regression needs an encoder or ${language.name} word vectors. Download the encoder (kinword models add default) or import vectors.`,
    );
  const model = await models.require(modelName, !job.interactive);
  requireRequestedDevice(job.device);
  return {
    about: { name: model.name, hash: withPrecision(model).hash, licence: model.licence },
    limit: 8000,
    async embed(sentences) {
      job.progress(0, 'Embedding sentences');
      return (await openEncoder(model, job.device)).embedSentences(sentences, job.progress);
    },
  };
}
