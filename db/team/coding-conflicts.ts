// Shows and settles a conflict between codings: one for a concept, with each annotator's grouping whole.
import { byId, commonest, compare, unique } from '#core/collections.ts';
import { CURRENT, type Conflict, type ConflictSide, type ShownGroup } from '#core/contract/team.ts';
import { UserError } from '#core/errors.ts';
import { foldEdits, standingFor, type Values } from '#core/lexicon/log.ts';
import type { Member, Membership, Row } from '#core/lexicon/records.ts';
import { isDividedAlike } from '#core/phonology/boundaries.ts';
import { agree, camps, combine, dividedDifferently, type Grouping } from '#core/team/groupings.ts';
import { joinValues, partsOf } from '#core/team/texts.ts';
import { orthographyOf } from '../alignments.ts';
import { editsOf, type LoggedEdit } from '../edits.ts';
import { memberId } from '../ids.ts';
import type { Store } from '../store.ts';
import type { Writer } from '../writer.ts';
import { divisionOf, valuesFor } from './divisions.ts';
import { heirOf, REMARKS } from './restate-words.ts';

export const GROUPING = 'grouping';

type Rival = Row<'rivalCoding'>;

/** The sides of each open conflict, the earliest first, without the words that have since been deleted. */
export function openCodings(store: Store, subject?: string): [subject: string, sides: Rival[][]][] {
  const all = subject ? store.where('rivalCoding', 'subject', [subject]) : store.all('rivalCoding');
  const sql = 'SELECT id FROM word WHERE id IN (SELECT value FROM json_each(?))';
  const present = new Set(
    store.column<string>(sql, JSON.stringify(all.flatMap(({ words, judged }) => [...words, ...judged]))),
  );
  const rivals = all
    .sort((a, b) => a.time - b.time || compare(a.id, b.id))
    .map((rival) => ({
      ...rival,
      words: rival.words.filter((word) => present.has(word)),
      judged: rival.judged.filter((word) => present.has(word)),
      members: rival.members.filter(({ word }) => present.has(word)),
      divisions: Object.fromEntries(Object.entries(rival.divisions).filter(([word]) => present.has(word))),
    }));
  return [...Map.groupBy(rivals, (rival) => rival.subject)]
    .map(([id, own]): [string, Rival[][]] => [id, camps(own)])
    .filter(([, sides]) => sides.length > 1);
}

const wordsOf = (rivals: Rival[]) => unique(rivals.flatMap(({ words, judged }) => [...words, ...judged]));

function currentGrouping(store: Store, words: string[]): Grouping {
  const members = store.where('member', 'word', words).map((member) => ({ ...member, annotator: '' }));
  const divisions = store
    .where('word', 'id', words)
    .map((word) => [word.id, divisionOf(word, orthographyOf(store, word.language))] as const);
  return { judged: words, members, links: {}, divisions: Object.fromEntries(divisions) };
}

/** A camp's coding. It says of the words that it had and left uncoded that they are in no set. */
const codingOf = (camp: Rival[]) => ({ ...combine(camp), judged: wordsOf(camp), links: camp[0]!.links });

/** What was written about a membership that the coding in force has left no place for. */
function remarkOn(store: Store, { word, slot }: Membership, field: string): unknown[] {
  if (store.where('member', 'word', [word]).length) return [];
  return standingFor(field, editsOf(store, 'member', memberId(word, slot))).map(({ values }) => values[field]);
}

/** `disputed` has the words that the versions divide differently. */
function showGrouping(store: Store, grouping: Grouping, sets: Rival['sets'], all: string[], disputed: string[]) {
  const { judged, members, links, divisions } = grouping;
  const words = byId(store.where('word', 'id', [...all, ...Object.values(links).flat()]));
  const order = new Map([...words.keys()].map((id, i) => [id, i]));
  const shown = ({ word, morpheme = 0, doubt = false }: Pick<Membership, 'word'> & Partial<Membership>) => {
    const { language = '', form = '' } = words.get(word) ?? {};
    const sounds = divisions[word]?.morphemes[morpheme - 1]?.join('') ?? '';
    return { id: word, language, form, morpheme, sounds, doubt, note: '' };
  };
  const inOrder = members.toSorted((a, b) => order.get(a.word)! - order.get(b.word)! || a.morpheme - b.morpheme);
  const groups = [...Map.groupBy(inOrder, ({ cognateSet }) => cognateSet)].map(([set, own]): ShownGroup => ({
    etymon: (sets[set] ?? store.get('cognateSet', set))?.etymon ?? '',
    words: own.map((member) => ({ ...shown(member), note: remarkOn(store, member, 'note').join(' ').trim() })),
    joinedWith: (links[set] ?? []).filter((word) => words.has(word)).map((word) => shown({ word })),
  }));
  const coded = new Set(members.map(({ word }) => word));
  const uncoded = [...words.keys()]
    .filter((word) => judged.includes(word) && !coded.has(word))
    .map((word) => shown({ word }));
  const divided = disputed.flatMap((word) => {
    const { morphemes, morphemeGlosses } = divisions[word] ?? { morphemes: [], morphemeGlosses: [] };
    const glossed = morphemes.map(
      (sounds, n) => sounds.join('') + (morphemeGlosses[n] ? ` ‘${morphemeGlosses[n]}’` : ''),
    );
    return glossed.length ? { ...shown({ word }), sounds: glossed.join(' + ') } : [];
  });
  const list = (listed: ShownGroup['words']) =>
    listed
      .map(({ form, morpheme, doubt }) => `${form}${morpheme ? ` (part ${morpheme})` : ''}${doubt ? '?' : ''}`)
      .join(', ');
  const value = [
    ...groups.map(
      (group) => `{${list(group.words)}${group.joinedWith.length ? `; also ${list(group.joinedWith)}` : ''}}`,
    ),
    ...(uncoded.length ? [`in no set: ${list(uncoded)}`] : []),
    ...divided.map(({ form, sounds }) => `(${form} is ${sounds})`),
  ].join(' ');
  return { value, grouping: { groups, uncoded, divided } };
}

export function codingConflict(store: Store, subject: string, rivals: Rival[][]): Conflict {
  const words = wordsOf(rivals.flat());
  const disputed = dividedDifferently(rivals.flat());
  const sides = rivals.map((camp): ConflictSide => {
    const coding = codingOf(camp);
    return {
      key: camp[0]!.id,
      annotator: unique(camp.flatMap(({ annotators }) => annotators)).join(' and '),
      time: camp.at(-1)!.time,
      basis: commonest(coding.members.map(({ basis }) => basis)) ?? '',
      ...showGrouping(store, coding, camp[0]!.sets, words, disputed),
    };
  });
  const current = currentGrouping(store, words);
  const isRegrouped = !rivals.some((camp) => agree(codingOf(camp), current));
  const concept = store.get('concept', subject);
  const forms = store.where('word', 'id', words).map(({ form }) => form);
  return {
    table: 'rivalCoding',
    id: subject,
    field: GROUPING,
    subject: concept?.name ?? `${forms.slice(0, 4).join(', ')}${forms.length > 4 ? '…' : ''}`,
    question: 'grouping',
    sides,
    coding: {
      concept: concept?.id ?? null,
      set: current.members[0]?.cognateSet ?? null,
      regrouped: isRegrouped ? showGrouping(store, current, {}, words, disputed) : null,
    },
  };
}

/** Merging sets moves their texts as well as their words. This moves them back to the sets of the coding that is kept. */
function restoreTexts(writer: Writer, sets: Rival['sets']): void {
  const { store } = writer;
  const regrouped = ({ step, kind }: LoggedEdit) =>
    kind === 'edit' && store.value("SELECT 1 FROM edit WHERE step = ? AND tbl = 'member' LIMIT 1", step) === 1;
  for (const [id, own] of Object.entries(sets)) {
    if (!store.has('cognateSet', id)) continue;
    const { values, authors, conflicts } = foldEdits('cognateSet', editsOf(store, 'cognateSet', id));
    for (const field of ['etymon', 'etymonLanguage', 'gloss', 'note', 'tags', 'sources'] as const) {
      if (!authors[field] || field in conflicts || !regrouped(authors[field] as LoggedEdit)) continue;
      const parts = (value: unknown = []) => (typeof value === 'string' ? partsOf(field, value) : (value as string[]));
      const placed = Object.values(sets).flatMap((other) => parts(other[field]));
      const homeless = parts(values[field]).filter((part) => !placed.includes(part));
      writer.update('cognateSet', id, { [field]: joinValues(field, [...parts(own[field]), ...homeless]) });
    }
  }
}

/** Gives words the morphemes of the coding that is kept. A `disputed` division is said again even if it is in force. */
function keepDivisions(writer: Writer, divisions: Grouping['divisions'], disputed: string[]): void {
  for (const word of writer.store.where('word', 'id', Object.keys(divisions))) {
    const [division, orthography] = [divisions[word.id]!, orthographyOf(writer.store, word.language)];
    if (!isDividedAlike(division.morphemes, orthography.morphemes(word)))
      writer.affirm('word', word.id, valuesFor(word, orthography, division));
    else if (disputed.includes(word.id)) writer.affirm('word', word.id, { segments: word.segments });
  }
}

function keepCoding(writer: Writer, camp: Rival[]): void {
  const { store } = writer;
  const coding = codingOf(camp);
  const { judged, members } = coding;
  const isInForce = agree(coding, currentGrouping(store, judged));
  const [wanted, present] = [members, store.where('member', 'word', judged)].map((all) =>
    Map.groupBy<string, Membership | Member>(all, ({ word }) => word),
  ) as [Map<string, Membership[]>, Map<string, Member[]>];
  for (const set of unique(members.map(({ cognateSet }) => cognateSet)))
    if (!store.has('cognateSet', set))
      writer.create('cognateSet', set, camp.find(({ sets }) => sets[set])?.sets[set] ?? {});
  for (const word of judged) {
    const [own, had] = [wanted.get(word) ?? [], present.get(word) ?? []];
    const remarksFor = (member: Membership) =>
      REMARKS.map((field) => {
        const inherited = had.flatMap((former) => (heirOf(former, own) === member ? [former[field]] : []));
        return [field, joinValues(field, [...inherited, ...remarkOn(store, member, field)])];
      });
    const remarks = own.map((member) => Object.fromEntries(remarksFor(member)) as Values);
    for (const { id, slot } of had) if (!own.some((member) => member.slot === slot)) writer.remove('member', id);
    for (const [i, { slot, morpheme, cognateSet, doubt, alignment, subset, basis }] of own.entries()) {
      // What was aligned or doubted while this very coding was in force stays so.
      const stays = had.some((now) => now.slot === slot && now.morpheme === morpheme && now.cognateSet === cognateSet);
      const id = memberId(word, slot);
      writer.affirm('member', id, {
        word,
        slot,
        morpheme,
        cognateSet,
        basis,
        ...(!(stays && isInForce) && { doubt, alignment, subset }),
      });
      writer.update('member', id, remarks[i]!);
    }
  }
  restoreTexts(writer, camp[0]!.sets);
}

export function settleCoding(writer: Writer, subject: string, key: string): void {
  const { store } = writer;
  const [[, sides = []] = []] = openCodings(store, subject);
  const camp = sides.find((rivals) => rivals.some(({ id }) => id === key));
  if (!camp && !(key === CURRENT && sides.length)) throw new UserError('This conflict has already been settled.');
  if (camp) keepCoding(writer, camp);
  else
    for (const { id, cognateSet, basis } of store.where('member', 'word', wordsOf(sides.flat())))
      writer.affirm('member', id, { cognateSet, basis });
  const { divisions } = camp ? combine(camp) : currentGrouping(store, wordsOf(sides.flat()));
  keepDivisions(writer, divisions, dividedDifferently(sides.flat()));
  for (const { id } of sides.flat()) writer.remove('rivalCoding', id);
}
