import type { Draft } from '../draft.ts';
import type { Grid } from '../grid.ts';
import type { Mapping } from './mapping.ts';
import { readPairs } from './read-pairs.ts';
import { readWide } from './read-wide.ts';
import { readWords } from './read-words.ts';
import { RowReader } from './row.ts';
import { viewOf } from './view.ts';

const READERS = { words: readWords, pairs: readPairs, sets: readWide, concepts: readWide };

export function readTable(grid: Grid, mapping: Mapping, draft: Draft): void {
  const view = viewOf(grid, mapping);
  draft.rows += mapping.transposed ? view.headers.length - 1 : view.rows.length;
  READERS[mapping.layout](new RowReader(view, mapping), draft);
}
