import { sameData } from '#core/collections.ts';
import { FileError } from '#core/errors.ts';
import { openDatabase } from './connection.ts';
import { dropMirror } from './mirror.ts';
import { renewSeal, SealedFile, sealsOf } from './seals.ts';
import { Store } from './store.ts';

/**
 * Commits to a project's file for as long as it is the one that was opened. Once something else has taken its place,
 * nothing more is written there, and the store goes on in the mirror.
 */
export class ProjectFile {
  readonly store: Store;
  readonly #file: string;
  /** Undefined once the file has been replaced. */
  #sealed: SealedFile | undefined;
  #mirror: Store | undefined;
  #commits = 0;
  /** Called when the file has been replaced, or is in use again. */
  onSwitch: () => void = () => undefined;

  constructor(file: string) {
    this.#file = file;
    this.store = new Store(openDatabase(file));
    this.#sealed = new SealedFile(file, sealsOf(this.store));
  }

  get isReplaced(): boolean {
    return !this.#sealed;
  }

  /** The file that holds what the store does, and that nobody else writes to if there is a choice. */
  get safest(): string {
    return (this.#mirror ?? this.store).db.name;
  }

  get isOurs(): boolean {
    return this.#sealed?.isOurs ?? false;
  }

  keepMirror(mirror: Store): void {
    this.#mirror = mirror;
  }

  /** Opens the file anew, provided that it has these seals or, without them, that it can be read. */
  #reconnect(seals?: string[]): boolean {
    let found: Store | undefined;
    try {
      found = new Store(openDatabase(this.#file));
      if (seals && !sameData(sealsOf(found), seals)) throw new Error('It is another file.');
      const sealed = new SealedFile(this.#file, sealsOf(found));
      this.#sealed?.close();
      this.#sealed = sealed;
    } catch {
      found?.db.close();
      return false;
    }
    const former = this.store.takeOver(found);
    if (former !== this.#mirror?.db) former.close();
    return true;
  }

  /** For a project that is only read: follows what others write. Returns whether anything has changed. */
  follow(): boolean {
    return !this.isOurs && this.#reconnect();
  }

  /** Checks that the file is still ours, and leaves it if not. */
  check(): void {
    if (!this.#sealed || this.#sealed.isOurs) return;
    // The very same content may have been put in its place.
    if (this.#sealed.isMoved && this.#reconnect(this.#sealed.seals) && this.isOurs) return;
    if (!this.#mirror)
      throw new FileError(
        this.#file,
        null,
        'something else has changed this file meanwhile. Open it again, and check your last change.',
      );
    this.#mirror.db.pragma('synchronous = EXTRA');
    this.store.takeOver(this.#mirror).close();
    this.#sealed.close();
    this.#sealed = undefined;
    this.onSwitch();
  }

  /** Goes back to the file, once it has been made equal to the mirror. Returns whether it still was. */
  resume(): boolean {
    if (!this.#reconnect(sealsOf(this.store))) return false;
    this.#mirror?.db.pragma('synchronous = OFF');
    this.onSwitch();
    return true;
  }

  /** Runs some writes as one transaction. If the file is replaced meanwhile, they are run again in the mirror. */
  commit<T>(work: () => T): T {
    // A copy of this file that someone else has written to must differ from it in both seals.
    if (!this.#commits) this.#attempt(() => undefined, true);
    return this.#attempt(work, false);
  }

  #attempt<T>(work: () => T, sealAnyway: boolean): T {
    this.check();
    const [{ store }, sealed, which] = [this, this.#sealed, this.#commits % 2];
    const written: NonNullable<Store['written']> = [];
    const writes = store.writes;
    let [value, seal] = [undefined as T, ''];
    store.written = sealed && this.#mirror ? written : undefined;
    try {
      store.db
        .transaction(() => {
          value = work();
          if (sealAnyway || store.writes > writes) seal = renewSeal(store, which);
          if (sealed && !sealed.isOurs) throw new Error('The file was replaced during a write.');
        })
        .immediate();
    } catch (error) {
      if (!sealed || sealed.isOurs) throw error;
      return this.#attempt(work, sealAnyway);
    } finally {
      store.written = undefined;
    }
    if (!seal) return value;
    this.#commits++;
    if (sealed) sealed.seals[which] = seal;
    this.#repeatInMirror(written);
    this.check();
    return value;
  }

  #repeatInMirror(written: NonNullable<Store['written']>): void {
    const mirror = this.#mirror;
    try {
      if (written.length) mirror?.db.transaction(() => written.forEach(([sql, given]) => mirror.run(sql, ...given)))();
    } catch {
      // The change is saved in the project. A mirror that has missed it, as on a full disk, is of no more use.
      this.#mirror = undefined;
      mirror?.db.close();
      if (mirror) dropMirror(mirror.db.name);
    }
  }

  close(): void {
    this.store.db.close();
    this.#mirror?.db.close();
    this.#sealed?.close();
  }
}
