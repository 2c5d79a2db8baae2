import { append, commonest } from '#core/collections.ts';
import { LEFT_OUT, type CorpusPreview } from '#core/contract/data.ts';
import type { Checked } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { identifyLanguage, languageKey, type LanguageName } from '#core/text/languages.ts';
import { count, matchKey } from '#core/text/normalise.ts';
import { writeManifest } from '#db/corpus/corpus.ts';
import { TextWriter } from '#db/corpus/text-writer.ts';
import { conlluSentences, corpusLayout, textLines, type CorpusLayout } from './corpus-layout.ts';
import { spoolCorpus, spooledLines, type Spool } from './spool.ts';
import { extensionOf, type Source } from '../resources/input-files.ts';
import { TextFile } from '../resources/text-file.ts';
import { inParallel, type Job } from '../runtime/job.ts';

export async function preview(
  _job: Job,
  { files, languages, encoding }: Checked<'corpus.preview'>,
): Promise<CorpusPreview> {
  const { kind, streams } = await corpusLayout(files, languages, encoding);
  return { kind, streams };
}

/** One language's text: files read one after another, or its part of a table or translation memory. */
interface TextRequest {
  label: string;
  language: LanguageName;
  files?: { source: Source; encoding: string }[];
  spool?: Spool;
  /** How many lines it must have. Without it, blank lines at the end do not count. */
  rows?: number;
  bytes: number;
}

export async function indexText(job: Job, { language, files = [], spool, rows }: TextRequest) {
  const writer = new TextWriter(job.cache, language.tag);
  const lemmas = new Map<string, string[]>();
  let [written, blanks] = [0, 0];
  const add = (lines: string[]) => {
    const end = lines.findLastIndex((line) => line.trim()) + 1;
    if (end) {
      writer.add([...Array<string>(blanks).fill(''), ...lines.slice(0, end)]);
      [written, blanks] = [written + blanks + end, 0];
    }
    blanks += lines.length - end;
  };
  if (spool) for await (const lines of spooledLines(spool, rows ?? 0)) add(lines);
  for (const [i, { source, encoding }] of files.entries()) {
    const file = new TextFile(source, encoding);
    file.progress = (fraction) => job.progress((i + fraction) / files.length);
    if (extensionOf(source) !== '.conllu') for await (const lines of textLines(file)) add(lines);
    else
      for await (const sentences of conlluSentences(file)) {
        add(sentences.map(({ text }) => text));
        for (const [form, lemma] of sentences.flatMap((sentence) => sentence.lemmas))
          append(lemmas, matchKey(form, language.tag), matchKey(lemma, language.tag));
      }
  }
  if (rows) writer.add(Array<string>(rows - written).fill(''));
  const commonestLemmas = new Map([...lemmas].map(([form, found]) => [form, commonest(found) ?? form]));
  return { ...language, ...writer.finish(commonestLemmas), lines: written + blanks };
}

function checkLanguages({ streams, kind }: CorpusLayout): void {
  const used = streams.filter(({ language }) => language !== LEFT_OUT);
  const unknown = used.find(({ language }) => !language.trim());
  if (unknown)
    throw new UserError(
      `The language of ${unknown.label} is not known. Choose it in the preview, or name the languages with --languages.`,
    );
  if (!used.length) throw new UserError('Every text is left out.');
  const groups = [...Map.groupBy(used, ({ language }) => languageKey(identifyLanguage(language))).values()];
  const twice = groups.find((group) => group.length > 1);
  // Several files in one language are one text; so are two codes for one language in a translation memory.
  if (twice && kind !== 'tmx' && (groups.length > 1 || kind === 'table'))
    throw new UserError(
      `${twice.map(({ label }) => label).join(' and ')} have the same language. Tell them apart, as pt and pt-BR.`,
    );
}

async function textsOf(job: Job, layout: CorpusLayout, encoding: string | undefined): Promise<TextRequest[]> {
  const bytes = layout.sources.reduce((total, { packedSize }) => total + packedSize, 0);
  if (layout.kind !== 'lines') {
    const files = layout.sources.map((source) => new TextFile(source, encoding));
    files.forEach(
      (file, i) => (file.progress = (fraction) => job.progress((i + fraction) / files.length, 'Reading the texts')),
    );
    const { spools, rows } = await spoolCorpus(layout, files, job.cache);
    return spools.map((spool) => ({
      label: spool.language,
      language: identifyLanguage(spool.language),
      spool,
      rows,
      bytes,
    }));
  }
  const files = layout.streams
    .map((stream, i) => ({ ...stream, source: layout.sources[i]! }))
    .filter(({ language }) => language !== LEFT_OUT);
  return [...Map.groupBy(files, ({ language }) => languageKey(identifyLanguage(language))).values()].map((group) => ({
    label: group[0]!.label,
    language: identifyLanguage(group[0]!.language),
    files: group.map(({ source, encoding }) => ({ source, encoding })),
    bytes,
  }));
}

/** Below this size, starting more processes takes longer than it saves. */
const WORTH_SHARING = 3_000_000;

/** Indexes a corpus into the cache. */
export async function index(job: Job, { files, languages, encoding }: Checked<'corpus.preview'>) {
  const layout = await corpusLayout(files, languages, encoding);
  checkLanguages(layout);
  const texts = await textsOf(job, layout, encoding);
  job.progress(0, 'Indexing the corpus');
  const sides = await inParallel(texts, job.progress, (text, report) =>
    text.bytes < WORTH_SHARING
      ? indexText({ ...job, progress: report }, text)
      : job.job('data', 'indexText', text, report),
  );
  const rows = Math.max(...sides.map(({ sentences }) => sentences));
  const [longest, short] = [
    sides.findIndex(({ sentences }) => sentences === rows),
    sides.findIndex(({ lines }) => lines < rows),
  ];
  if (short >= 0) {
    const [a, b] = [longest, short]
      .sort((x, y) => x - y)
      .map((i) => `${texts[i]!.label} has ${count(sides[i]!.lines, 'line').replaceAll(',', '')}`);
    throw new UserError(`The texts are not line-aligned: ${a}, but ${b}.`);
  }
  if (!sides.some(({ tokens }) => tokens)) throw new UserError(`${texts[0]?.label} has no words.`);
  for (const [i, text] of texts.entries())
    if (sides[i]!.sentences < rows) sides[i] = await indexText(job, { ...text, rows });
  const described = sides.map(({ tag, name, hash, tokens }) => ({ tag, name, hash, tokens }));
  return {
    ...writeManifest(job.cache, described, rows),
    sides: described,
    encodings: layout.streams.map((stream) => stream.encoding),
  };
}
