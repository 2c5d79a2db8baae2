import Database from 'better-sqlite3';
import fs from 'node:fs';
import { codeOf, FileError } from '#core/errors.ts';
import { readStart } from './files.ts';
import { randomId } from './ids.ts';
import { APPLICATION_ID, FORMAT, SCHEMAS } from './schema.ts';

export type Connection = Database.Database;
export type Statement = Database.Statement;

/** Files up to this size are checked page by page before they are used; larger ones just after. */
export const CHECKED_ON_OPENING = 32 * 2 ** 20;

const damaged = (file: string) =>
  new FileError(file, null, 'this project is damaged. It was left as it is: restore it from a backup.');

function connect(file: string): Connection {
  const db = new Database(file, { fileMustExist: true, timeout: 10_000 });
  try {
    db.pragma('trusted_schema = OFF');
    // With a rollback journal, the file alone holds every commit, so a copy of it is whole.
    db.pragma('synchronous = EXTRA');
    db.pragma('cache_spill = OFF');
    db.pragma('cache_size = -262144');
    db.pragma('temp_store = MEMORY');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export const formatOf = (db: Connection): number => db.pragma('user_version', { simple: true }) as number;

export function createDatabase(file: string, uid = randomId()): void {
  fs.writeFileSync(file, '', { flag: 'wx' });
  const db = connect(file);
  try {
    // The file shrinks when something is removed from it.
    db.pragma('auto_vacuum = FULL');
    db.transaction(() => {
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${FORMAT}`);
      db.exec(SCHEMAS[FORMAT - 1]!);
      db.prepare('INSERT INTO project VALUES (?, -1)').run(uid);
    })();
  } finally {
    db.close();
  }
}

const definitions = (db: Connection) =>
  JSON.stringify(db.prepare("SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name").pluck().all());

/** A colleague's file could hide triggers or redefine views, so its schema must be exactly ours. */
function hasOurSchema(db: Connection): boolean {
  const fresh = new Database(':memory:');
  fresh.exec(SCHEMAS[formatOf(db) - 1] ?? '');
  const same = formatOf(db) > 0 && definitions(fresh) === definitions(db);
  fresh.close();
  return same;
}

/** Whether a file begins as a project of an older format does. Any other fault is for `openDatabase` to name. */
export function isOutdated(file: string): boolean {
  if (!fs.statSync(file).isFile()) return false;
  const header = readStart(file, 100);
  return header.readUInt32BE(68) === APPLICATION_ID && header.readUInt32BE(60) < FORMAT;
}

/** Opens a project without writing to it, or says why it cannot be used. */
export function openDatabase(file: string, checkPages = fs.statSync(file).size <= CHECKED_ON_OPENING): Connection {
  const notOurs = new FileError(file, null, 'this is not a Kinword project.');
  if (!fs.statSync(file).isFile()) throw notOurs;
  let db: Connection | undefined;
  try {
    db = connect(file);
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw notOurs;
    if (formatOf(db) > FORMAT)
      throw new FileError(file, null, 'this project was saved by a newer Kinword. Update Kinword to open it.');
    if (!hasOurSchema(db) || (checkPages && db.pragma('quick_check(1)', { simple: true }) !== 'ok'))
      throw damaged(file);
    return db;
  } catch (error) {
    db?.close();
    if (codeOf(error) === 'SQLITE_NOTADB') throw notOurs;
    throw codeOf(error).startsWith('SQLITE_CORRUPT') ? damaged(file) : error;
  }
}
