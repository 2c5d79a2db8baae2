import { unique } from '../../collections.ts';
import type { Draft } from '../draft.ts';
import { parseNumber, type GridRow } from '../grid.ts';
import { styleOf } from './cell-style.ts';
import { isPlaceholder, type CellStyle } from './cells.ts';
import { NAME_THE_COLUMNS, NAME_THE_LANGUAGES, wordFields, type RowReader } from './row.ts';
import { meaningOf, relationOf } from './verdicts.ts';

const SIDES = [
  { form: 'form', language: 'language', gloss: 'gloss' },
  { form: 'formB', language: 'languageB', gloss: 'glossB' },
] as const;

/** A pair a row, which includes CogNet. Pairs stay pairs: they are never chained into sets. */
export function readPairs(table: RowReader, draft: Draft): void {
  const { rows } = table.view;
  for (const side of SIDES) {
    table.require(side.form, NAME_THE_COLUMNS);
    if (!table.languageOf(side.form) && !table.has(side.language))
      throw table.fault(`the languages of the two word columns are not known. ${NAME_THE_LANGUAGES}`);
  }
  const labels = SIDES.map((side) => rows.map((row) => table.raw(row, side.language) || table.languageOf(side.form)));
  draft.nameLanguages(unique(labels.flat()));
  const styles = SIDES.map((side, s) => {
    const own = Map.groupBy(rows, (_, i) => labels[s]![i]!);
    const cells = (some: GridRow[]) => some.map((row) => table.raw(row, side.form));
    return new Map<string, CellStyle>(
      [...own].map(([label, some]) => [
        label,
        { ...styleOf(cells(some), label && draft.language(label).tag), blanks: [] },
      ]),
    );
  });

  function problemOf(row: GridRow, i: number): string | undefined {
    if (SIDES.some((side) => isPlaceholder(table.raw(row, side.form)))) return 'one of its two words is missing';
    if (labels.some((side) => !side[i])) return 'a language is missing';
    const unclear = [table.raw(row, 'relation'), table.raw(row, 'falseFriend')].find(
      (text) => !isPlaceholder(text) && !relationOf(text),
    );
    if (unclear) return `"${unclear}" is not a verdict such as cognate, unrelated or false friend`;
    const score = table.raw(row, 'score');
    return !isPlaceholder(score) && Number.isNaN(parseNumber(score))
      ? `the score "${score}" is not a number`
      : undefined;
  }

  for (const [i, row] of rows.entries()) {
    const problem = table.problem(row) ?? problemOf(row, i);
    if (problem) {
      draft.skip(table.view.file, row.line, problem);
      continue;
    }
    const [left = [], right = []] = SIDES.map((side, s) =>
      table.forms(row, table.column(side.form), styles[s]!.get(labels[s]![i]!)!).map((cell) =>
        draft.sharedWord({
          ...wordFields(cell, { gloss: table.text(row, side.gloss), note: '', extra: {} }),
          language: draft.language(labels[s]![i]!),
          concept: draft.concept(table.raw(row, 'concept')),
          line: row.line,
        }),
      ),
    );
    const [relation, meaning] = [table.raw(row, 'relation'), table.raw(row, 'falseFriend')];
    const { borrowed, ...verdict } = {
      ...(meaning && meaningOf(meaning)),
      ...(relation && relationOf(relation === '?' ? 'unsure' : relation)),
    };
    const score = table.has('score') ? { score: parseNumber(table.raw(row, 'score')) } : {};
    const pairs = left.flatMap((a) => right.filter((b) => b !== a).map((b) => ({ a, b })));
    if (!pairs.length)
      draft.skip(
        table.view.file,
        row.line,
        left.length && right.length ? 'it pairs a word with itself' : 'one of its two words is missing',
      );
    for (const pair of pairs)
      draft.pairs.push({
        ...pair,
        ...verdict,
        ...score,
        note: table.text(row, 'note'),
        extra: table.extra(row),
        tags: borrowed ? ['borrowing'] : [],
      });
  }
}
