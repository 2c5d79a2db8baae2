// Which languages are of one family.
import { commonest, memoise, pairKey, tally, unique, unorderedPairs } from '../collections.ts';
import type { Language } from '../lexicon/records.ts';
import type { Glottolog } from '../text/glottolog.ts';
import { slug } from '../text/normalise.ts';
import type { CodedWord } from './trees/shared.ts';

/** Two languages are taken to be related if this share of the smaller one's sets has a word of both. */
const RELATED = 0.3;
/** A coded language that shares less than this with every other is taken to be unrelated to them. */
const UNRELATED = 0.05;
/** Glottolog files some languages under headings that are not families. */
const NO_FAMILY =
  /^(Bookkeeping|Unclassifiable|Unattested|Pidgin|Artificial Language|Mixed Language|Speech Register|Sign Language)$/;

/**
 * The family that the user gave, else Glottolog's, else that in the imported file; '' if there is none. An isolate is
 * its own. Languages that the file puts together take the family of most of them, so one wrong Glottocode does no harm.
 */
function statedFamilies(languages: readonly Language[], glottolog: Glottolog): (language: Language) => string {
  const classified = (language: Language) => {
    const entry = glottolog.of(language);
    const name = (entry?.classification[0] ?? entry)?.name ?? '';
    return NO_FAMILY.test(name) ? '' : name;
  };
  const imported = ({ extra }: Language) => {
    const name = Object.entries(extra).find(([header]) => slug(header) === 'family')?.[1] ?? '';
    return NO_FAMILY.test(name) || /^(|.*isolate.*|unclassified|unknown|other|none|\W+)$/i.test(name) ? '' : name;
  };
  const together = Map.groupBy(languages, imported);
  const familyOf = memoise((name: string) => commonest(together.get(name)!.map(classified).filter(Boolean)) ?? name);
  return (language) => language.family || (imported(language) ? familyOf(imported(language)) : classified(language));
}

/**
 * Each language's family. One that has none stated goes with the language that it shares most sets with. Where that
 * fails it is '', and may be related to any other.
 */
export function familiesOf(
  languages: readonly Language[],
  glottolog: Glottolog,
  words: readonly CodedWord[],
): Map<string, string> {
  const spellings = new Map<string, string>();
  const spelled = (name: string) => spellings.get(slug(name)) ?? (spellings.set(slug(name), name), name);
  const stated = statedFamilies(languages, glottolog);
  const families = new Map(languages.map((language) => [language.id, spelled(stated(language))]));
  const unknown = languages.filter(({ id }) => !families.get(id));
  if (!unknown.length) return families;

  const [sizes, shared] = [new Map<string, number>(), new Map<string, number>()];
  for (const members of Map.groupBy(
    words.flatMap(({ language, sets }) => sets.map((set) => ({ language, set }))),
    ({ set }) => set,
  ).values()) {
    const own = unique(members.map(({ language }) => language));
    for (const language of own) tally(sizes, language);
    for (const [a, b] of unorderedPairs(own)) if (!families.get(a) || !families.get(b)) tally(shared, pairKey(a, b));
  }
  const shares = [...shared].map(([key, n]) => ({
    pair: key.split(' '),
    share: n / Math.min(...key.split(' ').map((id) => sizes.get(id)!)),
  }));
  const links = shares.filter(({ share }) => share >= RELATED).sort((a, b) => b.share - a.share);
  const mayBeRelated = new Set(shares.flatMap(({ pair, share }) => (share < UNRELATED ? [] : pair)));
  const isApart = (id: string) => links.length && sizes.has(id) && !mayBeRelated.has(id);
  const groupOf = new Map(languages.map(({ id }) => [id, [id]]));
  for (const { pair } of links) {
    const [first, second] = pair.map((id) => groupOf.get(id)!) as [string[], string[]];
    const names = unique(pair.map((id) => families.get(id)!).filter(Boolean));
    if (first === second || names.length > 1) continue;
    for (const id of first.concat(second)) families.set(id, names[0] ?? '');
    for (const id of second) groupOf.set(id, first);
    first.push(...second);
  }
  const nameOf = memoise((group: string[]) => `the family of ${languages.find(({ id }) => group.includes(id))!.name}`);
  for (const { id } of unknown)
    if (!families.get(id) && (groupOf.get(id)!.length > 1 || isApart(id))) families.set(id, nameOf(groupOf.get(id)!));
  return families;
}
