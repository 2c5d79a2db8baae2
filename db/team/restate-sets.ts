import { sameData, unique } from '#core/collections.ts';
import { foldEdits, standingFor, type Values } from '#core/lexicon/log.ts';
import { DEFAULTS } from '#core/lexicon/records.ts';
import { distinctVersions, type Version } from '#core/team/texts.ts';
import { editsOf } from '../edits.ts';
import type { Copy } from './codings.ts';
import type { Restater } from './restater.ts';

const BLANK: Values = DEFAULTS.cognateSet;

/** What a copy has in a field of a set: more than one version where it has an open conflict. */
function versionsIn(copy: Copy, set: string, field: string): Version[] {
  const edits = copy.editsOf('cognateSet', set);
  if (!foldEdits('cognateSet', edits).exists) return [];
  const given = standingFor(field, edits);
  return given.map(({ values, annotator, kind }) => ({ value: values[field], annotator, imported: kind === 'import' }));
}

/** Moves all that the following copy says of its renamed sets to their new IDs, beside what the leading copy says. */
export function restateSets(restater: Restater, [leader, follower]: [Copy, Copy], names: Map<string, string>): void {
  const { store } = restater;
  const formerIds = new Map([...names].map(([from, to]) => [to, from]));
  for (const set of unique([...names].flat())) {
    const own = [...(names.has(set) ? [] : [set]), ...[formerIds.get(set) ?? []].flat()];
    const now = foldEdits('cognateSet', editsOf(store, 'cognateSet', set));
    if (!now.exists && !formerIds.has(set)) continue;
    const fields = Object.entries(BLANK).flatMap(([field, blank]): [string, Version[]][] => {
      const theirs = own
        .flatMap((id) => versionsIn(follower, id, field))
        .map((version) =>
          field === 'loanOf' ? { ...version, value: names.get(version.value as string) ?? version.value } : version,
        );
      const versions = [...versionsIn(leader, set, field), ...theirs];
      const [first = { value: blank, annotator: '' }, ...others] = distinctVersions(field, versions, blank);
      const isSo = !others.length && !(field in now.conflicts) && sameData(now.values[field] ?? blank, first.value);
      return isSo ? [] : [[field, [first, ...others]]];
    });
    restater.write('cognateSet', set, Object.fromEntries(fields));
  }

  const heldByFollower = (table: 'comment' | 'cognateSet', id: string, field: string) =>
    names.get(foldEdits(table, follower.editsOf(table, id)).values[field] as string);
  for (const { id, target } of store.where('comment', 'target', names.keys()))
    if (heldByFollower('comment', id, 'target') === names.get(target))
      restater.as().update('comment', id, { target: names.get(target) });
  for (const { id, loanOf } of store.where('cognateSet', 'loanOf', names.keys()))
    if (!names.has(id) && !formerIds.has(id) && heldByFollower('cognateSet', id, 'loanOf') === names.get(loanOf))
      restater.as().update('cognateSet', id, { loanOf: names.get(loanOf) });
}
