// What a run of Divergence reads.
import type { RunBody } from '#core/divergence/run.ts';
import { DIVERGENCE_RUN } from '#core/divergence/run.ts';
import type { Language, Resource } from '#core/lexicon/records.ts';
import type { Both } from '#core/meaning/both.ts';
import { encoderInput, resourceInput, type RunInput } from '#core/runs/index.ts';
import type { Cache } from '#db/cache.ts';
import { closestVariety, readManifest } from '#db/corpus/corpus.ts';
import type { Store } from '#db/store.ts';
import { ModelStore } from '#models/store/models.ts';
import type { Analysis } from '../resources/saved-runs.ts';
import { Texts } from '../resources/texts.ts';
import { languagePair } from './language-pair.ts';
import { PairLexicon } from './pair-lexicon.ts';

type Options = Pick<RunBody['options'], 'meaning' | 'corpus'>;

/** The imported data that the project lists for two languages. What this computer lacks is marked as missing. */
export function importedInputs(store: Store, cache: Cache, languages: Both<Language>, options: Options): RunInput[] {
  const texts = new Texts(store, cache);
  const varieties = (resource: Resource) => languages.map((language) => closestVariety(resource.languages, language));
  const ofEither = (kind: Resource['kind']) =>
    texts.resources(kind).filter((resource) => varieties(resource).some(Boolean));
  const corpora = options.corpus
    ? [texts.corpusResource(options.corpus)]
    : texts.resources('corpus').filter((corpus) => new Set(varieties(corpus).filter(Boolean)).size === 2);
  const vectors = ['combined', 'static'].includes(options.meaning) ? ofEither('vectors') : [];
  return [...corpora, ...(vectors.length > 1 ? vectors : []), ...ofEither('dictionary'), ...ofEither('hunspell')].map(
    (resource) => {
      const { kind, hash } = resource;
      const isHere = kind === 'corpus' ? readManifest(cache, hash) : cache.imported.has(kind, hash);
      return { ...resourceInput(resource), ...(!isHere && { missing: true }) };
    },
  );
}

export const lexiconInput = ({ hash }: PairLexicon): RunInput => ({
  kind: 'related words and glosses',
  name: '',
  hash,
});

export const analysis: Analysis<RunBody> = {
  ...DIVERGENCE_RUN,
  usedNow({ options, languages: named, used }, { store, cache, home }) {
    const languages = languagePair(
      store,
      named.map(({ tag, name }) => tag || name),
    );
    const models = new ModelStore(home);
    const encoders = used
      .filter(({ kind }) => kind === 'encoder')
      .map((earlier) => {
        const model = models.find(earlier.name);
        return model ? encoderInput(model) : { ...earlier, missing: true };
      });
    return [
      lexiconInput(new PairLexicon(store, languages)),
      ...importedInputs(store, cache, languages, options),
      ...encoders,
    ];
  },
};
