import type { Checked } from '#core/contract/index.ts';
import { FileError, UserError } from '#core/errors.ts';
import { HeldOutSample } from '#core/language-models/training.ts';
import { requireLanguage } from '#core/text/languages.ts';
import { sourcesAt } from '../resources/input-files.ts';
import { openProse, sentencesIn } from '../resources/prose/index.ts';
import type { Job } from '../runtime/job.ts';

export type Progress = (fraction: number) => void;

/** Sentences, many at a time. */
export type Text = (progress?: Progress) => AsyncIterable<string[]> | Iterable<string[]>;

const CORPUS_BATCH = 5000;

const isSentence = (line: string) => /[^\s\u00ad\u200b\u2060\p{Cc}]/u.test(line);

/** Files with a sentence a line, or documents, which are cut into sentences. Blank lines are no sentences. */
export const textOfFiles = (files: string[], encoding?: string): Text =>
  async function* (progress) {
    const sources = (await Promise.all(files.map(sourcesAt))).flat();
    let any = false;
    for (const [i, source] of sources.entries()) {
      const prose = await openProse(source, encoding);
      prose.file.progress = (fraction) => progress?.((i + fraction) / sources.length);
      for await (const lines of sentencesIn(prose)) {
        const sentences = lines.filter(isSentence);
        any ||= sentences.length > 0;
        yield sentences;
      }
    }
    if (!any) throw new FileError(files.join(', '), null, 'there is no text in it.');
  };

export async function textOf(
  job: Job,
  { files, encoding, corpus }: Pick<Checked<'lm.perplexity'>, 'files' | 'encoding' | 'corpus'>,
): Promise<Text> {
  if (files?.length) return textOfFiles(files, encoding);
  if (!corpus) throw new UserError('Choose a text: a file with a sentence a line, or a corpus.');
  const { Texts } = await import('../resources/texts.ts');
  const found = new Texts(await job.project(), job.cache).corpus(corpus.name);
  const side = found.text(requireLanguage(found.manifest.sides, corpus.language));
  return function* (progress) {
    for (let from = 0; from < side.sentences; from += CORPUS_BATCH) {
      progress?.(from / side.sentences);
      const length = Math.min(CORPUS_BATCH, side.sentences - from);
      yield Array.from({ length }, (_, i) => side.sentence(from + i)).filter(isSentence);
    }
  };
}

export const allOf = async (text: Text): Promise<string[]> => (await Array.fromAsync(text())).flat();

/** Passes on the sentences to train on, and returns those to test on: the text given for that, or else a sample. */
export async function splitText(
  text: Text,
  heldOut: Text | undefined,
  train: (sentence: string) => void,
  progress: Progress,
): Promise<string[]> {
  const given = heldOut && (await allOf(heldOut));
  const sample = new HeldOutSample(train);
  for await (const sentences of text(progress))
    for (const sentence of sentences)
      if (given) train(sentence);
      else sample.add(sentence);
  return given ?? sample.sentences;
}
