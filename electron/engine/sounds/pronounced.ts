import type { SoundOrigins } from '#core/contract/sounds.ts';
import type { Language, Word } from '#core/lexicon/records.ts';
import { carryBoundaries, withBoundaries } from '#core/phonology/boundaries.ts';
import { geminatesLike } from '#core/phonology/geminates.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { withoutBoundaries } from '#core/phonology/segments.ts';
import { isTranscribed } from '#core/phonology/transcribed.ts';
import { count } from '#core/text/normalise.ts';
import type { Cache } from '#db/cache.ts';
import { Voice } from '../resources/voices.ts';

export interface Pronounced extends SoundOrigins {
  words: Word[];
  /** The IDs of the words whose segments were generated. An alignment of their letters does not apply to those. */
  generated: Set<string>;
}

/** One language's words, those without a transcription given generated segments unless `spelling` is chosen. */
export async function pronounced(
  cache: Cache,
  language: Language,
  words: Word[],
  spelling: boolean,
): Promise<Pronounced> {
  const bare = words.filter(({ ipa, segments, derivedSegments }) => !ipa && (!segments || derivedSegments));
  const generated = new Set<string>();
  if (!bare.length) return { words, generated, notes: [], hasUntranscribed: false };
  const orthography = new Orthography(language);
  const voice = new Voice(cache, language);
  const forms = bare.map(({ form }) => form);
  // Forms that were typed in IPA are sounds already, and a voice would read them as spellings.
  const isSpoken = !spelling && !isTranscribed(forms, language.tag);
  if (isSpoken) await voice.learn(forms);
  // A word that the voice spelled out or took for foreign has no pronunciation of this language.
  if (isSpoken && voice.isGenerated) for (const { id, form } of bare) if (!voice.stumbled(form)) generated.add(id);
  const given = words.filter(({ ipa, segments, derivedSegments }) => ipa || (segments && !derivedSegments));
  const spoken = bare.filter(({ id }) => generated.has(id));
  const inStyle = geminatesLike(
    spoken.length ? [given.map((word) => orthography.sounds(word)), spoken.map(({ form }) => voice.sounds(form))] : [],
  );
  const rest = bare.length - generated.size;
  const notes = [
    generated.size > 0 &&
      `${language.name}: the sounds of ${count(generated.size, 'word')} were generated (${voice.description}) and may be wrong.`,
    rest > 0 &&
      (orthography.hasTable
        ? `${language.name}: the sounds of ${count(rest, 'word')} come from its table of spellings.`
        : `${language.name}: the letters of ${count(rest, 'word')} stand in for sounds.`),
  ];
  function segmentsOf(word: Word): string {
    const sounds = inStyle(voice.sounds(word.form));
    if (!word.derivedSegments) return sounds.join(' ');
    return withBoundaries(sounds.join(' '), carryBoundaries(orthography.morphemes(word), withoutBoundaries(sounds)));
  }
  return {
    words: words.map((word) => (generated.has(word.id) ? { ...word, segments: segmentsOf(word) } : word)),
    generated,
    notes: notes.filter((note) => note !== false),
    hasUntranscribed: true,
  };
}
