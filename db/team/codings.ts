// Reads how each of two copies had coded some words before they were merged.
import { compare, unique } from '#core/collections.ts';
import { foldEdits, standing, type Edit } from '#core/lexicon/log.ts';
import { DEFAULTS, type Membership, type Table } from '#core/lexicon/records.ts';
import type { Grouping } from '#core/team/groupings.ts';
import { editsOf } from '../edits.ts';
import type { Store } from '../store.ts';
import { readDivisions, revisedAmong } from './divisions.ts';

/** A copy of the project as it was before the merge. */
export interface Copy {
  editsOf: (table: Table, id: string) => Edit[];
  /** The words whose morphemes, memberships or sets have edits or undos that the other copy lacked. */
  touched: Set<string>;
}

export interface CopyCoding extends Grouping {
  copy: Copy;
  /** The words that this copy has grouped, regrouped or ungrouped without the other's knowledge. */
  news: Set<string>;
  /** The words that the two copies divide into different morphemes, where something depends on that. */
  contested: Set<string>;
  /** Its judgements of the grouping, each as a record's ID and an edit's key. */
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
  const { cognateSet, morpheme, doubt, alignment, subset, basis } = { ...DEFAULTS.member, ...values };
  const [word = '', slot] = id.split('.');
  const annotator = authors['cognateSet']?.annotator ?? '';
  return { word, slot: Number(slot), morpheme, cognateSet, doubt, alignment, subset, basis, annotator };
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
    divisions: {} as Grouping['divisions'],
    contested: new Set<string>(),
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
  // To undo the coding of a word that the other copy has coded is an opinion too.
  for (const own of found) own.judged = own.judged.union(own.news);

  const byMorpheme = found.map(
    ({ members }) => new Set(members.flatMap(({ word, morpheme }) => (morpheme ? word : []))),
  );
  for (const word of byMorpheme.reduce((all, own) => all.union(own), revisedAmong(store, words))) {
    const isCoded = byMorpheme.map((own) => own.has(word));
    const logs = copies.map(({ editsOf }) => editsOf);
    readDivisions(store, logs, word, isCoded).forEach(({ division, isContested, isUnseen, edits }, i) => {
      const own = found[i]!;
      for (const { key, live } of edits) own[live ? 'done' : 'undone'].push(`${word} ${key}`);
      if (division) own.divisions[word] = division;
      if (isContested) own.contested.add(word);
      if (!isContested || !isUnseen) return;
      own.news.add(word);
      own.fresh.push(...edits.slice(-1));
    });
  }
  return found.map(({ judged, latest, fresh, ...own }) => {
    const telling = (fresh.length ? fresh : latest).sort((a, b) => a.time - b.time || compare(a.key, b.key));
    return {
      ...own,
      judged: [...judged],
      links: {},
      annotators: unique((fresh.length ? telling : telling.slice(-1)).map(({ annotator }) => annotator)),
      time: telling.at(-1)?.time ?? 0,
    };
  });
}
