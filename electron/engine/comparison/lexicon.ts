// Reads what comparison needs of a project. In the engine each table is read again only when it has changed.
import { byId, compare, unique } from '#core/collections.ts';
import {
  COMPARED_TABLES,
  MEMBER_FIELDS,
  SET_FIELDS,
  WORD_FIELDS,
  type ComparedLexicon,
} from '#core/comparison/lexicon.ts';
import { foldEdits } from '#core/lexicon/log.ts';
import type { PatternJudgement, Table } from '#core/lexicon/records.ts';
import { editsOf } from '#db/edits.ts';
import { fieldsOf } from '#db/queries/fields.ts';
import type { Store } from '#db/store.ts';
import type { Context } from '../runtime/context.ts';

type Keep = <T>(table: Table, read: () => T) => T;

export interface Lexicon extends ComparedLexicon {
  /** The concepts' names, in the order of entry. */
  concepts: Map<string, string>;
}

/** Until colleagues settle which proto-sound a pattern has, it has all of theirs. */
function judgementsIn(store: Store): PatternJudgement[] {
  const disputed = new Set(
    store.column<string>("SELECT id FROM conflict WHERE tbl = 'pattern' AND field = 'protoSound'"),
  );
  return store.all('pattern').map((record) => {
    const rivals =
      disputed.has(record.id) && foldEdits('pattern', editsOf(store, 'pattern', record.id)).conflicts['protoSound'];
    const names = rivals && unique(rivals.map(({ values }) => values['protoSound'] as string).filter(Boolean));
    return names ? { ...record, protoSound: names.sort(compare).join(' / ') } : record;
  });
}

export const readLexicon = (store: Store, keep: Keep = (_, read) => read()): Lexicon => ({
  languages: keep('language', () => store.all('language')),
  concepts: keep(
    'concept',
    () => new Map(fieldsOf(store, 'concept', ['id', 'name']).map(({ id, name }) => [id, name])),
  ),
  words: keep('word', () => byId(fieldsOf(store, 'word', WORD_FIELDS))),
  generated: new Set(),
  sets: keep('cognateSet', () => fieldsOf(store, 'cognateSet', SET_FIELDS)),
  members: keep('member', () => fieldsOf(store, 'member', MEMBER_FIELDS)),
  borrowed: keep('borrowing', () => new Set(store.column<string>('SELECT word FROM borrowing'))),
  rejected: keep('pair', () => store.query("SELECT a, b FROM pair WHERE relation = 'unrelated' ORDER BY id")),
  judgements: keep('pattern', () => judgementsIn(store)),
  exceptions: keep('exception', () => store.all('exception')),
});

/** The same object until one of its tables changes. */
export const lexiconOf = ({ project, store }: Context): Lexicon =>
  project.remember('comparison', COMPARED_TABLES, () =>
    readLexicon(store, (table, read) => project.remember(`comparison ${table}`, [table], read)),
  );
