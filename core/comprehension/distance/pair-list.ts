import { tally } from '../../collections.ts';
import { FileError } from '../../errors.ts';
import type { Skipped } from '../../formats/draft.ts';
import type { Grid, GridRow } from '../../formats/grid.ts';
import { isMissing } from '../../formats/header.ts';
import { parseNumbers } from '../../formats/number-column.ts';
import { pairColumns } from '../../formats/word-pairs.ts';
import { requireColumn } from '../../stats/design.ts';
import { matchKey } from '../../text/normalise.ts';
import { scanWords } from '../../text/tokenise.ts';
import type { Languages } from './costs.ts';
import { MAX_LETTERS } from './letters.ts';
import { commonestWords } from './rivals.ts';

const SCORE_HEADER = /intelligib|human|accuracy|^scores?$/i;
const WORD_HEADERS = [/^(foreign|source|stimulus|l2|word$)/i, /^(native|translation|reader|l1|target)/i];

/** Scores as shares. A column that goes above 1 holds percentages, or counts where the totals are given. */
export function readShares(file: string, rows: readonly GridRow[], column: number, totals?: number): (number | null)[] {
  const numbersIn = (at: number) =>
    parseNumbers(rows.map(({ cells }) => cells[at] ?? '')).map((value, i) => {
      const { line, cells } = rows[i]!;
      if (isMissing(cells[at] ?? '')) return null;
      if (!(value >= 0)) throw new FileError(file, line, `"${cells[at]}" is no score.`);
      return value;
    });
  const values = numbersIn(column);
  const large = values.some((value) => value !== null && value > 1);
  const sizes = totals === undefined ? [] : numbersIn(totals);
  const counts =
    large && values.every((value, i) => value === null || (Number.isInteger(value) && value <= (sizes[i] ?? -1)));
  if (large && !counts && !values.some((value) => value !== null && value > 10)) {
    const at = values.findIndex((value) => value !== null && value > 1);
    throw new FileError(
      file,
      rows[at]!.line,
      `${values[at]} is no share from 0 to 1. Write percentages with %, and counts beside their totals.`,
    );
  }
  return values.map((value, i) => {
    const { line, cells } = rows[i]!;
    const share = value && value / (counts ? sizes[i]! : large && !cells[column]!.includes('%') ? 100 : 1);
    if (share && share > 1) throw new FileError(file, line, `"${cells[column]}" is more than 100%.`);
    return share;
  });
}

export interface PairList {
  words: [foreign: string, native: string][];
  human: (number | null)[] | undefined;
  skipped: Skipped[];
}

/** Reads pairs of a foreign and a native word. A header that names the languages overrules that order. */
export function readPairList(grid: Grid, languages: Languages, humanColumn?: string): PairList {
  const { header, body, wordsOf } = pairColumns(grid, languages, WORD_HEADERS);
  const complete = (row: GridRow) => wordsOf(row).every(Boolean);
  const rows = body.filter(complete);
  if (!rows.length) throw new FileError(grid.file, null, 'there is no row with a foreign and a native word.');
  const long = rows.find((row) => wordsOf(row).some(({ length }) => length > MAX_LETTERS));
  if (long) throw new FileError(grid.file, long.line, `a word is longer than ${MAX_LETTERS} letters.`);
  const scores = humanColumn
    ? header.indexOf(requireColumn(header, humanColumn))
    : header.findIndex((cell) => SCORE_HEADER.test(cell));
  return {
    words: rows.map(wordsOf),
    human: scores < 0 ? undefined : readShares(grid.file, rows, scores),
    skipped: body
      .filter((row) => !complete(row))
      .map(({ line }) => ({ file: grid.file, line, reason: 'a word is missing' })),
  };
}

/** The commonest words of a running text, or of a list with a word and its frequency on each line. */
export async function readVocabulary(batches: AsyncIterable<string[]>, tag: string): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for await (const lines of batches) {
    const entries = lines.map((line) => /^([^\s,;]+)[\s,;]+"?([\d.,e-]+)"?\s*$/.exec(line) ?? []);
    const frequencies = parseNumbers(entries.map(([, , frequency = '']) => frequency));
    for (const [i, [, word]] of entries.entries())
      if (word && frequencies[i]! > 0) tally(counts, matchKey(word, tag), frequencies[i]);
      else scanWords(lines[i]!, tag, (found) => tally(counts, matchKey(found, tag)));
  }
  return commonestWords(counts);
}
