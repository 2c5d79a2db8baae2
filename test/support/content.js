import { TABLES } from '../../core/lexicon/records.ts';
import { openDatabase } from '../../db/connection.ts';
import { Store } from '../../db/store.ts';

/** Every record of a project file, by table and in order of ID. */
export function contentOf(file, tables = TABLES) {
  const store = new Store(openDatabase(file, true));
  try {
    return Object.fromEntries(tables.map((table) => [table, store.all(table).sort((a, b) => (a.id < b.id ? -1 : 1))]));
  } finally {
    store.db.close();
  }
}

/** A project's words, as the table shows them. */
export const wordsOf = async ({ call }, query = {}) =>
  call('words.rows', { rows: [...(await call('words.find', query))] });

/** A project's sets, each as its words' forms in alphabetical order. */
export async function groupsOf({ call }) {
  const sets = await call('sets.rows', { rows: [...(await call('sets.find', {}))] });
  return sets
    .map(({ words }) =>
      words
        .map(({ form }) => form)
        .sort()
        .join(' '),
    )
    .sort();
}

/** Word IDs by form. */
export const idsOf = async (kinword) => Object.fromEntries((await wordsOf(kinword)).map(({ form, id }) => [form, id]));

export const WORD_LIST = `ID	DOCULECT	CONCEPT	FORM	IPA	COGID
1	Italian	night	notte	nɔtte	1
2	Romanian	night	noapte	noapte	1
3	Spanish	night	noche	notʃe	1
4	Italian	dog	cane	kane	2
5	Romanian	dog	câine	kɨjne	2
6	Spanish	dog	perro	pero	3
7	Italian	head	testa	tɛsta	4
8	Romanian	head	cap	kap	5
9	Spanish	head	cabeza	kaβeθa	5
`;
