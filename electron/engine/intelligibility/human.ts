import type { HumanTable } from '#core/contract/intelligibility.ts';
import type { HumanScores } from '#core/intelligibility/human.ts';
import type { Store } from '#db/store.ts';

/** The kind of document that holds imported human scores. */
export const HUMAN = 'human-scores';

export const storedHumanScores = (store: Store, id: string): HumanScores =>
  JSON.parse(store.require('document', id).body) as HumanScores;

export const humanTables = (store: Store): HumanTable[] =>
  store.where('document', 'kind', [HUMAN]).map(({ id, name }) => {
    const { columns, rows } = storedHumanScores(store, id);
    return { id, name, columns, rows: rows.length };
  });

export interface NamedScores {
  name: string;
  scores: HumanScores;
}

export const namedHumanScores = (store: Store): NamedScores[] =>
  store.where('document', 'kind', [HUMAN]).map(({ id, name }) => ({ name, scores: storedHumanScores(store, id) }));
