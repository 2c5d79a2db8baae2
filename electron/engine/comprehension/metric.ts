import { aligner, type Alignment } from '#core/comprehension/distance/aligner.ts';
import type { DistanceMetric } from '#core/comprehension/distance/compare.ts';
import { costsOf, type DistanceSettings } from '#core/comprehension/distance/costs.ts';
import { spellers, type Speller } from '#core/comprehension/distance/letters.ts';
import { DEFAULTS, type Language } from '#core/lexicon/records.ts';
import { wording } from '#core/comprehension/stimuli/stimulus.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import type { Cache } from '#db/cache.ts';

/** A language that the lexicon does not have. */
export const bareLanguage = (label: string): Language => ({ ...DEFAULTS.language, ...identifyLanguage(label), id: '' });

/** Prepares to compare two languages' texts by letters or by sounds, and says in words which. */
export async function metricFor(
  varieties: readonly [Language, Language],
  settings: DistanceSettings,
  texts: readonly [string[], string[]],
  cache: Cache,
): Promise<DistanceMetric & { units: string }> {
  const languages = [varieties[0].tag, varieties[1].tag] as const;
  const costs = costsOf(settings, languages);
  if (settings.form === 'spelling') {
    const { spell, romanised } = spellers(languages, texts, costs);
    return { languages, costs, spell, units: romanised ? 'letters, transliterated to Latin' : 'letters' };
  }
  const { Voice } = await import('../resources/voices.ts');
  const voices = varieties.map((language) => new Voice(cache, language));
  const wordsOf = (text: string, side: number) => wording(text, languages[side]!).split(' ').filter(Boolean);
  for (const [side, voice] of voices.entries()) await voice.learn(texts[side]!.flatMap((text) => wordsOf(text, side)));
  const speller =
    (side: number): Speller =>
    (text) =>
      wordsOf(text, side).flatMap((word) => voices[side]!.sounds(word));
  const units = `sounds (${voices.map(({ description }) => description).join('; ')})`;
  return { languages, costs, spell: [speller(0), speller(1)], units };
}

export async function alignWords(
  { cache }: { cache: Cache },
  { varieties, settings, a, b }: { varieties: [Language, Language]; settings: DistanceSettings; a: string; b: string },
): Promise<Alignment> {
  const { costs, languages, spell } = await metricFor(varieties, settings, [[a], [b]], cache);
  return aligner(costs, languages)(spell[0](a), spell[1](b));
}
