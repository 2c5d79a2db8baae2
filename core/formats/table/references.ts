// Where languages stand side by side, a cell may point to another language's word instead of repeating it.
import { memoise } from '../../collections.ts';
import { findLanguage } from '../../text/languages.ts';
import { slug } from '../../text/normalise.ts';
import type { Draft } from '../draft.ts';
import type { GridRow } from '../grid.ts';
import { lineOf } from './reshape.ts';
import { plainCellAt } from './view.ts';

const REFERENCE = /^[([]?(?:= ?|(?:the )?same as )(\p{L}.*?)[)\]]?$/iu;
const ENCLITIC = /^=[^\p{Lu} ]/u;
const SAME = /^((the )?same( as above)?|idem|=)\.?$/i;

/**
 * Gives the column whose words a cell stands for: its own, or that of the language which it names. It gives none for a
 * cell that repeats some word without saying which.
 */
export function referenceReader(
  rows: GridRow[],
  columns: { language: string; index: number }[],
  draft: Draft,
): (row: GridRow, column: number) => number | undefined {
  const foreign = columns.filter(({ language }) => draft.language(language).tag !== 'en').map(({ index }) => index);
  const saysSame = (row: GridRow, column: number) => SAME.test(plainCellAt(row, column)) && foreign.includes(column);
  // In one row, "same" may be the Japanese for 'shark'.
  const isRemark = rows.filter((row) => foreign.some((column) => saysSame(row, column))).length > 1;

  const languages = columns.map(({ language, index }) => ({ ...draft.language(language), index }));
  const columnNamed = memoise((label: string) => {
    const abbreviated = languages.filter(({ name }) => slug(name).startsWith(slug(label)));
    return (findLanguage(languages, label) ?? (abbreviated.length === 1 ? abbreviated[0] : undefined))?.index;
  });

  function follow(row: GridRow, column: number, passed: number[]): number | undefined {
    if (isRemark && saysSame(row, column)) return undefined;
    const [cell, label] = REFERENCE.exec(plainCellAt(row, column)) ?? [];
    if (!cell || !label || ENCLITIC.test(cell)) return column;
    const other = columnNamed(label);
    if (other === undefined || passed.includes(other)) return undefined;
    if (!passed.length) draft.notes.changed('reference', cell, lineOf(row, column));
    return follow(row, other, [...passed, column]);
  }

  return (row, column) => follow(row, column, []);
}
