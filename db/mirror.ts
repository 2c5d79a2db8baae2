// While the window has a project open, every change is also made in a mirror of it on this computer.
// If the project's file is replaced, then or later, the mirror still has everything that was saved here.
import fs from 'node:fs';
import path from 'node:path';
import { sameData } from '#core/collections.ts';
import { openDatabase } from './connection.ts';
import { derivedId } from './ids.ts';
import { sealsOf } from './seals.ts';
import { Store } from './store.ts';

/** As many as the welcome screen lists recent projects. */
const MIRRORS_KEPT = 8;

export const mirrorFile = (home: string, project: string): string =>
  path.join(home, 'backups', 'mirrors', `${derivedId(path.resolve(project))}.kinword`);

export function dropMirror(file: string): void {
  for (const name of [file, `${file}-journal`]) fs.rmSync(name, { force: true });
}

/** The mirror that an earlier sitting left, if it can be read. */
export function findMirror(file: string): Store | undefined {
  try {
    return fs.existsSync(file) ? new Store(openDatabase(file)) : undefined;
  } catch {
    return void dropMirror(file);
  }
}

/** Whether a mirror has changes, made on this computer, that a project lacks. */
export function isAhead(mirror: Store, project: Store): boolean {
  const own =
    "SELECT uid, toggles FROM step WHERE via ISNULL AND kind IN ('edit', 'settle', 'import') AND n <> (SELECT staging FROM project)";
  const toggles = new Map(project.cells('SELECT uid, toggles FROM step') as [string, number][]);
  // A step that the project lacks is as good as undone there.
  const lacks = ([uid, count]: [string, number]) => (toggles.has(uid) ? toggles.get(uid)! < count : count % 2 === 0);
  return (mirror.cells(own) as [string, number][]).some(lacks);
}

function dropOldMirrors(folder: string): void {
  const mirrors = fs.readdirSync(folder).flatMap((name) => (name.endsWith('.kinword') ? path.join(folder, name) : []));
  const age = new Map(mirrors.map((file) => [file, fs.statSync(file).mtimeMs]));
  for (const file of mirrors.sort((a, b) => age.get(b)! - age.get(a)!).slice(MIRRORS_KEPT)) dropMirror(file);
}

/** Opens a mirror that is equal to a project which has just been opened. */
export function openMirror(file: string, project: Store): Store {
  const isEqual = (mirror: Store | undefined) => mirror && sameData(sealsOf(mirror), sealsOf(project));
  let mirror = findMirror(file);
  if (!mirror || !isEqual(mirror)) {
    mirror?.db.close();
    dropMirror(file);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.copyFileSync(project.db.name, file, fs.constants.COPYFILE_FICLONE);
    dropOldMirrors(path.dirname(file));
    mirror = new Store(openDatabase(file, false));
  }
  // The project itself is what survives a power cut.
  mirror.db.pragma('synchronous = OFF');
  return mirror;
}
