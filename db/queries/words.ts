import { byId, memoise, unique } from '#core/collections.ts';
import type { WordBrief, WordColumn, WordQuery, WordRow } from '#core/contract/curation/queries.ts';
import { glossOf, type Table, type Word } from '#core/lexicon/records.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { fold } from '#core/text/normalise.ts';
import type { Store } from '../store.ts';
import { labelOfSet } from './set-labels.ts';

const ORDERS: Record<WordColumn, string> = {
  language: '(SELECT name FROM language WHERE id = word.language) COLLATE NOCASE',
  // The search text begins with the form, without case or accents.
  form: 'search',
  ipa: "nullif(iif(ipa = '', segments, ipa), '')",
  concept: '(SELECT search FROM concept WHERE id = word.concept)',
  gloss: "senses ->> '$[0].gloss' COLLATE NOCASE",
  // A set with neither etymon nor name is labelled by its concept, which is nearly always the word's own.
  set: `(SELECT min(CASE WHEN etymon <> '' THEN etymon WHEN name <> '' THEN printf('%12s', name)
           WHEN gloss <> '' THEN gloss ELSE coalesce((SELECT name FROM concept WHERE id = word.concept), '') END
           || ' ' || cognateSet) FROM member
         JOIN cognateSet ON cognateSet.id = member.cognateSet WHERE member.word = word.id) COLLATE NOCASE`,
  note: "nullif(note, '') COLLATE NOCASE",
  tags: "nullif(tags, '[]') COLLATE NOCASE",
  changed: 'changed',
};

/** A condition on row numbers rather than IDs, so that the search index alone can answer it. */
const among = (ids: string) => `n IN (SELECT n FROM wordRows WHERE id IN (${ids}))`;

const inPairs = (condition: string) =>
  `SELECT a FROM pair WHERE ${condition} UNION ALL SELECT b FROM pair WHERE ${condition}`;

const STATES: Record<WordQuery['state'], string> = {
  '': 'true',
  coded: 'id IN (SELECT word FROM member)',
  uncoded: 'id NOT IN (SELECT word FROM member)',
  doubtful: among(`SELECT word FROM member WHERE doubt UNION ALL ${inPairs("relation = 'unsure'")}`),
  borrowed: among('SELECT word FROM borrowing'),
  'false-friend': among(inPairs("meaning = 'false-friend'")),
  commented: among('SELECT target FROM comment'),
};

/** Looks through a word's own text as its language folds it, and through its concept, its sets and its pairs' notes. */
function searching(store: Store, search: string, parameters: Record<string, unknown>): string {
  const plain = (parameters['plain'] = fold(search));
  const special = store.all('language').flatMap((language, i) => {
    const folded = new Orthography(language).fold(search);
    if (folded === plain) return [];
    Object.assign(parameters, { [`language${i}`]: language.id, [`folded${i}`]: folded });
    return `WHEN @language${i} THEN @folded${i}`;
  });
  const needle = special.length ? `CASE language ${special.join(' ')} ELSE @plain END` : '@plain';
  // A set's number would match too much, and one letter nearly every set.
  const viaSets = /\p{L}.*\p{L}/u.test(plain) ? 'instr(search, @plain)' : 'false';
  const linked = `SELECT word FROM member WHERE cognateSet IN (SELECT id FROM cognateSet WHERE ${viaSets})
    UNION ALL ${inPairs("note <> '' AND instr(fold(note), @plain)")}`;
  const concepts = 'SELECT id FROM concept WHERE instr(search, @plain)';
  // Each alternative costs a look-up for every word, so those that can match nothing are left out.
  const finds = (sql: string) => store.value(`SELECT 1 FROM (${sql}) LIMIT 1`, { plain }) === 1;
  const ways = [
    `instr(search, ${needle})`,
    finds(concepts) && `concept IN (${concepts})`,
    finds(linked) && among(linked),
  ];
  return `(${ways.filter(Boolean).join(' OR ')})`;
}

/** Row numbers travel as one string and then as one typed array, which is far quicker than a value at a time. */
export function rowNumbers(store: Store, sql: string, parameters: object): Int32Array {
  const list = store.value<string>(`SELECT json_group_array(n) FROM (${sql})`, parameters) ?? '[]';
  return Int32Array.from(JSON.parse(list) as number[]);
}

export function findWords(store: Store, { search, language, tag, state, since, closest, sort }: WordQuery): Int32Array {
  const parameters = { language, tag, since };
  const recent = `SELECT word FROM member WHERE changed >= @since UNION ALL ${inPairs('changed >= @since')}
    UNION ALL SELECT word FROM borrowing WHERE changed >= @since UNION ALL SELECT target FROM comment WHERE changed >= @since
    UNION ALL SELECT substr(id, 1, 16) FROM edit WHERE action = 'delete' AND step IN (SELECT n FROM step WHERE time >= @since AND toggles % 2 = 0)`;
  const conditions = [
    STATES[state],
    language && 'language = @language',
    tag && 'EXISTS (SELECT 1 FROM json_each(tags) WHERE value = @tag)',
    since && `(changed >= @since OR ${among(recent)})`,
    fold(search) && searching(store, search, parameters),
  ];
  const order = sort.map(({ by, descending }) => `${ORDERS[by]} ${descending ? 'DESC' : 'ASC'} NULLS LAST`);
  if (closest && fold(search))
    order.unshift('instr(search || char(10), @plain || char(10)) <> 1', 'instr(search, @plain) <> 1');
  const sql = `SELECT n FROM word WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY ${[...order, 'place'].join()}`;
  return rowNumbers(store, sql, parameters);
}

/** The IDs of the records with these row numbers; '' for one that is gone. */
export function idsOfRows(store: Store, table: Table, rows: number[]): string[] {
  const sql = `SELECT coalesce((SELECT id FROM ${table} WHERE n = value), '') FROM json_each(?) ORDER BY key`;
  return store.column<string>(sql, JSON.stringify(rows));
}

export function wordRows(store: Store, ids: string[]): (WordRow | null)[] {
  const words = byId(store.where('word', 'id', ids));
  const concepts = byId(store.where('concept', 'id', unique([...words.values()].map(({ concept }) => concept))));
  const members = store.where('member', 'word', ids);
  const sets = byId(
    store.where(
      'cognateSet',
      'id',
      members.map(({ cognateSet }) => cognateSet),
    ),
  );
  const labelOf = memoise((id: string) => labelOfSet(store, sets.get(id)));
  const membersOf = Map.groupBy(members, ({ word }) => word);
  const borrowed = new Set(store.where('borrowing', 'word', ids).map(({ word }) => word));
  const stamps = byId(
    store.query<Pick<WordRow, 'id' | 'n' | 'changed' | 'author'>>(
      'SELECT id, n, changed, author FROM word WHERE id IN (SELECT value FROM json_each(?))',
      JSON.stringify(ids),
    ),
  );
  return ids.map((id) => {
    const word = words.get(id);
    if (!word) return null;
    const own = (membersOf.get(id) ?? []).map(({ cognateSet, doubt }) => ({
      id: cognateSet,
      label: labelOf(cognateSet),
      doubt,
    }));
    return {
      ...word,
      ...stamps.get(id)!,
      conceptName: concepts.get(word.concept)?.name ?? '',
      sets: own,
      borrowed: borrowed.has(id),
    };
  });
}

/** Looks up words in brief by ID. A word with no gloss or concept takes the gloss of its set. */
export function wordBriefs(store: Store, ids: Iterable<string>): Map<string, WordBrief> {
  const words = store.where('word', 'id', new Set(ids));
  const fallback = (word: Word) =>
    word.concept
      ? store.value<string>('SELECT name FROM concept WHERE id = ?', word.concept)
      : store.value<string>(
          'SELECT gloss FROM member JOIN cognateSet ON cognateSet.id = member.cognateSet WHERE word = ?',
          word.id,
        );
  return byId(
    words.map((word) => ({
      id: word.id,
      language: word.language,
      form: word.form,
      gloss: glossOf(word) || fallback(word) || '',
    })),
  );
}

export const listTags = (store: Store): string[] =>
  store.column<string>(
    `SELECT value FROM word, json_each(tags) WHERE tags <> '[]' UNION SELECT value FROM cognateSet, json_each(tags) WHERE tags <> '[]'
     UNION SELECT value FROM pair, json_each(tags) WHERE tags <> '[]' ORDER BY 1`,
  );

export const listMorphemeGlosses = (store: Store): string[] =>
  store.column<string>(
    `SELECT value FROM word, json_each(morphemeGlosses) WHERE morphemeGlosses <> '[]' AND value <> ''
     GROUP BY value ORDER BY count(*) DESC, value LIMIT 2000`,
  );
