// The gestures of the alignment editor. Each works on the chosen words at one column, and never changes a word's sounds.
import { range } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { BOUNDARY, GAP } from '../segments.ts';
import { homeColumn, separateAffixes, writeRows, type Mark, type MarkedAlignment } from './marks.ts';
import { columnsOf, type Alignment } from './rows.ts';

export type Gesture = (alignment: MarkedAlignment, chosen: ReadonlySet<number>, column: number) => MarkedAlignment;

/** Rows padded with gaps to one length, with no column of gaps at the end. */
function squared(rows: Alignment): Alignment {
  const width = Math.max(0, ...rows.map((row) => row.findLastIndex((sound) => sound !== GAP) + 1));
  return rows.map((row) => Array.from({ length: width }, (_, i) => row[i] ?? GAP));
}

const onRows =
  (change: (row: string[], column: number) => string[]): Gesture =>
  ({ rows, marks }, chosen, column) =>
    separateAffixes({ rows: squared(rows.map((row, i) => (chosen.has(i) ? change(row, column) : row))), marks });

/** Pushes the chosen rows to the right from a column on. */
const openGap = onRows((row, column) => row.toSpliced(column, 0, GAP));

/** Closes a gap in those of the chosen rows that have one in the column. */
const closeGap = onRows((row, column) => (row[column] === GAP ? row.toSpliced(column, 1) : row));

/** For each of the chosen words, the numbers of its sounds that stand in some columns. */
const soundsIn = ({ rows }: MarkedAlignment, chosen: ReadonlySet<number>, covers: (column: number) => boolean) =>
  rows.map((row, i) => columnsOf(row).flatMap((column, n) => (chosen.has(i) && covers(column) ? n : [])));

const haveMark = ({ marks }: MarkedAlignment, sounds: number[][], mark: Mark) =>
  sounds.every((own, i) => own.every((n) => marks[i]![n] === mark));

const marked = ({ marks }: MarkedAlignment, sounds: number[][], mark: Mark) =>
  marks.map((own, i) => own.map((old, n) => (sounds[i]!.includes(n) ? mark : old)));

/** Trims the sounds from an edge to a column or, if they are trimmed already, brings back the whole affix. */
const trim =
  (edge: 'start' | 'end'): Gesture =>
  (alignment, chosen, column) => {
    const sounds = soundsIn(alignment, chosen, (other) => (edge === 'start' ? other <= column : other >= column));
    const affixes = alignment.marks.map((own, i) => {
      const inward = edge === 'start' ? range(own.length) : range(own.length).reverse();
      return sounds[i]!.length
        ? inward.slice(
            0,
            inward.findIndex((n) => own[n] !== 'trimmed'),
          )
        : [];
    });
    const marks = haveMark(alignment, sounds, 'trimmed')
      ? marked(alignment, affixes, '')
      : marked(alignment, sounds, 'trimmed');
    if (marks.some((own, i) => sounds[i]!.length && own.every((mark) => mark === 'trimmed')))
      throw new UserError('That would trim a whole word. Choose a sound that leaves its root.');
    return separateAffixes({ rows: alignment.rows, marks });
  };

/** Marks the sounds in a column as moved by metathesis, or takes the mark off. */
const metathesis: Gesture = (alignment, chosen, column) => {
  const { rows, marks } = alignment;
  const sounds = soundsIn(alignment, chosen, (other) => other === column);
  const words = range(rows.length).filter((i) => sounds[i]!.length);
  if (!words.length || words.some((i) => rows[i]![column] === BOUNDARY || marks[i]![sounds[i]![0]!] === 'trimmed'))
    throw new UserError('Choose the sound that has moved, not a gap, a boundary or a trimmed sound.');
  if (haveMark(alignment, sounds, 'moved')) return { rows, marks: marked(alignment, sounds, '') };
  if (words.some((i) => homeColumn(rows, i, column) === undefined))
    throw new UserError('First open a gap in this word under the sounds that the moved sound corresponds to.');
  return { rows, marks: marked(alignment, sounds, 'moved') };
};

export const GESTURES = { openGap, closeGap, trimPrefix: trim('start'), trimSuffix: trim('end'), metathesis };

/** The changes that save an alignment in these memberships or, for null, have it computed again. */
export function savedAs(members: readonly string[], alignment: MarkedAlignment | null) {
  const rows = alignment ? writeRows(alignment) : [];
  return members.map((id, i) => ({ table: 'member' as const, id, values: { alignment: rows[i] ?? '' } }));
}
