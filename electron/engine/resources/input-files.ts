import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import zlib from 'node:zlib';
import { codeOf, FileError, messageOf, UserError } from '#core/errors.ts';
import { LIMITS } from '#core/formats/limits.ts';

/** Where to find one file's bytes: on disk, perhaps gzipped, or inside a zip archive. It can be sent to a job. */
export interface InputFile {
  path: string;
  entry?: string;
  /** The file's own name, without ".gz". */
  name: string;
  packedSize: number;
}

export const describe = (source: InputFile): string =>
  path.basename(source.path) + (source.entry ? `: ${source.entry}` : '');

export const extensionOf = (source: InputFile): string => path.extname(source.name).toLowerCase();

async function openZip(file: string) {
  const { default: yauzl } = await import('yauzl');
  try {
    const zip = await yauzl.openPromise(file, { autoClose: false });
    if (zip.entryCount > LIMITS.archiveEntries) {
      zip.close();
      throw new Error(`it has more than ${LIMITS.archiveEntries} entries`);
    }
    return { zip, entries: await Array.fromAsync(zip.eachEntry()) };
  } catch (error) {
    throw codeOf(error)
      ? error
      : new FileError(path.basename(file), null, `this archive cannot be used (${messageOf(error)}).`);
  }
}

export async function zipEntries(file: string): Promise<InputFile[]> {
  const { zip, entries } = await openZip(file);
  zip.close();
  return entries
    .filter(({ fileName }) => !/\/$|(^|\/)(__MACOSX|\.DS_Store|\._)/.test(fileName))
    .map((entry) => ({ path: file, entry: entry.fileName, name: entry.fileName, packedSize: entry.compressedSize }));
}

export function plainSource(file: string): InputFile {
  const stats = fs.statSync(file);
  if (!stats.isFile()) throw new FileError(file, null, 'this is not a file.');
  return { path: file, name: file.replace(/\.gz$/i, ''), packedSize: stats.size };
}

/** The files that a path stands for: itself, or what its archive holds. */
export const sourcesAt = (file: string): Promise<InputFile[]> =>
  /\.zip$/i.test(file) ? zipEntries(file) : Promise.resolve([plainSource(file)]);

async function open(source: InputFile): Promise<{ stream: Readable; read: () => number }> {
  if (source.entry === undefined) {
    const file = fs.createReadStream(source.path, { highWaterMark: 2 ** 20 });
    if (!/\.gz$/i.test(source.path)) return { stream: file, read: () => file.bytesRead };
    const unpacked = zlib.createGunzip({ chunkSize: 2 ** 18 });
    file
      .on('error', (error) => unpacked.destroy(error))
      .pipe(unpacked)
      .on('close', () => file.destroy());
    return { stream: unpacked, read: () => unpacked.bytesWritten };
  }
  const { zip, entries } = await openZip(source.path);
  const entry = entries.find(({ fileName }) => fileName === source.entry);
  try {
    if (!entry) throw new Error('it is missing from the archive');
    const stream = await zip.openReadStreamPromise(entry);
    let unpacked = 0;
    stream.on('data', (chunk: Buffer) => (unpacked += chunk.length)).pause();
    return { stream, read: () => (entry.compressedSize * unpacked) / (entry.uncompressedSize || 1) };
  } finally {
    zip.close();
  }
}

/** All of a source's bytes at once, up to the limit for files that are read whole. */
export async function wholeBytesOf(source: InputFile): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytesOf(source)) {
    if (Math.max(source.packedSize, (size += chunk.length)) > LIMITS.wholeFileBytes)
      throw new FileError(
        describe(source),
        null,
        `it is larger than the limit of ${LIMITS.wholeFileBytes / 2 ** 20} MB.`,
      );
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A source's bytes, unpacked. An archive that expands far beyond what text does is refused. */
export async function* bytesOf(source: InputFile, progress?: (fraction: number) => void): AsyncGenerator<Buffer> {
  let total = 0;
  try {
    const { stream, read } = await open(source);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      total += chunk.length;
      if (total > LIMITS.expansionGrace && total > read() * LIMITS.expansionRatio)
        throw new FileError(
          describe(source),
          null,
          `it unpacks to more than ${LIMITS.expansionRatio} times its size, which no real text does.`,
        );
      progress?.(read() / (source.packedSize || 1));
      yield chunk;
    }
  } catch (error) {
    if (error instanceof UserError || /^E[A-Z]+$/.test(codeOf(error))) throw error;
    throw new FileError(describe(source), null, `it cannot be unpacked (${messageOf(error)}).`);
  }
}
