import fs from 'node:fs';
import path from 'node:path';
import { explain, settle, UserError } from '#core/errors.ts';
import { BACKUP_INTERVAL, UNMERGED } from '#db/backups.ts';
import type { Cache } from '#db/cache.ts';
import { Project, type Access, type StandIn } from '#db/project.ts';
import type { Host } from './host.ts';

const WATCH_INTERVAL = 1000;

/** The project that is open, with its backups and the snapshots that jobs read. */
export class Session {
  readonly #home: string;
  readonly #cache: Cache;
  readonly #host: Host;
  #project: Project | undefined;
  #lastBackup = 0;
  #watching: NodeJS.Timeout | undefined;
  #snapshot: { file: Promise<string>; readers: number; outdated: boolean } | undefined;

  constructor(home: string, cache: Cache, host: Host) {
    [this.#home, this.#cache, this.#host] = [home, cache, host];
  }

  get isOpen(): boolean {
    return this.#project !== undefined;
  }

  get project(): Project {
    if (!this.#project) throw new UserError('No project is open.');
    return this.#project;
  }

  holds(file: string): boolean {
    const real = (name: string) => (fs.existsSync(name) ? fs.realpathSync(name) : path.resolve(name));
    return this.isOpen && real(file) === real(this.project.file);
  }

  /** The project that is open stays so if the new one cannot be opened. */
  async open(file: string, access: Access | StandIn): Promise<void> {
    if (this.holds(file)) await this.close();
    const project = new Project(file, access, this.#home, this.#host.interactive);
    await this.close();
    this.#project = project;
    project.onChange = (changes) => {
      this.dropSnapshot();
      this.#host.emit({ type: 'changed', ...changes });
      if (this.#host.interactive) void this.#backUpIfDue();
    };
    const backups = project.backups.entries();
    this.#lastBackup = backups[0]?.time ?? 0;
    const unmerged = backups.find(({ reason }) => reason === UNMERGED)?.name;
    if (this.#host.interactive)
      this.#watching = setInterval(() => void settle(() => project.watch()), WATCH_INTERVAL).unref();
    else if (unmerged) {
      const message = `This file lacks changes that were saved on this computer before it was replaced. Add them with: kinword merge PROJECT --backup ${unmerged}`;
      this.#host.emit({ type: 'warning', message });
    }
    this.#host.emit({ type: 'changed', tables: ['project'], resized: [] });
    if (fs.statSync(file).mtimeMs < this.#lastBackup) return;
    // The window shows the project first; a command backs up before it changes anything.
    if (this.#host.interactive) setTimeout(() => void this.#backUpIfDue(), 3000).unref();
    else if (access === 'write') await this.#backUpIfDue();
  }

  async #backUpIfDue(): Promise<void> {
    const project = this.#project;
    if (!project || project.readOnly || Date.now() - this.#lastBackup < BACKUP_INTERVAL) return;
    if (!project.store.value('SELECT 1 FROM step LIMIT 1')) return;
    await this.backUp('automatic').catch((error: unknown) =>
      this.#host.emit({ type: 'warning', message: `No backup could be made. ${explain(error)}` }),
    );
  }

  async backUp(reason: string): Promise<void> {
    const { project } = this;
    this.#lastBackup = Date.now();
    await project.backups.add(reason, (draft) => project.copyTo(draft));
  }

  /** A copy of the project as it is now, shared by the jobs that ask for it until the project changes. */
  snapshot(): { file: Promise<string>; release: () => void } {
    const file = this.#cache.scratch();
    const snapshot = (this.#snapshot ??= {
      file: this.project.copyTo(file).then(() => file),
      readers: 0,
      outdated: false,
    });
    snapshot.file.catch(() => this.dropSnapshot());
    snapshot.readers++;
    return {
      file: snapshot.file,
      release: () => {
        if (--snapshot.readers === 0 && snapshot.outdated) discard(snapshot.file);
      },
    };
  }

  dropSnapshot(): void {
    if (!this.#snapshot) return;
    this.#snapshot.outdated = true;
    if (!this.#snapshot.readers) discard(this.#snapshot.file);
    this.#snapshot = undefined;
  }

  async close(): Promise<void> {
    const project = this.#project;
    if (!project) return;
    this.#project = undefined;
    clearInterval(this.#watching);
    await project.idle();
    this.dropSnapshot();
    project.close();
  }
}

const discard = (file: Promise<string>) =>
  void file.then((name) => fs.promises.rm(name, { force: true })).catch(() => undefined);
