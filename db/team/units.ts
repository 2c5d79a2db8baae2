// Codings are compared a concept at a time. Words with no concept are compared with those that they share a set with.
import { append, unique } from '#core/collections.ts';
import type { Row } from '#core/lexicon/records.ts';
import { everyRow } from '../layout.ts';
import type { Store } from '../store.ts';
import { readCodings, type Copy } from './codings.ts';

export interface Unit {
  /** The ID of the concept, or else of the least word. */
  subject: string;
  words: string[];
  /** The versions of a conflict that is still open. */
  rivals: Row<'rivalCoding'>[];
  /** The IDs of those, and of any that have been settled. */
  known: string[];
}

function conceptsOf(store: Store, words: Iterable<string>): Map<string, string> {
  const sql = 'SELECT id, concept FROM word WHERE id IN (SELECT value FROM json_each(?))';
  return new Map(store.cells(sql, JSON.stringify([...words])) as [string, string][]);
}

/** The groups of words with no concept that sets or open conflicts connect, in either copy. */
function connectedWords(store: Store, copies: readonly Copy[], touched: string[], rivals: Unit['rivals']): string[][] {
  const [tiesOf, wordsIn] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const tie = (word: string, by: string) => [append(tiesOf, word, by), append(wordsIn, by, word)];
  for (const { members } of readCodings(store, copies, touched))
    for (const { word, cognateSet } of members) tie(word, cognateSet);
  for (const { subject, words } of rivals)
    for (const [word, concept] of conceptsOf(store, words)) if (!concept) tie(word, subject);

  const mates = "SELECT word.id FROM member JOIN word ON word.id = member.word WHERE cognateSet = ? AND +concept = ''";
  const visited = new Set<string>();
  return touched.flatMap((first) => {
    if (visited.has(first)) return [];
    const [words, ties] = [new Set([first]), new Set<string>()];
    for (const word of words) {
      visited.add(word);
      const sets = store.column<string>('SELECT cognateSet FROM member WHERE word = ?', word);
      for (const by of [...(tiesOf.get(word) ?? []), ...sets].filter((by) => ties.size < ties.add(by).size))
        for (const other of [...(wordsIn.get(by) ?? []), ...store.column<string>(mates, by)]) words.add(other);
    }
    return [[...words].sort()];
  });
}

/** The units in which both copies have done something that the other lacked. In the rest, the union of logs is right. */
export function contestedUnits(store: Store, copies: readonly Copy[]): Unit[] {
  if (copies.some(({ touched }) => !touched.size)) return [];
  const rivals = store.all('rivalCoding');
  const bySubject = Map.groupBy(rivals, ({ subject }) => subject);
  const [first, second] = copies.map(({ touched }) => conceptsOf(store, touched)) as [
    Map<string, string>,
    Map<string, string>,
  ];
  const shared = new Set(first.values()).intersection(new Set(second.values()));

  const ever = store.cells(`SELECT subject, id FROM (${everyRow('rivalCoding')})`) as [string, string][];
  const idsBySubject = Map.groupBy(ever, ([subject]) => subject);
  const unit = (subjects: string[], words: string[]): Unit => ({
    subject: subjects[0]!,
    words,
    rivals: subjects.flatMap((subject) => bySubject.get(subject) ?? []),
    known: subjects.flatMap((subject) => idsBySubject.get(subject) ?? []).map(([, id]) => id),
  });

  const units = [...shared]
    .filter(Boolean)
    .map((concept) => unit([concept], store.column('SELECT id FROM word WHERE concept = ? ORDER BY id', concept)));
  if (!shared.has('')) return units;
  const loose = unique([...first, ...second].flatMap(([word, concept]) => (concept ? [] : word)));
  const connected = connectedWords(store, copies, loose, rivals).filter((words) =>
    copies.every(({ touched }) => words.some((word) => touched.has(word))),
  );
  return [...units, ...connected.map((words) => unit(words, words))];
}
