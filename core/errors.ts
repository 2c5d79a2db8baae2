/** A failure that the user can act on. Its message is shown as it is. */
export class UserError extends Error {}

/** A fault in a file, reported as "file, line N: cause". */
export class FileError extends UserError {
  constructor(file: string, line: number | null, cause: string) {
    super(`${file}${line === null ? '' : `, line ${line}`}: ${cause}`);
  }
}

export const CANCELLED = 'Cancelled.';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';

/** What crosses a process boundary in place of a thrown error, which would lose its message. */
export type Outcome<T> = { value: T } | { error: string };

export async function settle<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: explain(error) };
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('error' in outcome) throw new UserError(outcome.error);
  return outcome.value;
}

const SYSTEM_CAUSES: [RegExp, string][] = [
  [/^ENOENT/, 'there is no such file or folder'],
  [/^EISDIR/, 'this is a folder, not a file'],
  [/^ENOTDIR/, 'part of this path is not a folder'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_PERM)/, 'you may not read or write there'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'the disk is full, so nothing was changed. Free some space and try again'],
  [/^(EFBIG|SQLITE_IOERR)/, 'the disk is full or refused the write, so nothing was changed'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'the project file is damaged. Restore it from a backup'],
  [/^SQLITE_BUSY/, 'another program is using the project file. Try again in a moment'],
];

/** One line for the user, whatever was thrown. */
export function explain(error: unknown): string {
  const cause = SYSTEM_CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];
  if (!cause) return messageOf(error).replace(/\s*\n\s*/g, ' ');
  const { path } = error as { path?: string };
  return path ? `${path}: ${cause}.` : `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}
