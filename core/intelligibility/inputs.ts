import type { RelatedPair } from '../lexicon/relations.ts';
import { DEFAULTS, type Language, type Pair, type Word } from '../lexicon/records.ts';
import { PLAIN_ORTHOGRAPHY, type Written } from '../phonology/orthography.ts';
import { canonicalSound, withoutBoundaries } from '../phonology/segments.ts';

/** All that a score depends on in one language's words. Elsewhere a word is its place in these lists. */
export interface StudyWords {
  language: Language;
  hunspell: string;
  ids: string[];
  forms: string[];
  /** The words that came from no list and have no concept, as mined ones do. They may be inflected forms. */
  attested: number[];
  /** Transcriptions entered by the user. */
  sounds: Record<number, string[]>;
}

export function studyWords(
  language: Language,
  words: readonly (Written & Pick<Word, 'id' | 'origin' | 'concept'>)[],
  hunspell: string,
): StudyWords {
  const { glottocode, sourceId, extra } = DEFAULTS.language;
  const sounds: StudyWords['sounds'] = {};
  words.forEach((word, i) => {
    if (word.ipa || word.segments) sounds[i] = withoutBoundaries(PLAIN_ORTHOGRAPHY.sounds(word)).map(canonicalSound);
  });
  return {
    language: { ...language, glottocode, sourceId, extra },
    hunspell,
    ids: words.map(({ id }) => id),
    forms: words.map(({ form }) => form),
    attested: words.flatMap(({ origin, concept }, i) => (origin || concept ? [] : i)),
    sounds,
  };
}

export const FLAGS = { related: 1, borrowed: 2, doubt: 4, bulk: 8, falseFriend: 16 };

/** Two related words, or two false friends. Lexicons have many, so each is kept small. */
export type Link = [a: number, b: number, flags: number, judgedMeaning: number | null];

export function studyLinks(
  pairs: readonly RelatedPair<Pick<Pair, 'meaning' | 'override'>>[],
  first: ReadonlyMap<string, number>,
  second: ReadonlyMap<string, number>,
): Link[] {
  const links: Link[] = [];
  for (const { a, b, related, borrowed, doubt, basis, verdict } of pairs) {
    const falseFriend = verdict?.meaning === 'false-friend';
    if (!related && !falseFriend) continue;
    const flags =
      (related ? FLAGS.related : 0) +
      (borrowed ? FLAGS.borrowed : 0) +
      (doubt ? FLAGS.doubt : 0) +
      (basis === 'bulk' ? FLAGS.bulk : 0) +
      (falseFriend ? FLAGS.falseFriend : 0);
    links.push([first.get(a)!, second.get(b)!, flags, verdict?.override ?? (falseFriend ? 0 : null)]);
  }
  return links.sort((x, y) => x[0] - y[0] || x[1] - y[1]);
}

export const reversed = (links: readonly Link[]): Link[] => links.map(([a, b, ...rest]) => [b, a, ...rest]);
