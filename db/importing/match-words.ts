import { append, best, byId, compare, obtain, sameData, tally } from '#core/collections.ts';
import type { Draft, DraftWord } from '#core/formats/draft.ts';
import type { Word } from '#core/lexicon/records.ts';
import { similarity } from '#core/text/levenshtein.ts';
import { fold } from '#core/text/normalise.ts';
import { derivedId, wordId } from '../ids.ts';

/** A word of the file, and the project's word that it is, if any. */
export interface WordMatch {
  draft: DraftWord;
  language: string;
  concept: string;
  id: string;
  /** 'respelled' words are an edited file's new spelling of `known`; 'deleted' ones were removed here by hand. */
  state: 'new' | 'known' | 'respelled' | 'deleted';
  known?: Word;
}

const keyOf = (language: string, form: string, concept: string) => `${language}${concept}\0${form}`;

/** What matching needs to know of the project. */
interface Known {
  words: Word[];
  /** The words that were deleted by hand, in every spelling that they have had. */
  deleted: Word[];
  isTouched: (id: string) => boolean;
  place: (word: DraftWord) => { language: string; concept: string };
  etymaOf: (id: string) => string[];
  /** What a file may give as the concept of a word that has none. */
  standInsOf: (word: Word) => string[];
}

/** Finds each word of a file in the project, and gives the rest IDs that do not depend on the file's order. */
export function matchWords(
  draft: Draft,
  { words, deleted, isTouched, place, etymaOf, standInsOf }: Known,
): Map<DraftWord, WordMatch> {
  const matches = new Map(
    draft.words.map((word): [DraftWord, WordMatch] => [word, { draft: word, ...place(word), id: '', state: 'new' }]),
  );
  const present = byId(words);
  const byKey = Map.groupBy(words, (word) => keyOf(word.language, word.form, word.concept));
  const byForm = Map.groupBy(words, (word) => keyOf(word.language, word.form, ''));
  const setsOf = Map.groupBy(draft.members, (member) => member.word);
  const membersOf = Map.groupBy(draft.members, (member) => member.cognateSet);
  const claimed = new Set<string>();
  const claim = (match: WordMatch, known: Word) =>
    claimed.add(Object.assign(match, { id: known.id, state: 'known', known }).id);

  /** Orders homonyms by what is said of them. */
  const signature = ({ draft: word }: WordMatch) => {
    const sets = setsOf.get(word)?.map(({ cognateSet }) => [
      cognateSet.etymon,
      membersOf
        .get(cognateSet)
        ?.map((member) => member.word.form)
        .sort(),
    ]);
    return JSON.stringify([word.ipa, word.segments, word.senses, sets, word.original, word.extra, word.sourceId]);
  };
  const likeness = ({ draft: word }: WordMatch, known: Word, sameRank: boolean) =>
    2 * Number(word.sourceId ? word.sourceId === known.sourceId : false) +
    3 *
      Number(
        setsOf
          .get(word)
          ?.some(({ cognateSet }) => cognateSet.etymon && etymaOf(known.id).includes(cognateSet.etymon)) ?? false,
      ) +
    3 *
      Number(
        (word.ipa ?? '') === known.ipa &&
          (word.segments ?? '') === known.segments &&
          sameData(word.senses ?? [], known.senses),
      ) +
    2.5 * Number(sameRank);

  for (const [word, id] of draft.exportedIds)
    if (present.has(id) && !claimed.has(id)) claim(matches.get(word)!, present.get(id)!);
  const unclaimed = (some: Word[] = []) => some.filter(({ id }) => !claimed.has(id));
  const open = matches.values().filter(({ known }) => !known);
  const groups = [...Map.groupBy(open, (match) => keyOf(match.language, match.draft.form, match.concept))];
  for (const [key, group] of groups) {
    if (group.length > 1) {
      const signatures = new Map(group.map((match) => [match, signature(match)]));
      group.sort((a, b) => compare(signatures.get(a)!, signatures.get(b)!));
    }
    const candidates = unclaimed(byKey.get(key));
    if (group.length === 1 && candidates.length === 1) claim(group[0]!, candidates[0]!);
    else
      group
        .flatMap((match, rank) => {
          const own = candidates.length ? wordId(match.language, match.draft.form, match.concept, rank) : '';
          return candidates.map((known) => ({ match, known, score: likeness(match, known, known.id === own) }));
        })
        .sort((a, b) => b.score - a.score)
        .forEach(({ match, known }) => !match.known && !claimed.has(known.id) && claim(match, known));
  }

  const gone = Map.groupBy(deleted, (word) => keyOf(word.language, word.form, word.concept));
  /** The word that one with no exact match may still be: the same without a concept, or as its cell was once read whole. */
  function looseMatch(match: WordMatch, isAlone: boolean): Word | undefined {
    const { language, concept, draft: word } = match;
    const namesakes = byForm.get(keyOf(language, word.form, '')) ?? [];
    if (!concept) return isAlone && namesakes.length === 1 ? unclaimed(namesakes)[0] : undefined;
    const bare = unclaimed(namesakes).find((known) => !known.concept && standInsOf(known).includes(word.concept!.name));
    if (bare) match.concept = '';
    return bare ?? (word.original ? unclaimed(byKey.get(keyOf(language, word.original, concept)))[0] : undefined);
  }

  for (const [key, group] of groups) {
    let homonym = 0;
    for (const match of group) {
      if (match.known) continue;
      do match.id = wordId(match.language, match.draft.form, match.concept, homonym++);
      while (claimed.has(match.id));
      if (!words.length && !deleted.length) continue;
      // Under its own ID it may have been respelled or deleted here.
      const known = present.get(match.id) ?? looseMatch(match, group.length === 1);
      const removed = isTouched(match.id) ? match : unclaimed(gone.get(key))[0];
      if (known) claim(match, known);
      else if (removed) claimed.add(Object.assign(match, { id: removed.id, state: 'deleted' }).id);
    }
  }
  return matches;
}

/** A file is a new edition of an earlier one when each has at least half of the other's words. */
export function originOf(matches: WordMatch[], words: Word[]): string {
  const [shared, sizes] = [new Map<string, number>(), new Map<string, number>()];
  for (const word of words) tally(sizes, word.origin);
  for (const { known } of matches) if (known?.origin) tally(shared, known.origin);
  const [origin = '', count = 0] = best(shared, ([, n]) => n) ?? [];
  if (count > 0 && count * 2 >= matches.length && count * 2 >= (sizes.get(origin) ?? 0)) return origin;
  return derivedId(
    matches
      .map(({ id }) => id)
      .sort()
      .join(),
  ).slice(0, 8);
}

/**
 * Pairs an edited file's new words with the words that it no longer has, where two signs agree: the source's ID,
 * the concept, a shared set or partner, a like spelling. The same spelling counts as two. Returns the words that are simply gone.
 */
export function findRespellings(
  added: WordMatch[],
  missing: Word[],
  companions: (word: WordMatch | Word) => string[],
): Word[] {
  const signs = (word: WordMatch | Word) => {
    const { sourceId, form } = 'draft' in word ? word.draft : word;
    const all = [
      sourceId && `id ${sourceId}`,
      word.concept && `concept ${word.concept}`,
      `form ${form}`,
      ...companions(word).slice(0, 20),
    ];
    return all.flatMap((sign) => (sign ? `${word.language} ${sign}` : []));
  };
  const index = new Map<string, Word[]>();
  for (const word of missing) for (const sign of signs(word)) append(index, sign, word);
  const left = new Set(missing);
  for (const match of missing.length ? added : []) {
    const kinds = new Map<Word, Set<string>>();
    for (const sign of signs(match))
      for (const word of index.get(sign) ?? [])
        if (left.has(word)) obtain(kinds, word, () => new Set<string>()).add(sign.split(' ')[1] ?? '');
    const score = ([word, agreeing]: [Word, Set<string>]) =>
      agreeing.size + (agreeing.has('form') ? 1 : 2 * similarity(fold(word.form), fold(match.draft.form)));
    const top = best(kinds, score);
    if (!top || score(top) < 2) continue;
    left.delete(top[0]);
    Object.assign(match, { id: top[0].id, state: 'respelled', known: top[0] });
  }
  return [...left];
}
