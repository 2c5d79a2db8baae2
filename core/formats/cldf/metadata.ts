import { z } from 'zod';
import { FileError, messageOf } from '../../errors.ts';

export const TERMS = 'http://cldf.clld.org/v1.0/terms.rdf#';

const dialect = z.looseObject({
  delimiter: z.string().optional(),
  header: z.boolean().optional(),
  skipRows: z.number().optional(),
  commentPrefix: z.string().nullish(),
  encoding: z.string().optional(),
});

/** The cells that stand for no value. A column takes them from its schema, its table or the dataset. */
const nulls = z.union([z.string(), z.array(z.string())]).nullish();

const column = z.looseObject({
  name: z.string(),
  titles: z.unknown().optional(),
  propertyUrl: z.string().nullish(),
  separator: z.string().nullish(),
  null: nulls,
  virtual: z.boolean().optional(),
});

const table = z.looseObject({
  url: z.string(),
  'dc:conformsTo': z.string().nullish(),
  dialect: dialect.nullish(),
  null: nulls,
  tableSchema: z.looseObject({ columns: z.array(column), null: nulls }),
});

const metadata = z.looseObject({
  'dc:conformsTo': z.string().optional(),
  'dc:source': z.unknown().optional(),
  dialect: dialect.nullish(),
  null: nulls,
  tables: z.array(table),
});

export type CldfMetadata = z.output<typeof metadata>;
export type CldfTable = z.output<typeof table>;

export const termOf = (url: string | null | undefined): string =>
  url?.startsWith(TERMS) ? url.slice(TERMS.length) : '';

export function parseMetadata(text: string, file: string): CldfMetadata {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new FileError(file, Number(/line (\d+)/.exec(messageOf(error))?.[1]) || null, 'this is not valid JSON.');
  }
  const parsed = metadata.safeParse(json);
  if (!parsed.success)
    throw new FileError(file, null, 'this is not CLDF metadata: it does not describe tables and their columns.');
  return parsed.data;
}

/** The columns that Kinword reads and writes: for each component, its file and its properties with their usual headers. */
export const COMPONENTS = {
  FormTable: {
    url: 'forms.csv',
    columns: {
      id: 'ID',
      languageReference: 'Language_ID',
      parameterReference: 'Parameter_ID',
      value: 'Value',
      form: 'Form',
      segments: 'Segments',
      comment: 'Comment',
      source: 'Source',
    },
  },
  LanguageTable: { url: 'languages.csv', columns: { id: 'ID', name: 'Name', glottocode: 'Glottocode' } },
  ParameterTable: {
    url: 'parameters.csv',
    columns: { id: 'ID', name: 'Name', description: 'Description', concepticonReference: 'Concepticon_ID' },
  },
  CognatesetTable: { url: 'cognatesets.csv', columns: { id: 'ID', description: 'Description', source: 'Source' } },
  CognateTable: {
    url: 'cognates.csv',
    columns: {
      id: 'ID',
      formReference: 'Form_ID',
      cognatesetReference: 'Cognateset_ID',
      segmentSlice: 'Segment_Slice',
      alignment: 'Alignment',
      source: 'Source',
    },
  },
  BorrowingTable: {
    url: 'borrowings.csv',
    columns: {
      id: 'ID',
      targetFormReference: 'Target_Form_ID',
      sourceFormReference: 'Source_Form_ID',
      comment: 'Comment',
      source: 'Source',
    },
  },
} as const;
export type Component = keyof typeof COMPONENTS;

/** Pair verdicts, which CLDF has no component for. */
export const PAIRS_URL = 'kinword-pairs.csv';
/** Stands in for the concept that CLDF requires of every form. */
export const NO_CONCEPT = 'kinword-none';
/** One JSON column carries the fields of a record that CLDF has no property for. */
export const OWN_COLUMN = 'Kinword';
export const COMPUTED_COLUMN = 'Computed';
/** Stands before the name of an imported column that would be taken for one of Kinword's. */
export const EXTRA = 'Extra ';
/** Marks the entry that an export makes for a cited key which the bibliography lacks. */
export const STAND_IN_SOURCE = 'note = {Cited in Kinword, but not in its bibliography}';

/** The kinds of document in which the rest of a dataset is kept. */
export const KEPT_TABLE = 'cldf-table';
export const KEPT_METADATA = 'cldf-metadata';
