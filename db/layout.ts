// How records are laid out in the tables of schema.ts, and the SQL views that show each kind with a column a field.
import { memoise } from '#core/collections.ts';
import type { Values } from '#core/lexicon/log.ts';
import { DEFAULTS, TABLES, type Table } from '#core/lexicon/records.ts';
import { EXTRA, PROPOSAL, type Packing } from './packing.ts';

export interface Layout {
  /** The table of the file. */
  rows: string;
  /** The two fields that the ID is made of, with a full stop between them. Such an ID is not stored. */
  idFields?: [string, string];
  /** Fields that are columns as they are, and those whose column is a number in the table `shared`. */
  plain: string[];
  shared: string[];
  /** Fields that are in the columns `packedShared` and `packedOwn`, and so cannot be read in SQL. */
  packed?: Packing;
  searched?: boolean;
}

const OWN_TABLES: Partial<Record<Table, Omit<Layout, 'rows'>>> = {
  word: {
    plain: ['form', 'ipa', 'segments', 'sourceId'],
    shared: ['language', 'concept', 'origin'],
    packed: EXTRA,
    searched: true,
  },
  cognateSet: { plain: ['name', 'etymon'], shared: ['etymonLanguage'], searched: true },
  member: {
    idFields: ['word', 'slot'],
    plain: ['word', 'slot', 'cognateSet', 'alignment', 'morpheme'],
    shared: ['basis'],
    packed: EXTRA,
  },
  pair: { idFields: ['a', 'b'], plain: ['a', 'b'], shared: ['relation', 'basis'] },
  borrowing: { plain: ['word', 'donorWord'], shared: [] },
  comment: { plain: ['target'], shared: [] },
  proposal: { plain: ['confidence'], shared: ['kind', 'status', 'scope', 'run'], packed: PROPOSAL },
};

/** The table of every kind of record that has none of its own. */
export const OTHER_ROWS = 'otherRows';

export const LAYOUTS = Object.fromEntries(
  TABLES.map((table): [Table, Layout] => {
    const own = OWN_TABLES[table];
    return [
      table,
      own ? { rows: `${table}Rows`, ...own } : { rows: OTHER_ROWS, plain: [], shared: [], searched: true },
    ];
  }),
) as Record<Table, Layout>;

export const fieldNames = memoise((table: Table) => Object.keys(DEFAULTS[table]));

/** The fields that are kept in the JSON column `rest`. */
export const restFields = memoise((table: Table) => {
  const { plain, shared, packed } = LAYOUTS[table];
  return fieldNames(table).filter((field) => ![...plain, ...shared, ...(packed?.fields ?? [])].includes(field));
});

/** SQL on a table of the file: that a row is of this kind, and the row's ID. */
export const isOfKind = (table: Table): string => (LAYOUTS[table].rows === OTHER_ROWS ? `tbl = '${table}'` : 'true');
export const idOfRow = (table: Table): string => LAYOUTS[table].idFields?.join(" || '.' || ") ?? 'id';

/** An SQL condition that finds a record through the index of its table, given an expression for its ID. */
export function hasId(table: Table, id: string): string {
  const [first, second] = LAYOUTS[table].idFields ?? [];
  const stop = `instr(${id}, '.')`;
  return first ? `${first} = substr(${id}, 1, ${stop} - 1) AND ${second} = substr(${id}, ${stop} + 1)` : `id = ${id}`;
}

function restColumn(table: Table, field: string): string {
  const standard = (DEFAULTS[table] as Values)[field];
  const [arrow, blank] = typeof standard === 'object' ? ['->', JSON.stringify(standard)] : ['->>', standard];
  const literal = typeof blank === 'string' ? `'${blank}'` : Number(blank);
  return `coalesce(rest ${arrow} '$.${field}', ${literal}) AS "${field}"`;
}

/** A query for every row of a kind, whether or not its record exists now. Joins that are not read cost nothing. */
export const everyRow = memoise((table: Table): string => {
  const { rows, plain, shared, packed, searched } = LAYOUTS[table];
  const joined = packed ? [...shared, 'packedShared'] : shared;
  const selected = [
    'r.n, r.n AS place, edited, imported, key AS importKey, was, rest',
    `${idOfRow(table)} AS id`,
    '(SELECT time FROM step WHERE n = coalesce(edited, imported)) AS changed',
    '(SELECT annotator FROM step WHERE n = coalesce(edited, imported)) AS author',
    ...(searched ? ['search'] : []),
    ...(packed ? ['packedOwn'] : []),
    ...plain,
    ...joined.map((field) => `${field}Text.text AS ${field}, r.${field} AS ${field}Number`),
    ...restFields(table).map((field) => restColumn(table, field)),
  ];
  const joins = joined.map((field) => `LEFT JOIN shared AS ${field}Text ON ${field}Text.n = r.${field}`);
  return `SELECT ${selected.join()} FROM ${rows} AS r ${joins.join(' ')} WHERE ${isOfKind(table)}`;
});

/** That a row's record exists. An import comes and goes with its step, without its rows being written again. */
export const IS_SHOWN = 'iif(edited ISNULL, imported NOT IN hidden, edited > 0)';

const UNDONE = 'FROM step AS undone INDEXED BY step_undone';

/** Made for each connection and not stored, so that a new field or kind of record needs no change to the schema. */
export const VIEWS = `
  CREATE TEMP VIEW hidden AS
    SELECT staging FROM project
    UNION ALL SELECT n ${UNDONE} WHERE kind = 'import' AND toggles % 2 = 1
    UNION ALL SELECT step.n ${UNDONE} CROSS JOIN step ON step.via = undone.n AND step.kind = 'import'
      WHERE undone.kind = 'merge' AND undone.toggles % 2 = 1;
  -- The steps that count, done or undone: not one that is still being written, nor those of an undone merge.
  CREATE TEMP VIEW knownStep AS
    SELECT *, toggles % 2 = 0 AS live FROM step
    WHERE n <> (SELECT staging FROM project)
      AND (via ISNULL OR (SELECT toggles % 2 FROM step AS merge WHERE merge.n = step.via) = 0);
  -- Their edits, except for those that are kept in rows.
  CREATE TEMP VIEW log AS
    SELECT edit.n, step, tbl, id, coalesce(key, uid) AS key, action, vals, sees, live, time, annotator, label, kind, omits, via
    FROM edit CROSS JOIN knownStep ON knownStep.n = edit.step;
  ${TABLES.map((table) => `CREATE TEMP VIEW ${table} AS ${everyRow(table)} AND ${IS_SHOWN};`).join('\n')}`;
