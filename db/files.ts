import fs from 'node:fs';
import path from 'node:path';
import { codeOf, FileError } from '#core/errors.ts';
import { randomId } from './ids.ts';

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

/** Builds a file or folder beside its target and renames it into place, so nobody sees half of it. */
export async function writeAtomically(target: string, build: (draft: string) => unknown): Promise<void> {
  const folder = path.dirname(target);
  if (!fs.existsSync(folder)) throw new FileError(target, null, 'its folder does not exist.');
  const draft = path.join(folder, `.${path.basename(target)}.${randomId()}.part`);
  try {
    await build(draft);
    if (fs.statSync(draft).isFile()) {
      const handle = await fs.promises.open(draft, 'r+');
      await handle.sync().finally(() => handle.close());
    }
    await fs.promises.rename(draft, target);
  } catch (error) {
    // The user knows the target's name, not the draft's.
    if (codeOf(error) && (error as { path?: string }).path?.startsWith(draft))
      Object.assign(error as Error, { path: target });
    throw error;
  } finally {
    await fs.promises.rm(draft, { recursive: true, force: true });
  }
}

export const writeFileAtomically = (target: string, data: string | Uint8Array): Promise<void> =>
  writeAtomically(target, (draft) => fs.promises.writeFile(draft, data));
