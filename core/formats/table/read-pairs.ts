import { sensesOf, type Pair } from '../../lexicon/records.ts';
import { slug } from '../../text/normalise.ts';
import type { Draft } from '../draft.ts';
import { parseNumber, type GridRow } from '../grid.ts';
import { formsInCell, isPlaceholder } from './cells.ts';
import { NAME_THE_COLUMNS, NAME_THE_LANGUAGES, type RowReader } from './row.ts';

type Verdict = Partial<Pick<Pair, 'relation' | 'meaning'>> & { borrowed?: true };

const VERDICTS: [RegExp, Verdict][] = [
  [/^(cognates?|related|accept(ed)?|yes|y|true|1)$/, { relation: 'related' }],
  [/^((non|not)cognates?|unrelated|reject(ed)?|no|n|false|0)$/, { relation: 'unrelated' }],
  [/^(unsure|doubt(ful)?|maybe)$/, { relation: 'unsure' }],
  [/^(falsefriends?|ff)$/, { meaning: 'false-friend' }],
  [/^partial(falsefriends?)?$/, { meaning: 'partial' }],
  [/^(equivalent|truefriends?)$/, { meaning: 'equivalent' }],
  [/^(borrow(ed|ings?)|loan(word)?s?)$/, { relation: 'related', borrowed: true }],
];

/** Reads a verdict as people write it. */
export const relationOf = (text: string): Verdict | undefined =>
  VERDICTS.find(([names]) => names.test(slug(text)))?.[1];

const SIDES = [
  { form: 'form', language: 'language', gloss: 'gloss' },
  { form: 'formB', language: 'languageB', gloss: 'glossB' },
] as const;

/** A pair a row, which includes CogNet. Pairs stay pairs: they are never chained into sets. */
export function readPairs(table: RowReader, draft: Draft): void {
  for (const side of SIDES) {
    table.require(side.form, NAME_THE_COLUMNS);
    if (!table.languageOf(side.form) && !table.has(side.language))
      throw table.fault(`the languages of the two word columns are not known. ${NAME_THE_LANGUAGES}`);
  }
  const languageOf = (row: GridRow, side: (typeof SIDES)[number]) =>
    table.text(row, side.language) || table.languageOf(side.form);

  function problemOf(row: GridRow): string | undefined {
    if (SIDES.some((side) => isPlaceholder(table.raw(row, side.form)))) return 'one of its two words is missing';
    if (SIDES.some((side) => !languageOf(row, side))) return 'a language is missing';
    const [verdict, score] = [table.raw(row, 'relation'), table.raw(row, 'score')];
    if (verdict && !relationOf(verdict))
      return `"${verdict}" is not a verdict such as cognate, unrelated or false friend`;
    return !isPlaceholder(score) && Number.isNaN(parseNumber(score))
      ? `the score "${score}" is not a number`
      : undefined;
  }

  for (const row of table.view.rows) {
    const problem = table.problem(row) ?? problemOf(row);
    if (problem) {
      draft.skip(table.view.file, row.line, problem);
      continue;
    }
    const [left = [], right = []] = SIDES.map((side) =>
      formsInCell(table.raw(row, side.form)).map(({ gloss, ...cell }) =>
        draft.sharedWord({
          ...cell,
          language: draft.language(languageOf(row, side)),
          concept: draft.concept(table.raw(row, 'concept')),
          senses: sensesOf(gloss || table.text(row, side.gloss)),
          line: row.line,
        }),
      ),
    );
    const { borrowed, ...verdict } = relationOf(table.raw(row, 'relation')) ?? {};
    const score = table.has('score') ? { score: parseNumber(table.raw(row, 'score')) } : {};
    const pairs = left.flatMap((a) => right.filter((b) => b !== a).map((b) => ({ a, b })));
    if (!pairs.length) draft.skip(table.view.file, row.line, 'it pairs a word with itself');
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
