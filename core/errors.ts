import { logBug } from './bugs.ts';

/** A failure that the user can act on. Its message is shown as it is. Any other error, except the system's, is a bug. */
export class UserError extends Error {}

/** A bug in another process, which has logged it and put it into words. */
class LoggedBug extends Error {}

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
export type Outcome<T> = { value: T } | { error: string; bug?: true };

export async function settle<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: explain(error), ...(isBug(error) && { bug: true }) };
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('error' in outcome) throw new (outcome.bug ? LoggedBug : UserError)(outcome.error);
  return outcome.value;
}

const SYSTEM_CAUSES: [RegExp, string][] = [
  [/^ENOENT/, 'there is no such file or folder'],
  [/^EISDIR/, 'this is a folder, not a file'],
  [/^ENOTDIR/, 'part of this path is not a folder'],
  [/^ENAMETOOLONG/, 'this name is too long'],
  [/^EBUSY/, 'another program has this file open. Close it there and try again'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_PERM)/, 'you may not read or write there'],
  [/^SQLITE_CANTOPEN/, 'the project file cannot be opened. Check that its folder or drive is still there'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'the disk is full, so nothing was changed. Free some space and try again'],
  [/^(EFBIG|SQLITE_IOERR)/, 'the disk is full or refused the write, so nothing was changed'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'the project file is damaged. Restore it from a backup'],
  [/^SQLITE_BUSY/, 'another program is using the project file. Try again in a moment'],
];

const systemCause = (error: unknown) => SYSTEM_CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];

const isAborted = (error: unknown) => error instanceof Error && error.name === 'AbortError';

function isBug(error: unknown): boolean {
  const fromSystem = systemCause(error) !== undefined || (error instanceof Error && 'syscall' in error);
  return !(error instanceof UserError || fromSystem || isAborted(error));
}

/** One line for the user, whatever was thrown. A bug is called one, and is logged. */
export function explain(error: unknown): string {
  if (isAborted(error)) return CANCELLED;
  const message = messageOf(error).replace(/\s*\n\s*/g, ' ');
  if (isBug(error) && !(error instanceof LoggedBug)) {
    logBug(error);
    return `Kinword ran into a bug (${message}). To report it, use Help → Copy diagnostics, or “kinword diagnostics”.`;
  }
  const cause = systemCause(error);
  if (!cause) return message;
  const { path } = error as { path?: string };
  return path ? `${path}: ${cause}.` : `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}
