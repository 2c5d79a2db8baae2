import { z } from 'zod';
import { isAttestedForm, type RelatedPair } from '../lexicon/relations.ts';
import { DEFAULTS, joinsNames, RECORDS, type Language, type Pair, type Word } from '../lexicon/records.ts';
import { PLAIN_ORTHOGRAPHY, type Written } from '../phonology/orthography.ts';
import { canonicalSound, withoutBoundaries } from '../phonology/segments.ts';

/** All that a score depends on in one language's words. Elsewhere a word is its place in these lists. */
export const languageWordsSchema = z.object({
  language: RECORDS.language.extend({ id: z.string() }),
  hunspell: z.string().regex(/^[\w-]*$/),
  ids: z.array(z.string()),
  forms: z.array(z.string()),
  /** The words that came from no list and have no concept, as mined ones do. They may be inflected forms. */
  attested: z.array(z.int()),
  /** The words that are tagged as proper names. */
  names: z.array(z.int()).default([]),
  /** Transcriptions entered by the user. */
  sounds: z.record(z.string(), z.array(z.string())),
});
export type LanguageWords = z.output<typeof languageWordsSchema>;

export function languageWords(
  language: Language,
  words: readonly (Written & Pick<Word, 'id' | 'origin' | 'concept' | 'tags'>)[],
  hunspell: string,
): LanguageWords {
  const { glottocode, sourceId, extra, family, proto, daughters, latitude, longitude } = DEFAULTS.language;
  const sounds: LanguageWords['sounds'] = {};
  words.forEach((word, i) => {
    if (word.ipa || word.segments) sounds[i] = withoutBoundaries(PLAIN_ORTHOGRAPHY.sounds(word)).map(canonicalSound);
  });
  return {
    language: { ...language, glottocode, sourceId, extra, family, proto, daughters, latitude, longitude },
    hunspell,
    ids: words.map(({ id }) => id),
    forms: words.map(({ form }) => form),
    attested: words.flatMap((word, i) => (isAttestedForm(word) ? i : [])),
    names: words.flatMap(({ tags }, i) => (tags.includes('name') ? i : [])),
    sounds,
  };
}

export const FLAGS = { related: 1, borrowed: 2, doubt: 4, bulk: 8, falseFriend: 16, name: 32, inherited: 64 };

export const originOf = (flags: number) =>
  flags & FLAGS.borrowed ? 'borrowed' : flags & FLAGS.inherited ? 'inherited' : 'unknown';

/** Two related words, or two false friends. Lexicons have many, so each is kept small. */
export type Link = [a: number, b: number, flags: number, judgedMeaning: number | null];

export const linksSchema = z.array(z.tuple([z.int(), z.int(), z.int(), z.number().nullable()]));

export function linksOf(
  pairs: readonly RelatedPair<Pick<Pair, 'meaning' | 'override' | 'tags'>>[],
  first: ReadonlyMap<string, number>,
  second: ReadonlyMap<string, number>,
): Link[] {
  const links: Link[] = [];
  for (const { a, b, set, related, borrowed, doubt, basis, verdict } of pairs) {
    const falseFriend = verdict?.meaning === 'false-friend';
    if (!related && !falseFriend) continue;
    // A pair says only that two words are related, and a set that a machine made does not tell loans from cognates.
    const inherited = (set && basis !== 'bulk' && basis !== 'model') || verdict?.tags.includes('inherited');
    const flags =
      (related ? FLAGS.related : 0) +
      (borrowed ? FLAGS.borrowed : 0) +
      (doubt ? FLAGS.doubt : 0) +
      (basis === 'bulk' ? FLAGS.bulk : 0) +
      (falseFriend ? FLAGS.falseFriend : 0) +
      (joinsNames(verdict) ? FLAGS.name : 0) +
      (inherited ? FLAGS.inherited : 0);
    links.push([first.get(a)!, second.get(b)!, flags, verdict?.override ?? (falseFriend ? 0 : null)]);
  }
  return links.sort((x, y) => x[0] - y[0] || x[1] - y[1]);
}

export const reversed = (links: readonly Link[]): Link[] => links.map(([a, b, ...rest]) => [b, a, ...rest]);
