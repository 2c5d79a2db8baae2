import { byId, compare, unique } from '#core/collections.ts';
import type { SetDetail, SetRow, WordBrief } from '#core/contract/curation/queries.ts';
import type { Pair } from '#core/lexicon/records.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { fold } from '#core/text/normalise.ts';
import { alignerOf } from '../alignments.ts';
import type { Store } from '../store.ts';
import { labelOfSet } from './set-labels.ts';
import { idsOfRows, rowNumbers, wordBriefs } from './words.ts';

/** A set with no words is listed as long as anything is recorded about it. */
const WORTH_LISTING = `(EXISTS (SELECT 1 FROM member WHERE cognateSet = cognateSet.id)
  OR etymon || gloss || note <> '' OR tags <> '[]' OR sources <> '[]' OR extra <> '{}'
  OR EXISTS (SELECT 1 FROM comment WHERE target = cognateSet.id))`;

export function findSets(store: Store, search: string, since: number): Int32Array {
  // A label such as "night: notte" finds the sets that match both of its parts.
  const parts = Object.fromEntries(
    search
      .split(': ', 4)
      .map(fold)
      .filter(Boolean)
      .map((part, i) => [`part${i}`, part]),
  );
  const matching = (part: string) => `(instr(search, @${part}) OR id IN (SELECT cognateSet FROM member WHERE word IN (
    SELECT id FROM word WHERE instr(search, @${part}) OR concept IN (SELECT id FROM concept WHERE instr(search, @${part})))))`;
  const conditions = [
    ...Object.keys(parts).map(matching),
    since && '(changed >= @since OR id IN (SELECT cognateSet FROM member WHERE changed >= @since))',
    WORTH_LISTING,
  ];
  return rowNumbers(
    store,
    `SELECT n FROM cognateSet WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY place`,
    { ...parts, since },
  );
}

export const countSets = (store: Store): number =>
  store.value<number>(`SELECT count(*) FROM cognateSet WHERE ${WORTH_LISTING}`) ?? 0;

export function setRows(store: Store, rows: number[]): (SetRow | null)[] {
  const ids = idsOfRows(store, 'cognateSet', rows);
  const sets = byId(store.where('cognateSet', 'id', ids));
  const members = store.where('member', 'cognateSet', ids);
  const words = wordBriefs(
    store,
    members.map(({ word }) => word),
  );
  const bySet = Map.groupBy(members, ({ cognateSet }) => cognateSet);
  return ids.map((id, i) => {
    const set = sets.get(id);
    return set
      ? {
          ...set,
          n: rows[i]!,
          label: labelOfSet(store, set),
          words: (bySet.get(id) ?? []).flatMap(({ word }) => words.get(word) ?? []),
        }
      : null;
  });
}

/** The pairs among these words that were judged not cognate. */
export const rejectedAmong = (store: Store, words: string[]): Pair[] =>
  store.where('pair', 'a', words).filter(({ b, relation }) => relation === 'unrelated' && words.includes(b));

export function setDetail(store: Store, id: string): SetDetail | null {
  const set = store.get('cognateSet', id);
  if (!set) return null;
  const listed = store.where('member', 'cognateSet', [id]);
  const words = byId(
    store.where(
      'word',
      'id',
      listed.map(({ word }) => word),
    ),
  );
  const orthographyOf = orthographies(store.all('language'));
  const items = listed
    .sort((a, b) => compare(a.subset, b.subset))
    .flatMap((member) => {
      const word = words.get(member.word);
      return word ? { member, word, orthography: orthographyOf(word.language) } : [];
    });
  const briefs = wordBriefs(store, words.keys());
  const borrowed = new Set(store.where('borrowing', 'word', words.keys()).map(({ word }) => word));
  const languages = items.map(({ word }) => word.language);
  const { rows, marks, saved } = alignerOf(store)(items);
  return {
    set,
    label: labelOfSet(store, set),
    members: items.map(({ member, word, orthography }) => ({
      member,
      word: briefs.get(word.id)!,
      morphemeGloss: word.morphemeGlosses[member.morpheme - 1] ?? '',
      unsplit: member.morpheme > 1 && member.morpheme > orthography.morphemes(word).length,
      borrowed: borrowed.has(word.id),
      // A morpheme is expected in several words of a language.
      doublet: !member.morpheme && languages.indexOf(word.language) !== languages.lastIndexOf(word.language),
    })),
    languages: unique(languages).length,
    alignment: rows,
    marks,
    saved,
    rejected: rejectedAmong(store, [...words.keys()]).map(({ a, b }): [WordBrief, WordBrief] => [
      briefs.get(a)!,
      briefs.get(b)!,
    ]),
  };
}
