import { unique } from '#core/collections.ts';
import type { SavedRecipe } from '#core/contract/reports.ts';
import { basisIn, foldEdits } from '#core/lexicon/log.ts';
import { LEXICON_TABLES, type Table } from '#core/lexicon/records.ts';
import type { Authorship, Credit } from '#core/reports/draft.ts';
import { recipe } from '#core/reports/recipe.ts';
import type { LogEntry } from '#core/reports/sections/team.ts';
import { editsOf } from '../edits.ts';
import { idOfRow, isOfKind, LAYOUTS } from '../layout.ts';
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
    const { annotator, time } = authors[field];
    return { annotator, time, basis: basisIn(authors[field], field), disputed: field in conflicts };
  };
  return {
    annotators: unique(edits.filter((edit) => edit.live).map((edit) => edit.annotator)),
    meaning: credit('meaning'),
    relation: credit('relation'),
  };
}

const LOGGED_TABLES: Table[] = [
  ...LEXICON_TABLES.filter((table) => table !== 'document'),
  'comment',
  'proposal',
  'acceptance',
  'resource',
];

/** Newest first. */
export function curationLog(store: Store): LogEntry[] {
  // The second part counts the edits that imports keep in their records' rows.
  const imported = LOGGED_TABLES.map(
    (table) => `SELECT imported, '${table}', ${idOfRow(table)} FROM ${LAYOUTS[table].rows} WHERE ${isOfKind(table)}`,
  );
  const sql = `SELECT step, time, annotator, label, live, tbl, id, records FROM (
      SELECT step, tbl, id, count(*) AS records FROM (
        SELECT step, tbl, id FROM edit WHERE tbl IN ('${LOGGED_TABLES.join("', '")}') UNION ALL ${imported.join(' UNION ALL ')}
      ) GROUP BY step
    ) JOIN knownStep ON n = step WHERE kind <> 'restate' ORDER BY time DESC, step DESC`;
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

export const annotatorsOf = (store: Store): string[] =>
  store.column("SELECT DISTINCT annotator FROM knownStep WHERE kind <> 'aside' ORDER BY 1");
