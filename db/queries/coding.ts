// A concept's words, or their morphemes, in the groups in which they are coded or offered.
import { best, pairKey, range } from '#core/collections.ts';
import type { CodedSet, CodedWord, Coding } from '#core/contract/curation/queries.ts';
import { glossOf, type CognateSet, type Member, type Word } from '#core/lexicon/records.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { alignerOf } from '../alignments.ts';
import type { Store } from '../store.ts';
import { labelOfSet } from './set-labels.ts';
import { rejectedAmong } from './sets.ts';

/** A whole word or one of its morphemes, with its first membership. */
interface Item {
  word: Word;
  morpheme: number;
  morphemes: string[][];
  member: Member | undefined;
}

const MEANINGS_ELSEWHERE = `SELECT coalesce((SELECT name FROM concept WHERE id = word.concept), nullif(senses ->> '$[0].gloss', ''), form) AS meaning
  FROM member JOIN word ON word.id = member.word WHERE cognateSet = ? AND +concept <> ? GROUP BY meaning ORDER BY count(*) DESC, meaning`;

export const codedSet = (store: Store, set: CognateSet, concept: string): CodedSet => ({
  id: set.id,
  label: labelOfSet(store, set),
  elsewhere: store.column<string>(MEANINGS_ELSEWHERE, set.id, concept),
});

/** A concept that is not coded is taken to be coded as the project's first word was. */
const isCodedByMorpheme = (store: Store, members: Member[]) =>
  members.length
    ? members.every(({ morpheme }) => morpheme)
    : Boolean(store.value('SELECT morpheme FROM member ORDER BY place LIMIT 1'));

/** A verdict on a pair is about whole words, so only the rejected proposal says that two morphemes are not cognate. */
const rejectedMorphemes = (store: Store) =>
  store.select('proposal', "status = 'rejected' AND kind = 'set'").flatMap(({ words }) => {
    const [a, b] = words.map(({ id, morpheme = 0 }) => `${id} ${morpheme}`);
    return words.length === 2 ? pairKey(a!, b!) : [];
  });

/** Puts each loose item in the group in which at least half are its detected cognates, or in a new one. */
function addOffered(store: Store, groups: Item[][], loose: Item[], detected: Map<string, number>): void {
  const words = [...groups.flat(), ...loose].map(({ word }) => word.id);
  const rejected = new Set(
    loose[0]!.morpheme
      ? rejectedMorphemes(store)
      : rejectedAmong(store, words).map(({ a, b }) => pairKey(`${a} 0`, `${b} 0`)),
  );
  const keyOf = ({ word, morpheme }: Item) => `${word.id} ${morpheme}`;
  const kinOf = (item: Item) => detected.get(keyOf(item)) ?? NaN;
  for (const item of loose) {
    const fit = (group: Item[]) =>
      group.some((other) => rejected.has(pairKey(keyOf(other), keyOf(item))))
        ? 0
        : group.filter((other) => kinOf(other) === kinOf(item)).length / group.length;
    const home = best(groups, fit);
    if (home && fit(home) >= 0.5) home.push(item);
    else groups.push([item]);
  }
}

/** What nobody has coded yet goes where `detect` puts it, which gives the groups as the cognate detector sees them. */
export function conceptCoding(
  store: Store,
  concept: string,
  options: { offer: boolean; byMorpheme: boolean | undefined },
  detect: (byMorpheme: boolean) => Map<string, number>,
): Coding {
  const words = store.where('word', 'concept', [concept]);
  const ids = words.map(({ id }) => id);
  const members = store.where('member', 'word', ids).sort((a, b) => a.slot - b.slot);
  const { offer, byMorpheme = isCodedByMorpheme(store, members) } = options;
  const membersOf = Map.groupBy(members, ({ word }) => word);
  const orthographyOf = orthographies(store.all('language'));
  const items = words.flatMap((word): Item[] => {
    const morphemes = orthographyOf(word.language).morphemes(word);
    return (byMorpheme ? range(morphemes.length || 1).map((n) => n + 1) : [0]).map((morpheme) => {
      const member = membersOf.get(word.id)?.find((own) => own.morpheme === morpheme);
      return { word, morpheme, morphemes, member };
    });
  });

  const inSets = items.filter(({ member }) => member);
  const coded = [...Map.groupBy(inSets, ({ member }) => member?.cognateSet).values()];
  const setOf = ([first]: Item[]) => {
    const set = first!.member && store.get('cognateSet', first!.member.cognateSet);
    return set ? codedSet(store, set, concept) : null;
  };
  // A list in which every word came with a set of its own has not been coded.
  const untouched = coded.every(
    (group) => group.length === 1 && group[0]!.member?.basis === 'imported' && !setOf(group)?.elsewhere.length,
  );
  const groups = offer || untouched ? [] : coded;
  const sets = groups.map(setOf);
  const loose = items.filter(({ member }) => !groups.length || !member);
  if (loose.length) addOffered(store, groups, loose, detect(byMorpheme));

  const borrowed = new Set(store.where('borrowing', 'word', ids).map(({ word }) => word));
  const shown = (item: Item): CodedWord => {
    const { id, language, form, morphemeGlosses } = item.word;
    return {
      ...{ id, language, form, gloss: glossOf(item.word), morpheme: item.morpheme, place: items.indexOf(item) },
      morphemes: item.morphemes.map((sounds, n) => ({ sounds, gloss: morphemeGlosses[n] ?? '' })),
      subset: item.member?.subset ?? '',
      doubt: item.member?.doubt ?? false,
      basis: item.member?.basis ?? '',
      borrowed: borrowed.has(id),
    };
  };
  return {
    byMorpheme,
    offered: loose.length > 0,
    groups: groups.map((group, n) => {
      const { rows, marks } = alignerOf(store)(
        group.map(({ word, morpheme, member }) => ({
          word,
          member: (sets[n] && member) || { alignment: '', morpheme },
          orthography: orthographyOf(word.language),
        })),
      );
      return { set: sets[n] ?? null, alignment: rows, marks, words: group.map(shown) };
    }),
  };
}
