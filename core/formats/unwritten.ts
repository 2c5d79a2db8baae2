// What a format has no column for travels as JSON beside the row, so that Kinword can read it back.
import { memoise } from '../collections.ts';
import { basisOf, changesTo, DEFAULTS, type Basis, type Fields, type Pair, type Table } from '../lexicon/records.ts';

export type Values = Record<string, unknown>;

/** The fields of a set that hold another set's ID. An export writes that set's code instead. */
export const SET_REFERENCES = ['loanOf'] as const;

/** A record's fields that differ from their defaults, except those that are written elsewhere. */
export function unwritten<T extends Table>(table: T, record: Partial<Fields<T>>, written: readonly string[]): Values {
  const [defaults, given, rest]: [Values, Values, Values] = [DEFAULTS[table], record, {}];
  for (const field in defaults) {
    const value = given[field];
    if (value === undefined || value === defaults[field] || written.includes(field)) continue;
    // Every list and map is empty by default, unless it is null.
    if (typeof value !== 'object' || !value || !defaults[field] || Object.keys(value).length) rest[field] = value;
  }
  return rest;
}

/** JSON in characters that every format can hold, or '' for no fields. */
export function toJson(values: Values): string {
  const json = JSON.stringify(values);
  return json === '{}'
    ? ''
    : json.replace(
        /[\u007f-\u009f\u2028\u2029\ufffe\uffff]/g,
        (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
}

const schemaOf = memoise((table: Table) => changesTo(table));

/** What is wrong with fields that were read back, if anything. An imported text may be longer than a typed one. */
export function faultIn(table: Table, values: unknown): string | undefined {
  const issue = schemaOf(table)
    .safeParse(values)
    .error?.issues.find((own) => own.code !== 'too_big' || own.origin !== 'string');
  return issue && `${issue.path.join(' ')}: ${issue.message}`;
}

/** A file does not say who made a judgement, so a person's comes back as imported. Only a machine's part is written. */
export const machineBasis = (basis: Basis): Basis => (basis === 'imported' ? '' : basis);

/** The basis that a cell of Kinword's own export names. */
export const basisNamed = (cell: string): Basis => (cell === 'bulk' || cell === 'model' ? cell : '');

export function withExportedBases(pair: Pair): Pair {
  const basis = machineBasis(pair.basis);
  const others = Object.keys(pair.bases).flatMap((field) => {
    const own = machineBasis(basisOf(pair, field as keyof Fields<'pair'>));
    return own === basis ? [] : [[field, own || 'imported'] as const];
  });
  return { ...pair, basis, bases: Object.fromEntries(others) };
}
