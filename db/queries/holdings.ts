import { KEPT_METADATA, KEPT_TABLE } from '#core/formats/cldf/metadata.ts';
import { KEPT_LIFT } from '#core/formats/lift/editions.ts';
import type { Holdings } from '#core/formats/losses.ts';
import type { Store } from '../store.ts';
import { findSets } from './sets.ts';
import { idsOfRows } from './words.ts';

/** The sets that have words, or something of a person's in them. */
export const listedSets = (store: Store): Set<string> =>
  new Set(idsOfRows(store, 'cognateSet', [...findSets(store, '', 0)]));

/** Counts what an export of these languages, or of all, might not hold. */
export function holdingsOf(store: Store, languages: string[] | undefined): Holdings {
  const isChosen = (column: string) =>
    languages
      ? `${column} IN (SELECT value FROM json_each('${JSON.stringify(languages).replaceAll("'", "''")}'))`
      : 'true';
  const isInside = (column: string) =>
    languages ? `${column} IN (SELECT id FROM word WHERE ${isChosen('language')})` : 'true';
  const count = (table: string, condition: string) =>
    store.value<number>(`SELECT count(*) FROM ${table} WHERE ${condition}`) ?? 0;
  const used = new Set(store.column<string>('SELECT DISTINCT cognateSet FROM member'));
  return {
    judgements:
      count('member', `basis = '' AND ${isInside('word')}`) +
      count('borrowing', `basis = '' AND ${isInside('word')}`) +
      count('pair', `(basis = '' OR instr(bases, ':""')) AND ${isInside('a')} AND ${isInside('b')}`),
    comments: store.count('comment'),
    outside:
      count('pair', `(${isInside('a')}) <> (${isInside('b')})`) +
      count('borrowing', `donorWord <> '' AND ${isInside('word')} AND NOT ${isInside('donorWord')}`),
    bibliography: store.count('source'),
    languages: count(
      'language',
      `${isChosen('id')} AND id NOT IN (SELECT language FROM word UNION SELECT donorLanguage FROM borrowing)`,
    ),
    concepts: count('concept', `id NOT IN (SELECT concept FROM word WHERE ${isChosen('language')})`),
    sets: languages ? 0 : listedSets(store).difference(used).size,
    tables: count('document', `kind IN ('${KEPT_TABLE}', '${KEPT_METADATA}')`),
    entries: count('document', `kind = '${KEPT_LIFT}'`),
    verdicts: count('pair', `relation <> '' AND ${isInside('a')} AND ${isInside('b')}`),
  };
}
