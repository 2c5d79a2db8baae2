import { append, byId } from '../../collections.ts';
import type { RelatedPair } from '../../lexicon/relations.ts';
import type { Member, Tables } from '../../lexicon/records.ts';
import { usualSpelling } from '../inventory.ts';
import { orthographies } from '../orthography.ts';
import { GAP } from '../segments.ts';
import { comparedRows, type MarkedAlignment } from './marks.ts';
import type { SetAligner } from './members.ts';
import { withoutGaps } from './rows.ts';
import { soundSimilarity } from './similarity.ts';

export interface CorrespondenceExample extends MarkedAlignment {
  a: { id: string; form: string };
  b: { id: string; form: string };
  set: string;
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
  align: SetAligner,
): Correspondences {
  const words = byId(lexicon.word);
  const orthographyOf = orthographies(lexicon.language);
  const memberships = new Map<string, Member>(
    lexicon.member.map((member) => [`${member.word} ${member.cognateSet}`, member]),
  );
  const exampleOf = ({ a, b, set }: RelatedPair): CorrespondenceExample => {
    const [first, second] = [words.get(a)!, words.get(b)!];
    const { rows, marks } = align(
      [first, second].map((word) => ({
        word,
        member: memberships.get(`${word.id} ${set}`) ?? { alignment: '', morpheme: 0 },
        orthography: orthographyOf(word.language),
      })),
    );
    return { a: { id: a, form: first.form }, b: { id: b, form: second.form }, set, rows, marks };
  };
  const likeness = ({ rows: [upper = [], lower = []] }: CorrespondenceExample) =>
    soundSimilarity(withoutGaps(upper), withoutGaps(lower));
  const examples = [...Map.groupBy(related, ({ a, b, set }) => set || `${a} ${b}`).values()].map((doublets) =>
    doublets.map(exampleOf).reduce((closest, other) => (likeness(other) > likeness(closest) ? other : closest)),
  );
  const [inFirst, inSecond] = [0, 1].map((side) => usualSpelling(examples.flatMap(({ rows }) => rows[side]!)));
  const uses = new Map<string, [number, number][]>();
  examples.map(comparedRows).forEach(([upper = [], lower = []], example) =>
    upper.forEach((sound, column) => {
      if (sound !== GAP || lower[column] !== GAP)
        append(uses, `${inFirst!(sound)} ${inSecond!(lower[column]!)}`, [example, column]);
    }),
  );
  const pairs = [...uses].map(([key, found]) => ({ a: key.split(' ')[0]!, b: key.split(' ')[1]!, uses: found }));
  return { examples, pairs: pairs.sort((x, y) => y.uses.length - x.uses.length) };
}
