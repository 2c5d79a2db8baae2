// Reads how each of two copies had coded some words before they were merged.
import { compare, unique } from '#core/collections.ts';
import { foldEdits, standing, type Edit } from '#core/lexicon/log.ts';
import { DEFAULTS, type Membership, type Table } from '#core/lexicon/records.ts';
import type { Grouping } from '#core/team/groupings.ts';
import { editsOf } from '../edits.ts';
import type { Store } from '../store.ts';

/** A copy of the project as it was before the merge. */
export interface Copy {
  editsOf(table: Table, id: string): Edit[];
  /** The words whose memberships or sets have edits or undos that the other copy lacked. */
  touched: Set<string>;
}

export interface CopyCoding extends Grouping {
  copy: Copy;
  /** The words that this copy has grouped, regrouped or ungrouped without the other's knowledge. */
  news: Set<string>;
  /** Its judgements of the grouping, each as a membership's ID and an edit's key. */
  done: string[];
  undone: string[];
  annotators: string[];
  time: number;
}

/** The IDs of all the memberships that a word has or ever had. */
export const slotsOf = (store: Store, word: string): string[] =>
  store.column<string>("SELECT word || '.' || slot FROM memberRows WHERE word = ? ORDER BY slot", word);

export const placesWord = ({ action, values }: Edit): boolean =>
  action !== 'update' || 'cognateSet' in values || 'morpheme' in values;

export function membershipFrom(id: string, edits: readonly Edit[]): Membership | undefined {
  const { exists, values, authors } = foldEdits('member', edits);
  if (!exists) return undefined;
  const { cognateSet, morpheme, doubt, alignment, basis } = { ...DEFAULTS.member, ...values };
  const [word = '', slot] = id.split('.');
  const annotator = authors['cognateSet']?.annotator ?? '';
  return { word, slot: Number(slot), morpheme, cognateSet, doubt, alignment, basis, annotator };
}

/** Both copies' codings of some words. `store` holds the union of their logs. */
export function readCodings(store: Store, copies: readonly Copy[], words: readonly string[]): CopyCoding[] {
  const found = copies.map((copy) => ({
    copy,
    judged: new Set<string>(),
    members: [] as Membership[],
    news: new Set<string>(),
    done: [] as string[],
    undone: [] as string[],
    latest: [] as Edit[],
    fresh: [] as Edit[],
  }));
  for (const word of words)
    for (const id of slotsOf(store, word)) {
      const judgements = editsOf(store, 'member', id).filter((edit) => edit.kind !== 'restate' && placesWord(edit));
      const logs = copies.map((copy) => copy.editsOf('member', id));
      const inForce = (edits: Edit[]) =>
        unique(
          edits.flatMap(({ key, live }) => (live && judgements.some((edit) => edit.key === key) ? key : [])),
        ).sort();
      for (const [i, own] of found.entries()) {
        const [edits, others] = [logs[i]!, logs[1 - i]!];
        const done = inForce(edits);
        if (edits.some(({ live }) => live)) own.judged.add(word);
        if (inForce(others).join() !== inForce(judgements).join()) own.news.add(word);
        own.members.push(...[membershipFrom(id, edits) ?? []].flat());
        own.done.push(...done.map((key) => `${id} ${key}`));
        own.undone.push(...edits.flatMap(({ key, live }) => (live || done.includes(key) ? [] : `${id} ${key}`)));
        const last = standing(
          edits.filter(({ live, key }) => live && done.includes(key)),
          edits,
        );
        own.latest.push(...last, ...edits.filter(({ live }) => !live));
        own.fresh.push(...last.filter(({ key }) => !others.some((edit) => edit.key === key)));
      }
    }
  return found.map(({ judged, latest, fresh, ...own }) => {
    const telling = (fresh.length ? fresh : latest).sort((a, b) => a.time - b.time || compare(a.key, b.key));
    return {
      ...own,
      // To undo the coding of a word that the other copy has coded is an opinion too.
      judged: [...judged.union(own.news)],
      links: {},
      annotators: unique((fresh.length ? telling : telling.slice(-1)).map(({ annotator }) => annotator)),
      time: telling.at(-1)?.time ?? 0,
    };
  });
}
