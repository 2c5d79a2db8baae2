import { bCubed, cohensKappa, krippendorffsAlpha } from '#core/stats/agreement.ts';
import { obtain, unique, unorderedPairs } from '#core/collections.ts';
import type { Agreement } from '#core/contract/team.ts';
import type { Table } from '#core/lexicon/records.ts';
import type { Store } from '../store.ts';

type Ratings = Map<string, Map<string, string>>;

/** Each annotator's last value of a field, by record. Settling a conflict, which sees several edits, is no rating. */
function ratings(store: Store, table: Table, field: string, steps: string): Ratings {
  const sql = `SELECT annotator, id, vals ->> '${field}' AS value FROM log
    WHERE tbl = ? AND live AND value NOTNULL AND NOT instr(sees, ' ') AND ${steps} ORDER BY time, n`;
  const all: Ratings = new Map();
  for (const { annotator, id, value } of store.query<Record<'annotator' | 'id' | 'value', string>>(sql, table)) {
    const own = obtain(all, annotator, () => new Map<string, string>());
    if (value) own.set(id, value);
    else own.delete(id);
  }
  return all;
}

const shared = (all: Ratings, a: string, b: string) =>
  [...(all.get(a) ?? [])].flatMap(([id, first]) => {
    const second = all.get(b)?.get(id);
    return second ? { id, first, second } : [];
  });

function alphaOf(all: Ratings) {
  const labels = Map.groupBy(
    [...all.values()].flatMap((own) => [...own]),
    ([id]) => id,
  );
  const units = [...labels.values()].filter((unit) => unit.length > 1).map((unit) => unit.map(([, value]) => value));
  return { alpha: units.length ? krippendorffsAlpha(units) : null, n: units.length };
}

export function agreement(store: Store): Agreement {
  const [relation, meaning] = [
    ratings(store, 'pair', 'relation', "kind = 'edit'"),
    ratings(store, 'pair', 'meaning', "kind = 'edit'"),
  ];
  // An imported coding stands for whoever imported it.
  const sets = ratings(store, 'member', 'cognateSet', "id LIKE '%.0'");
  const annotators = unique([relation, meaning, sets].flatMap((all) => [...all.keys()])).sort();
  const languageOf = (member: string) =>
    store.value<string>('SELECT language FROM word WHERE id = ?', member.split('.')[0]) ?? '';
  const pairs = [...unorderedPairs(annotators)].map(([a, b]) => {
    const kappaOf = (all: Ratings) => {
      const both = shared(all, a, b).map(({ first, second }): [string, string] => [first, second]);
      return { kappa: both.length ? cohensKappa(both) : null, n: both.length };
    };
    const coded = shared(sets, a, b).map(({ id, first, second }) => ({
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
