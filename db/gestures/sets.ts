import { best, compare, tally, unique } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import { DEFAULTS, type Member } from '#core/lexicon/records.ts';
import { cognateSetId, memberId } from '../ids.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { alignmentsAfterMove } from './alignments.ts';

const membersOf = (store: Store, word: string): Member[] =>
  store.where('member', 'word', [word]).sort((a, b) => a.slot - b.slot);

/** The membership that stands for the whole word, if it has one. */
export const mainMembership = (members: Member[]): Member | undefined => members.find(({ morpheme }) => !morpheme);

export function newSet(writer: Writer, words: string[]): string {
  const { store } = writer;
  return writer.create(
    'cognateSet',
    cognateSetId(words, (id) => store.get('cognateSet', id) !== undefined),
    {},
  );
}

export function joinSet(writer: Writer, word: string, cognateSet: string, morpheme = 0): void {
  writer.require('word', word);
  const members = membersOf(writer.store, word);
  if (members.some((member) => member.cognateSet === cognateSet && member.morpheme === morpheme)) return;
  let slot = 0;
  while (members.some((member) => member.slot === slot)) slot++;
  writer.create('member', memberId(word, slot), { word, cognateSet, slot, morpheme });
}

/** Puts a membership in a set as the annotator's own judgement. If the word is there already, one membership is left. */
function place(writer: Writer, member: Member, cognateSet: string, alignment: string): void {
  const twin = membersOf(writer.store, member.word).find(
    (other) => other.id !== member.id && other.cognateSet === cognateSet && other.morpheme === member.morpheme,
  );
  if (twin) {
    writer.update('member', twin.id, {
      note: joinTexts([twin.note, member.note], '\n'),
      sources: unique([...twin.sources, ...member.sources]),
      ...(alignment && !twin.alignment && { alignment }),
    });
    return writer.remove('member', member.id);
  }
  writer.affirm('member', member.id, { cognateSet, basis: '', ...(alignment !== member.alignment && { alignment }) });
}

/** Puts memberships in a set, and keeps the alignments that were made by hand on either side. */
function placeAll(writer: Writer, members: Member[], cognateSet: string): void {
  const alignments = alignmentsAfterMove(writer.store, members, cognateSet);
  for (const { id } of alignments.size ? writer.store.where('member', 'cognateSet', [cognateSet]) : [])
    writer.update('member', id, { alignment: alignments.get(id) });
  for (const member of members) {
    const kept = member.cognateSet === cognateSet ? member.alignment : '';
    place(writer, member, cognateSet, alignments.get(member.id) ?? kept);
  }
}

/** Moves words out of the set `from`, or out of their main set, into another or (with null) into none. */
export function moveWords(writer: Writer, words: string[], to: string | null, from?: string): void {
  if (to) writer.require('cognateSet', to);
  const moving: Member[] = [];
  for (const word of unique(words)) {
    const members = membersOf(writer.store, word);
    const member = from ? members.find(({ cognateSet }) => cognateSet === from) : mainMembership(members);
    if (member) moving.push(member);
    else if (to) joinSet(writer, word, to);
  }
  if (to) placeAll(writer, moving, to);
  else for (const { id } of moving) writer.remove('member', id);
}

const joinTexts = (texts: string[], separator: string) => unique(texts.filter(Boolean)).join(separator);

/** Gives one set everything that is recorded about another, which is left blank. */
function absorb(writer: Writer, into: string, from: string): void {
  const [target, source] = [writer.require('cognateSet', into), writer.require('cognateSet', from)];
  const joined = (field: 'etymon' | 'etymonLanguage' | 'gloss') =>
    joinTexts([...target[field].split('; '), ...source[field].split('; ')], '; ');
  const extra = Object.entries(source.extra).map(([name, value]): [string, string] => [
    name,
    joinTexts([target.extra[name] ?? '', value], '; '),
  ]);
  writer.update('cognateSet', into, {
    etymon: joined('etymon'),
    etymonLanguage: joined('etymonLanguage'),
    gloss: joined('gloss'),
    note: joinTexts([target.note, source.note], '\n\n'),
    tags: unique([...target.tags, ...source.tags]),
    sources: unique([...target.sources, ...source.sources]),
    extra: { ...target.extra, ...Object.fromEntries(extra) },
    loanOf: [target.loanOf, source.loanOf].find((set) => set && set !== into && set !== from) ?? '',
  });
  // The set itself stays, so that a colleague's concurrent work on it has somewhere to land.
  writer.update('cognateSet', from, { ...DEFAULTS.cognateSet, name: source.name });
  for (const comment of writer.store.where('comment', 'target', [from]))
    writer.update('comment', comment.id, { target: into });
  for (const loans of writer.store.where('cognateSet', 'loanOf', [from]))
    writer.update('cognateSet', loans.id, { loanOf: into });
}

export function mergeSets(writer: Writer, sets: string[]): void {
  const [into, ...others] = unique(sets);
  if (!into || !others.length) throw new UserError('Choose two or more sets to merge.');
  for (const from of others) {
    absorb(writer, into, from);
    placeAll(writer, writer.store.where('member', 'cognateSet', [from]), into);
  }
}

/** Records a grouping of words. Each group keeps the set that most of its words had, and takes in those it empties. */
export function codeWords(writer: Writer, groups: string[][]): void {
  const { store } = writer;
  if (unique(groups.flat()).length < groups.flat().length) throw new UserError('A word can be in only one group.');
  const counts = groups.map((words) => {
    const sets = new Map<string, number>();
    for (const word of words.toSorted(compare)) {
      const set = mainMembership(membersOf(store, word))?.cognateSet;
      if (set && store.get('cognateSet', set)) tally(sets, set);
    }
    return sets;
  });
  const holder = (set: string) => best(counts, (sets) => sets.get(set) ?? 0);
  const targets = groups.map((words, i) => {
    const own = [...counts[i]!].filter(([set]) => holder(set) === counts[i]);
    // A set that also has other words, as of other meanings, is the one to keep.
    const size = (set: string) => store.value<number>('SELECT count(*) FROM member WHERE cognateSet = ?', set) ?? 0;
    return best(own, ([set]) => size(set))?.[0] ?? newSet(writer, words);
  });
  groups.forEach((words, i) => moveWords(writer, words, targets[i]!));
  counts.forEach((sets, i) => {
    for (const set of sets.keys())
      if (holder(set) === sets && !store.value('SELECT 1 FROM member WHERE cognateSet = ?', set))
        absorb(writer, targets[i]!, set);
  });
}

/** Marks words' places in their sets, or in one set, as doubtful or sure. Without `doubt`, it changes to the other. */
export function doubtWords(writer: Writer, words: string[], doubt?: boolean, set?: string): void {
  const members = writer.store.where('member', 'word', words).filter(({ cognateSet }) => !set || cognateSet === set);
  if (!members.length) throw new UserError('Doubt is about a word’s place in a set. Put the word in a set first.');
  doubt ??= !members.every((member) => member.doubt);
  for (const member of members) writer.update('member', member.id, { doubt });
}
