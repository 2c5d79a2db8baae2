import { sameData } from '#core/collections.ts';
import { EXISTS, foldEdits, standingFor, type Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Membership } from '#core/lexicon/records.ts';
import { isSamePlace, type Agreed } from '#core/team/groupings.ts';
import { distinctVersions, joinValues, type Version } from '#core/team/texts.ts';
import { editsOf } from '../edits.ts';
import { memberId } from '../ids.ts';
import { placesWord, slotsOf, type CopyCoding } from './codings.ts';
import type { Restater } from './restater.ts';

/** What is written about a word's place in a set. It stays with the word, whichever coding is in force. */
export const REMARKS = ['note', 'sources', 'extra'] as const;

/** Of a word's memberships, the one that takes over from another. */
export const heirOf = <M extends Membership>(former: Pick<Membership, 'cognateSet' | 'morpheme'>, members: M[]) =>
  members.find(({ morpheme, cognateSet }) => morpheme === former.morpheme && cognateSet === former.cognateSet) ??
  members.find(({ morpheme }) => morpheme === former.morpheme) ??
  members[0];

/** The remarks that each of the memberships wanted takes over from those that the copies had. */
function gatherRemarks(
  { store }: Restater,
  wanted: Agreed[],
  codings: CopyCoding[],
  word: string,
): Map<Agreed, Values> {
  const said = codings.flatMap(({ copy, members }) =>
    members
      .filter((member) => member.word === word)
      .flatMap((member) => {
        const id = memberId(word, member.slot);
        const [known, all] = [copy.editsOf('member', id), editsOf(store, 'member', id)];
        return REMARKS.flatMap((field) =>
          standingFor(field, all)
            .filter((edit) => known.some(({ key }) => key === edit.key))
            .map(({ values }) => ({ heir: heirOf(member, wanted), field, value: values[field] })),
        );
      }),
  );
  const joined = (member: Agreed, field: string) =>
    joinValues(
      field,
      said.filter((one) => one.heir === member && one.field === field).map(({ value }) => value),
    );
  return new Map(
    wanted.map((member) => [member, Object.fromEntries(REMARKS.map((field) => [field, joined(member, field)]))]),
  );
}

/**
 * Makes a word's memberships those that are wanted. Where both copies used a record for the same membership, its doubt,
 * alignment and remarks have merged as any fields do. Otherwise they belong to different things, and are sorted out.
 */
export function restateWord(restater: Restater, word: string, wanted: Agreed[], codings: CopyCoding[]): void {
  const { store } = restater;
  const opinions = codings.filter(({ news, judged }) => news.size > 0 && judged.includes(word));
  const held = opinions.flatMap(({ members }) => members.filter((member) => member.word === word));
  const records = new Map(slotsOf(store, word).map((id) => [id, foldEdits('member', editsOf(store, 'member', id))]));
  const isMixedUp =
    held.some((member) => !wanted.some((other) => other.slot === member.slot && isSamePlace(other, member))) ||
    wanted.some(({ slot }) => !records.get(memberId(word, slot))?.exists);
  const remarks = isMixedUp ? gatherRemarks(restater, wanted, codings, word) : undefined;

  for (const member of wanted) {
    const { slot, morpheme, cognateSet, from } = member;
    const id = memberId(word, slot);
    // The coding is said again by the last to hold it, since it is their IDs that change.
    const { annotator } = from.at(-1)!;
    const basis = from.some((one) => !one.basis) ? '' : member.basis;
    const said = (values: Values) =>
      Object.fromEntries(
        Object.entries(values).map(([field, value]): [string, Version[]] => [field, [{ value, annotator }]]),
      );
    const alignments = from.map((one) => ({ value: one.alignment, annotator: one.annotator }));
    const [first = { value: '', annotator }, ...others] = distinctVersions('alignment', alignments, '');
    // A subset is a part of one set, so it holds only where its author had the word in that set.
    const subsets = codings
      .flatMap(({ members }) => members.filter((one) => isSamePlace(one, member)))
      .map((one) => ({ value: one.subset, annotator: one.annotator }));
    const now = records.get(id);
    const values: Values = { ...DEFAULTS.member, ...now?.values };
    const named = distinctVersions(
      'subset',
      [...from.map((one) => ({ value: one.subset, annotator })), ...subsets],
      '',
    );
    const isStray = !subsets.some(({ value }) => value === values['subset']);
    const fields = {
      ...said({ word, slot, morpheme, cognateSet }),
      ...((remarks || isStray) && { subset: named.length ? named : [{ value: '', annotator }] }),
      ...(remarks && {
        ...said({ ...remarks.get(member), doubt: from.some(({ doubt }) => doubt) }),
        alignment: [first, ...others],
      }),
    };
    const isSo = ([field, versions]: [string, Version[]]) =>
      versions.length === 1 && !(field in now!.conflicts) && sameData(values[field], versions[0]!.value);
    const isRenamed = from.some((one) => one.formerSet !== undefined);
    if (now?.exists && !isRenamed && Object.entries(fields).every(isSo)) continue;
    if (!store.has('cognateSet', cognateSet)) restater.write('cognateSet', cognateSet, {});
    restater.write('member', id, { ...fields, ...said({ basis }) });
  }

  for (const [id, { exists, conflicts }] of records) {
    if (wanted.some(({ slot }) => memberId(word, slot) === id)) continue;
    // A remark on a membership that the other person removed is a conflict of its own.
    const isSettled = conflicts[EXISTS] && (opinions.length > 1 || conflicts[EXISTS].every(placesWord));
    if (exists || isSettled) restater.as().remove('member', id);
  }
}
