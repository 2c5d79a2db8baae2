import { FileError } from '../errors.ts';
import type { Pair } from '../lexicon/records.ts';
import { slug, tidy } from '../text/normalise.ts';
import type { Skipped } from './draft.ts';
import type { Grid } from './grid.ts';
import { findHeader } from './header.ts';
import { relationOf } from './table/verdicts.ts';

export const REVIEW_HEADERS = [
  'Language A',
  'Word A',
  'Meaning A',
  'Language B',
  'Word B',
  'Meaning B',
  'Related? (yes, no, unsure)',
  'Meaning (equivalent, partial, false friend)',
  'Note',
  'Reviewer',
  'Kinword pair',
];

export interface ReviewedPair {
  a: string;
  b: string;
  line: number;
  reviewer: string;
  verdict: Partial<Pick<Pair, 'relation' | 'meaning' | 'note'>>;
}

const isHeader = (cells: string[]) => cells.some((cell) => slug(cell) === 'kinwordpair');

export const isReviewSheet = (grid: Grid): boolean => findHeader(grid.rows, { isHeader }).hasHeader;

/** The verdicts on a filled-in sheet. A reviewer's name counts for the rows below it too. */
export function readReviewSheet(grid: Grid): { reviews: ReviewedPair[]; skipped: Skipped[] } {
  const [header, ...rows] = grid.rows.slice(findHeader(grid.rows, { isHeader }).skipRows);
  const columns = REVIEW_HEADERS.slice(6).map((name) => {
    const column = header?.cells.findIndex((cell) => slug(cell) === slug(name)) ?? -1;
    if (column < 0)
      throw new FileError(grid.file, header?.line ?? null, `the review sheet has lost its column "${name}".`);
    return column;
  });
  const reviews: ReviewedPair[] = [];
  const skipped: Skipped[] = [];
  let reviewer = rows.map(({ cells }) => tidy(cells[columns[3]!] ?? '')).find(Boolean) ?? '';
  for (const { line, cells } of rows) {
    const [relation = '', meaning = '', note = '', name = '', pair = ''] = columns.map(
      (column) => cells[column]?.trim() ?? '',
    );
    const [a = '', b = ''] = pair.split('.');
    reviewer = tidy(name) || reviewer;
    // A cross may be a tick or a refusal, and "no" under Meaning is no verdict on kinship.
    const isCross = /^x$/i.test(relation);
    const unclear =
      relation && (isCross || !relationOf(relation)) ? relation : relationOf(meaning)?.meaning ? '' : meaning;
    const { borrowed: _borrowed, ...verdict } = {
      ...relationOf(relation),
      ...relationOf(meaning),
      ...(note && { note }),
    };
    if (unclear)
      skipped.push({ file: grid.file, line, reason: `"${unclear}" is not one of the verdicts in the header` });
    else if (Object.keys(verdict).length) reviews.push({ a, b, line, reviewer, verdict });
  }
  return { reviews, skipped };
}
