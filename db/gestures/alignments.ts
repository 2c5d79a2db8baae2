import type { Member } from '#core/lexicon/records.ts';
import { writeRows, type MarkedAlignment } from '#core/phonology/alignment/marks.ts';
import { joinAlignments, savedRow, type Aligned } from '#core/phonology/alignment/members.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { alignerOf } from '../alignments.ts';
import type { Store } from '../store.ts';

/**
 * The saved alignments that memberships should have once some of them move into a set, by membership ID. Words that
 * were aligned with one another stay so, and only whole columns of gaps are added to fit the groups together.
 * A word that leaves its set alone was aligned with nothing that it takes along, and is left out.
 */
export function alignmentsAfterMove(store: Store, moving: Member[], into: string): Map<string, string> {
  const arriving = moving.filter(({ alignment, cognateSet }) => alignment && cognateSet !== into);
  if (!arriving.length) return new Map();
  const orthographyOf = orthographies(store.all('language'));
  const stillFitting = (members: Member[]) =>
    members
      .map((member): Aligned & { member: Member } => {
        const word = store.require('word', member.word);
        return { member, word, orthography: orthographyOf(word.language) };
      })
      .filter(savedRow);
  const groups = [
    store.where('member', 'cognateSet', [into]),
    ...Map.groupBy(arriving, (member) => member.cognateSet).values(),
  ]
    .map(stillFitting)
    .filter((group, i) => group.length > (i ? 1 : 0));
  const members = groups.flat().map(({ member }) => member);
  if (groups.length < 2) return new Map(members.map(({ id, alignment }) => [id, alignment]));
  const rows = writeRows(groups.map<MarkedAlignment>(alignerOf(store)).reduce(joinAlignments));
  return new Map(members.map(({ id }, i) => [id, rows[i]!]));
}
