// A header may take several rows: languages above their columns' headings, or a variety's group, name and codes.
import { best, range, unique } from '../../collections.ts';
import { slug, tidy } from '../../text/normalise.ts';
import { glimpse, unprotect, type GridRow } from '../grid.ts';
import { isPlaceholder } from './cells.ts';
import { looksLikeCodes } from './codes.ts';
import { basicConcepts, shareOf } from './likeness.ts';
import { roleOfHeader, roleWithin } from './mapping.ts';

/** A column's heading, and the language above it if there is one. */
export interface Heading {
  text: string;
  language: string;
}

/** Something that is said of each variety, such as its subgroup or its source. */
export interface VarietyLabel {
  name: string;
  cells: string[];
}

const ABOUT_VARIETIES =
  /^(glotto(code|log)|iso\d*(code)?|lat(itude)?|long(itude)|lon|coordinates|sub(group|family|branch)|classification|abbr(eviation)?|comments?|notes|remarks|sources|references?|(language|variety|doculect|dialect)(id|name|code|family|group))$/;
/** These are concepts too. */
const PERHAPS_ABOUT_VARIETIES =
  /^(id|no|nr|code|name|long|language|variety|doculect|dialect|family|group|branch|source|note|location|place|site|village|region|area|country|speaker|informant|date|year)$/;

/** Pandas and R name the columns that had no heading, and number those that had the same. */
const cleaned = (cell = '') =>
  tidy(unprotect(glimpse(cell)))
    .replace(/^(Unnamed: \d+(_level_\d)?|\.\.\.\d+|X\.\d+)$/, '')
    .replace(/(?<=\p{L})(\.|\.\.\.)\d+$/u, (suffix, _dots, at: number, all: string) =>
      roleWithin(all.slice(0, at)) ? '' : suffix,
    );

const valuesOf = ({ cells }: GridRow) => cells.map(glimpse).filter((cell) => !isPlaceholder(cell));

/** The share of a row's cells that look like names, numbers or references, and not like words. */
const shareOfLabels = (row: GridRow) =>
  shareOf(valuesOf(row), (cell) => /^[\p{Lu}\d(]|^-\d|^[a-z]{4}\d{4}$/u.test(cell) || cell.split(' ').length > 4);

/** Whether a row with this label says something of each variety, instead of giving its word for a concept. */
export function describesVarieties(label: string, row: GridRow, transposed: boolean): boolean {
  const name = slug(label);
  const isSure = ABOUT_VARIETIES.test(name);
  if (!isSure && !PERHAPS_ABOUT_VARIETIES.test(name)) return false;
  const cells = row.cells.filter((cell) => cell.trim() !== label);
  return (isSure && (transposed || /^\p{Lu}|^glotto/u.test(label))) || shareOfLabels({ ...row, cells }) >= 0.8;
}

/** Whether a row names what the columns hold, with the same headings for each language. */
export function repeatsHeadings(row: GridRow): boolean {
  const values = valuesOf(row).map(cleaned);
  const times = Map.groupBy(values, (value) => value);
  const repeated = values.filter((value) => times.get(value)!.length > 1);
  const cycle = unique(repeated).length;
  if (cycle < 2 || repeated.length < 0.6 * values.length) return false;
  // Headings such as "sg" and "pl" show by coming round in turn, under no label.
  const comesRound =
    !cleaned(row.cells[0]) &&
    repeated.every((value, i) => value === repeated[i % cycle]) &&
    !repeated.every(looksLikeCodes);
  return comesRound || repeated.some((value) => roleWithin(value));
}

/** How many rows the header takes, given that it starts with the first. */
export function countHeaderRows(rows: GridRow[], transposed: boolean): number {
  const isHeaderRow = (row: GridRow, index: number) => {
    const [label, values] = [cleaned(row.cells[0]), valuesOf(row)];
    const below = rows.slice(index + 1, index + 21).filter((other) => shareOf(valuesOf(other), looksLikeCodes) < 0.8);
    const areHeadings = values.length > 2 && !transposed && values.every(roleOfHeader) && shareOfLabels(row) > 0.5;
    if (
      areHeadings ||
      repeatsHeadings(row) ||
      (label && values.length > 2 && describesVarieties(label, row, transposed))
    )
      return true;
    if (transposed && roleOfHeader(label)?.role === 'language' && /^\p{Lu}/u.test(label) && index < 4) return true;
    if (transposed && !label) return shareOf(values, looksLikeCodes) < 0.8 || index === 1;
    const wordsBelow = below.length > 0 && shareOf(below, (other) => shareOfLabels(other) >= 0.6) < 0.3;
    const mayLabel = transposed ? basicConcepts([label]).count === 0 : !label && cleaned(below[0]?.cells[0]) !== '';
    return values.length > 1 && shareOfLabels(row) >= 0.8 && wordsBelow && mayLabel;
  };
  const first = rows.slice(0, 12).findIndex((row, index) => index > 0 && !isHeaderRow(row, index));
  return Math.max(1, first);
}

/** Repeats each label across the empty cells to its right, as where cells were merged. */
function spanned(cells: string[]): string[] {
  let last = '';
  return cells.map((cell) => (last = cell || last));
}

/** Makes one heading for each column out of the rows of a header. */
export function headingsOf(header: GridRow[], width: number): { headings: Heading[]; labels: VarietyLabel[] } {
  const rows = header.map((row) => ({ ...row, cells: range(width).map((column) => cleaned(row.cells[column])) }));
  const plain = (cells: string[]) => cells.map((text) => ({ text, language: '' }));
  if (rows.length < 2) return { headings: plain(rows[0]?.cells ?? range(width).map(() => '')), labels: [] };
  const isRoles = (row: GridRow) => repeatsHeadings(row) || shareOf(valuesOf(row).slice(1), roleWithin) > 0.6;
  const roles = rows.find(isRoles);
  const named = rows.filter((row) => !isRoles(row));
  const names = best(named, (row) => {
    const [label = '', ...values] = row.cells;
    const isName = roleOfHeader(label)?.role === 'language' && !/id$|^iso|code$/.test(slug(label));
    const areNames = shareOf(values, (cell) => /\p{L}/u.test(cell)) > 0.1 && !ABOUT_VARIETIES.test(slug(label));
    const latin = shareOf(values.filter(Boolean), (cell) => /\p{Script=Latin}/u.test(cell));
    const distinct = unique(values.filter(Boolean)).length / width;
    return (
      8 * Number(areNames || isName) +
      4 * distinct +
      2 * Number(isName || slug(label) === 'name') +
      Math.round(latin) / 2
    );
  });
  if (!names) return { headings: plain(rows[0]!.cells), labels: [] };
  const corner = (column: number) =>
    rows.map(({ cells }) => cells[column]!).find((cell) => roleOfHeader(cell) && !ABOUT_VARIETIES.test(slug(cell))) ??
    '';
  const isGloss = (cell: string) => /^(concept|gloss)/.test(roleOfHeader(cell)?.role ?? '');
  const labels = named
    .filter((row) => row !== names)
    .map(({ cells }) => {
      const isNamed = cells[0] && !isGloss(cells[0]);
      const areNames = unique(cells).length > 0.8 * width;
      return {
        name: isNamed ? cells[0]! : areNames ? 'other name' : 'group',
        cells: isNamed || cells.some((cell, i) => cell && cell === cells[i - 1]) ? cells : spanned(cells),
      };
    });
  const textAt = (name: string, column: number) => (!name || isGloss(corner(column)) ? corner(column) : name);
  if (!roles) return { headings: plain(names.cells.map(textAt)), labels };
  // Either row may be the one whose labels span several columns.
  const spans = (row: GridRow) =>
    rows.indexOf(row) < rows.indexOf(row === names ? roles : names) ? spanned(row.cells) : row.cells;
  const [languages, texts] = [spans(names), spans(roles)];
  const headings = range(width).map((column): Heading => {
    const [language = '', text = ''] = [languages[column], texts[column]];
    if (roleOfHeader(language) || !language)
      return { text: roles.cells[column] || names.cells[column] || text, language: '' };
    return text ? { text, language } : { text: language, language: '' };
  });
  return { headings, labels };
}
