import path from 'node:path';
import { unique } from '#core/collections.ts';
import { LEFT_OUT, type CorpusPreview } from '#core/contract/data.ts';
import { cleanLine } from '#core/corpus/clean.ts';
import { FileError, UserError } from '#core/errors.ts';
import { ConlluReader } from '#core/formats/conllu.ts';
import { corpusColumns, isKeyed, withoutKeys } from '#core/formats/corpus-table.ts';
import { TabRows } from '#core/formats/tab-rows.ts';
import { tmxReader, type TranslationUnit } from '#core/formats/tmx.ts';
import { identifyLanguage, knownLanguage, languageLabel, languageWithin } from '#core/text/languages.ts';
import { extensionOf, sourcesAt, type Source } from '../resources/input-files.ts';
import { loadTable } from '../resources/table-files.ts';
import { TextFile } from '../resources/text-file.ts';

const SAMPLE = 200;
const BARS = '|||';

export interface CorpusLayout extends CorpusPreview {
  sources: Source[];
  /** For a table: the rows above its text, and the column of each stream. */
  table?: { skipRows: number; columns: number[] };
  /** For pair-wise TMX files: the language through which they are joined. */
  pivot?: string;
  /** For TMX: whether languages that first appear later are left out. */
  closed?: boolean;
}

export const tmxLanguage = (code: string): string => languageLabel(identifyLanguage(code.toLowerCase()));

/** A CSV file or a workbook, by its name or by a header of languages between commas or semicolons. */
async function isSheet(file: TextFile): Promise<boolean> {
  if (['.csv', '.xlsx'].includes(extensionOf(file.source))) return true;
  const [first = ''] = await head(file.lines());
  const cells = first.replaceAll('"', '').split(/[,;]/);
  return cells.length > 1 && cells.every((cell) => knownLanguage(cell));
}

/** Rows of a table, many at a time. Tab-separated text is streamed. */
export async function* tableRows(file: TextFile): AsyncGenerator<string[][]> {
  if (await isSheet(file)) {
    const { grid, encoding } = await loadTable(file.source, { encoding: file.encoding });
    file.encoding = encoding;
    yield grid.rows.map(({ cells }) => cells);
  } else {
    const rows = new TabRows();
    let isBarred: boolean | undefined;
    for await (const lines of file.lines()) {
      // Word aligners such as fast_align put bars between the sides.
      isBarred ??= lines[0]?.includes(BARS) && !lines[0].includes('\t');
      yield rows.read(isBarred ? lines.map((line) => line.replaceAll(BARS, '\t')) : lines);
    }
    yield rows.end();
  }
}

async function head<T>(batches: AsyncIterable<T[]>): Promise<T[]> {
  let items: T[] = [];
  for await (const batch of batches) if ((items = items.concat(batch)).length >= SAMPLE) break;
  return items.slice(0, SAMPLE);
}

/** The lines of a text in one language. */
export async function* textLines(file: TextFile): AsyncGenerator<string[]> {
  const keyed = isKeyed(await head(file.lines()));
  for await (const lines of file.lines()) yield keyed ? withoutKeys(lines) : lines;
}

export async function* tmxUnits(file: TextFile): AsyncGenerator<TranslationUnit[]> {
  const units: TranslationUnit[] = [];
  const reader = tmxReader(file.name, (unit) => units.push(unit));
  for await (const piece of file.pieces()) {
    reader.write(piece);
    yield units.splice(0);
  }
  reader.end();
}

export async function* conlluSentences(file: TextFile) {
  const reader = new ConlluReader(file.name);
  for await (const lines of file.lines()) yield lines.flatMap((line) => reader.read(line) ?? []);
  yield [reader.read('') ?? []].flat();
}

const stream = (label: string, language: string, lines: string[], encoding: string) => ({
  label,
  language,
  sample: lines.slice(0, 6).map(cleanLine),
  encoding,
});

function languageOfFile({ name }: Source): string {
  // In "europarl.es-en.es" the ending decides.
  const ending = knownLanguage(path.extname(name).slice(1));
  const found =
    (ending?.tag.length === 2 ? ending : undefined) ??
    languageWithin(path.basename(name)) ??
    knownLanguage(path.basename(path.dirname(name)));
  return found ? languageLabel(found) : '';
}

async function tableLayout(file: TextFile, given: string[] | undefined): Promise<CorpusLayout> {
  const { skipRows, columns } = corpusColumns(await head(tableRows(file)), file.name);
  const streams = columns.map(({ index, heading, language, cells }) =>
    stream(heading || `Column ${index + 1}`, language, cells, file.encoding),
  );
  if (!streams.length) throw new FileError(file.name, null, 'the file has no text.');
  return {
    kind: 'table',
    sources: [file.source],
    streams: chooseOrAssign(streams, given),
    table: { skipRows, columns: columns.map(({ index }) => index) },
  };
}

/** A list of the file's own languages chooses among them; any other names in order all texts, or those in use. */
function chooseOrAssign(streams: CorpusPreview['streams'], given: string[] | undefined): CorpusPreview['streams'] {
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

function assign(streams: CorpusPreview['streams'], given: string[] | undefined): CorpusPreview['streams'] {
  if (given && given.length !== streams.length)
    throw new UserError(
      `${given.length} languages were given for ${streams.length} texts (${streams.map(({ label }) => label).join(', ')}).`,
    );
  return streams.map((own, i) => ({ ...own, language: given?.[i] ?? own.language }));
}

async function tmxLayout(files: TextFile[], given: string[] | undefined): Promise<CorpusLayout> {
  const samples = new Map<string, CorpusPreview['streams'][number]>();
  const perFile: string[][] = [];
  for (const file of files) {
    const texts = (await head(tmxUnits(file))).flatMap((unit) => [...unit.texts]);
    const groups = Map.groupBy(texts, ([code]) => tmxLanguage(code));
    perFile.push([...groups.keys()]);
    for (const [language, found] of groups)
      if (!samples.has(language))
        samples.set(
          language,
          stream(
            language,
            language,
            found.map(([, text]) => text),
            file.encoding,
          ),
        );
  }
  const pairwise = files.length > 1 && perFile.every((languages) => languages.length === 2) && samples.size > 2;
  const pivot = pairwise
    ? perFile[0]?.find((language) => perFile.every((languages) => languages.includes(language)))
    : undefined;
  const streams = [...samples.values()];
  const ownOrder = given?.length === streams.length && given.every((label) => samples.has(tmxLanguage(label)));
  return {
    kind: 'tmx',
    sources: files.map(({ source }) => source),
    streams: ownOrder ? streams : chooseOrAssign(streams, given),
    pivot,
    closed: given !== undefined && given.length < streams.length,
  };
}

async function isTable(file: TextFile, given: string[] | undefined): Promise<boolean> {
  const extension = extensionOf(file.source);
  if (await isSheet(file)) return true;
  if (extension === '.conllu' || (given?.length === 1 && extension !== '.tsv')) return false;
  if (isKeyed(await head(file.lines()))) return false;
  if (extension === '.tsv') return true;
  // Running text has a tab here and there, as before a paragraph.
  const rows = await head(tableRows(file));
  return rows.filter((cells) => cells.filter((cell) => cell.trim()).length > 1).length * 3 > rows.length;
}

/** Looks at the start of each file to see what kind of corpus it is and which languages it has. */
export async function corpusLayout(
  paths: string[],
  given: string[] | undefined,
  encoding: string | undefined,
): Promise<CorpusLayout> {
  const all = (await Promise.all(paths.map(sourcesAt))).flat();
  const sources = all.filter(({ entry }) => !entry || !/(^|\/)(readme|licen[sc]e)[^/]*$|\.(ids|xml)$/i.test(entry));
  const files = sources.map((source) => new TextFile(source, encoding));
  const [first] = files;
  if (!first) throw new FileError(paths[0] ?? '', null, 'the archive has no text files.');
  const extensions = unique(sources.map(extensionOf));
  if (extensions.includes('.tmx')) {
    if (extensions.length > 1) throw new UserError('TMX files cannot be imported together with files of other kinds.');
    return tmxLayout(files, given);
  }
  if (files.length === 1 && (await isTable(first, given))) return tableLayout(first, given);
  const streams = [];
  for (const file of files) {
    const lines =
      extensionOf(file.source) === '.conllu'
        ? (await head(conlluSentences(file))).map(({ text }) => text)
        : await head(textLines(file));
    if (!lines.length) throw new FileError(file.name, null, 'the file is empty.');
    streams.push(stream(file.name, languageOfFile(file.source), lines, file.encoding));
  }
  return { kind: 'lines', sources, streams: assign(streams, given) };
}
