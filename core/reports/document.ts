import { decimal } from '../text/numbers.ts';

/**
 * Text with a meaning of its own. `typed` is a person's words, kept exactly and set in their own direction;
 * `machine` is anything that was computed or labelled by a model, which every format sets in sans serif.
 */
export interface Span {
  style: 'form' | 'gloss' | 'ipa' | 'typed' | 'strong' | 'label' | 'machine';
  text: string;
  /** The number behind the text, unrounded, for spreadsheets. */
  value?: number;
}

export type Inline = string | Span;

export interface Cell {
  content: Inline[];
  /** From 0 to 1, for heat maps. */
  shade?: number;
}

export interface Column {
  title: string;
  align?: 'center' | 'right';
  /** Its share of the page's width. Without one in any column, the table is as wide as its content. */
  width?: number;
}

export interface Table {
  type: 'table';
  /** A table with a caption is numbered, and is a sheet in XLSX. */
  caption?: string;
  columns: Column[];
  rows: (Inline | Inline[] | Cell)[][];
  /** How many rows belong together, such as the two words of a pair. */
  group?: number;
  /** The same content as running text stands elsewhere in the report, so only spreadsheets show this. */
  dataOnly?: boolean;
}

export interface Bar {
  label: string;
  value: number;
  low?: number;
  high?: number;
}

/** In points from the top left corner. A text's y is its middle. */
export type Shape =
  | { kind: 'line' | 'box'; x: number; y: number; x2: number; y2: number; colour: 'ink' | 'grid' | 'leader' | 'mark' }
  | { kind: 'dot'; x: number; y: number; radius: number }
  | {
      kind: 'text';
      x: number;
      y: number;
      text: string;
      anchor: 'start' | 'middle' | 'end';
      upright?: boolean;
      small?: boolean;
    };

export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
}

export type Chart =
  | ({ kind: 'drawing' } & Drawing)
  | { kind: 'bars'; axis: string; bars: Bar[] }
  | { kind: 'histogram'; x: string; y: string; bars: Bar[] }
  | { kind: 'scatter'; x: string; y: string; points: { x: number; y: number; label?: string }[] };

export interface Figure {
  type: 'figure';
  caption: string;
  chart: Chart;
}

export interface Heading {
  type: 'heading';
  /** Levels 1 and 2 are in the contents; level 3 starts an entry, such as one pair of words. */
  level: 1 | 2 | 3;
  content: Inline[];
  newPage?: boolean;
}

export interface Paragraph {
  type: 'paragraph';
  content: Inline[];
  role?: 'note' | 'warning' | 'reference';
}

/** A numbered example: a sentence and its translations. */
export interface Example {
  type: 'example';
  lines: Inline[][];
}

export interface List {
  type: 'list';
  items: Inline[][];
}

export type Block = Heading | Paragraph | Table | Figure | Example | List;

export interface Report {
  title: string;
  /** The author and the date. */
  byline: string;
  paper: 'a4' | 'letter';
  contents: boolean;
  blocks: Block[];
}

/** A block with its place in its own series: 3 for the third table, figure, example or heading; otherwise 0. */
export type Numbered<T = Block> = T & { number: number };

/** What a page shows, numbered once for every format. */
export function numberBlocks(blocks: readonly Block[]): Numbered[] {
  const counts = { heading: 0, paragraph: 0, table: 0, figure: 0, example: 0, list: 0 };
  return blocks
    .filter((block) => !(block.type === 'table' && block.dataOnly))
    .map((block) => ({ ...block, number: block.type === 'table' && !block.caption ? 0 : ++counts[block.type] }));
}

export const contentsOf = (blocks: readonly Numbered[]): Numbered<Heading>[] =>
  blocks.filter((block): block is Numbered<Heading> => block.type === 'heading' && block.level < 3);

export const endsGroup = (table: Table, row: number): boolean => (row + 1) % (table.group ?? 1) === 0;

export function asCell(cell: Inline | Inline[] | Cell): Cell {
  if (Array.isArray(cell)) return { content: cell };
  return typeof cell === 'object' && 'content' in cell ? cell : { content: [cell] };
}

/** What is neither text nor white space, and would make an XML or TeX file unreadable. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export const printable = (text: string): string =>
  text.replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n').replace(UNPRINTABLE, '');

/** The text as it is printed, with the marks that linguists put around it. */
export function textOf(inline: Inline): string {
  if (typeof inline === 'string') return printable(inline);
  const text = printable(inline.text);
  if (inline.style === 'gloss') return /^‘.*’$/s.test(text) ? text : `‘${text}’`;
  return inline.style === 'ipa' && !/^(\/.*\/|\[.*\])$/s.test(text) ? `/${text}/` : text;
}

export const plainText = (content: readonly Inline[]): string => content.map(textOf).join('');

const span =
  (style: Span['style']) =>
  (text: string): Span => ({ style, text });
export const form = span('form');
export const gloss = span('gloss');
export const ipa = span('ipa');
export const typed = span('typed');
export const strong = span('strong');
export const label = span('label');
export const machine = span('machine');

/** A computed number. */
export const score = (value: number | null | undefined, digits = 2): Span => ({
  ...machine(decimal(value, digits)),
  ...(value != null && Number.isFinite(value) && { value }),
});

/** A number that was counted, or that people gave. */
export const given = (value: number | null | undefined, digits = 0): Span => ({
  ...score(value, digits),
  style: 'typed',
});

export const interval = (low: number | null, high: number | null, digits = 2): Span =>
  machine(low === null || high === null ? '–' : `[${decimal(low, digits)}, ${decimal(high, digits)}]`);

export const heading = (level: Heading['level'], ...content: Inline[]): Heading => ({
  type: 'heading',
  level,
  content,
});
export const paragraph = (...content: Inline[]): Paragraph => ({ type: 'paragraph', content });
export const note = (...content: Inline[]): Paragraph => ({ type: 'paragraph', role: 'note', content });
export const warning = (...content: Inline[]): Paragraph => ({ type: 'paragraph', role: 'warning', content });
export const numeric = (...titles: string[]): Column[] => titles.map((title) => ({ title, align: 'right' }));

/** The parts that are not empty, with a separator between them. */
export const joined = (parts: readonly Inline[][], separator: string): Inline[] =>
  parts.filter((part) => part.length).flatMap((part, i) => (i ? [separator, ...part] : part));
