import { byId } from '#core/collections.ts';
import type { ConceptRow } from '#core/contract/curation/queries.ts';
import type { Store } from '../store.ts';

export function listConcepts(store: Store): ConceptRow[] {
  const counts = byId(
    store.query<{ id: string; words: number }>('SELECT concept AS id, count(*) AS words FROM word GROUP BY concept'),
  );
  return store.all('concept').map((concept) => ({ ...concept, words: counts.get(concept.id)?.words ?? 0 }));
}

/** How many words of each concept are in a set. Words that were all imported with sets of their own are not coded. */
export function codedCounts(store: Store): Record<string, number> {
  const sql = `SELECT concept, count(DISTINCT word.id) AS coded FROM word JOIN member ON member.word = word.id
    WHERE concept <> '' GROUP BY concept HAVING count(DISTINCT cognateSet) < count(*) OR max(basis <> 'imported')`;
  return Object.fromEntries(
    store.query<{ concept: string; coded: number }>(sql).map((row) => [row.concept, row.coded]),
  );
}

export const uncheckedConcepts = (store: Store): string[] =>
  store.column<string>(
    `SELECT DISTINCT concept FROM member CROSS JOIN word ON word.id = member.word
      WHERE basis IN ('bulk', 'model') AND concept <> ''`,
  );
