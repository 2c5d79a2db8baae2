// Derives resources/dictionary/, whose README says what FOLDER must hold.
// Usage: node --max-old-space-size=8000 scripts/derive-dictionary.mjs FOLDER   (PYTHON has wordfreq and simplemma)
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { BUILT_IN_LANGUAGES } from '#core/meaning/dictionary-format.ts';
import { Graph } from './dictionary/graph.ts';
import { deriveLanguage } from './dictionary/language.ts';
import { readLinks } from './dictionary/links.ts';
import { readWordnet } from './dictionary/wordnet.ts';

/** wordfreq has no Latin. @param {string} tag */
const wordForms = (tag) =>
  tag === 'la'
    ? ''
    : execFileSync(
        process.env['PYTHON'] ?? 'python3',
        [path.join(import.meta.dirname, 'dictionary/word-forms.py'), tag],
        {
          encoding: 'utf8',
          maxBuffer: 2 ** 26,
        },
      );

const folder = process.argv[2] ?? '';
const synsets = readWordnet(path.join(folder, 'nltk_data/corpora/wordnet'));
const graph = new Graph();
readLinks(folder, synsets, graph.link);
graph.addEnglishSynsets(synsets.values());
for (const tag of BUILT_IN_LANGUAGES) {
  const { entries, forms } = deriveLanguage(graph, synsets, tag, wordForms(tag));
  for (const [name, lines] of Object.entries({ tsv: entries, forms }))
    fs.writeFileSync(
      new URL(`../resources/dictionary/${tag}.${name}.br`, import.meta.url),
      zlib.brotliCompressSync(lines.join('\n')),
    );
  console.log(tag, entries.length);
}
