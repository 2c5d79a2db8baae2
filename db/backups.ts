import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Backup } from '#core/contract/project.ts';
import { formatOf, openDatabase, type Connection } from './connection.ts';
import { writeAtomically } from './files.ts';
import { derivedId } from './ids.ts';
import { FORMAT } from './schema.ts';
import { Store } from './store.ts';

const DAY = 86_400_000;
const RECENT_KEPT = 10;
const DAYS_KEPT = 30;
export const BACKUP_INTERVAL = 15 * 60_000;
/** What the backups of all projects may take together. */
export const BACKUP_BYTES = 2 * 10 ** 9;

/** The reason of a backup that holds work which the project's file has lost. */
export const UNMERGED = 'unmerged';
/** These hold what no later backup does, so they are the last to go. */
const IRREPLACEABLE = [UNMERGED, 'before-upgrade'];

type Entry = Omit<Backup, 'holds' | 'from'> & { file: string };

const namesIn = (folder: string) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);
const linesOf = (file: string) =>
  fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];

function entriesIn(folder: string): Entry[] {
  return namesIn(folder).flatMap((name) => {
    const [, time, reason = ''] = /^(\d+)-([a-z-]+)\.kinword$/.exec(name) ?? [];
    const file = path.join(folder, name);
    return time ? { name, time: Number(time), reason, bytes: fs.statSync(file).size, file } : [];
  });
}

function remove({ file }: Entry): void {
  for (const name of [file, `${file}.json`, `${file}.from`]) fs.rmSync(name, { force: true });
}

/** What a file gives, or undefined if it cannot be read as a project. */
function readFrom<T>(file: string, read: (db: Connection) => T): T | undefined {
  let db: Connection | undefined;
  try {
    return read((db = openDatabase(file, false)));
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

const uidOf = (file: string) => readFrom(file, (db) => db.prepare<[], string>('SELECT uid FROM project').pluck().get());

const contents = z.object({
  words: z.int(),
  sets: z.int(),
  verdicts: z.int(),
  lastChange: z.string(),
  annotator: z.string(),
});

const CONTENTS = `SELECT (SELECT count(*) FROM word) AS words, (SELECT count(DISTINCT cognateSet) FROM member) AS sets,
    (SELECT count(*) FROM pair WHERE relation <> '' OR meaning <> '') AS verdicts,
    coalesce(label, '') AS lastChange, coalesce(annotator, '') AS annotator
  FROM project LEFT JOIN step ON n = (SELECT n FROM step WHERE toggles % 2 = 0 AND n <> staging AND kind NOT IN ('aside', 'restate') ORDER BY time DESC, n DESC)`;

/** What a backup holds. It is counted once, and then read from a small file beside the backup. */
function contentsOf({ file }: Entry): Backup['holds'] {
  const known = contents.safeParse(JSON.parse(linesOf(`${file}.json`)[0] ?? 'null')).data;
  if (known) return known;
  const counted = readFrom(file, (db) =>
    contents.parse((formatOf(db) === FORMAT ? new Store(db).db : db).prepare(CONTENTS).get()),
  );
  if (counted) fs.writeFileSync(`${file}.json`, JSON.stringify(counted));
  return counted ?? null;
}

const folderOf = (home: string, uid: string) => path.join(home, 'backups', derivedId('backups', uid));
const pathKey = (project: string) => derivedId(path.resolve(project)).slice(0, 8);
/** A file that names the project last seen at a path, so that one too damaged to open still has its backups. */
const lastSeenAt = (home: string, key: string) => path.join(home, 'backups', 'paths', key);

function rememberPath(home: string, key: string, uid: string): void {
  if (linesOf(lastSeenAt(home, key))[0] === uid) return;
  fs.mkdirSync(path.dirname(lastSeenAt(home, key)), { recursive: true });
  fs.writeFileSync(lastSeenAt(home, key), uid);
}

/** Version 0.1.0 kept backups in folders named after projects' paths. Each goes to the project that it is of. */
function sortOutOldFolders(home: string): void {
  for (const name of namesIn(path.join(home, 'backups'))) {
    const [, key] = /-([0-9a-f]{8})$/.exec(name) ?? [];
    if (!key) continue;
    const folder = path.join(home, 'backups', name);
    for (const entry of entriesIn(folder).sort((a, b) => a.time - b.time)) {
      const uid = uidOf(entry.file) ?? linesOf(lastSeenAt(home, key))[0] ?? key;
      fs.mkdirSync(folderOf(home, uid), { recursive: true });
      fs.renameSync(entry.file, path.join(folderOf(home, uid), entry.name));
      rememberPath(home, key, uid);
    }
    if (!namesIn(folder).length) fs.rmdirSync(folder);
  }
}

/** The backups of one project, wherever its file has been moved. */
export class Backups {
  readonly #home: string;
  readonly uid: string;
  readonly #folder: string;
  readonly #name: string;

  /** Without `uid`, it is read from the file or, if that fails, is that of the project last seen there. */
  constructor(home: string, project: string, uid = uidOf(project)) {
    sortOutOldFolders(home);
    [this.#home, this.#name] = [home, path.basename(project)];
    this.uid = uid ?? linesOf(lastSeenAt(home, pathKey(project)))[0] ?? pathKey(project);
    this.#folder = folderOf(home, this.uid);
  }

  seenAt(project: string): void {
    rememberPath(this.#home, pathKey(project), this.uid);
  }

  /** Takes over the backups of another copy of the project, whose place this one has taken. */
  inherit(uid: string): void {
    if (uid === this.uid) return;
    const former = [uid, ...linesOf(path.join(folderOf(this.#home, uid), 'formerly'))];
    fs.mkdirSync(this.#folder, { recursive: true });
    fs.appendFileSync(path.join(this.#folder, 'formerly'), `${former.join('\n')}\n`);
  }

  /** Newest first. */
  entries(): Entry[] {
    const uids = new Set([this.uid, ...linesOf(path.join(this.#folder, 'formerly'))]);
    return [...uids].flatMap((uid) => entriesIn(folderOf(this.#home, uid))).sort((a, b) => b.time - a.time);
  }

  list(): Backup[] {
    return this.entries().map(({ file, ...entry }) => {
      const [from = this.#name] = linesOf(`${file}.from`);
      return { ...entry, holds: contentsOf({ file, ...entry }), from: from === this.#name ? '' : from };
    });
  }

  /** The file of a backup, if there is one of this name. */
  file(name: string): string | undefined {
    return this.entries().find((entry) => entry.name === name)?.file;
  }

  #next(reason: string, time = Date.now()): string {
    fs.mkdirSync(this.#folder, { recursive: true });
    return path.join(this.#folder, `${Math.round(time)}-${reason}.kinword`);
  }

  async add(reason: string, build: (draft: string) => unknown): Promise<void> {
    const file = this.#next(reason);
    await writeAtomically(file, build);
    fs.writeFileSync(`${file}.from`, this.#name);
    this.rotate();
  }

  /** Makes a file in the backups' folder one of this project's backups, for this reason. */
  adopt(file: string, reason: string): void {
    fs.renameSync(file, this.#next(reason, fs.statSync(file).mtimeMs));
    for (const ending of ['json', 'from']) fs.rmSync(`${file}.${ending}`, { force: true });
  }

  /**
   * Keeps the latest ten, the last of each of thirty earlier days of work, and the irreplaceable ones. If the backups
   * of all projects then take more than `limit` bytes, the oldest go, and each project's newest last of all.
   */
  rotate(limit = BACKUP_BYTES): void {
    const days = new Set<number>();
    for (const entry of this.entries().slice(RECENT_KEPT)) {
      const day = Math.floor(entry.time / DAY);
      if (IRREPLACEABLE.includes(entry.reason)) continue;
      if (days.has(day) || days.size >= DAYS_KEPT) remove(entry);
      else days.add(day);
    }
    const root = path.dirname(this.#folder);
    const all = namesIn(root).flatMap((name) =>
      entriesIn(path.join(root, name))
        .sort((a, b) => b.time - a.time)
        .map((entry, i) => ({ ...entry, worth: Number(i === 0 || IRREPLACEABLE.includes(entry.reason)) })),
    );
    let total = all.reduce((sum, { bytes }) => sum + bytes, 0);
    const newest = this.entries()[0]?.file;
    for (const entry of all.sort((a, b) => a.worth - b.worth || a.time - b.time))
      if (total > limit && entry.file !== newest && entry.reason !== UNMERGED) {
        remove(entry);
        total -= entry.bytes;
      }
  }
}
