// Sounds for the words that have no transcription.
import { DEFAULTS, type Language } from '#core/lexicon/records.ts';
import type { Job } from '../runtime/job.ts';
import type { Lexicon } from './lexicon.ts';

type Untranscribed = { language: Language; words: { id: string; form: string }[] }[];

export interface Generated {
  segments: Map<string, string>;
  notes: string[];
}

/** Of the words that have a concept or a set. A corpus may have given the project very many others. */
export function untranscribedIn({ languages, words, members }: Lexicon): Untranscribed {
  const bare = [...words.values()].filter(({ ipa, segments }) => !ipa && !segments);
  const coded = new Set(bare.length ? members.map(({ word }) => word) : []);
  const byLanguage = Map.groupBy(
    bare.filter(({ id, concept }) => concept || coded.has(id)),
    ({ language }) => language,
  );
  return languages.flatMap((language) =>
    byLanguage.has(language.id)
      ? { language, words: byLanguage.get(language.id)!.map(({ id, form }) => ({ id, form })) }
      : [],
  );
}

export async function pronounce(
  job: Job,
  { bare, spelling }: { bare: Untranscribed; spelling: boolean },
): Promise<Generated> {
  const { pronounced } = await import('../sounds/index.ts');
  const all: Generated = { segments: new Map(), notes: [] };
  for (const [i, { language, words }] of bare.entries()) {
    job.progress(i / bare.length, 'Pronouncing words');
    const own = await pronounced(
      job.cache,
      language,
      words.map((word) => ({ ...DEFAULTS.word, ...word })),
      spelling,
    );
    for (const { id, segments } of own.words) if (own.generated.has(id)) all.segments.set(id, segments);
    all.notes.push(...own.notes);
  }
  return all;
}

export const withSounds = (lexicon: Lexicon, { segments }: Generated): Lexicon => ({
  ...lexicon,
  words: new Map(
    [...lexicon.words].map(([id, word]) => [id, segments.has(id) ? { ...word, segments: segments.get(id)! } : word]),
  ),
  generated: new Set(segments.keys()),
});
