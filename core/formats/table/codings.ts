// A table may code its words more than once: by whole words and by morphemes, or by hand and by a program.
import { unique } from '../../collections.ts';
import { slug } from '../../text/normalise.ts';
import { chooseCoding, type Coding } from '../codings.ts';
import { isOwnTable } from '../word-table/columns.ts';
import { roleOfHeader, type Column } from './mapping.ts';
import { cellAt, type View } from './view.ts';

/** The columns that LingPy, LingRex and EDICTOR's users add. */
const AUTOMATIC = /^(auto\w*|lexstat|sca|edit(dist)?|turchin|infomap|svm)(cog)?ids?$/;
const MANUAL = /^(partial|strict|loose|cross|root|common|salient|expert)(cog)?ids?$|^(cogid|cognacy|cognateset)\d$/;

export const isAutomatic = (header: string): boolean => AUTOMATIC.test(slug(header));

const isCoded = (cell: string) => /[^0\s?-]/.test(cell);

/** The columns of codes, if there are several and they code the same words. */
export function rivalColumns(view: View): number[] {
  const columns = [...view.headers.keys()].filter((i) => {
    const [name, role] = [slug(view.headers[i]!), roleOfHeader(view.headers[i]!)?.role];
    // In Kinword's own table, COGID and COGIDS are one coding.
    return (
      (role === 'partialSets' && !isOwnTable(view.headers)) ||
      (role === 'set' && name.startsWith('cog')) ||
      AUTOMATIC.test(name) ||
      MANUAL.test(name)
    );
  });
  if (columns.length < 2) return [];
  const counts = view.rows
    .map((row) => columns.filter((column) => isCoded(cellAt(row, column))).length)
    .filter(Boolean);
  const rival = counts.filter((count) => count > 1).length > counts.length / 2;
  return rival ? columns.filter((column) => view.rows.some((row) => isCoded(cellAt(row, column)))) : [];
}

export const codingsOf = (view: View, columns: Column[]): Coding[] =>
  rivalColumns(view).map((i) => ({
    name: view.headers[i]!,
    automatic: isAutomatic(view.headers[i]!),
    chosen: columns[i]?.role === 'set' || columns[i]?.role === 'partialSets',
  }));

/** Whether the words of each set are aligned to one length, as they are under the coding that they were aligned by. */
function fitsAlignments(view: View, codes: number, alignment: number): boolean {
  const aligned = view.rows.filter((row) => isCoded(cellAt(row, codes)) && cellAt(row, alignment));
  const sets = [...Map.groupBy(aligned, (row) => cellAt(row, codes)).values()];
  const uneven = sets.filter((rows) => unique(rows.map((row) => cellAt(row, alignment).split(' ').length)).length > 1);
  return uneven.length <= sets.length / 50;
}

/** Reads one of several rival columns as the sets. The others are kept beside each word, as they are. */
export function keepCodingsApart(view: View, columns: Column[], wanted: string | undefined): void {
  const rivals = rivalColumns(view);
  if (rivals.length < 2 || wanted === 'both') return;
  const [whole, partial, alignment] = (['set', 'partialSets', 'alignment'] as const).map((role) =>
    columns.findIndex((column) => column.role === role),
  ) as [number, number, number];
  const byMorpheme = partial >= 0 && (whole < 0 || (alignment >= 0 && !fitsAlignments(view, whole, alignment)));
  const usual = [byMorpheme ? partial : whole, ...rivals].find((column) => rivals.includes(column))!;
  const names = rivals.map((column) => view.headers[column]!);
  const chosen = rivals[names.indexOf(chooseCoding(names, wanted, view.headers[usual]!))]!;
  const isPartial = chosen === partial || view.rows.some((row) => /\d \d/.test(cellAt(row, chosen)));
  for (const column of rivals) columns[column]!.role = column !== chosen ? 'extra' : isPartial ? 'partialSets' : 'set';
  if (chosen !== usual && alignment >= 0) columns[alignment]!.role = 'extra';
}
