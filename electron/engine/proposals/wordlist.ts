// Searches among a project's own words: for cognate sets, word families and morpheme boundaries.
import { byId } from '#core/collections.ts';
import { BOUNDARY_THRESHOLD, MACHINE_SEGMENTED, type SuggestOptions } from '#core/contract/proposals.ts';
import { glossOf } from '#core/lexicon/records.ts';
import { orthographies } from '#core/phonology/orthography.ts';
import { morphemes, withoutBoundaries } from '#core/phonology/segments.ts';
import { joinAcrossConcepts, type Root } from '#core/proposals/morphemes/across.ts';
import { proposeBoundaries } from '#core/proposals/morphemes/boundaries.ts';
import { wordFamilies } from '#core/proposals/morphemes/families.ts';
import type { Decisions, Group } from '#core/proposals/wordlist/detect.ts';
import {
  codingOf,
  decisionsOf,
  entriesOf,
  UNCODED,
  WORDLIST_TABLES,
  type WordEntry,
} from '#core/proposals/wordlist/entries.ts';
import type { Store } from '#db/store.ts';
import type { Job } from '../runtime/job.ts';
import { detect } from './detect.ts';
import { rounded, stored, type Found, type Suggestion } from './found.ts';
import { chosenLanguages } from './languages.ts';

/** The tables that a search reads, with the words of the chosen languages only. */
function searched(store: Store, options: SuggestOptions, fewestLanguages: number) {
  const lexicon = store.tables(WORDLIST_TABLES);
  const languages = chosenLanguages(lexicon.language, options.languages, fewestLanguages);
  const ids = new Set(languages.map(({ id }) => id));
  return { languages, lexicon: { ...lexicon, word: lexicon.word.filter(({ language }) => ids.has(language)) } };
}

export function acrossConcepts(
  job: Job,
  store: Store,
  entries: WordEntry[],
  groups: Group[],
  decisions: Decisions,
): Root[] {
  job.progress(null, 'Comparing sets across concepts');
  const concepts = byId(store.all('concept'));
  const glossed = entries.map((entry) => ({
    ...entry,
    gloss: concepts.get(entry.concept)?.name ?? glossOf(entry.word),
  }));
  return joinAcrossConcepts(glossed, groups, decisions);
}

export async function searchWordlist(job: Job, store: Store, options: SuggestOptions): Promise<Found> {
  const { threshold = 0, from } = options;
  const isFamilies = from === 'families';
  const { languages, lexicon } = searched(store, options, isFamilies ? 1 : 2);
  // For word families, a word without a concept has a meaning of its own.
  const word = isFamilies ? lexicon.word.map((own) => ({ ...own, concept: own.concept || own.id })) : lexicon.word;
  const { entries, unreadable } = entriesOf({ ...lexicon, word }, options.partial || isFamilies);
  const decisions = decisionsOf(options.ignoreExisting ? UNCODED : lexicon, entries);
  let groups: Root[] = await detect(job, entries, decisions);
  if (options.acrossConcepts || isFamilies) groups = acrossConcepts(job, store, entries, groups, decisions);
  if (isFamilies) groups = wordFamilies(entries, groups);

  const coding = codingOf(lexicon, entries);
  const isNew = (group: Root) =>
    group.entries.some(
      (entry) => !decisions.sets[entry] || decisions.sets[entry] !== decisions.sets[group.entries[0]!],
    );
  const suggestionOf = ({ entries: own, confidence, outside, link }: Root): Suggestion => {
    const { sameForm = 0, nearlySameForm = 0, differentForms = 0, colexified = 0, sharedGloss = 0 } = link ?? {};
    return {
      kind: 'set',
      words: own.map((entry) => {
        const { id, language, form } = entries[entry]!.word;
        const morpheme = coding[entry]?.isWholeWord ? 0 : entries[entry]!.morpheme;
        return { language, form, id, ...(morpheme && { morpheme, sounds: entries[entry]!.sounds.join('') }) };
      }),
      confidence: rounded(confidence, 3),
      features: stored({
        outside,
        size: Math.log(own.length),
        alone: Number(own.length < 2),
        [isFamilies ? 'family' : 'across']: Number(isFamilies || link !== undefined),
        ...{ sameForm, nearlySameForm, differentForms, colexified, sharedGloss },
      }),
    };
  };
  return {
    scope: isFamilies ? 'families' : options.partial ? 'wordlist:partial' : 'wordlist',
    languages,
    suggestions: groups.filter((group) => group.confidence >= threshold && isNew(group)).map(suggestionOf),
    threshold,
    numbers: 0,
    unreadable,
  };
}

/** A word gets no boundaries once its morphemes have sets or glosses, or its syllables have been joined by hand. */
export function searchBoundaries(job: Job, store: Store, options: SuggestOptions): Found {
  job.progress(null, 'Looking for morpheme boundaries');
  const { threshold = BOUNDARY_THRESHOLD } = options;
  const { languages, lexicon } = searched(store, options, 1);
  const orthographyOf = orthographies(languages);
  const words = lexicon.word;
  const entries = words.map((word) => {
    const sounds = orthographyOf(word.language).sounds(word);
    // Boundaries that nobody has checked teach nothing.
    const marked = word.tags.includes(MACHINE_SEGMENTED) ? withoutBoundaries(sounds) : sounds;
    return { language: word.language, concept: word.concept || word.id, sounds: marked };
  });
  const coded = new Set(lexicon.member.flatMap(({ word, morpheme }) => (morpheme ? word : [])));
  const suggestions = proposeBoundaries(entries, threshold).flatMap(
    ({ entry, sounds, confidence, evidence }): Suggestion[] => {
      const word = words[entry]!;
      const { id, language, form, tags, morphemeGlosses } = word;
      const isJoined = orthographyOf(language).morphemes(word).length < morphemes(entries[entry]!.sounds).length;
      if (coded.has(id) || morphemeGlosses.length || isJoined || tags.includes(MACHINE_SEGMENTED)) return [];
      const either = (what: string) => Math.sign((evidence[`start ${what}`] ?? 0) + (evidence[`end ${what}`] ?? 0));
      const features = stored({
        tone: evidence['after a tone'] ?? 0,
        isWord: either('is a word'),
        isWordElsewhere: either('is a word for the concept elsewhere'),
        recurs: either('recurs'),
        isMarked: either('is marked in other words'),
        reduplicated: Math.sign(evidence['reduplication'] ?? 0),
      });
      return [
        {
          kind: 'boundaries',
          words: [{ language, form, id, segments: sounds.join(' ') }],
          confidence: rounded(confidence, 3),
          features,
        },
      ];
    },
  );
  return {
    scope: 'boundaries',
    languages,
    suggestions,
    threshold,
    numbers: 0,
    unreadable: 0,
  };
}
