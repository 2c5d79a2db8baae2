import fs from 'node:fs';
import path from 'node:path';
import type { Backup } from '#core/contract/project.ts';
import { derivedId } from './ids.ts';

const DAY = 86_400_000;
const RECENT_KEPT = 10;
const DAYS_KEPT = 30;
export const BACKUP_INTERVAL = 15 * 60_000;

/** The backups of one project. They are found by its path, so that a file too damaged to open still has them. */
export class Backups {
  readonly #folder: string;

  constructor(home: string, project: string) {
    this.#folder = path.join(
      home,
      'backups',
      `${path.parse(project).name}-${derivedId(path.resolve(project)).slice(0, 8)}`,
    );
  }

  /** Newest first. */
  list(): Backup[] {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    return names
      .flatMap((name) => {
        const [, time, reason = ''] = /^(\d+)-([a-z-]+)\.kinword$/.exec(name) ?? [];
        return time ? { name, time: Number(time), reason, bytes: fs.statSync(this.file(name)).size } : [];
      })
      .sort((a, b) => b.time - a.time);
  }

  file(name: string): string {
    return path.join(this.#folder, path.basename(name));
  }

  /** Where the next backup goes. */
  next(reason: string): string {
    fs.mkdirSync(this.#folder, { recursive: true });
    return this.file(`${Date.now()}-${reason}.kinword`);
  }

  /** Keeps the latest ten, the last of each of thirty earlier days of work, and those taken before an upgrade. */
  rotate(): void {
    const days = new Set<number>();
    for (const backup of this.list().slice(RECENT_KEPT)) {
      const day = Math.floor(backup.time / DAY);
      if (backup.reason === 'before-upgrade') continue;
      if (days.has(day) || days.size >= DAYS_KEPT) fs.rmSync(this.file(backup.name));
      else days.add(day);
    }
  }
}
