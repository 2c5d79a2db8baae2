import { append, chunks, commonest } from '#core/collections.ts';
import { UserError } from '#core/errors.ts';
import type { Passages } from '#core/formats/prose/passages.ts';
import type { LanguageName } from '#core/text/languages.ts';
import { count, matchKey } from '#core/text/normalise.ts';
import { writeManifest } from '#db/corpus/corpus.ts';
import { TextWriter } from '#db/corpus/text-writer.ts';
import type { InputFile } from '../../resources/input-files.ts';
import { openProse } from '../../resources/prose/index.ts';
import { inParallel, type Job } from '../../runtime/job.ts';
import { spooledLines, type Spool } from './spool.ts';

/** One language's text: lines at hand, files read one after another, or its part of a table or translation memory. */
export interface TextRequest extends Partial<Pick<Passages, 'lines' | 'lemmas'>> {
  label: string;
  language: LanguageName;
  files?: { source: InputFile; encoding: string }[];
  spool?: Spool;
  /** How many lines it must have. Without it, blank lines at the end do not count. */
  rows?: number;
  /** The size of the files that the corpus is read from. */
  bytes?: number;
}

export async function indexText(job: Job, { language, files = [], spool, rows, ...given }: TextRequest) {
  const writer = new TextWriter(job.cache, language.tag);
  const lemmasOf = new Map<string, string[]>();
  let [written, blanks] = [0, 0];
  const add = ({ lines, lemmas = [] }: Passages) => {
    const end = lines.findLastIndex((line) => line.trim()) + 1;
    if (end) {
      writer.add([...Array<string>(blanks).fill(''), ...lines.slice(0, end)]);
      [written, blanks] = [written + blanks + end, 0];
    }
    blanks += lines.length - end;
    for (const [form, lemma] of lemmas) append(lemmasOf, matchKey(form, language.tag), matchKey(lemma, language.tag));
  };
  add({ ...given, lines: [] });
  for (const lines of chunks(given.lines ?? [], 10_000)) add({ lines });
  if (spool) for await (const lines of spooledLines(spool, rows ?? 0)) add({ lines });
  for (const [i, { source, encoding }] of files.entries()) {
    const prose = await openProse(source, encoding);
    prose.file.progress = (fraction) => job.progress((i + fraction) / files.length);
    for await (const passages of prose.read()) add(passages);
  }
  if (rows) writer.add(Array<string>(rows - written).fill(''));
  const commonestLemmas = new Map([...lemmasOf].map(([form, found]) => [form, commonest(found) ?? form]));
  return { ...language, ...writer.finish(commonestLemmas), lines: written + blanks };
}

/** Below this size, starting more processes takes longer than it saves. */
const WORTH_SHARING = 3_000_000;

/** Stores and indexes the texts of a corpus, which must have equally many lines. */
export async function indexTexts(job: Job, texts: TextRequest[]) {
  job.progress(0, 'Indexing the corpus');
  const sides = await inParallel(texts, job.progress, (text, report) =>
    (text.bytes ?? 0) < WORTH_SHARING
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
    throw new UserError(
      `The texts are not line-aligned: ${a}, but ${b}. If they are translations, let Kinword align their sentences (--align).`,
    );
  }
  if (!sides.some(({ tokens }) => tokens)) throw new UserError(`${texts[0]?.label} has no words.`);
  for (const [i, text] of texts.entries())
    if (sides[i]!.sentences < rows) sides[i] = await indexText(job, { ...text, rows });
  const described = sides.map(({ tag, name, hash, tokens }) => ({ tag, name, hash, tokens }));
  return { ...writeManifest(job.cache, described, rows), sides: described };
}
