import { renderingRate, smoothedRate, type Overlap } from '#core/corpus/cooccurrence.ts';
import { FLAGS, type Link } from '#core/intelligibility/inputs.ts';
import type { StudyPlan } from '#core/intelligibility/run.ts';
import type { Relative } from '#core/intelligibility/score.ts';
import { mean } from '#core/stats/basic.ts';
import type { Cache } from '#db/cache.ts';
import type { Corpus } from '#db/corpus/corpus.ts';
import { derivedId } from '#db/ids.ts';
import type { Side } from './side.ts';

/** A word as a meaning source needs it: its dictionary form and its types in the corpus. */
export interface Attested {
  form: string;
  types: number[];
}

export type WordPair = [Attested, Attested];

/** Meaning similarity from vectors or an encoder. */
export type MeaningSource = (speaker: Side, listener: Side, pairs: WordPair[]) => Promise<(number | null)[]>;

/** One value for each item, from one cache entry that grows, so that an edit costs only the pairs that it adds. */
async function remembered<T, V>(
  cache: Cache,
  entry: string,
  items: T[],
  keyOf: (item: T) => string,
  compute: (missing: T[]) => V[] | Promise<V[]>,
): Promise<V[]> {
  const known = new Map(JSON.parse(cache.read<string>('study-evidence', entry) ?? '[]') as [string, V][]);
  const keys = items.map(keyOf);
  const missing = new Map(keys.flatMap((key, i) => (known.has(key) ? [] : [[key, items[i]!] as const])));
  if (missing.size) {
    const values = await compute([...missing.values()]);
    [...missing.keys()].forEach((key, i) => known.set(key, values[i]!));
    cache.write('study-evidence', entry, JSON.stringify([...known]));
  }
  return keys.map((key) => known.get(key)!);
}

/** How often each word is rendered by its relative, beyond chance, drawn toward the usual rate where it is rare. */
function corpusMeanings(overlaps: readonly (Overlap | undefined)[], sentences: number): (number | null)[] {
  const rates = overlaps.map((overlap) => (overlap ? renderingRate(overlap, sentences) : null));
  const usual = mean(rates.filter((rate) => rate !== null));
  return rates.map((rate, i) => (rate === null ? null : smoothedRate(rate, overlaps[i]!.first, usual)));
}

/** The related words of a speaker and a listener, with what the corpus and the meaning source say of them. */
export async function relativesOf(
  { cache, corpus, plan, source }: { cache: Cache; corpus: Corpus; plan: StudyPlan; source: MeaningSource },
  speaker: Side,
  listener: Side,
  links: readonly Link[],
): Promise<Relative[]> {
  const [first, second] = [await speaker.profile(), await listener.profile()];
  const related = links.filter(([, , flags]) => flags & FLAGS.related);
  const pairs = related.map(([a, b]): WordPair => [
    { form: speaker.words.forms[a]!, types: first.typesOf.get(a) ?? [] },
    { form: listener.words.forms[b]!, types: second.typesOf.get(b) ?? [] },
  ]);
  const [from, to] = [speaker.words.language, listener.words.language];
  const entry = derivedId(corpus.hash, corpus.text(from).hash, corpus.text(to).hash);
  const typesKey = ([a, b]: WordPair) => `${a.types.join()} ${b.types.join()}`;
  const occurs = ([a, b]: WordPair) => a.types.length > 0 && b.types.length > 0;
  const counted = await remembered(cache, entry, pairs.filter(occurs), typesKey, (missing) =>
    missing.map(([a, b]) => corpus.bitext(from, to).overlap(a.types, b.types)),
  );
  let next = 0;
  const overlaps = pairs.map((pair) => (occurs(pair) ? counted[next++] : undefined));
  const meanings =
    plan.options.meaning === 'corpus'
      ? corpusMeanings(overlaps, await cache.obtain('study-usable', entry, () => corpus.bitext(from, to).size))
      : await remembered(
          cache,
          derivedId(entry, from.tag, to.tag, plan.options.meaning, plan.meaningHash),
          pairs,
          (pair) => `${pair[0].form}\n${pair[1].form}\n${typesKey(pair)}`,
          (missing) => source(speaker, listener, missing),
        );
  return related.map(([a, b, flags, judged], i) => ({
    a,
    b,
    flags,
    judged,
    meaning: meanings[i] ?? null,
    aligned: overlaps[i]?.aligned ?? [],
  }));
}
