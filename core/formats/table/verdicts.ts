import type { Pair } from '../../lexicon/records.ts';
import { slug } from '../../text/normalise.ts';

export type Verdict = Partial<Pick<Pair, 'relation' | 'meaning'>> & { borrowed?: true };

const VERDICTS: [RegExp, Verdict][] = [
  [/^(cognates?|cog?|related|accept(ed)?|yes|y|true|1|x)$/, { relation: 'related' }],
  [/^((non|not)cognates?|unrelated|reject(ed)?|no|n|false|0)$/, { relation: 'unrelated' }],
  [/^(unsure|doubt(ful)?|maybe)$/, { relation: 'unsure' }],
  [/^(falsefriends?|ff)$/, { meaning: 'false-friend' }],
  [/^partial(falsefriends?)?$/, { meaning: 'partial' }],
  [/^(equivalent|truefriends?)$/, { meaning: 'equivalent' }],
  [/^(borrow(ed|ings?)|loan(word)?s?)$/, { relation: 'related', borrowed: true }],
];

/** Reads a verdict as people write it. */
export const relationOf = (text: string): Verdict | undefined =>
  VERDICTS.find(([names]) => names.test(slug(text.replace(/\.0+$/, ''))))?.[1];

/** Reads a cell under a heading such as "false friend", where yes and no answer that question. */
export function meaningOf(text: string): Verdict | undefined {
  const verdict = relationOf(text);
  if (!verdict?.relation || verdict.borrowed) return verdict;
  if (/cognate|related/i.test(text) || verdict.relation === 'unsure') return verdict;
  return { meaning: verdict.relation === 'related' ? 'false-friend' : 'equivalent' };
}
