import { append, byId } from '../../collections.ts';
import type { RelatedPair } from '../../lexicon/relations.ts';
import type { Member, Tables } from '../../lexicon/records.ts';
import { orthographies } from '../orthography.ts';
import { BOUNDARY, GAP } from '../segments.ts';
import { alignMembers } from './members.ts';
import { dropEmptyColumns, soundSimilarity, withoutGaps, type Alignment } from './sounds.ts';

export interface CorrespondenceExample {
  a: { id: string; form: string };
  b: { id: string; form: string };
  set: string;
  rows: Alignment;
}

export interface Correspondences {
  examples: CorrespondenceExample[];
  /** Commonest first. Each use is an example and a column of its alignment. */
  pairs: { a: string; b: string; uses: [example: number, column: number][] }[];
}

/** Which sounds answer which in two languages' related words. Doublets count once, through their closest pair. */
export function findCorrespondences(
  lexicon: Tables<'language' | 'word' | 'member'>,
  related: RelatedPair[],
): Correspondences {
  const words = byId(lexicon.word);
  const orthographyOf = orthographies(lexicon.language);
  const memberships = new Map<string, Member>(
    lexicon.member.map((member) => [`${member.word} ${member.cognateSet}`, member]),
  );
  const closest = new Map<string, { example: CorrespondenceExample; similarity: number }>();
  for (const pair of related) {
    const items = [pair.a, pair.b].map((id) => {
      const word = words.get(id)!;
      return {
        word,
        member: memberships.get(`${id} ${pair.set}`) ?? { alignment: '', morpheme: 0 },
        orthography: orthographyOf(word.language),
      };
    });
    const rows = dropEmptyColumns(alignMembers(items).rows).map((row, i) =>
      row.map((sound) => (sound === GAP ? sound : items[i]!.orthography.contrast(sound))),
    );
    const [a, b] = items.map(({ word }) => ({ id: word.id, form: word.form }));
    const similarity = soundSimilarity(withoutGaps(rows[0]!), withoutGaps(rows[1]!));
    const key = pair.set || `${pair.a} ${pair.b}`;
    if (similarity > (closest.get(key)?.similarity ?? -1))
      closest.set(key, { example: { a: a!, b: b!, set: pair.set, rows }, similarity });
  }
  const examples = [...closest.values()].map(({ example }) => example);
  const uses = new Map<string, [number, number][]>();
  examples.forEach(({ rows: [upper = [], lower = []] }, example) =>
    upper.forEach((sound, column) => {
      if (sound !== BOUNDARY && lower[column] !== BOUNDARY)
        append(uses, `${sound} ${lower[column]}`, [example, column]);
    }),
  );
  const pairs = [...uses].map(([key, found]) => ({ a: key.split(' ')[0]!, b: key.split(' ')[1]!, uses: found }));
  return { examples, pairs: pairs.sort((x, y) => y.uses.length - x.uses.length) };
}
