import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeOf, FileError } from '#core/errors.ts';

/** The first bytes of a file, filled up with zeros if it is shorter. */
export function readStart(file: string, length: number): Buffer {
  const [start, handle] = [Buffer.alloc(length), fs.openSync(file, 'r')];
  try {
    fs.readSync(handle, start, 0, length, 0);
    return start;
  } finally {
    fs.closeSync(handle);
  }
}

/** The pauses, in milliseconds, between attempts to rename a file that is in use. */
const PAUSES = [10, 20, 50, 100, 200, 400, 600, 600];

const isReadOnly = (file: string) => ((fs.statSync(file, { throwIfNoEntry: false })?.mode ?? 0o200) & 0o200) === 0;

/**
 * Renames a file or folder. Windows refuses while any program has either name open, and calls that a lack of
 * permission. A virus scanner or a sync program lets go in a moment; Excel does not, and the error then says so.
 */
export function rename(from: string, to: string): void {
  for (let attempt = 0; ; attempt++)
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const refused = process.platform === 'win32' && ['EPERM', 'EACCES'].includes(codeOf(error)) && !isReadOnly(to);
      if (!refused && codeOf(error) !== 'EBUSY') throw error;
      if (attempt === PAUSES.length) throw Object.assign(error as Error, { code: 'EBUSY', path: to });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSES[attempt]);
    }
}

/** Builds a file or folder beside its target and renames it into place, so nobody sees half of it. */
export async function writeAtomically(target: string, build: (draft: string) => unknown): Promise<void> {
  const folder = path.dirname(target);
  if (!fs.existsSync(folder)) throw new FileError(target, null, 'its folder does not exist.');
  const draft = path.join(folder, `.${path.basename(target)}.${randomBytes(8).toString('hex')}.part`);
  try {
    await build(draft);
    if (fs.statSync(draft).isFile()) {
      const handle = await fs.promises.open(draft, 'r+');
      await handle.sync().finally(() => handle.close());
    }
    rename(draft, target);
  } catch (error) {
    // The user knows the target's name, not the draft's.
    if (codeOf(error) && (error as { path?: string }).path?.startsWith(draft))
      Object.assign(error as Error, { path: target });
    throw error;
  } finally {
    await fs.promises.rm(draft, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const writeFileAtomically = (target: string, data: string | Uint8Array): Promise<void> =>
  writeAtomically(target, (draft) => fs.promises.writeFile(draft, data));
