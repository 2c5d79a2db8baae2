import { LRUCache } from 'lru-cache';
import type { Language } from '#core/lexicon/records.ts';
import { alignerFrom, countMembers, type Aligned, type SetAligner } from '#core/phonology/alignment/members.ts';
import { orthographies, Orthography, PLAIN_ORTHOGRAPHY } from '#core/phonology/orthography.ts';
import type { Store } from './store.ts';

export function orthographyOf(store: Store, language: string): Orthography {
  const known = store.get('language', language);
  return known ? new Orthography(known) : PLAIN_ORTHOGRAPHY;
}

/** Correspondences are learned from a sample of the sets, taken in the order of their IDs, so learning never takes long. */
const MOST_SETS = 1000;
const MOST_WORDS = 5000;
const MOST_WORDS_A_SET = 48;

type Sampled = [language: string, form: string, ipa: string, segments: string, morpheme: number, alignment: string];

const SAMPLE = `SELECT (SELECT count(*) FROM member WHERE cognateSet = sets.id), (
    SELECT json_group_array(json_array(language, form, ipa, segments, morpheme, alignment))
    FROM (SELECT word, morpheme, alignment FROM member WHERE cognateSet = sets.id ORDER BY word LIMIT ${MOST_WORDS_A_SET}) AS own
    JOIN word ON word.id = own.word
  ) FROM (SELECT id FROM cognateSet ORDER BY id LIMIT ${MOST_SETS}) AS sets`;

/** The sampled sets, each as JSON. */
function sampleOf(store: Store): string[] {
  const sets: string[] = [];
  let words = 0;
  for (const [size, json] of store.eachRow(SAMPLE) as Iterable<[number, string]>) {
    if (size > 1) sets.push(json);
    if ((words += Math.min(size, MOST_WORDS_A_SET)) >= MOST_WORDS) break;
  }
  return sets;
}

/** The sets from which correspondences are learned. */
export const sampledSets = (store: Store): Aligned[][] => sampleOf(store).map(reader(store.all('language')));

function reader(languages: Language[]): (set: string) => Aligned[] {
  const orthographyOf = orthographies(languages);
  return (set) =>
    (JSON.parse(set) as Sampled[]).map(([language, form, ipa, segments, morpheme, alignment]) => ({
      word: { form, ipa, segments },
      member: { morpheme, alignment },
      orthography: orthographyOf(language),
    }));
}

interface Learned {
  /** Changes with every write to the project. */
  stamp: string;
  /** What the languages' settings make of their words. */
  spellings: string;
  /** The counts of each set, by its JSON, so that after an edit only the changed sets are aligned again. */
  counts: LRUCache<string, Map<string, number>>;
  align: SetAligner;
}

const learned = new WeakMap<Store, Learned>();

/** The aligner that has learned this project's correspondences. Whatever shows, counts or exports an alignment uses it. */
export function alignerOf(store: Store): SetAligner {
  const stamp = store.value<string>("SELECT total_changes() || ' ' || data_version FROM pragma_data_version") ?? '';
  const before = learned.get(store);
  if (before?.stamp === stamp) return before.align;
  const languages = store.all('language');
  const spellings = JSON.stringify(
    languages.map(({ id, tag, orthography, affixes }) => [id, tag, orthography, affixes]),
  );
  const read = reader(languages);
  const counts =
    before?.spellings === spellings
      ? before.counts
      : new LRUCache<string, Map<string, number>>({ max: 2 * MOST_SETS, memoMethod: (set) => countMembers(read(set)) });
  const align = alignerFrom(sampleOf(store).map((set) => counts.memo(set)));
  learned.set(store, { stamp, spellings, counts, align });
  return align;
}
