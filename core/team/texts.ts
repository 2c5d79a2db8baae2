// Puts together what two people have written in one field.
import { sameData, unique } from '../collections.ts';

/** The fields that are prose or lists of alternatives, with what separates their parts. */
const SEPARATORS: Record<string, string> = {
  note: '\n\n',
  etymon: '; ',
  etymonLanguage: '; ',
  gloss: '; ',
  senseA: '; ',
  senseB: '; ',
  insteadA: '; ',
  insteadB: '; ',
};
const COLLECTIONS = ['morphemeGlosses', 'tags', 'sources', 'quotes', 'senses', 'affixes', 'accepted', 'extra'];

/** Whether several values of this field can be kept as one. */
export const isJoinable = (field: string): boolean => field in SEPARATORS || COLLECTIONS.includes(field);

export const partsOf = (field: string, text: string): string[] =>
  (field in SEPARATORS ? text.split(SEPARATORS[field]!) : [text]).filter(Boolean);

/** One value of a joinable field that says all that these do, and nothing twice. */
export function joinValues(field: string, values: readonly unknown[]): unknown {
  if (field === 'extra') {
    const cells = (values as Record<string, string>[]).flatMap((extra) => Object.entries(extra));
    const columns = [...Map.groupBy(cells, ([name]) => name)];
    return Object.fromEntries(columns.map(([name, own]) => [name, unique(own.map(([, text]) => text)).join('; ')]));
  }
  if (field === 'morphemeGlosses') {
    const lists = values as string[][];
    const length = Math.max(0, ...lists.map((glosses) => glosses.length));
    return Array.from({ length }, (_, n) =>
      joinValues(
        'gloss',
        lists.map((glosses) => glosses[n] ?? ''),
      ),
    );
  }
  if (field in SEPARATORS)
    return unique((values as string[]).flatMap((text) => partsOf(field, text))).join(SEPARATORS[field]);
  const items = (values as unknown[][]).flat();
  return items.filter((item, i) => items.findIndex((other) => sameData(other, item)) === i);
}

export interface Version {
  value: unknown;
  annotator: string;
  /** Whether it came from a file. */
  imported?: boolean;
}

/** The versions of a field that someone must choose between: lists are joined, and a text within another is dropped. */
export function distinctVersions(field: string, versions: readonly Version[], blank: unknown): Version[] {
  let given = versions.filter(({ value }) => !sameData(value, blank));
  // Of two files' numbers for a set one will do, and a name that was typed comes before either.
  if (field === 'name')
    given = given.every(({ imported }) => imported) ? given.slice(0, 1) : given.filter(({ imported }) => !imported);
  const values = given.map(({ value }) => value);
  if (typeof blank === 'object')
    return given.slice(0, 1).map((first) => ({ ...first, value: joinValues(field, values) }));
  const parts = values.map((value) => new Set(partsOf(field, value as string)));
  const isCovered = (own: Set<string>, i: number) =>
    parts.some((other, k) => k !== i && own.isSubsetOf(other) && (own.size < other.size || k < i));
  return given.filter((_, i) => !isCovered(parts[i]!, i));
}
