import fs from 'node:fs';
import { explain, UserError } from '#core/errors.ts';
import { BACKUP_INTERVAL } from '#db/backups.ts';
import type { Cache } from '#db/cache.ts';
import { writeAtomically } from '#db/files.ts';
import { Project, type Access, type StandIn } from '#db/project.ts';
import type { Host } from './host.ts';

/** The project that is open, with its backups and the snapshots that jobs read. */
export class Session {
  readonly #home: string;
  readonly #cache: Cache;
  readonly #host: Host;
  #project: Project | undefined;
  #lastBackup = 0;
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
    return this.isOpen && fs.existsSync(file) && fs.realpathSync(file) === fs.realpathSync(this.project.file);
  }

  /** The project that is open stays so if the new one cannot be opened. */
  async open(file: string, access: Access | StandIn): Promise<void> {
    if (this.holds(file)) await this.close();
    const project = new Project(file, access, this.#home);
    await this.close();
    this.#project = project;
    project.onChange = (changes) => {
      this.dropSnapshot();
      this.#host.emit({ type: 'changed', ...changes });
      if (this.#host.interactive) void this.#backUpIfDue();
    };
    this.#lastBackup = project.backups.list()[0]?.time ?? 0;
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
    await writeAtomically(project.backups.next(reason), (draft) => project.copyTo(draft));
    project.backups.rotate();
  }

  /** A copy of the project as it is now, shared by the jobs that ask for it until the project changes. */
  snapshot(): { file: Promise<string>; release: () => void } {
    const file = this.#cache.scratch();
    // Another process may change a project that this one only reads.
    if (this.project.readOnly && this.#host.interactive) this.dropSnapshot();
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
    await project.idle();
    this.dropSnapshot();
    project.close();
  }
}

const discard = (file: Promise<string>) =>
  void file.then((name) => fs.promises.rm(name, { force: true })).catch(() => undefined);
