import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { z } from 'zod';
import type { Picked } from '#core/contract/bridge.ts';
import { UserError } from '#core/errors.ts';

const named = z.looseObject({ files: z.array(z.string()).optional(), out: z.string().optional() });

/** The files that the user has chosen, each for reading or for writing. */
export class Handles {
  readonly #chosen = new Map<string, { file: string; writable: boolean }>();

  give(file: string, writable = false): Picked {
    const handle = randomUUID();
    this.#chosen.set(handle, { file, writable });
    return { handle, name: path.basename(file) };
  }

  #path(handle: string, writing: boolean): string {
    const chosen = this.#chosen.get(handle);
    if (!chosen || (writing && !chosen.writable)) throw new UserError('Choose the file in a dialog first.');
    return chosen.file;
  }

  /** A command's arguments with paths in place of handles. */
  resolve(input: unknown): z.output<typeof named> {
    const { files, out, ...rest } = named.parse(input);
    return {
      ...rest,
      ...(files && { files: files.map((handle) => this.#path(handle, false)) }),
      ...(out !== undefined && { out: this.#path(out, true) }),
    };
  }
}
