// A union of logs merges each membership on its own, which can give a coding that nobody made. This puts that right:
// where both copies have coded a concept, their groupings are compared whole. If they agree they are joined, and if
// not, one is in force and each is kept as a `rivalCoding` until someone chooses.
import { compare, obtain, unique } from '#core/collections.ts';
import { foldEdits } from '#core/lexicon/log.ts';
import { DEFAULTS, type Fields, type Membership, type Row } from '#core/lexicon/records.ts';
import { agree, camps, combine, matchGroups, narrowedTo, type Grouping } from '#core/team/groupings.ts';
import { renameSets, type SetPair } from '#core/team/renaming.ts';
import { cognateSetId, derivedId, memberId } from '../ids.ts';
import { withoutDefaults } from '../rows.ts';
import { readCodings, type Copy, type CopyCoding } from './codings.ts';
import { restateDivision, revisedAmong } from './divisions.ts';
import { restateSets } from './restate-sets.ts';
import { restateWord } from './restate-words.ts';
import type { Restater } from './restater.ts';
import { contestedUnits, type Unit } from './units.ts';

type Codings = [leader: CopyCoding, follower: CopyCoding];
type Rival = Row<'rivalCoding'>;

interface Compared extends Unit {
  codings: Codings;
  alike: boolean;
  pairs: SetPair[];
}

function compareUnit(restater: Restater, copies: Copy[], unit: Unit): Compared {
  const whole = readCodings(restater.store, copies, unit.words);
  // Someone who has only coded new words has said nothing of the sets that these are not in.
  const codings = whole.map((own, i) =>
    own.news.size &&
    own.news.isDisjointFrom(new Set(whole[1 - i]!.judged)) &&
    whole[1 - i]!.news.size &&
    !agree(own, whole[1 - i]!)
      ? narrowedTo(own, own.news)
      : own,
  ) as Codings;
  return { ...unit, codings, ...matchGroups(...codings) };
}

function wordsBySet(groupings: Grouping[]): Map<string, Set<string>> {
  const words = new Map<string, Set<string>>();
  for (const { word, cognateSet } of groupings.flatMap(({ members }) => members))
    obtain(words, cognateSet, () => new Set<string>()).add(word);
  return words;
}

/** Finds which sets are the same in both copies, looking also at their words outside the contested units. */
function matchSets(restater: Restater, copies: Copy[], units: Compared[]) {
  const { store } = restater;
  const inside = new Set(units.flatMap(({ words }) => words));
  const differing = units.flatMap(({ pairs }) => pairs.filter(([a, b]) => a !== b).flat());
  const elsewhere = store.where('member', 'cognateSet', differing).filter(({ word }) => !inside.has(word));
  const outside = readCodings(store, copies, unique(elsewhere.map(({ word }) => word))) as Codings;
  const reach = outside.map((own, i) => wordsBySet([own, ...units.map(({ codings }) => codings[i]!)]));
  const beyond = (side: number, set: string, { words }: Unit) =>
    [...(reach[side]!.get(set)?.difference(new Set(words)) ?? [])].sort();

  const leading = new Set(outside[0].members.map(({ word, cognateSet }) => word + cognateSet));
  const unmoved = outside[1].members.filter(({ word, cognateSet }) => leading.has(word + cognateSet));
  const alike = units.filter((unit) => unit.alike);
  const isShared = ({ codings }: Compared) => codings.every(({ news }) => news.size);
  const { names, isTorn } = renameSets(
    {
      firm: [
        ...unmoved.map(({ cognateSet }): SetPair => [cognateSet, cognateSet]),
        ...alike.flatMap((unit) => (isShared(unit) ? [] : unit.pairs)),
      ],
      agreed: alike.filter(isShared).flatMap(({ pairs }) => pairs),
      likely: units.flatMap((unit) =>
        unit.alike ? [] : unit.pairs.filter((pair) => pair.every((set, side) => !beyond(side, set, unit).length)),
      ),
    },
    new Set(reach[1]!.keys()),
    (set) => cognateSetId([set], (id) => store.has('cognateSet', id)),
  );
  for (const unit of alike.filter(isShared))
    for (const [leading, following] of unit.pairs.filter(isTorn)) {
      unit.codings[0].links[leading] = beyond(0, leading, unit);
      unit.codings[1].links[names.get(following) ?? following] = beyond(1, following, unit);
    }
  return { names, outside: outside[1].members };
}

const renamed = <G extends Grouping>(grouping: G, names: Map<string, string>): G => ({
  ...grouping,
  members: grouping.members.map((member) =>
    names.has(member.cognateSet)
      ? { ...member, cognateSet: names.get(member.cognateSet)!, formerSet: member.cognateSet }
      : member,
  ),
});

const holds = (copy: Copy, { id }: Rival) => foldEdits('rivalCoding', copy.editsOf('rivalCoding', id)).exists;

/** A copy's coding as one side of a conflict, with all that is needed to bring it back. */
function asRival(
  { copy, judged, members, links, divisions, done, undone, annotators, time }: CopyCoding,
  { subject, words }: Unit,
): Rival {
  const valuesOf = (set: string) => foldEdits('cognateSet', copy.editsOf('cognateSet', set)).values;
  const sets = new Map(members.map(({ cognateSet, formerSet }) => [cognateSet, formerSet ?? cognateSet]));
  return {
    id: derivedId('rivalCoding', ...done, ...undone),
    ...{ subject, annotators, time, judged, members, links, divisions, done, undone },
    words: words.filter((word) => foldEdits('word', copy.editsOf('word', word)).exists),
    sets: Object.fromEntries([...sets].map(([set, former]) => [set, withoutDefaults('cognateSet', valuesOf(former))])),
  };
}

/** Whether a copy went on from this version without knowing that it was in conflict. */
function supersedes({ copy, done, undone }: CopyCoding, rival: Rival): boolean {
  const known = new Set([...done, ...undone]);
  const hadAll = rival.done.every((key) => known.has(key)) && !rival.undone.some((key) => done.includes(key));
  return hadAll && !copy.editsOf('rivalCoding', rival.id).length;
}

function reconcileUnit(restater: Restater, unit: Compared, names: Map<string, string>): void {
  const { store } = restater;
  const [leader, follower] = unit.codings;
  const codings = [leader, renamed(follower, names)];
  const ownRivals = ({ copy }: CopyCoding) =>
    unit.known.flatMap((id) => {
      const { exists, values } = foldEdits('rivalCoding', copy.editsOf('rivalCoding', id));
      return exists ? ({ ...DEFAULTS.rivalCoding, ...values } as Fields<'rivalCoding'>) : [];
    });
  const changed = codings.filter(({ news }) => news.size);
  const isNew = (own: CopyCoding) =>
    !ownRivals(own).some(
      (rival) =>
        agree(rival, own) && own.judged.every((word) => !rival.words.includes(word) || rival.judged.includes(word)),
    );
  const fresh = changed.filter(isNew);
  const open = unit.rivals
    .filter((rival) => !fresh.some((own) => supersedes(own, rival)))
    .map((rival) => (holds(leader.copy, rival) ? rival : renamed(rival, names)));

  const versions: (Rival | CopyCoding)[] = [...open, ...fresh];
  const sides = camps(versions.length ? versions : [changed[0] ?? leader]);
  const isDisputed = sides.length > 1;
  const rivals = isDisputed ? sides.flat().map((side) => ('id' in side ? side : asRival(side, unit))) : [];
  rivals.sort((a, b) => a.time - b.time || compare(a.id, b.id));
  const inForce = isDisputed ? camps(rivals)[0]! : sides[0]!;
  const { judged, members, divisions } = combine(inForce);
  const byWord = Map.groupBy(members, ({ word }) => word);
  // In a conflict the version in force is shown whole, with the words that it leaves uncoded.
  const decided = new Set([...judged, ...(isDisputed ? (inForce as Rival[]).flatMap(({ words }) => words) : [])]);
  const rest = combine(changed.length ? changed : [leader]);
  for (const word of unit.words) {
    const wanted = decided.has(word) ? byWord.get(word) : rest.members.filter((member) => member.word === word);
    restateWord(restater, word, wanted ?? [], codings);
  }
  const logs = codings.map(({ copy }) => copy.editsOf);
  for (const word of revisedAmong(store, unit.words)) {
    const wanted = divisions[word] ?? (decided.has(word) ? undefined : rest.divisions[word]);
    restateDivision(restater, logs, word, wanted, leader.contested.has(word));
  }

  for (const { id } of unit.rivals)
    if (!rivals.some((rival) => rival.id === id)) restater.as().remove('rivalCoding', id);
  for (const { id, ...rival } of rivals) {
    const members = rival.members.map(({ formerSet: _, ...member }: Membership) => member);
    const values = { ...rival, members, subject: unit.subject };
    restater.as()[store.has('rivalCoding', id) ? 'update' : 'create']('rivalCoding', id, values);
  }
}

/** Run it once the logs are united. The first copy leads: its sets keep their IDs. */
export function reconcile(restater: Restater, copies: [Copy, Copy]): void {
  const { store } = restater;
  const units = contestedUnits(store, copies).map((unit) => compareUnit(restater, copies, unit));
  if (!units.length) return;
  const { names, outside } = matchSets(restater, copies, units);
  restateSets(restater, copies, names);
  for (const { word, slot, cognateSet, annotator, basis } of outside)
    if (names.has(cognateSet) && store.get('member', memberId(word, slot))?.cognateSet === cognateSet)
      restater.as(annotator).affirm('member', memberId(word, slot), { cognateSet: names.get(cognateSet), basis });
  for (const unit of units) reconcileUnit(restater, unit, names);
}
