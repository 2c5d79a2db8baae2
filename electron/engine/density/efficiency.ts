import type { Efficiency } from '#core/density/run.ts';
import type { Checked } from '#core/contract/index.ts';
import { compareLanguages, COUNTED, type CountedLanguage, type LineCounts } from '#core/density/efficiency.ts';
import { UserError } from '#core/errors.ts';
import { findLanguage, languageLabel, requireLanguage } from '#core/text/languages.ts';
import type { Store } from '#db/store.ts';
import { countingVoice } from '#models/syllables.ts';
import { inParallel, type Job } from '../runtime/job.ts';
import { countsKey, lineCounts, type LanguageCounts } from './counts.ts';
import { parallelsFor, spokenAs, type ReferenceCorpus, type VoicedLanguage } from './references.ts';

/** Below this many lines, starting further processes takes longer than counting. */
const WORTH_SHARING = 5000;

/** The counts of several languages of a corpus, on all cores. */
export async function countAll(
  job: Job,
  parallel: ReferenceCorpus,
  languages: VoicedLanguage[],
): Promise<LanguageCounts[]> {
  job.progress(0, `Counting syllables in ${parallel.name}`);
  const missing = languages.filter((language) => !job.cache.has('density-counts', countsKey(parallel, language)));
  if (parallel.totalLines >= WORTH_SHARING && missing.length > 1)
    await inParallel(missing, job.progress, (language, report) =>
      job.job('density', 'countLanguage', { corpus: parallel.name, language }, report),
    );
  const counts = [];
  for (const [i, language] of languages.entries())
    counts.push(
      await lineCounts(job, parallel, language, (fraction) => job.progress((i + (fraction ?? 0)) / languages.length)),
    );
  return counts;
}

export async function efficiencyOf(
  job: Job,
  store: Store | undefined,
  request: Checked<'density.efficiency'>,
): Promise<Efficiency> {
  const parallels = parallelsFor(job, store, request.source);
  const shared = parallels[0]!.languages.filter((language) =>
    parallels.every(({ languages }) => findLanguage(languages, languageLabel(language))),
  );
  const wanted = request.languages.map((name) => requireLanguage(shared, name));
  const languages = shared
    .filter((language) => !wanted.length || wanted.includes(language))
    .map((language) => spokenAs(store, language));
  if (languages.length < 2)
    throw new UserError(
      'Comparing needs two languages that all the chosen corpora have. Choose one corpus, or more languages.',
    );
  const base = request.base
    ? requireLanguage(languages, request.base)
    : (findLanguage(languages, 'en') ?? languages[0]!);

  // Only lines that every language has, in step with the base language, say the same thing in all of them.
  const kept: { counts: LanguageCounts[]; line: number }[] = [];
  for (const parallel of parallels) {
    const counts = await countAll(job, parallel, languages);
    const wrong = languages.map((language) => parallel.misaligned(base, language));
    for (const line of counts[0]!.words.keys())
      if (counts.every((own, k) => own.words[line] && own.typed[line]! >= request.shortest && !wrong[k]![line]))
        kept.push({ counts, line });
  }
  if (!kept.length)
    throw new UserError(
      'No line is complete, aligned and long enough in all of these languages. Choose fewer, or allow shorter lines.',
    );

  const counted: CountedLanguage[] = [];
  for (const [k, language] of languages.entries()) {
    const columns = COUNTED.map((what) => [
      what,
      Uint32Array.from(kept, ({ counts, line }) => counts[k]![what][line]!),
    ]);
    const counting = (await countingVoice(language)) ? 'phonemes' : 'letters';
    counted.push({
      language: languageLabel(language),
      name: language.name,
      counting,
      counts: Object.fromEntries(columns) as LineCounts,
    });
  }
  return {
    corpora: parallels.map(({ name, hash }) => ({ name, hash })),
    base: languageLabel(base),
    lines: kept.length,
    totalLines: parallels.reduce((total, { totalLines }) => total + totalLines, 0),
    shortest: request.shortest,
    languages: compareLanguages(counted, counted[languages.indexOf(base)]!),
  };
}
