// An export says which cells of a row Kinword computed, so that they do not come back as a person's work. Each is
// named with check digits of its text, as in "ALIGNMENT(3fa2c)": a cell that somebody has changed since is theirs.

function checkDigits(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 12).toString(16).padStart(5, '0');
}

/** A word processor's dash for a gap is no change. */
const markOf = (column: string, cell = '') =>
  `${column}(${checkDigits(cell.trim().normalize('NFC').replace(/[–—−]/g, '-'))})`;

/** The same cell names the state that was exported, so that an import can tell the file's changes from the project's. */
export const withState = (marks = '', state = ''): string => (state ? `${marks} state:${state}`.trim() : marks);

export const stateIn = (marks = ''): string | undefined => /state:(\w+)/.exec(marks)?.[1];

export const markComputed = (cells: Record<string, string>, columns: Iterable<string>): string =>
  Array.from(columns, (column) => markOf(column, cells[column])).join(' ');

/** For each column that the marks name, whether its cell is still as it was computed. */
export const readComputed = (marks: string, cellOf: (column: string) => string | undefined): Map<string, boolean> =>
  new Map(
    Array.from(marks.matchAll(/(\w+)\(\w+\)/g), ([mark, column = '']) => [
      column,
      mark === markOf(column, cellOf(column)),
    ]),
  );
