// Finds the sets of other concepts to which a group of words or morphemes may belong.
import { obtain, unique } from '#core/collections.ts';
import type { CodedSet } from '#core/contract/curation/queries.ts';
import type { Word } from '#core/lexicon/records.ts';
import { memberSounds } from '#core/phonology/alignment/members.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { sum } from '#core/stats/basic.ts';
import { similarity } from '#core/text/levenshtein.ts';
import { fold } from '#core/text/normalise.ts';
import type { Store } from '../store.ts';
import { codedSet } from './coding.ts';
import { findSets } from './sets.ts';
import { idsOfRows } from './words.ts';

/** As many words as can be read without a wait. */
const MOST_WORDS = 6000;
const MOST_SETS = 30;
const MOST_FORMS = 8;

/**
 * A morpheme sounds much the same in all the words of one language. So a set scores, for each of the group's languages,
 * the fourth power of the similarity of its likest form there, and 1 more if it has one of the group's glosses.
 */
export function alikeSets(
  store: Store,
  group: { word: string; morpheme: number }[],
  search: string,
): (CodedSet & { forms: string[] })[] {
  const orthographyOf = orthographies(store.all('language'));
  const describe = (word: Word, morpheme: number) => ({
    language: word.language,
    sounds: memberSounds({ word, member: { morpheme, alignment: '' }, orthography: orthographyOf(word.language) }),
    gloss: fold(word.morphemeGlosses[morpheme - 1] ?? ''),
  });
  const own = group.map(({ word, morpheme }) => describe(store.require('word', word), morpheme));
  const { concept } = store.require('word', group[0]!.word);
  const ofKind = group[0]!.morpheme ? 'morpheme' : 'NOT morpheme';
  const glosses = new Set(own.flatMap(({ gloss }) => gloss || []));

  const scores = new Map<string, Map<string, number>>();
  let read = 0;
  for (const [language, forms] of Map.groupBy(own, (one) => one.language)) {
    const others = `language = ? AND +concept <> ? AND EXISTS (SELECT 1 FROM member WHERE member.word = word.id AND ${ofKind})`;
    const within = `n IN (SELECT n FROM word WHERE ${others} LIMIT ${MOST_WORDS})`;
    const words = new Map(store.select('word', within, language, concept).map((word) => [word.id, word]));
    for (const { word, morpheme, cognateSet } of store.where('member', 'word', words.keys())) {
      if (morpheme > 0 !== group[0]!.morpheme > 0) continue;
      const { sounds, gloss } = describe(words.get(word)!, morpheme);
      const evidence = obtain(scores, cognateSet, () => new Map<string, number>());
      const likeness = Math.max(...forms.map((form) => similarity(form.sounds, sounds))) ** 4;
      evidence.set(language, Math.max(likeness, evidence.get(language) ?? 0));
      if (glosses.has(gloss)) evidence.set('gloss', 1);
    }
    if ((read += words.size) >= MOST_WORDS) break;
  }

  const candidates = search.trim()
    ? idsOfRows(store, 'cognateSet', [...findSets(store, search, 0).subarray(0, MOST_WORDS)])
    : [...scores.keys()];
  const ranked = candidates
    .map((id) => ({ id, score: sum([...(scores.get(id)?.values() ?? [])]) }))
    .sort((a, b) => b.score - a.score);
  const present = store.where('member', 'word', unique(group.map(({ word }) => word)));
  const isOwn = (set: string) =>
    group.every((part) =>
      present.some(
        ({ word, morpheme, cognateSet }) => word === part.word && morpheme === part.morpheme && cognateSet === set,
      ),
    );
  const found: ReturnType<typeof alikeSets> = [];
  for (const { id } of ranked) {
    const members = store.select('member', `cognateSet = ? AND ${ofKind}`, id).slice(0, 4 * MOST_FORMS);
    const set = members.length && !isOwn(id) && store.get('cognateSet', id);
    if (!set) continue;
    const forms = members.map(({ word, morpheme }) => describe(store.require('word', word), morpheme).sounds.join(''));
    if (found.push({ ...codedSet(store, set, concept), forms: unique(forms).slice(0, MOST_FORMS) }) === MOST_SETS)
      break;
  }
  return found;
}
