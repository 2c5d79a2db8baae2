import { obtain, unique } from '#core/collections.ts';
import { LEFT_OUT, type CorpusStream } from '#core/contract/corpora.ts';
import { FileError, UserError } from '#core/errors.ts';
import { corpusColumns } from '#core/formats/corpus-table.ts';
import type { Tier } from '#core/formats/prose/elan.ts';
import { declaredLanguage } from '#core/formats/prose/sentence-xml.ts';
import { identifyLanguage, languageLabel } from '#core/text/languages.ts';
import { sourcesAt, type InputFile } from '../../resources/input-files.ts';
import { head, openProse, type Prose } from '../../resources/prose/index.ts';
import { TextFile } from '../../resources/text-file.ts';
import type { Report } from '../../runtime/job.ts';
import { tmxLayout, type Memories } from './memories.ts';
import { isSheet, sheetRows, tableIn, type TableRows } from './sheets.ts';
import { assign, chooseOrAssign, languageOfFile, streamOf } from './streams.ts';

export interface TableLayout {
  kind: 'table';
  streams: CorpusStream[];
  files: [TextFile];
  rows: TableRows;
  /** The rows above its text, and the column of each stream. */
  skipRows: number;
  columns: number[];
}

/** A file for each stream, and perhaps files of links between them. */
export interface FilesLayout {
  kind: 'lines';
  streams: CorpusStream[];
  texts: Prose[];
  links: TextFile[];
  isKeyed: boolean;
}

export interface TiersLayout {
  kind: 'tiers';
  streams: CorpusStream[];
  recordings: Tier[][];
}

export type CorpusLayout = TableLayout | FilesLayout | TiersLayout | Memories;
type Given = string[] | undefined;

async function tableLayout(file: TextFile, rows: TableRows, given: Given): Promise<TableLayout> {
  const { skipRows, columns } = corpusColumns(await head(rows()), file.name);
  const streams = columns.map(({ index, heading, language, cells }) =>
    streamOf(heading || `Column ${index + 1}`, language, cells, file.encoding),
  );
  if (!streams.length) throw new FileError(file.name, null, 'the file has no text.');
  return {
    kind: 'table',
    streams: chooseOrAssign(streams, given),
    files: [file],
    rows,
    skipRows,
    columns: columns.map(({ index }) => index),
  };
}

async function tiersLayout(files: TextFile[], given: Given): Promise<TiersLayout> {
  const { readElan } = await import('#core/formats/prose/elan.ts');
  const streams = new Map<string, CorpusStream>();
  const recordings: Tier[][] = [];
  for (const file of files) {
    const tiers = readElan(await file.markup(), file.name);
    if (!tiers.length) throw new FileError(file.name, null, 'none of its tiers has any text.');
    for (const { name, language, role, lines } of tiers) {
      const guess =
        role === 'analysis' ? LEFT_OUT : language || (role === 'transcription' ? languageOfFile(file.source) : '');
      obtain(streams, name, () => streamOf(name, guess, lines.filter(Boolean), file.encoding));
    }
    recordings.push(tiers);
  }
  return { kind: 'tiers', streams: chooseOrAssign([...streams.values()], given), recordings };
}

async function filesLayout(all: Prose[], given: Given): Promise<FilesLayout> {
  const texts = all.filter(({ format }) => format !== 'links');
  if (!texts.length)
    throw new FileError(all[0]!.file.name, null, 'it only links other files. Import them together with it.');
  const streams: CorpusStream[] = [];
  let isKeyed = true;
  for (const prose of texts) {
    const { file, format, start } = prose;
    let lines: string[] = [];
    for await (const passages of prose.read()) {
      isKeyed &&= passages.keys !== undefined && format !== 'opus';
      if ((lines = lines.concat(passages.lines.slice(0, 6))).length >= 6) break;
    }
    if (!lines.length)
      throw new FileError(file.name, null, format === 'plain' ? 'the file is empty.' : 'the file has no text.');
    const declared = format === 'ces' && declaredLanguage(start);
    streams.push(
      streamOf(
        file.name,
        declared ? languageLabel(identifyLanguage(declared)) : languageOfFile(file.source),
        lines,
        file.encoding,
      ),
    );
  }
  const links = all.flatMap(({ format, file }) => (format === 'links' ? file : []));
  return { kind: 'lines', streams: assign(streams, given), texts, links, isKeyed };
}

/** What an archive holds beside its texts. OPUS's plain downloads also have XML that only lists their sentences. */
function textsAmong(sources: InputFile[]): InputFile[] {
  const kept = sources.filter(
    ({ entry }) => !entry || !/(^|\/)(readme|licen[sc]e|info$)[^/]*$|\.(ids|scores)$/i.test(entry),
  );
  const isXml = ({ name }: InputFile) => /\.xml(\.gz)?$/i.test(name);
  return kept.every(isXml) ? kept : kept.filter((source) => !source.entry || !isXml(source));
}

/** Looks at each file to see what kind of corpus it is and which languages it has. */
export async function corpusLayout(
  paths: string[],
  given: Given,
  encoding: string | undefined,
  progress: Report,
): Promise<CorpusLayout> {
  const sources = (await Promise.all(paths.map(sourcesAt))).flatMap(textsAmong);
  if (!sources[0]) throw new FileError(paths[0] ?? '', null, 'the archive has no text files.');
  if (sources.length === 1 && isSheet(sources[0])) {
    const file = new TextFile(sources[0], encoding);
    return tableLayout(file, await sheetRows(file), given);
  }
  const texts: Prose[] = [];
  for (const [i, source] of sources.entries())
    texts.push(
      await openProse(source, encoding, (fraction) => progress((i + fraction) / sources.length, 'Reading the texts')),
    );
  const [files, formats] = [texts.map(({ file }) => file), unique(texts.map(({ format }) => format))];
  if (formats.includes('tmx')) {
    if (formats.length > 1) throw new UserError('TMX files cannot be imported together with files of other kinds.');
    return tmxLayout(files, given);
  }
  if (formats.join() === 'elan' && unique(sources.map(languageOfFile).filter(Boolean)).length < 2)
    return tiersLayout(files, given);
  const rows = texts.length === 1 && (await tableIn(texts[0]!, given?.length === 1));
  return rows ? tableLayout(files[0]!, rows, given) : filesLayout(texts, given);
}
