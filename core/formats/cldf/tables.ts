import Papa from 'papaparse';
import { unique } from '../../collections.ts';
import { markComputed } from '../computed.ts';
import { toJson, type Values } from '../unwritten.ts';
import { COMPONENTS, COMPUTED_COLUMN, EXTRA, OWN_COLUMN, PAIRS_URL, TERMS, type Component } from './metadata.ts';

export interface OutputRow {
  cells: Record<string, string>;
  /** The columns whose cells Kinword computed. */
  computed?: (string | false)[];
  /** The fields that no column holds. */
  rest?: Values;
  /** Columns of the file that the record was imported from. */
  extra?: Record<string, string>;
}

const SEPARATORS: Record<string, string> = { segments: ' ', alignment: ' ', segmentSlice: ' ', source: ';' };
const REFERENCES: Record<string, Component> = {
  Language_ID: 'LanguageTable',
  Source_Language_ID: 'LanguageTable',
  Parameter_ID: 'ParameterTable',
  Cognateset_ID: 'CognatesetTable',
  ...Object.fromEntries(
    ['Form_ID', 'Target_Form_ID', 'Source_Form_ID', 'Form_A', 'Form_B'].map((name) => [name, 'FormTable']),
  ),
};
const DESCRIPTIONS: Record<string, string> = {
  [COMPUTED_COLUMN]:
    'The cells of this row that Kinword computed and no person gave, each with check digits of its text.',
  [OWN_COLUMN]: 'Fields of Kinword that CLDF has no property for, as JSON.',
  Basis: '"model" if a program made the judgement, "bulk" if it was accepted among many without a look at each.',
};
/** Properties of columns that Kinword writes or passes on, but does not read by property. */
const FURTHER_TERMS: Partial<Record<Component, Record<string, string>>> = {
  LanguageTable: { ISO639P3code: 'iso639P3code', Macroarea: 'macroarea', Latitude: 'latitude', Longitude: 'longitude' },
  CognatesetTable: { Name: 'name' },
};
/** The reader looks for these headers, and for properties by their names. */
const READ =
  /^(Loan|phon_form|[a-z]\w*Reference|id|name|description|value|form|segments|comment|source|glottocode|iso639P3code|segmentSlice|alignment)$/;

/** One table's file and its description. Without a component, it is the table of verdicts on pairs. */
export function writeTable(
  component: Component | null,
  rows: OutputRow[],
): { url: string; text: string; description: object } {
  const { url, columns } = component ? COMPONENTS[component] : { url: PAIRS_URL, columns: {} };
  const terms = new Map(Object.entries(columns).map(([term, name]) => [name as string, term]));
  const cells = rows.map(({ cells: own, computed = [], rest = {} }): Record<string, string> => ({
    ...own,
    [COMPUTED_COLUMN]: markComputed(own, computed.filter((name) => name && own[name]) as string[]),
    [OWN_COLUMN]: toJson(rest),
  }));
  const possible = unique([...terms.keys(), ...Object.keys(cells[0] ?? {})]);
  const ours = possible.filter((name) => terms.has(name) || name === 'Name' || cells.some((own) => own[name]));
  const extras = unique(rows.flatMap(({ extra = {} }) => Object.keys(extra).filter((name) => extra[name])));
  const clashes = (name: string) =>
    possible.includes(name) || READ.test(name) || name.startsWith(EXTRA) || !/^[^_\s]/.test(name);
  const headers = [...ours, ...extras.map((name) => (clashes(name) ? EXTRA + name : name))];
  const data = rows.map(({ extra = {} }, i) => [
    ...ours.map((name) => cells[i]![name] ?? ''),
    ...extras.map((name) => extra[name] ?? ''),
  ]);

  const describe = (name: string, column: number) => {
    const isCoordinate = /^L(at|ong)itude$/.test(name);
    const isValid =
      !isCoordinate ||
      data.every(
        (row) =>
          /^(-?\d+(\.\d+)?)?$/.test(row[column]!) && Math.abs(Number(row[column])) <= (name === 'Latitude' ? 90 : 180),
      );
    const term = terms.get(name) ?? (component && isValid ? FURTHER_TERMS[component]?.[name] : undefined);
    return {
      // A column's name may have no space in it, but its title may.
      ...(/\s/.test(name) ? { name: name.replace(/\s/g, encodeURIComponent), titles: name } : { name }),
      datatype: term && isCoordinate ? 'decimal' : 'string',
      'dc:description': DESCRIPTIONS[name],
      ...(term && { propertyUrl: TERMS + term, separator: SEPARATORS[term], required: term === 'id' || undefined }),
    };
  };
  const foreignKeys = ours.flatMap((name) =>
    REFERENCES[name]
      ? { columnReference: [name], reference: { resource: COMPONENTS[REFERENCES[name]].url, columnReference: ['ID'] } }
      : [],
  );
  const tableSchema = { columns: headers.map(describe), primaryKey: ['ID'], foreignKeys };
  return {
    url,
    text: `${Papa.unparse([headers, ...data])}\r\n`,
    description: { url, ...(component && { 'dc:conformsTo': TERMS + component }), tableSchema },
  };
}
