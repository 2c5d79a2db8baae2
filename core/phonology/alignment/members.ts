import { commonest } from '../../collections.ts';
import type { Member } from '../../lexicon/records.ts';
import type { Orthography, Written } from '../orthography.ts';
import { bareSound, BOUNDARY, GAP, withoutBoundaries } from '../segments.ts';
import { restoreSegments, type LeftOut } from './boundaries.ts';
import { CorrespondenceCounts, countSet } from './counts.ts';
import { comparedRows, readRow, separateAffixes, type Mark, type MarkedAlignment } from './marks.ts';
import { alignSounds } from './multiple.ts';
import { PairModel } from './pair-model.ts';
import { columnsOf, rowOf, withoutGaps } from './rows.ts';
import fitted from './weights.json' with { type: 'json' };

/** A word as a member of a set. */
export interface Aligned<W extends Written = Written> {
  word: W;
  member: Pick<Member, 'alignment' | 'morpheme'>;
  orthography: Orthography;
}

export interface SetAlignment extends MarkedAlignment {
  /** For each word, whether its row is a saved one. The others are computed. */
  saved: boolean[];
}

/** Aligns the words of a set: as saved where they were, with the other words fitted in. */
export type SetAligner = (items: readonly Aligned[]) => SetAlignment;

/** The part of a word that its membership is about. Until the word is split so far, the whole word stands for it. */
export const memberSounds = ({ word, member, orthography }: Aligned): string[] =>
  member.morpheme
    ? (orthography.morphemes(word)[member.morpheme - 1] ?? orthography.sounds(word))
    : orthography.rootSounds(word);

interface SavedRow extends ReturnType<typeof readRow> {
  /** Where the word's boundaries have changed since, or it has gained glottal stops, the row lacks them all. */
  leftOut?: LeftOut;
}

/** A saved row with the word's present sounds, unless the word has changed by more than diacritics and one sound. */
export function savedRow(item: Aligned): SavedRow | undefined {
  if (!item.member.alignment) return undefined;
  const { row, marks } = readRow(item.member.alignment);
  const saved = withoutGaps(row).map(bareSound);
  for (const sounds of [memberSounds(item), item.orthography.sounds(item.word)]) {
    const present = sounds.map(bareSound);
    if (present.length === saved.length && present.filter((sound, i) => sound !== saved[i]).length < 2)
      return { row: rowOf(sounds, columnsOf(row), row.length), marks };
    // An imported alignment may part the same letters into other sounds.
    if (present.join('') === saved.join('')) return { row, marks };
    // Format 1 has rows without the glottal stops that an ʻokina writes.
    const isLeftOut = (sound: string) => sound === BOUNDARY || (sound === 'ʔ' && !saved.includes(sound));
    const kept = sounds.filter((sound) => !isLeftOut(sound));
    if (kept.map(bareSound).join() === withoutBoundaries(saved).join()) {
      const columns = columnsOf(row.map((cell) => (cell === BOUNDARY ? GAP : cell)));
      const own = marks.filter((_, n) => saved[n] !== BOUNDARY);
      const leftOut = [...sounds.entries()].filter(([, sound]) => isLeftOut(sound));
      return { row: rowOf(kept, columns, row.length), marks: own, leftOut };
    }
  }
  return undefined;
}

function alignWith(model: PairModel, items: readonly Aligned[]): SetAlignment {
  const all = items.map(savedRow);
  // Rows of another width were aligned in another set.
  const width = commonest(all.flatMap((saved) => saved?.row.length ?? []));
  const saved = all.map((own) => (own?.row.length === width ? own : undefined));
  const words = items.map((item, i) => (saved[i] ? withoutGaps(saved[i].row) : memberSounds(item)));
  const rows = alignSounds(words, model, new Map(saved.flatMap((own, i) => (own ? [[i, own.row]] : []))));
  const trimmed = new Set(
    rows.flatMap((row, i) => (saved[i] ? columnsOf(row).filter((_, n) => saved[i]!.marks[n] === 'trimmed') : [])),
  );
  const marks = words.map(
    (word, i) =>
      saved[i]?.marks ??
      (trimmed.size
        ? columnsOf(rows[i]!).map((column): Mark => (trimmed.has(column) ? 'trimmed' : ''))
        : word.map((): Mark => '')),
  );
  const leftOut = saved.map((own) => own?.leftOut);
  return { ...separateAffixes(restoreSegments({ rows, marks }, leftOut)), saved: saved.map(Boolean) };
}

/** An aligner that has learned from these counts of a list's sets. The weights are written by `npm run fit -- alignment`. */
export function alignerFrom(
  sets: Iterable<ReadonlyMap<string, number>>,
  weights: Record<string, number> = fitted,
): SetAligner {
  const model = new PairModel(weights, new CorrespondenceCounts(sets));
  return (items) => alignWith(model, items);
}

/** Knows nothing of any list. It gives the first alignments, from which a list's correspondences are counted. */
const firstPass = alignerFrom([]);

/** The correspondences that one set shows. */
export const countMembers = (items: readonly Aligned[], align = firstPass): Map<string, number> =>
  countSet(comparedRows(align(items)));

/** Fits two alignments together by adding whole columns of gaps. The rows of the first come first. */
export function joinAlignments(first: MarkedAlignment, second: MarkedAlignment): MarkedAlignment {
  const commonestSounds = ({ rows }: MarkedAlignment) =>
    rows[0]!.map((_, column) => commonest(withoutGaps(rows.map((row) => row[column]!)))!);
  const guides = alignSounds([first, second].map(commonestSounds), new PairModel(fitted));
  const rows = [first, second].flatMap((own, side) =>
    own.rows.map((row) => rowOf(row, columnsOf(guides[side]!), guides[side]!.length)),
  );
  return separateAffixes({ rows, marks: [...first.marks, ...second.marks] });
}
