import { FileError, messageOf, UserError } from '#core/errors.ts';
import { ConlluReader } from '#core/formats/conllu.ts';
import { isKeyed, partKeys } from '#core/formats/corpus-table.ts';
import type { Passages } from '#core/formats/prose/passages.ts';
import { PROSE_FORMATS, recogniseProse, unreadable, type ProseFormat } from '#core/formats/prose/recognise.ts';
import type { XmlSentence } from '#core/formats/prose/sentence-xml.ts';
import { rootOf } from '#core/formats/xml.ts';
import { bytesOf, extensionOf, wholeBytesOf, type InputFile } from '../input-files.ts';
import { TextFile } from '../text-file.ts';

/** A text in any format. This is the one place where markup is told from words. */
export interface Prose {
  file: TextFile;
  format: ProseFormat;
  /** The first characters of a file that is not binary. */
  start: string;
  /** Whether its lines are a document's paragraphs, which another translation need not share. */
  inParagraphs: boolean;
  /** Reads it from the beginning. Formats that have a sentence a line are streamed. */
  read(): AsyncIterable<Passages> | Iterable<Passages>;
}

const SAMPLE = 200;

/** The first few items of a stream of batches. */
export async function head<T>(batches: AsyncIterable<T[]> | Iterable<T[]>): Promise<T[]> {
  let items: T[] = [];
  for await (const batch of batches) if ((items = items.concat(batch)).length >= SAMPLE) break;
  return items.slice(0, SAMPLE);
}

async function* plainPassages(file: TextFile): AsyncGenerator<Passages> {
  const keyed = isKeyed(await head(file.lines()));
  for await (const lines of file.lines()) yield keyed ? partKeys(lines) : { lines };
}

const passagesOf = (sentences: XmlSentence[], isKeyed: boolean): Passages => ({
  lines: sentences.map(({ text }) => text),
  lemmas: sentences.flatMap(({ lemmas }) => lemmas),
  ...(isKeyed && { keys: sentences.map(({ id }) => id) }),
});

async function* conlluPassages(file: TextFile): AsyncGenerator<Passages> {
  const reader = new ConlluReader(file.name);
  for await (const lines of file.lines())
    yield passagesOf(
      lines.flatMap((line) => reader.read(line) ?? []),
      true,
    );
  yield passagesOf([reader.read('') ?? []].flat(), true);
}

async function* xmlPassages(file: TextFile, root: string): AsyncGenerator<Passages> {
  const { sentenceReader } = await import('#core/formats/prose/sentence-xml.ts');
  const sentences: XmlSentence[] = [];
  const reader = sentenceReader(file.name, root, (sentence) => sentences.push(sentence));
  for await (const piece of file.pieces()) {
    reader.write(piece);
    yield passagesOf(sentences.splice(0), true);
  }
  reader.end();
}

/** A library's complaint about a damaged file is no bug of Kinword's. */
async function reading<T>(file: TextFile, kind: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError || (error instanceof Error && 'syscall' in error)) throw error;
    throw new FileError(
      file.name,
      null,
      `it cannot be read as ${kind} (${messageOf(error).split('\n')[0]?.slice(0, 200)}).`,
    );
  }
}

/** The paragraphs of a document, which its first bytes tell from a text file. */
async function readDocument(file: TextFile): Promise<{ format: ProseFormat; lines: string[] } | undefined> {
  let magic = '';
  for await (const chunk of bytesOf(file.source)) {
    magic = chunk.toString('latin1', 0, 64);
    break;
  }
  const read = async (format: ProseFormat, work: (bytes: Buffer) => Promise<string[]>) => ({
    format,
    lines: await reading(file, PROSE_FORMATS[format], async () => work(await wholeBytesOf(file.source))),
  });
  if (/^\s*%PDF-/.test(magic))
    return read('pdf', async (bytes) => (await import('./pdf.ts')).readPdf(bytes, file.name, file.progress));
  if (/^(ï»¿)?\s*\{\\rtf/.test(magic))
    return read('rtf', async (bytes) => (await import('./rtf.ts')).rtfParagraphs(bytes.subarray(magic.indexOf('{'))));
  if (magic.startsWith('\xd0\xcf\x11\xe0'))
    return read('word', async (bytes) => (await import('./office.ts')).oldWordParagraphs(bytes));
  if (magic.startsWith('PK\x03\x04'))
    return reading(file, 'a document', async () =>
      (await import('./office.ts')).readZipped(await wholeBytesOf(file.source), file.name),
    );
  return undefined;
}

export async function openProse(
  source: InputFile,
  encoding?: string,
  progress?: (fraction: number) => void,
): Promise<Prose> {
  const file = new TextFile(source, encoding);
  file.progress = progress;
  const ofDocument = (format: ProseFormat, all: string[], start = ''): Prose => {
    const lines = all.flatMap((line) => line.split('\n')).filter((line) => line.trim());
    return {
      file,
      format,
      start,
      inParagraphs: true,
      read: () => [isKeyed(lines.slice(0, SAMPLE)) ? partKeys(lines) : { lines }],
    };
  };
  const document = await readDocument(file);
  if (document) return ofDocument(document.format, document.lines);

  const start = await file.start();
  const format = recogniseProse(start, extensionOf(source), file.name);
  const ofLines = (read: Prose['read']): Prose => ({ file, format, start, inParagraphs: false, read });
  switch (format) {
    case 'plain':
      return ofLines(() => plainPassages(file));
    case 'conllu':
      return ofLines(() => conlluPassages(file));
    case 'opus':
    case 'ces':
      return ofLines(() => xmlPassages(file, rootOf(start)!.toLowerCase()));
    case 'html':
      return ofDocument(
        format,
        (await import('#core/formats/prose/html.ts')).htmlParagraphs(await file.markup(), file.name),
        start,
      );
    case 'srt':
    case 'vtt':
    case 'ass': {
      const cues = await reading(file, PROSE_FORMATS[format], async () =>
        (await import('./subtitles.ts')).readSubtitles(file, format),
      );
      return ofLines(() => [cues]);
    }
    case 'elan':
      return ofLines(async function* () {
        const { readElan, transcriptionOf } = await import('#core/formats/prose/elan.ts');
        yield transcriptionOf(readElan(await file.markup(), file.name));
      });
    default:
      return ofLines(() => {
        if (format !== 'tmx') throw unreadable(file.name, 'a list of links between other files');
        throw new FileError(file.name, null, 'this translation memory has several languages. Import it as a corpus.');
      });
  }
}
