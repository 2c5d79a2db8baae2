// The likeliest sources of a language's words among those of a donor, in their own concepts and in any other.
import { best, pairKey, unorderedPairs } from '../../collections.ts';
import { soundClass } from '../../phonology/classes.ts';
import { morphemes } from '../../phonology/segments.ts';
import { editsFrom } from '../../text/levenshtein.ts';
import { each, type Work } from '../work.ts';
import { learnAdaptation, type Adaptation } from './adaptation.ts';
import { spokenWords, type ListedWord, type Spoken } from './words.ts';

export interface Match {
  source: Spoken;
  odds: number;
}

/** A word of a borrowing language, with its best sources of the same concept, of a related one and of any. */
export interface Matched {
  spoken: Spoken;
  same: Match | undefined;
  related: Match | undefined;
  any: Match | undefined;
}

/** Of the donor's words for other concepts, this many of the likest in their sound classes are compared closely. */
const SHORTLIST = 25;
/** Concepts this near in the list count as related, since lists are often ordered by topic. */
const NEARBY = 12;

/** Tells whether two concepts are near in the list, or have one word in some language. */
export function relatedConcepts(
  words: readonly ListedWord[],
  order: readonly string[],
): (a: string, b: string) => boolean {
  const places = new Map(order.map((concept, i) => [concept, i]));
  const homonyms = Map.groupBy(words, ({ language, sounds }) => `${language} ${sounds.join(' ')}`).values();
  const joined = new Set(
    [...homonyms].flatMap((own) =>
      [...unorderedPairs(own.slice(0, 10))].map(([a, b]) => pairKey(a.concept, b.concept)),
    ),
  );
  return (a, b) => Math.abs(places.get(a)! - places.get(b)!) <= NEARBY || (a !== b && joined.has(pairKey(a, b)));
}

/** A donor's words and, of its phrases and compounds, each longer part too. */
export const sourcesIn = (words: readonly ListedWord[]): Spoken[] => {
  const parts = words.flatMap((word) =>
    [word.sounds, ...morphemes(word.sounds).filter((part, _, all) => all.length > 1 && part.length > 3)].map(
      (sounds) => ({ word, sounds }),
    ),
  );
  const wordOf = new Map(parts.map(({ word, sounds }) => [sounds, word]));
  return spokenWords(parts.map(({ word, sounds }) => ({ ...word, sounds }))).map((spoken) => ({
    ...spoken,
    word: wordOf.get(spoken.word.sounds)!,
  }));
};

const skeletonOf = (sounds: readonly string[]) => sounds.map(soundClass).join('');

function bestOf(adaptation: Adaptation, spoken: Spoken, sources: readonly Spoken[]): Match | undefined {
  return best(
    sources.map((source) => ({ source, odds: adaptation.odds(source, spoken) })),
    ({ odds }) => odds,
  );
}

export interface Borrower {
  words: Matched[];
  /** The donor's words as this language would say them. */
  rendered: string[][];
}

export function* matchSources(
  words: readonly ListedWord[],
  sources: readonly Spoken[],
  areRelated: (a: string, b: string) => boolean,
): Work<Borrower> {
  const own = spokenWords(words);
  const byConcept = Map.groupBy(sources, ({ word }) => word.concept);
  const translations = ({ word }: Spoken) => (word.concept && byConcept.get(word.concept)) || [];
  const adaptation = learnAdaptation(own, translations);
  const rendered = sources.map((source) => adaptation.render(source));
  const skeletons = rendered.map(skeletonOf);
  const matched = yield* each(own, (spoken): Matched => {
    const skeleton = skeletonOf(spoken.sounds);
    const edits = editsFrom(skeleton);
    // Sources are sorted by the sounds that they share with the word, less those of theirs that they do not.
    const byShared: Spoken[][] = [];
    skeletons.forEach((other, i) => {
      const shared = Math.max(skeleton.length, other.length) - edits(other);
      if (shared > 2 && 2 * shared > other.length) (byShared[3 * shared - other.length] ??= []).push(sources[i]!);
    });
    const shortlist = byShared.reverse().flat().slice(0, SHORTLIST);
    const { concept } = spoken.word;
    return {
      spoken,
      same: bestOf(adaptation, spoken, translations(spoken)),
      related: bestOf(
        adaptation,
        spoken,
        shortlist.filter(({ word }) => areRelated(concept, word.concept)),
      ),
      any: bestOf(adaptation, spoken, shortlist),
    };
  });
  return { words: matched, rendered };
}
