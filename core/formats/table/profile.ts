import { unique } from '../../collections.ts';
import { knownLanguage } from '../../text/languages.ts';
import { slug } from '../../text/normalise.ts';
import { parseNumber, type GridRow } from '../grid.ts';
import { areSegmented } from './cell-style.ts';
import { IPA_ONLY, isPlaceholder } from './cells.ts';
import { looksLikeCodes } from './codes.ts';
import { areAlike, basicConcepts, namesSomeLanguage, shareOf, spread, type BasicConcepts } from './likeness.ts';
import { roleOfHeader } from './mapping.ts';
import { relationOf } from './verdicts.ts';
import { plainCellAt, type View } from './view.ts';

export type Kind = 'empty' | 'number' | 'code' | 'language' | 'relation' | 'text';

/** A header that ends in one of these is about the words, and so is not the name of a dialect. */
const REMARKS = new Set(
  `annotator author by category checked class coder collector concepticon context date domain donor editor etymology
  example examples family field frequency gender glottocode group informant kind lang language level morphology number
  origin page plural pos ref reference register reviewer source speaker speech status style subgroup theme topic type
  url usage age count freq length rank syllables tone tones year zipf
  beispiel etymologie kategorie quelle quellen seite wortart exemple exemples catégorie ejemplo ejemplos
  etimología categoría fuente fuentes página exemplo esempio fonte fontes fonti przykład źródło příklad zdroj пример
  примеры этимология источник источники 例句 词性 来源`
    .split(/\s+/)
    .map(slug),
);

/** What a column's cells look like. Each figure is worked out when it is first asked for. */
export class Profile {
  readonly index: number;
  readonly header: string;
  /** Some of its cells, without the empty ones. */
  readonly sample: string[];
  readonly #view: View;
  #kind?: Kind;
  #values?: string[];
  #distinct?: number;
  #concepts?: BasicConcepts;

  constructor(view: View, index: number) {
    this.#view = view;
    this.index = index;
    this.header = view.headings[index]!.text;
    const cellsOf = (most: number) =>
      spread(view.rows, most)
        .map((row) => plainCellAt(row, index))
        .filter((cell) => !isPlaceholder(cell));
    this.sample = cellsOf(150);
    if (this.sample.length < 20 && view.rows.length > 150) this.sample = spread(cellsOf(20_000), 150);
  }

  /** All its cells, without the empty ones. */
  get values(): string[] {
    return (this.#values ??= this.#view.rows
      .map((row) => plainCellAt(row, this.index))
      .filter((cell) => !isPlaceholder(cell)));
  }

  get distinct(): number {
    return (this.#distinct ??= unique(this.values).length);
  }

  get concepts(): BasicConcepts {
    return (this.#concepts ??= basicConcepts(this.values));
  }

  get kind(): Kind {
    return (this.#kind ??= this.#findKind());
  }

  #findKind(): Kind {
    const { sample } = this;
    // Most columns fail each test within their first cells.
    const most = (test: (value: string) => unknown, spare = 0) => {
      let misses = 0;
      return sample.every((value) => test(value) || ++misses <= Math.max(spare, sample.length * 0.1));
    };
    if (!sample.length) return 'empty';
    // In a short column of numbers one stray remark is more than a tenth.
    const spare = sample.length > 3 && /\d/.test(sample.slice(0, 3).join()) ? 1 : 0;
    if (most((value) => looksLikeCodes(value) && !/^0,/.test(value), spare)) return 'code';
    if (most((value) => !Number.isNaN(parseNumber(value)))) return 'number';
    // "co" and "ff" are the codes of Corsican and Fula too, but never the only languages of a list.
    const isVerdict = (value: string) => (value.length > 3 || /^(co|ff)$/.test(value)) && relationOf(value);
    if (most(isVerdict)) return 'relation';
    const repeats = unique(sample).length <= Math.max(2, sample.length / 2);
    // Three letters may as well be a word, unless the code is a known one or keeps coming back.
    const isCode = (value: string) => knownLanguage(value) ?? (sample.length > 5 && /^[a-z]{3}$/.test(value));
    return repeats && most(isCode) ? 'language' : 'text';
  }

  get isText(): boolean {
    return this.kind === 'text' || this.kind === 'language';
  }

  get isProse(): boolean {
    const isLong = (cell: string) =>
      cell
        .split(/[,;~/([]/, 1)[0]!
        .trim()
        .split(' ').length > 3;
    return shareOf(this.sample, isLong) > 0.3 && !areSegmented(this.sample);
  }

  get isRemark(): boolean {
    return /concepticon/i.test(this.header) || REMARKS.has(slug(this.header.split(/[\s_-]+/).at(-1) ?? ''));
  }

  /** Whether it is headed "Dialect A" or "Language 2" and holds that variety's words, and not the names of languages. */
  get isNumberedVariety(): boolean {
    const [, stem = ''] = /^(\p{L}+?)(?:[ _.]+[A-Z]|[ _.]*\d+)$/u.exec(this.header) ?? [];
    return (
      roleOfHeader(stem)?.role === 'language' &&
      this.kind === 'text' &&
      this.distinct > Math.max(1, 0.7 * this.values.length) &&
      !this.namesLanguages
    );
  }

  /** Whether it keeps repeating a few values, as labels do and words do not. */
  get repeats(): boolean {
    return this.distinct < Math.min(this.values.length / 3, 0.6 * this.values.length ** 0.75);
  }

  /** Whether it repeats a few values that, unlike the words of sets that come back on several rows, resemble nothing beside them. */
  get holdsLabels(): boolean {
    const beside = [this.index - 1, this.index + 1].filter((i) => this.#view.headings[i]);
    return this.repeats && !beside.some((i) => this.alike([new Profile(this.#view, i)]) >= 0.5);
  }

  /** Cognate codes come back, and the numbers of rows do not. */
  get repeatsCodes(): boolean {
    return this.kind === 'code' && this.distinct < this.values.length;
  }

  get namesLanguages(): boolean {
    return shareOf(spread(unique(this.values), 20), (label) => knownLanguage(label) ?? namesSomeLanguage(label)) >= 0.6;
  }

  get transcribed(): number {
    return shareOf(this.sample, (cell) => IPA_ONLY.test(cell) || /^[/[].*[/\]]$/.test(cell));
  }

  /** The share of the words in other columns that look like this column's word in the same row. NaN if there are none. */
  alike(others: Profile[]): number {
    const rivals = spread(
      others.filter((other) => other !== this),
      12,
    );
    const pairs = spread(this.#view.rows, 100)
      .flatMap((row) => rivals.map((other) => [plainCellAt(row, this.index), plainCellAt(row, other.index)] as const))
      .filter((cells) => !cells.some(isPlaceholder));
    return pairs.length ? shareOf(pairs, ([a, b]) => areAlike(a, b)) : NaN;
  }

  /** Whether each of this column's values comes with most of the other's, about once, as languages do with concepts. */
  crosses(other: Profile): boolean {
    const { rows } = this.#view;
    if (other === this || Math.min(this.distinct, other.distinct) < 2) return false;
    if (Math.max(this.distinct, other.distinct) > 0.7 * rows.length) return false;
    let first = '';
    // The first column may have each label only once for a group of rows.
    const labelAt = (row: GridRow, column: number) =>
      column ? plainCellAt(row, column) : (first = plainCellAt(row, 0) || first);
    const both = unique(rows.map((row) => `${labelAt(row, this.index)}\0${labelAt(row, other.index)}`)).length;
    return both >= 0.6 * rows.length && both >= 0.5 * this.distinct * other.distinct;
  }
}

/** The share of alike words within the rows of these columns. */
export function rowsAlike(columns: Profile[]): number {
  const shares = spread(columns, 4)
    .map((column) => column.alike(columns))
    .filter((share) => !Number.isNaN(share));
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}
