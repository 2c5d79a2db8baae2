import Database from 'better-sqlite3';

/** Puts a text where every word should have a list of senses, so that code which reads them throws. */
export function spoilWords(file, text) {
  const db = new Database(file);
  db.prepare('UPDATE wordRows SET rest = ?').run(JSON.stringify({ senses: text }));
  db.close();
}
