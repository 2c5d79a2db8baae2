import { memoise, range } from '#core/collections.ts';
import { tokensOf } from '#core/corpus/index.ts';
import { baselines, type Baselines, type PlainSentence } from '#core/intelligibility/baselines.ts';
import { derivedId } from '#db/ids.ts';
import type { Job } from '../runtime/job.ts';
import type { Side } from './side.ts';
import type { Study } from './study.ts';

/** Evenly spaced lines. More change a baseline only in its third decimal. */
const SAMPLED_LINES = 2000;

/** The baselines of each of a study's cells, in their order. */
export async function baselinesOf(job: Job, study: Study): Promise<Baselines[]> {
  const { corpus, cells } = study;
  const { sentences } = corpus.manifest;
  const size = Math.min(sentences, SAMPLED_LINES);
  const sample = range(size).map((i) => Math.floor((i * sentences) / size));
  const plainSample = memoise(async (side: Side): Promise<PlainSentence[]> => {
    const stemmed = await side.stemmed();
    const plain = memoise((type: number) => side.letters(stemmed.text.types[type]!).join(''));
    return sample.map((line) => {
      const types = [...tokensOf(stemmed.text, line)];
      return { words: types.map(plain), content: types.filter((type) => stemmed.isContent(type)).map(plain) };
    });
  });
  const found: Baselines[] = [];
  // A cell is followed by its reverse, and one pass gives both.
  for (const cell of cells.filter(({ speaker, listener }) => speaker < listener)) {
    job.progress(found.length / cells.length, 'Working out the baselines');
    const [first, second] = [study.side(cell.speaker), study.side(cell.listener)];
    const languages = [first.words.language, second.words.language] as const;
    const key = derivedId(corpus.hash, study.plan.options.stopList, JSON.stringify(languages));
    const both = await job.cache.obtain('study-baselines', key, async () => {
      const { usable } = corpus.bitext(...languages);
      const aligned = async (side: Side) => (await plainSample(side)).filter((_, i) => usable[sample[i]!]);
      return baselines(await aligned(first), await aligned(second));
    });
    found.push(...both);
  }
  return found;
}
