import { unique } from '#core/collections.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { joinsNames } from '#core/lexicon/records.ts';
import { Relations } from '#core/lexicon/relations.ts';
import { findCorrespondences } from '#core/phonology/alignment/correspondences.ts';
import { findFaults } from '#core/phonology/faults.ts';
import { inventoryOf } from '#core/phonology/inventory.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { alignerOf } from '#db/alignments.ts';
import { lexiconOf } from '#db/queries/kinship.ts';
import type { Job } from '../runtime/job.ts';
import { pronounced } from './pronounced.ts';
import { transcriptions } from './transcriptions.ts';

const MOST_EXAMPLES = 30;

export async function correspondences(
  job: Job,
  { a, b, doubtful, spelling }: Checked<'sounds.correspondences'>,
): Promise<Output<'sounds.correspondences'>> {
  job.progress(null, 'Aligning related words');
  const store = await job.project();
  const lexicon = lexiconOf(store, [a, b]);
  // Loans and names follow other sound laws than inherited words.
  const related = new Relations(lexicon)
    .between(a, b)
    .filter((pair) => pair.related && !pair.borrowed && !joinsNames(pair.verdict) && (doubtful || !pair.doubt));
  const used = new Set(related.flatMap((pair) => [pair.a, pair.b]));
  const language = [store.require('language', a), store.require('language', b)];
  const both = await Promise.all(
    language.map((own) => {
      const words = lexicon.word.filter((word) => word.language === own.id && used.has(word.id));
      return pronounced(job.cache, own, words, spelling);
    }),
  );
  const member = lexicon.member.map((own) =>
    both.some(({ generated }) => generated.has(own.word)) ? { ...own, alignment: '' } : own,
  );
  return {
    ...findCorrespondences({ language, word: both.flatMap(({ words }) => words), member }, related, alignerOf(store)),
    notes: both.flatMap(({ notes }) => notes),
    hasUntranscribed: both.some(({ hasUntranscribed }) => hasUntranscribed),
  };
}

export async function inventories(
  job: Job,
  { languages, spelling }: Checked<'sounds.inventories'>,
): Promise<Output<'sounds.inventories'>> {
  const store = await job.project();
  const chosen = languages.length ? languages.map((id) => store.require('language', id)) : store.all('language');
  const found: Output<'sounds.inventories'> = [];
  for (const language of chosen) {
    job.progress(found.length / chosen.length, 'Counting sounds');
    const own = store.where('word', 'language', [language.id]);
    const { words, notes, hasUntranscribed } = await pronounced(job.cache, language, own, spelling);
    const orthography = new Orthography(language);
    const sounds = inventoryOf(
      words.map((word) => ({ id: word.id, form: word.form, sounds: orthography.sounds(word) })),
    );
    found.push({ language: language.id, sounds, notes, hasUntranscribed });
  }
  return found;
}

export async function faults(job: Job, { languages }: Checked<'sounds.faults'>): Promise<Output<'sounds.faults'>> {
  job.progress(null, 'Checking the transcriptions');
  return findFaults(transcriptions(await job.project(), languages)).map(({ words, ...fault }) => ({
    ...fault,
    words: words.length,
    languages: unique(words.map(({ language }) => language)),
    examples: words
      .slice(0, MOST_EXAMPLES)
      .map(({ id, language, form, ipa, segments }) => ({ id, language, form, transcription: segments || ipa })),
  }));
}
