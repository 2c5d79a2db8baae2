import path from 'node:path';
import { LEFT_OUT, type CorpusStream } from '#core/contract/corpora.ts';
import { cleanLine } from '#core/corpus/clean.ts';
import { UserError } from '#core/errors.ts';
import { identifyLanguage, knownLanguage, languageLabel, languageWithin } from '#core/text/languages.ts';
import type { InputFile } from '../../resources/input-files.ts';

export const streamOf = (label: string, language: string, lines: string[], encoding: string): CorpusStream => ({
  label,
  language,
  sample: lines.slice(0, 6).map((line) => cleanLine(line).slice(0, 1000)),
  encoding,
});

export function languageOfFile({ name }: InputFile): string {
  const twoLetters = (code: string) => (knownLanguage(code)?.tag.length === 2 ? knownLanguage(code) : undefined);
  const folder = path.basename(path.dirname(name));
  // In "europarl.es-en.es" the ending decides, and in OPUS's "xml/es/title.xml" the folder.
  const found =
    (/\.(srt|vtt|ass|eaf|doc|pdf|rtf|odt|htm|xml|txt)$/i.test(name)
      ? undefined
      : twoLetters(path.extname(name).slice(1))) ??
    (/(^|[\\/])(xml|raw|parsed)$/.test(path.dirname(path.dirname(name))) ? knownLanguage(folder) : undefined) ??
    languageWithin(path.basename(name)) ??
    knownLanguage(folder);
  return found ? languageLabel(found) : '';
}

/** A list of the file's own languages chooses among them; any other names in order all texts, or those in use. */
export function chooseOrAssign(streams: CorpusStream[], given: string[] | undefined): CorpusStream[] {
  const labels = given?.map((label) => languageLabel(identifyLanguage(label)));
  if (
    labels &&
    labels.length !== streams.length &&
    labels.every((label) => streams.some(({ language }) => language === label))
  )
    return streams.map((own) => (labels.includes(own.language) ? own : { ...own, language: LEFT_OUT }));
  const used = streams.filter(({ language }) => language !== LEFT_OUT);
  return assign(
    streams,
    given?.length === used.length ? streams.map((own) => given[used.indexOf(own)] ?? LEFT_OUT) : given,
  );
}

export function assign(streams: CorpusStream[], given: string[] | undefined): CorpusStream[] {
  if (given && given.length !== streams.length)
    throw new UserError(
      `${given.length} languages were given for ${streams.length} texts (${streams.map(({ label }) => label).join(', ')}).`,
    );
  return streams.map((own, i) => ({ ...own, language: given?.[i] ?? own.language }));
}
