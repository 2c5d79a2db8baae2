import fs from 'node:fs';
import path from 'node:path';
import { FileError, UserError } from '#core/errors.ts';
import type { Cache } from '#db/cache.ts';
import { storeHunspellFiles } from '#db/imported/contents.ts';
import { plainSource } from '../resources/input-files.ts';
import { TextFile } from '../resources/text-file.ts';

const DECLARATION = /^SET[ \t]+(\S+).*$/m;

/** Keeps a dictionary as imported data. Either of its two files stands for both if they lie side by side. */
export async function storeHunspell(cache: Cache, files: string[]): Promise<{ hash: string; size: number }> {
  const [affixFile, wordFile] = ['.aff', '.dic'].map((ending) => {
    const file =
      files.find((name) => name.toLowerCase().endsWith(ending)) ?? files[0]!.replace(/\.(aff|dic)$/i, ending);
    if (file.toLowerCase().endsWith(ending) && fs.existsSync(file)) return plainSource(file);
    throw new UserError(`A Hunspell dictionary is an .aff and a .dic file, and the ${ending} file is missing.`);
  });
  // The affix file names the encoding of both; without a declaration it is Latin-1.
  const declared = DECLARATION.exec((await new TextFile(affixFile!, 'latin1').text()).replace(/^ï»¿/, ''))?.[1];
  const encoding = declared?.replace(/^microsoft-/i, '') ?? 'latin1';
  const rules = await new TextFile(affixFile!, encoding).text();
  const words = await new TextFile(wordFile!, encoding).text();
  if (!/^(SFX|PFX)\s/m.test(rules)) throw new FileError(path.basename(affixFile!.path), null, 'it has no affix rules.');
  const size = Number(/^\s*(\d+)/.exec(words)?.[1]);
  if (!size) throw new FileError(path.basename(wordFile!.path), 1, 'a .dic file starts with its number of words.');
  const affixes = `SET UTF-8\n${rules.replace(DECLARATION, '')}`;
  return { hash: storeHunspellFiles(cache.imported, { affixes, words }), size };
}
