import type { AlignedRow, Correction } from '../../contract/corpora.ts';
import { UserError } from '../../errors.ts';

/** The lines, counted from 1, at which a run of doubtful lines starts. */
export const doubtfulStarts = (rows: readonly { doubtful: boolean }[]): number[] =>
  rows.flatMap(({ doubtful }, i) => (doubtful && !rows[i - 1]?.doubtful ? i + 1 : []));

/** The rows after one correction. The lines that it touches are no longer doubtful, and a line left empty goes. */
export function corrected(rows: readonly AlignedRow[], correction: Correction): AlignedRow[] {
  const { action, line } = correction;
  const cells = rows[line - 1]?.cells;
  if (!cells) throw new UserError(`The corpus ends at line ${rows.length}.`);
  const replace = (from: number, count: number, ...changed: string[][][]) =>
    rows.toSpliced(
      from,
      count,
      ...changed.filter((own) => own.some(({ length }) => length)).map((own) => ({ cells: own, doubtful: false })),
    );
  const blank = cells.map((): string[] => []);
  const [before, after] = [rows[line - 2]?.cells ?? blank, rows[line]?.cells ?? blank];
  const column = 'column' in correction ? correction.column : -1;
  if (column >= 0 && !cells[column]?.length) throw new UserError(`Line ${line} has no sentence in that language.`);
  const moves = (sentences: string[], k: number) => (action === 'split' ? sentences.length > 1 : k === column);

  if (action === 'confirm') return replace(line - 1, 1, cells);
  if (action === 'join') {
    if (line === rows.length) throw new UserError(`Line ${line} is the last, so there is none to join it with.`);
    return replace(
      line - 1,
      2,
      cells.map((own, k) => [...own, ...after[k]!]),
    );
  }
  if (action === 'up') {
    const above = before.map((own, k) => (k === column ? [...own, cells[k]![0]!] : own));
    return replace(
      Math.max(0, line - 2),
      Math.min(line, 2),
      above,
      cells.map((own, k) => own.slice(k === column ? 1 : 0)),
    );
  }
  if (!cells.some(moves)) throw new UserError(`Line ${line} has one sentence in each language, so it cannot be split.`);
  const kept = cells.map((own, k) => (moves(own, k) ? own.slice(0, -1) : own));
  const below = (action === 'down' ? after : blank).map((own, k) =>
    moves(cells[k]!, k) ? [cells[k]!.at(-1)!, ...own] : own,
  );
  return replace(line - 1, action === 'down' ? 2 : 1, kept, below);
}

/** The shape of an alignment without its text: the words in each sentence, and a question mark on a doubtful line. */
export const layoutOf = (rows: readonly AlignedRow[]): string =>
  rows
    .map(
      ({ cells, doubtful }) =>
        (doubtful ? '?' : '') + cells.map((own) => own.map((text) => text.split(' ').length).join(' ')).join('|'),
    )
    .join(';');

export const doubtsOf = (layout: string): { doubtful: boolean }[] =>
  layout.split(';').map((row) => ({ doubtful: row.startsWith('?') }));

/** Cuts whole texts, one for each language, to a layout. */
export function rowsOf(layout: string, texts: readonly string[]): AlignedRow[] {
  const words = texts.map((text) => text.split(' '));
  const taken = texts.map(() => 0);
  return layout.split(';').map((row) => {
    const sizes = row.replace('?', '').split('|');
    const cells = words.map((own, k) =>
      (sizes[k]?.match(/\d+/g) ?? []).map((size) => own.slice(taken[k], (taken[k]! += Number(size))).join(' ')),
    );
    return { cells, doubtful: row.startsWith('?') };
  });
}

export const wholeTexts = (rows: readonly AlignedRow[]): string[] =>
  (rows[0]?.cells ?? []).map((_, k) => rows.flatMap(({ cells }) => cells[k]!).join(' '));
