import path from 'node:path';
import { LONGEST_TEXT } from '#core/contract/density.ts';
import type { Counts, Density } from '#core/density/run.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { countSentence } from '#core/density/sentence-counts.ts';
import { percentileOf } from '#core/density/reference.ts';
import { paragraphsOf, sentencesOf } from '#core/text/sentences.ts';
import { spokenWords, syllablesByLetters } from '#core/density/syllables.ts';
import { alignPassages } from '#core/density/translation.ts';
import { FileError, UserError } from '#core/errors.ts';
import { sum } from '#core/stats/basic.ts';
import { findLanguage, knownLanguage, languageLabel, type LanguageName } from '#core/text/languages.ts';
import { tidy } from '#core/text/normalise.ts';
import type { Store } from '#db/store.ts';
import { ModelStore } from '#models/store/models.ts';
import { syllableCounter } from '#models/syllables.ts';
import { Texts } from '../resources/texts.ts';
import { lineCounts } from './counts.ts';
import { efficiencyOf } from './efficiency.ts';
import { SCORERS } from './scorers.ts';
import { BUILT_IN_LANGUAGES, parallelsFor, spokenAs, type VoicedLanguage } from './references.ts';
import { readText } from '../resources/prose/index.ts';
import type { Job } from '../runtime/job.ts';

/** These commands also work with no project open. */
type Request<N extends 'density.analyse' | 'density.efficiency'> = Checked<N> & { hasProject: boolean };

function languageNamed(store: Store | undefined, name: string): VoicedLanguage {
  const own: LanguageName[] = [
    ...(store?.all('language') ?? []),
    ...(store?.all('resource').flatMap(({ languages }) => languages) ?? []),
  ];
  const language = findLanguage(own, name) ?? knownLanguage(name);
  if (!language)
    throw new UserError(
      `"${name}" is not a language that Kinword knows. Give a code such as en or pt-BR, or an English name.`,
    );
  return spokenAs(store, language);
}

export const open = (_job: Job, { files: [file = ''], encoding }: Checked<'density.open'>): Promise<string> =>
  readText(file, { encoding, most: LONGEST_TEXT });

/** A list may give a number, a frequency or a gloss beside each word, which is not spoken with it. */
function wordOfRow(line: string): string {
  const cells = line.split(/\t|(?<=\p{L}\p{M}*)[,;](?=\d+(?:[,;]|$))/u).filter((cell) => cell.trim());
  return cells.find((cell) => /\p{L}/u.test(cell)) ?? cells[0] ?? '';
}

export async function syllables(job: Job, request: Checked<'density.syllables'>): Promise<Output<'density.syllables'>> {
  const language = languageNamed(undefined, request.language);
  const [counter, text] = await Promise.all([syllableCounter(language), open(job, request)]);
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => tidy(wordOfRow(line)))
    .filter(Boolean);
  if (!lines.length) throw new FileError(path.basename(request.files[0]!), null, 'the file has no words.');
  const words = lines.map((word, i) => {
    job.progress(i / lines.length, 'Counting syllables');
    const baseline = sum(spokenWords(word).map((part) => syllablesByLetters(part, language.tag)));
    return { word, syllables: counter.count(word), baseline };
  });
  return { language: languageLabel(language), counting: counter.method, words };
}

export async function analyse(job: Job, request: Request<'density.analyse'>): Promise<Omit<Density, 'warning'>> {
  const store = request.hasProject ? await job.project() : undefined;
  const language = languageNamed(store, request.language);
  const parts = paragraphsOf(request.text).flatMap((text, paragraph) =>
    sentencesOf(text, language.tag).map((text) => ({ text, paragraph })),
  );
  if (!parts.length) throw new UserError('The text has no words.');
  const [parallels, counter] = [parallelsFor(job, store, request.source, language), await syllableCounter(language)];
  const { reference, scores, score } = await SCORERS[request.method]({
    job,
    store,
    parallels,
    language,
    counter,
    model: request.model,
  });

  const measured = parts.map(
    ({ text }, i) => (job.progress(i / parts.length, 'Reading the text'), countSentence(text, counter)),
  );
  const sentences = (await score(measured)).map((value, i) => {
    const { syllables, words, characters } = measured[i]!;
    return {
      ...parts[i]!,
      syllables,
      words: words.length,
      characters,
      score: value,
      percentile: percentileOf(scores, value),
    };
  });
  const total = (what: keyof Counts) => sum(sentences.map((sentence) => sentence[what]));
  // Each sentence counts by its length, so that the text's score does not depend on where its full stops fall.
  const weights = sentences.map(({ text, syllables }) => (request.method === 'shannon' ? text.length : syllables || 1));
  const overall = sum(sentences.map((sentence, i) => sentence.score * weights[i]!)) / sum(weights);
  return {
    method: request.method,
    language: languageLabel(language),
    counting: counter.method,
    syllables: total('syllables'),
    words: total('words'),
    characters: total('characters'),
    score: overall,
    percentile: percentileOf(scores, overall),
    reference,
    sentences,
  };
}

export const align = (_job: Job, { source, target }: Checked<'density.align'>) => alignPassages(source, target);

export const efficiency = async (job: Job, request: Request<'density.efficiency'>) =>
  efficiencyOf(job, request.hasProject ? await job.project() : undefined, request);

/** Leaves one language's counts in the cache. */
export async function countLanguage(
  job: Job,
  { corpus, language }: { corpus: string; language: VoicedLanguage },
): Promise<void> {
  const [parallel] = parallelsFor(job, await job.project(), { corpus, genre: '', builtIn: false });
  await lineCounts(job, parallel!, language, job.progress);
}

export async function sources(job: Job): Promise<Output<'density.sources'>> {
  const texts = new Texts(await job.project(), job.cache);
  return {
    corpora: texts.resources('corpus').map(({ name, genre, languages }) => ({ name, genre, languages })),
    builtIn: BUILT_IN_LANGUAGES,
    vectors: texts.resources('vectors').flatMap(({ languages }) => languages.map(({ tag }) => tag)),
    encoder: new ModelStore(job.home).defaultEncoder !== undefined,
  };
}
