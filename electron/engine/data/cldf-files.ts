import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { LexiconOptions } from '#core/contract/data.ts';
import { FileError } from '#core/errors.ts';
import { COMPONENTS, parseMetadata, TERMS, type CldfMetadata, STAND_IN_SOURCE } from '#core/formats/cldf/metadata.ts';
import { readCldf } from '#core/formats/cldf/read.ts';
import type { Draft } from '#core/formats/draft.ts';
import { describe, plainSource, sourcesAt, wholeBytesOf, type InputFile } from '../resources/input-files.ts';
import { TextFile } from '../resources/text-file.ts';

/** A dataset's metadata, if it has any, and how to find its other files. */
export interface CldfFiles {
  metadata: InputFile | undefined;
  find: (url: string) => InputFile | undefined;
}

const isMetadata = (name: string) => /metadata\.json$/i.test(name);

/** The metadata of the word list, where a repository holds several datasets and its own description too. */
const metadataAmong = (names: string[]) =>
  [/(^|\/)(cldf|Wordlist)-metadata\.json$/i, /-metadata\.json$/i, /metadata\.json$/i]
    .map((pattern) => names.filter(isMetadata).find((name) => pattern.test(name)))
    .find(Boolean);

/** A file of a dataset, unless its path or a link leads out of the dataset's folder. */
function inside(folder: string, url: string): InputFile | undefined {
  const file = path.resolve(folder, url);
  if (!fs.existsSync(file) || !fs.realpathSync(file).startsWith(fs.realpathSync(folder) + path.sep)) return undefined;
  return plainSource(file);
}

export const besideMetadata = (metadata: InputFile): CldfFiles => ({
  metadata,
  find: (url) => inside(path.dirname(metadata.path), url),
});

export function cldfInFolder(folder: string): CldfFiles {
  for (const place of [path.join(folder, 'cldf'), folder].filter((name) => fs.existsSync(name))) {
    const names = fs.readdirSync(place).sort();
    const metadata = metadataAmong(names);
    if (metadata ?? names.includes('forms.csv'))
      return {
        metadata: metadata ? plainSource(path.join(place, metadata)) : undefined,
        find: (url) => inside(place, url),
      };
  }
  throw new FileError(folder, null, 'this folder holds no CLDF dataset: it has no metadata file and no forms.csv.');
}

export function cldfInArchive(entries: InputFile[]): CldfFiles | undefined {
  const names = entries.map(({ name }) => name);
  const metadata = metadataAmong(names);
  const main = metadata ?? names.find((name) => path.posix.basename(name) === 'forms.csv');
  if (!main) return undefined;
  return {
    metadata: entries.find(({ name }) => name === metadata),
    find: (url) => entries.find(({ name }) => name === path.posix.join(path.posix.dirname(main), url)),
  };
}

/** The text of one of a dataset's files. Large ones are published zipped, and the dataset may itself be in an archive. */
async function textOf({ find }: CldfFiles, url: string, encoding: string): Promise<string | undefined> {
  const found = find(url) ?? find(`${url}.zip`) ?? find(`${url}.gz`);
  if (!found) return undefined;
  if (!/\.(zip|gz)$/i.test(found.entry ?? found.name)) return new TextFile(found, encoding).text();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'kinword-'));
  try {
    const archive = found.entry ? path.join(folder, path.posix.basename(found.entry)) : found.path;
    if (found.entry) fs.writeFileSync(archive, await wholeBytesOf(found));
    const [unpacked] = await sourcesAt(archive);
    return unpacked && (await new TextFile(unpacked, encoding).text());
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** Reads a dataset into the draft, and gives its name. */
export async function readCldfFiles(files: CldfFiles, options: LexiconOptions, draft: Draft): Promise<string> {
  const name = files.metadata ? describe(files.metadata) : 'forms.csv';
  const metadata: CldfMetadata = files.metadata
    ? parseMetadata(await new TextFile(files.metadata, 'UTF-8').markup(), name)
    : {
        tables: Object.entries(COMPONENTS)
          .filter(([, { url }]) => files.find(url))
          .map(([component, { url }]) => ({ url, 'dc:conformsTo': TERMS + component, tableSchema: { columns: [] } })),
      };
  const texts = new Map<string, string>();
  for (const { url, dialect } of metadata.tables) {
    const declared = (dialect?.encoding ?? metadata.dialect?.encoding)?.replace(/-sig$/i, '');
    const text = await textOf(files, url, options.encoding || (declared ?? 'UTF-8'));
    if (text === undefined)
      throw new FileError(name, null, `its table "${url}" is missing, or lies outside the dataset's folder.`);
    texts.set(url, text);
  }
  readCldf(metadata, name, texts, draft, options.coding);
  const bibliography = typeof metadata['dc:source'] === 'string' ? metadata['dc:source'] : 'sources.bib';
  const bibtex = await textOf(files, bibliography, options.encoding || 'UTF-8');
  if (bibtex?.trim()) {
    const sources = (await import('#core/formats/bibtex.ts')).readBibtex(bibtex, bibliography);
    draft.sources.push(...sources.filter((source) => !source.bibtex.includes(STAND_IN_SOURCE)));
  }
  return name;
}
