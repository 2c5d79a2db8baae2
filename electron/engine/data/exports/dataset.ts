import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { sameData } from '#core/collections.ts';
import { FileError } from '#core/errors.ts';
import { parseMetadata } from '#core/formats/cldf/metadata.ts';
import { GENERATOR, METADATA, writeCldf } from '#core/formats/cldf/write.ts';
import { loadGlottolog } from '#core/text/glottolog.ts';
import type { ExportedLexicon } from '#core/formats/exported-lexicon.ts';
import { writeAtomically, writeFileAtomically } from '#db/files.ts';

/** The files of the dataset that Kinword last wrote in a folder. */
function earlierFiles(folder: string): string[] {
  try {
    const metadata = parseMetadata(fs.readFileSync(path.join(folder, METADATA), 'utf8'), METADATA);
    if (!sameData(metadata['prov:wasGeneratedBy'], GENERATOR)) return [];
    return [METADATA, 'sources.bib', ...metadata.tables.map(({ url }) => url).filter((url) => /^\w[\w.-]*$/.test(url))];
  } catch {
    return [];
  }
}

/** Writes a CLDF dataset to a zip or a folder. It replaces an earlier export whole, and touches no other file. */
export async function writeDataset(lexicon: ExportedLexicon, out: string): Promise<void> {
  const files = writeCldf(lexicon, await loadGlottolog());
  if (/\.zip$/i.test(out))
    return writeFileAtomically(
      out,
      zipSync(Object.fromEntries([...files].map(([name, text]) => [name, Buffer.from(text)]))),
    );
  if (!fs.existsSync(out))
    return writeAtomically(out, (draft) => {
      fs.mkdirSync(draft);
      for (const [name, text] of files) fs.writeFileSync(path.join(draft, name), text, { flush: true });
    });
  if (!fs.statSync(out).isDirectory())
    throw new FileError(out, null, 'this is a file. A CLDF dataset needs a folder, or a name that ends in .zip.');
  const earlier = earlierFiles(out);
  const clash = [...files.keys()].find((name) => !earlier.includes(name) && fs.existsSync(path.join(out, name)));
  if (clash)
    throw new FileError(
      out,
      null,
      `this folder already has a ${clash} that Kinword did not write. Choose another folder.`,
    );
  for (const [name, text] of files) await writeFileAtomically(path.join(out, name), text);
  for (const name of earlier) if (!files.has(name)) fs.rmSync(path.join(out, name), { force: true });
}
