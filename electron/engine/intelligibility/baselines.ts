import { memoise, range } from '#core/collections.ts';
import { tokensOf } from '#core/corpus/index.ts';
import { baselines, SAMPLED_LINES, type Baselines, type PlainSentence } from '#core/intelligibility/baselines.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { derivedId } from '#db/ids.ts';
import type { Job } from '../runtime/job.ts';
import type { LanguageLoader } from './language.ts';
import type { Scorer } from './scorer.ts';

/** The baselines of each of a run's cells, in their order. */
export async function baselinesOf(job: Job, scorer: Scorer): Promise<Baselines[]> {
  const { corpus, cells } = scorer;
  const { sentences } = corpus.manifest;
  const size = Math.min(sentences, SAMPLED_LINES);
  const sample = range(size).map((i) => Math.floor((i * sentences) / size));
  const plainSample = memoise(async (loader: LanguageLoader): Promise<PlainSentence[]> => {
    const [stemmed, orthography] = [await loader.stemmed(), new Orthography(loader.words.language)];
    const plain = memoise((type: number) => orthography.letters(stemmed.text.types[type]!).join(''));
    return sample.map((line) => {
      const types = [...tokensOf(stemmed.text, line)];
      return { words: types.map(plain), content: types.filter((type) => stemmed.isContent(type)).map(plain) };
    });
  });
  const found: Baselines[] = [];
  // A cell is followed by its reverse, and one pass gives both.
  for (const cell of cells.filter(({ speaker, listener }) => speaker < listener)) {
    job.progress(found.length / cells.length, 'Working out the baselines');
    const [first, second] = [scorer.language(cell.speaker), scorer.language(cell.listener)];
    const languages = [first.words.language, second.words.language] as const;
    const key = derivedId(corpus.hash, scorer.plan.options.stopList, JSON.stringify(languages));
    const both = await job.cache.obtain('intelligibility-baselines', key, async () => {
      const { usable } = corpus.bitext(...languages);
      const aligned = async (loader: LanguageLoader) =>
        (await plainSample(loader)).filter((_, i) => usable[sample[i]!]);
      return baselines(await aligned(first), await aligned(second));
    });
    found.push(...both);
  }
  return found;
}
