import Database from 'better-sqlite3';
import fs from 'node:fs';
import { codeOf, FileError } from '#core/errors.ts';
import { randomId } from './ids.ts';
import { APPLICATION_ID, MIGRATIONS } from './schema.ts';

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

export function migrate(db: Connection, migrations = MIGRATIONS): void {
  db.transaction(() => {
    for (const sql of migrations.slice(formatOf(db))) db.exec(sql);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}

export function createDatabase(file: string): void {
  fs.writeFileSync(file, '', { flag: 'wx' });
  const db = connect(file);
  try {
    db.transaction(() => {
      db.pragma(`application_id = ${APPLICATION_ID}`);
      migrate(db);
      db.prepare('INSERT INTO project VALUES (?, -1)').run(randomId());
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
  migrate(fresh, MIGRATIONS.slice(0, formatOf(db)));
  const same = definitions(fresh) === definitions(db);
  fresh.close();
  return same;
}

/** Opens a project without writing to it, or says why it cannot be used. */
export function openDatabase(file: string, checkPages = fs.statSync(file).size <= CHECKED_ON_OPENING): Connection {
  const notOurs = new FileError(file, null, 'this is not a Kinword project.');
  if (!fs.statSync(file).isFile()) throw notOurs;
  let db: Connection | undefined;
  try {
    db = connect(file);
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw notOurs;
    if (formatOf(db) > MIGRATIONS.length)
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
