import { obtain, unique, unorderedPairs } from '#core/collections.ts';
import type { Agreement } from '#core/contract/team.ts';
import { bCubed, cohensKappa, krippendorffsAlpha } from '#core/stats/agreement.ts';
import { everyRow } from '../layout.ts';
import type { Store } from '../store.ts';

/** Each annotator's labels, by what was labelled. */
type Ratings = Map<string, Map<string, string>>;

/** Each annotator's last verdict on each pair. Settling a conflict is no verdict. */
function verdicts(store: Store, field: string): Ratings {
  const sql = `SELECT annotator, id, vals ->> '${field}' AS value FROM log
    WHERE tbl = 'pair' AND live AND value NOTNULL AND kind = 'edit' ORDER BY time, n`;
  const all: Ratings = new Map();
  for (const { annotator, id, value } of store.query<Record<'annotator' | 'id' | 'value', string>>(sql)) {
    const own = obtain(all, annotator, () => new Map<string, string>());
    if (value) own.set(id, value);
    else own.delete(id);
  }
  return all;
}

/** Every edit that put a word in a set or took it out. An imported coding stands for whoever imported it. */
const CODING = `
  SELECT annotator, id, time, 0 AS n, 'create' AS action, coalesce(was ->> 'cognateSet', cognateSet), coalesce(was ->> 'morpheme', morpheme)
  FROM (${everyRow('member')}) JOIN knownStep ON knownStep.n = imported WHERE live
  UNION ALL SELECT annotator, id, time, n, action, vals ->> 'cognateSet', vals ->> 'morpheme' FROM log
  WHERE tbl = 'member' AND live AND kind <> 'settle' AND NOT (kind = 'restate' AND action = 'delete')
  ORDER BY time, n`;

/** The set that each annotator last put each word or morpheme in. */
function codings(store: Store): Ratings {
  type Cells = [string, string, number, number, string, string | null, number | null];
  const memberships = new Map<string, Map<string, { set: string; morpheme: number }>>();
  for (const [annotator, id, , , action, set, given] of store.cells(CODING) as Cells[]) {
    const own = obtain(memberships, annotator, () => new Map<string, { set: string; morpheme: number }>());
    const earlier = action === 'create' ? undefined : (own.get(id) ?? store.get('member', id));
    if (action === 'delete') own.delete(id);
    else if (set) own.set(id, { set, morpheme: given ?? earlier?.morpheme ?? 0 });
    else if (given !== null && own.has(id)) own.get(id)!.morpheme = given;
  }
  // Of a word's several sets, the first counts.
  const byItem = (own: Map<string, { set: string; morpheme: number }>) =>
    new Map(
      [...own.keys()]
        .sort()
        .reverse()
        .map((id) => [`${id.split('.')[0]} ${own.get(id)!.morpheme}`, own.get(id)!.set]),
    );
  return new Map([...memberships].map(([annotator, own]) => [annotator, byItem(own)]));
}

const shared = (all: Ratings, a: string, b: string) =>
  [...(all.get(a) ?? [])].flatMap(([id, first]) => {
    const second = all.get(b)?.get(id);
    return second ? { id, first, second } : [];
  });

/** How many morphemes of each word are coded, as far as the highest number shows. */
function morphemeCounts(coding: Map<string, string> = new Map()): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [word = '', morpheme] of coding.keys().map((item) => item.split(' ')))
    counts.set(word, Math.max(counts.get(word) ?? 0, Number(morpheme)));
  return counts;
}

/** What both have coded, except the morphemes of words that they have split into different numbers of them. */
function codedByBoth(all: Ratings, a: string, b: string) {
  const [first, second] = [morphemeCounts(all.get(a)), morphemeCounts(all.get(b))];
  return shared(all, a, b).filter(({ id }) => {
    const [word = '', morpheme] = id.split(' ');
    return morpheme === '0' || first.get(word) === second.get(word);
  });
}

function alphaOf(all: Ratings) {
  const labels = Map.groupBy(
    [...all.values()].flatMap((own) => [...own]),
    ([id]) => id,
  );
  const units = [...labels.values()].filter((unit) => unit.length > 1).map((unit) => unit.map(([, value]) => value));
  return { alpha: units.length ? krippendorffsAlpha(units) : null, n: units.length };
}

export function agreement(store: Store): Agreement {
  const [relation, meaning, sets] = [verdicts(store, 'relation'), verdicts(store, 'meaning'), codings(store)];
  const annotators = unique([relation, meaning, sets].flatMap((all) => [...all.keys()])).sort();
  const languageOf = (item: string) =>
    store.value<string>('SELECT language FROM word WHERE id = ?', item.split(' ')[0]) ?? '';
  const pairs = [...unorderedPairs(annotators)].map(([a, b]) => {
    const kappaOf = (all: Ratings) => {
      const both = shared(all, a, b).map(({ first, second }): [string, string] => [first, second]);
      return { kappa: both.length ? cohensKappa(both) : null, n: both.length };
    };
    const coded = codedByBoth(sets, a, b).map(({ id, first, second }) => ({
      language: languageOf(id),
      gold: first,
      test: second,
    }));
    return {
      a,
      b,
      relation: kappaOf(relation),
      meaning: kappaOf(meaning),
      sets: coded.length ? { ...bCubed(coded), n: coded.length } : null,
    };
  });
  return {
    annotators,
    relation: alphaOf(relation),
    meaning: alphaOf(meaning),
    pairs: pairs.filter((pair) => pair.relation.n || pair.meaning.n || pair.sets),
  };
}
