import type { TypedWord } from '#core/contract/curation/edits.ts';
import type { WordColumn, WordRow } from '#core/contract/curation/queries.ts';
import { UserError } from '#core/errors.ts';
import { glossOf } from '#core/lexicon/records.ts';
import { moment } from '../../state/format.ts';
import { languageName } from '../../state/project.svelte.ts';

export interface Column {
  id: WordColumn;
  label: string;
  width: string;
  text: (word: WordRow) => string;
  /** The field that typing into it changes. */
  field?: keyof TypedWord;
}

export const COLUMNS: Column[] = [
  { id: 'language', label: 'Language', width: '1.1fr', field: 'language', text: (word) => languageName(word.language) },
  { id: 'form', label: 'Word', width: '1.3fr', field: 'form', text: (word) => word.form },
  { id: 'ipa', label: 'IPA', width: '1fr', field: 'ipa', text: (word) => word.ipa },
  { id: 'concept', label: 'Concept', width: '1fr', field: 'concept', text: (word) => word.conceptName },
  { id: 'gloss', label: 'Meanings', width: '1.3fr', field: 'gloss', text: glossOf },
  { id: 'note', label: 'Note', width: '0.8fr', field: 'note', text: (word) => word.note },
  { id: 'tags', label: 'Tags', width: '0.6fr', field: 'tags', text: (word) => word.tags.join('; ') },
  { id: 'set', label: 'Set', width: '1.5fr', text: (word) => word.sets.map(({ label }) => label).join('; ') },
  { id: 'changed', label: 'Changed', width: '1.2fr', text: (word) => `${word.author}, ${moment(word.changed)}` },
];

/** The cells of text copied from a spreadsheet. Blank rows keep their place. */
export async function pastedCells(text: string): Promise<string[][]> {
  const { parseClipboard } = await import('#core/formats/grid.ts');
  return parseClipboard(text);
}

/** Cells laid over the table's columns, from one of them on. */
export function fieldsOf(cells: string[], firstColumn: number): TypedWord {
  const entries = cells.flatMap((cell, i) => {
    const column = COLUMNS[firstColumn + i];
    if (!column && cell.trim()) throw new UserError('What was pasted is wider than the table from this column on.');
    return column?.field ? [[column.field, cell] as const] : [];
  });
  return Object.fromEntries(entries);
}
