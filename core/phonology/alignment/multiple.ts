import { compare, memoise, range } from '../../collections.ts';
import { soundClass } from '../classes.ts';
import { BOUNDARY, GAP, isTone } from '../segments.ts';
import { kindOf } from './features.ts';
import type { PairModel } from './pair-model.ts';
import { partChances, partsOf, prepare, soundChances } from './posteriors.ts';
import { alignSequences } from './progressive.ts';
import { columnsOf, rowOf, type Alignment } from './rows.ts';

type Words = readonly (readonly string[])[];

const shapeOf = memoise((sound: string) => (sound === BOUNDARY ? sound : soundClass(sound) + kindOf(sound)));

/**
 * Groups of words whose sounds are of the same classes, the largest first. Each is aligned as its first word is, and
 * which word that is does not depend on the order of the words.
 */
function alike(words: Words, fixed?: ReadonlyMap<number, string[]>): number[][] {
  const spelled = words.map((word) => word.join(' '));
  const shape = memoise((text: string) => text.split(' ').map(shapeOf).join(' '));
  const keyOf = (i: number) => shape(spelled[i]!) + (fixed?.has(i) ? ` at ${columnsOf(fixed.get(i)!).join()}` : '');
  return [...Map.groupBy(words.keys(), keyOf)]
    .sort(([a, first], [b, second]) => second.length - first.length || compare(a, b))
    .map(([, group]) => {
      group.sort((a, b) => compare(spelled[a]!, spelled[b]!));
      return [...group.splice(group.length >> 1, 1), ...group];
    });
}

function bySound(words: Words, model: PairModel, fixed?: ReadonlyMap<number, string[]>): Alignment {
  const groups = alike(words, fixed);
  const prepared = memoise((n: number) => prepare(words[groups[n]![0]!]!));
  const sequences = groups.map(([first = 0]) => {
    const row = fixed?.get(first);
    return { columns: row ? columnsOf(row) : range(words[first]!.length), isFixed: Boolean(row) };
  });
  const width = alignSequences(sequences, (a, b) => soundChances(prepared(a), prepared(b), model));
  const rows: Alignment = [];
  groups.forEach((group, n) => group.forEach((i) => (rows[i] = rowOf(words[i]!, sequences[n]!.columns, width))));
  return rows;
}

/** Aligns the syllables first, and then the sounds within each column of syllables. */
function bySyllable(words: Words, syllables: readonly Words[], model: PairModel): Alignment {
  const groups = alike(words);
  const prepared = groups.map(([first = 0]) => prepare(words[first]!));
  const sequences = prepared.map(({ parts }) => ({ columns: range(parts.length), isFixed: false }));
  const width = alignSequences(sequences, (a, b) => partChances(prepared[a]!, prepared[b]!, model));
  const rows: Alignment = words.map(() => []);
  for (const column of range(width)) {
    const present = groups.flatMap((group, n) => {
      const at = sequences[n]!.columns.indexOf(column);
      return at < 0 ? [] : group.map((i) => ({ i, sounds: syllables[i]![at]! }));
    });
    const aligned = bySound(
      present.map(({ sounds }) => sounds),
      model,
    );
    const own = new Map(present.map(({ i }, n) => [i, aligned[n]!]));
    rows.forEach((row, i) => row.push(...(own.get(i) ?? aligned[0]!.map(() => GAP))));
  }
  return rows;
}

/** A multiple alignment. Rows given in `fixed` keep their alignment with one another. */
export function alignSounds(words: Words, model: PairModel, fixed?: ReadonlyMap<number, string[]>): Alignment {
  const syllables = !fixed?.size && words.every((word) => word.some(isTone)) ? words.map(partsOf) : [];
  return syllables.some(({ length }) => length > 1)
    ? bySyllable(words, syllables, model)
    : bySound(words, model, fixed);
}
