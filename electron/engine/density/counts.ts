import { COUNTED, type LineCounts } from '#core/density/efficiency.ts';
import { countSentence } from '#core/density/sentence-counts.ts';
import { sentencesOf } from '#core/text/sentences.ts';
import { languageKey } from '#core/text/languages.ts';
import { derivedId } from '#db/ids.ts';
import { syllableCounter } from '#models/syllables.ts';
import manifest from '../../../package.json' with { type: 'json' };
import type { Job, Report } from '../runtime/job.ts';
import type { ReferenceCorpus, VoicedLanguage } from './references.ts';

/** A cache key that a new release, whose rules may count differently, does not share. */
export const keyOf = (...parts: string[]): string => derivedId(manifest.version, ...parts);

export const countsKey = (parallel: ReferenceCorpus, language: VoicedLanguage): string =>
  keyOf(parallel.key, languageKey(language), language.voice);

export interface LanguageCounts extends LineCounts {
  /** Characters as typed, with spaces and punctuation. */
  typed: Uint32Array;
}

/** What a language spends on each line of a corpus. */
export const lineCounts = (
  job: Job,
  parallel: ReferenceCorpus,
  language: VoicedLanguage,
  progress: Report,
): Promise<LanguageCounts> =>
  job.cache.obtain('density-counts', countsKey(parallel, language), async () => {
    const [counter, lines] = [await syllableCounter(language), parallel.lines(language)];
    const counts = Object.fromEntries(
      [...COUNTED, 'typed'].map((what) => [what, new Uint32Array(lines.length)]),
    ) as unknown as LanguageCounts;
    lines.forEach((line, i) => {
      progress(i / lines.length);
      const { syllables, characters, words } = countSentence(line, counter);
      counts.syllables[i] = syllables;
      counts.characters[i] = characters;
      counts.words[i] = words.length;
      counts.sentences[i] = sentencesOf(line, language.tag).length;
      counts.typed[i] = line.length;
    });
    return counts;
  });
