import type { Draft } from '../draft.ts';
import type { CodeSheet } from './code-sheet.ts';
import { readOwnTable, readsAsOwn } from '../word-table/read.ts';
import { codingsOf } from './codings.ts';
import type { Mapping } from './mapping.ts';
import { readPairs } from './read-pairs.ts';
import { readWide } from './read-wide.ts';
import { readWords } from './read-words.ts';
import { RowReader } from './row.ts';
import type { View } from './view.ts';

const READERS = { words: readWords, pairs: readPairs, sets: readWide, concepts: readWide };

export function readTable(view: View, mapping: Mapping, draft: Draft, codes?: CodeSheet): void {
  const languages = mapping.columns.filter(({ role }) => role === 'form').length;
  draft.rows += mapping.transposed ? languages : view.rows.length;
  if (mapping.layout === 'words' && !draft.codings.length) draft.codings.push(...codingsOf(view, mapping.columns));
  if (readsAsOwn(view, mapping)) return readOwnTable(view, mapping, draft);
  for (const { role } of mapping.columns) draft.roles.add(role);
  READERS[mapping.layout](new RowReader(view, mapping, draft.notes), draft, codes);
}
