import { createHash } from 'node:crypto';
import fs from 'node:fs';

export async function hashFile(file: string, algorithm = 'sha256', prefix = ''): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  for await (const chunk of fs.createReadStream(file, { highWaterMark: 2 ** 22 }) as AsyncIterable<Buffer>)
    hash.update(chunk);
  return hash.digest('hex');
}

/** The licence in the front matter of a model card. */
export const licenceIn = (readme: string): string =>
  /^license:\s*(?:-\s*)?['"]?([\w.-]+)/m.exec(readme.slice(0, 100_000).split(/^---\s*$/m)[1] ?? '')?.[1] ??
  'not stated';
