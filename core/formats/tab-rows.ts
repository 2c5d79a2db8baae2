import { commonest } from '../collections.ts';

const QUOTED = /^"([^"]|"")*"$/;
const OPEN = /^"([^"]|"")*$/;
/** Cells with the tab before them. One that is quoted whole may hold tabs. */
const CELLS = /\t("(?:[^"]|"")*"(?=\t|$)|[^\t]*)/g;
const MOST_LINES = 100;

const unquoted = (cell: string) => (QUOTED.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);

/**
 * Splits tab-separated prose into rows as its lines arrive. A spreadsheet quotes some cells whole, and those may hold
 * breaks and tabs. Any other quotation mark is text, and must not swallow the next rows: so lines are joined only where
 * the quotes close as a spreadsheet's do, and the row is then no wider than the table.
 */
export class TabRows {
  #width = 0;
  #usualWidth = 0;
  /** Lines that may be the start of one row. */
  #held: string[] = [];
  #rows: string[][] = [];

  #give(row: string): void {
    if (!row.trim()) return;
    const cells = row.split('\t');
    const joined = cells.length > this.#usualWidth && [...`\t${row}`.matchAll(CELLS)].map((match) => match[1]!);
    this.#rows.push((joined && joined.length === this.#usualWidth ? joined : cells).map(unquoted));
  }

  /** The first held line is a row of its own after all. */
  #release(): void {
    const [first = '', ...rest] = this.#held;
    this.#held = [];
    this.#give(first);
    for (const line of rest) this.#take(line);
  }

  #take(line: string): void {
    if (!this.#held.length && !line.includes('"')) return this.#give(line);
    const lines = this.#held.push(line);
    const row = this.#held.join('\n');
    const cells = row.split('\t');
    const isOpen = OPEN.test(cells.at(-1)!);
    const closed = isOpen ? cells.slice(0, -1) : cells;
    const fits = cells.length <= this.#width && closed.every((cell) => !cell.includes('\n') || QUOTED.test(cell));
    if (lines > 1 && (!fits || lines > MOST_LINES)) this.#release();
    else if (!isOpen) {
      this.#held = [];
      this.#give(row);
    }
  }

  /** The rows that these lines complete. Empty ones are left out. */
  read(lines: string[]): string[][] {
    if (!this.#width) {
      const widths = lines.map((line) => line.split('\t').length);
      this.#width = widths.reduce((most, width) => Math.max(most, width), 0);
      this.#usualWidth = commonest(widths.filter((width) => width > 1)) ?? this.#width;
    }
    for (const line of lines) this.#take(line);
    return this.#rows.splice(0);
  }

  end(): string[][] {
    while (this.#held.length) this.#release();
    return this.#rows.splice(0);
  }
}
