import fs from 'node:fs';
import path from 'node:path';
import v8 from 'node:v8';
import { randomId } from './ids.ts';

/** Results that can be worked out again, kept outside the project under a key made from their inputs. */
export class Cache {
  readonly #root: string;

  constructor(home: string) {
    this.#root = path.join(home, 'cache');
  }

  /** The path of an entry; its parent folder exists. */
  path(kind: string, key: string): string {
    fs.mkdirSync(path.join(this.#root, kind), { recursive: true });
    return path.join(this.#root, kind, path.basename(key));
  }

  has(kind: string, key: string): boolean {
    return key !== '' && fs.existsSync(path.join(this.#root, kind, path.basename(key)));
  }

  /** An entry, or undefined if it is missing or unreadable. */
  read<T>(kind: string, key: string): T | undefined {
    try {
      return v8.deserialize(fs.readFileSync(this.path(kind, key))) as T;
    } catch {
      return undefined;
    }
  }

  write(kind: string, key: string, value: unknown): void {
    const draft = this.scratch();
    fs.writeFileSync(draft, v8.serialize(value));
    fs.renameSync(draft, this.path(kind, key));
  }

  async obtain<T>(kind: string, key: string, compute: () => T | Promise<T>): Promise<T> {
    const known = this.read<T>(kind, key);
    if (known !== undefined) return known;
    const value = await compute();
    this.write(kind, key, value);
    return value;
  }

  /** A new path for something temporary. */
  scratch(): string {
    return this.path('scratch', `${process.pid}-${randomId()}`);
  }

  /** Makes a finished scratch folder an entry, unless an equal one got there first. */
  adopt(scratch: string, kind: string, key: string): void {
    if (this.has(kind, key)) fs.rmSync(scratch, { recursive: true });
    else fs.renameSync(scratch, this.path(kind, key));
  }

  /** Removes what processes that have ended left in the scratch folder. */
  sweep(): void {
    const folder = path.dirname(this.scratch());
    for (const name of fs.readdirSync(folder))
      try {
        process.kill(parseInt(name), 0);
      } catch {
        fs.rmSync(path.join(folder, name), { recursive: true, force: true });
      }
  }
}
