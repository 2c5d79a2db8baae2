import { best, compare, tally, unique } from '#core/collections.ts';
import type { PartRef } from '#core/contract/curation/edits.ts';
import { UserError } from '#core/errors.ts';
import { DEFAULTS, type Member } from '#core/lexicon/records.ts';
import { tidy } from '#core/text/normalise.ts';
import { cognateSetId, memberId } from '../ids.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { alignmentsAfterMove } from './alignments.ts';

const membersOf = (store: Store, word: string): Member[] =>
  store.where('member', 'word', [word]).sort((a, b) => a.slot - b.slot);

export const partOf = (ref: PartRef) => (typeof ref === 'string' ? { word: ref, morpheme: 0 } : ref);

function keyOf(ref: PartRef): string {
  const { word, morpheme } = partOf(ref);
  return morpheme ? `${word} ${morpheme}` : word;
}

/** A word's or a morpheme's first membership or, with `set`, the one there. A plain word is in `set` by any morpheme. */
function membershipOf(store: Store, ref: PartRef, set?: string): Member | undefined {
  const { word, morpheme } = partOf(ref);
  const members = membersOf(store, word).filter(({ cognateSet }) => !set || cognateSet === set);
  return set && ref === word ? members[0] : members.find((member) => member.morpheme === morpheme);
}

export function newSet(writer: Writer, words: PartRef[]): string {
  const { store } = writer;
  return writer.create(
    'cognateSet',
    cognateSetId(words.map(keyOf), (id) => store.get('cognateSet', id) !== undefined),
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

/** Removes a membership, and gives its note and sources to another. */
export function absorbMembership(writer: Writer, into: string, member: Member): void {
  const { note, sources } = writer.require('member', into);
  writer.update('member', into, {
    note: joinTexts([note, member.note], '\n'),
    sources: unique([...sources, ...member.sources]),
  });
  writer.remove('member', member.id);
}

/** Puts a membership in a set as the annotator's own judgement. If the word is there already, one membership is left. */
function place(writer: Writer, member: Member, cognateSet: string, alignment: string): void {
  const twin = membersOf(writer.store, member.word).find(
    (other) => other.id !== member.id && other.cognateSet === cognateSet && other.morpheme === member.morpheme,
  );
  if (twin) {
    writer.update('member', twin.id, { alignment: twin.alignment || alignment });
    return absorbMembership(writer, twin.id, member);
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

/** Moves words or morphemes out of the set `from`, or out of their first set, into another or (with null) into none. */
export function moveWords(writer: Writer, words: PartRef[], to: string | null, from?: string): void {
  if (to) writer.require('cognateSet', to);
  const moving = new Map<string, Member>();
  for (const ref of words) {
    const [member, { word, morpheme }] = [membershipOf(writer.store, ref, from), partOf(ref)];
    if (member) moving.set(member.id, member);
    else if (to) joinSet(writer, word, to, morpheme);
  }
  if (!to) return moving.forEach(({ id }) => writer.remove('member', id));
  // A subset is a part of its own set only.
  for (const { id, cognateSet } of moving.values()) if (cognateSet !== to) writer.update('member', id, { subset: '' });
  placeAll(writer, [...moving.values()], to);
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

/**
 * Records a grouping of words or morphemes. A group goes to its set in `chosen`, which can be 'new'. Any other keeps the
 * set that most of its words had. Each takes in the sets that it empties.
 */
export function codeWords(writer: Writer, groups: PartRef[][], chosen: (string | null)[] = []): void {
  const { store } = writer;
  if (unique(groups.flat().map(keyOf)).length < groups.flat().length)
    throw new UserError('A word or morpheme can be in only one group.');
  const counts = groups.map((words) => {
    const sets = new Map<string, number>();
    for (const word of words.toSorted((a, b) => compare(keyOf(a), keyOf(b)))) {
      const set = membershipOf(store, word)?.cognateSet;
      if (set && store.get('cognateSet', set)) tally(sets, set);
    }
    return sets;
  });
  const holder = (set: string) => best(counts, (sets) => sets.get(set) ?? 0);
  const targets = groups.map((words, i) => {
    if (chosen[i]) return chosen[i] === 'new' ? newSet(writer, words) : chosen[i];
    const own = [...counts[i]!].filter(([set]) => holder(set) === counts[i] && !chosen.includes(set));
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
export function doubtWords(writer: Writer, words: PartRef[], doubt?: boolean, set?: string): void {
  const members = words.flatMap((ref) =>
    membersOf(writer.store, partOf(ref).word).filter(
      ({ cognateSet, morpheme }) =>
        (!set || cognateSet === set) && (typeof ref === 'string' || ref.morpheme === morpheme),
    ),
  );
  if (!members.length) throw new UserError('Doubt is about a word’s place in a set. Put the word in a set first.');
  doubt ??= !members.every((member) => member.doubt);
  for (const member of members) writer.update('member', member.id, { doubt });
}

export function putInSubset(writer: Writer, words: PartRef[], name: string, set?: string): void {
  for (const ref of words) {
    const member = membershipOf(writer.store, ref, set);
    if (!member) {
      const { form } = writer.require('word', partOf(ref).word);
      throw new UserError(`A subset is a part of a set. Put “${form}” in ${set ? 'that' : 'a'} set first.`);
    }
    writer.update('member', member.id, { subset: tidy(name) });
  }
}
