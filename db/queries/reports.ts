import { unique } from '#core/collections.ts';
import type { SavedRecipe } from '#core/contract/reports.ts';
import { foldEdits } from '#core/lexicon/log.ts';
import type { Basis, Table } from '#core/lexicon/records.ts';
import type { Authorship, Credit } from '#core/reports/draft.ts';
import { recipe } from '#core/reports/recipe.ts';
import type { LogEntry } from '#core/reports/sections/team.ts';
import { editsOf } from '../records.ts';
import type { Store } from '../store.ts';
import { describeRecord } from './describe.ts';
import { historyOf } from './history.ts';

export const RECIPE = 'report';

function readRecipe(body: string): SavedRecipe['recipe'] {
  try {
    return recipe.parse(JSON.parse(body));
  } catch {
    return null;
  }
}

export const savedRecipes = (store: Store): SavedRecipe[] =>
  store.where('document', 'kind', [RECIPE]).map(({ id, name, body }) => ({ id, name, recipe: readRecipe(body) }));

export function authorshipOf(store: Store, table: Table, id: string): Authorship {
  const edits = editsOf(store, table, id).sort((a, b) => a.time - b.time);
  const { authors, conflicts } = foldEdits(table, edits);
  const credit = (field: string): Credit | undefined => {
    if (!authors[field]) return undefined;
    const { annotator, time, values } = authors[field];
    return { annotator, time, basis: (values['basis'] ?? '') as Basis, disputed: field in conflicts };
  };
  return {
    annotators: unique(edits.filter((edit) => edit.live).map((edit) => edit.annotator)),
    meaning: credit('meaning'),
    relation: credit('relation'),
  };
}

/** Newest first. */
export function curationLog(store: Store): LogEntry[] {
  const sql = `SELECT step, time, annotator, label, live, tbl, id, min(n), count(*) AS records
    FROM log WHERE tbl <> 'document' GROUP BY step ORDER BY time DESC, step DESC`;
  type Found = Omit<LogEntry, 'undone' | 'subject'> & { live: number; tbl: Table; id: string };
  return store.query<Found>(sql).map(({ live, tbl, id, ...entry }) => ({
    ...entry,
    undone: !live,
    subject() {
      if (entry.records > 20) return '';
      const changes = historyOf(store, tbl, id).find(({ time }) => time === entry.time)?.changes ?? [];
      return [describeRecord(store, tbl, id), ...changes].join('\n');
    },
  }));
}

export const annotatorsOf = (store: Store): string[] => store.column('SELECT DISTINCT annotator FROM step ORDER BY 1');
