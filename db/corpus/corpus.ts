import { obtain, pairKey, unorderedPairs } from '#core/collections.ts';
import type { CorpusSummary } from '#core/contract/corpora.ts';
import { Bitext } from '#core/corpus/cooccurrence.ts';
import { blamedStretches, misalignedStretches, type Stretch } from '#core/corpus/misalignment.ts';
import { UserError } from '#core/errors.ts';
import type { Resource } from '#core/lexicon/records.ts';
import { languageKey, languageLabel, type LanguageName } from '#core/text/languages.ts';
import { baseTag } from '#core/text/normalise.ts';
import type { Cache } from '../cache.ts';
import { derivedId } from '../ids.ts';
import { StoredText } from './text-reader.ts';

export interface CorpusText extends LanguageName {
  hash: string;
  tokens: number;
}

export interface Manifest {
  sides: CorpusText[];
  sentences: number;
  /** By the pair of text hashes. */
  misaligned: Record<string, Stretch[]>;
  summary: CorpusSummary;
}

export const corpusHash = (sides: (LanguageName & { hash: string })[]): string =>
  derivedId(...sides.map((side) => `${languageKey(side)} ${side.hash}`).sort());

/** Records which indexed texts make up a corpus, and returns the corpus's hash. */
export function writeManifest(
  cache: Cache,
  sides: CorpusText[],
  sentences: number,
): { hash: string; summary: CorpusSummary } {
  const lengths = new Map(sides.map((side) => [side, new StoredText(cache, side.hash).lengths]));
  const misaligned: Manifest['misaligned'] = {};
  for (const [a, b] of unorderedPairs(sides))
    misaligned[pairKey(a.hash, b.hash)] = misalignedStretches(lengths.get(a)!, lengths.get(b)!);
  const summary: CorpusSummary = {
    sentences,
    languages: sides.map(languageLabel),
    tokens: sides.map(({ tokens }) => tokens),
    misaligned: sides.flatMap((side) => {
      const withOthers = sides
        .filter((other) => other !== side)
        .map((other) => misaligned[pairKey(side.hash, other.hash)] ?? []);
      return blamedStretches(sentences, withOthers).map(([from, to]) => ({
        language: languageLabel(side),
        from: from + 1,
        to,
      }));
    }),
  };
  const [hash, manifest] = [corpusHash(sides), { sides, sentences, misaligned, summary } satisfies Manifest];
  cache.imported.write('corpus', hash, { 'corpus.json': JSON.stringify(manifest) });
  return { hash, summary };
}

/** A corpus's manifest, if all of the corpus is on this computer. */
export function readManifest({ imported }: Cache, hash: string): Manifest | undefined {
  const json = imported.read('corpus', hash, 'corpus.json');
  const manifest = json && (JSON.parse(json.toString()) as Manifest);
  return manifest?.sides.every((side) => imported.has('text', side.hash)) ? manifest : undefined;
}

/** The item for a language: the very one or, failing that, a variety of it (pt-BR for pt). */
export function closestVariety<T extends LanguageName>(items: readonly T[], language: LanguageName): T | undefined {
  const kin = items.filter((item) => language.tag && baseTag(item.tag) === baseTag(language.tag));
  return (
    items.find((item) => languageKey(item) === languageKey(language)) ??
    kin.find((item) => item.tag === baseTag(item.tag)) ??
    kin[0]
  );
}

export class Corpus {
  readonly name: string;
  readonly hash: string;
  readonly manifest: Manifest;
  readonly #cache: Cache;
  readonly #texts = new Map<string, StoredText>();
  #bitext: Bitext | undefined;

  constructor(cache: Cache, resource: Resource) {
    const manifest = readManifest(cache, resource.hash);
    if (!manifest)
      throw new UserError(
        `The corpus "${resource.name}" is not on this computer. Import its files (${resource.files.join(', ')}) again under that name.`,
      );
    [this.name, this.hash, this.manifest, this.#cache] = [resource.name, resource.hash, manifest, cache];
  }

  has(language: LanguageName): boolean {
    return closestVariety(this.manifest.sides, language) !== undefined;
  }

  text(language: LanguageName): StoredText {
    const side = closestVariety(this.manifest.sides, language);
    if (!side) throw new UserError(`The corpus "${this.name}" has no ${language.name} text.`);
    return obtain(this.#texts, side.hash, () => new StoredText(this.#cache, side.hash));
  }

  bitext(first: LanguageName, second: LanguageName): Bitext {
    const [a, b] = [this.text(first), this.text(second)];
    if (this.#bitext?.first !== a || this.#bitext.second !== b)
      this.#bitext = new Bitext(a, b, this.manifest.misaligned[pairKey(a.hash, b.hash)] ?? []);
    return this.#bitext;
  }
}
