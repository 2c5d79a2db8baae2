// Kinword 0.1 kept imported data in its cache, in V8's own format. This moves it out, once.
import fs from 'node:fs';
import path from 'node:path';
import v8 from 'node:v8';
import { namesIn, type Scratch } from '../cache/scratch.ts';
import { IMPORTED_FILES, isHash, type ImportedData } from './store.ts';

const OLD_RESULTS = /^(stems|embedding|sounds|sense-map|study-.*|density-.*)$/;

function readOld<T>(file: string): T {
  const bytes = fs.readFileSync(file);
  // Chromium 149 writes version 16, which Node 24 refuses. Under 4 GB it differs from 15 in this byte alone.
  if (bytes[1] === 16) bytes[1] = 15;
  return v8.deserialize(bytes) as T;
}

/** For each old folder, what moves one of its entries. */
const MOVES: Record<string, (file: string, hash: string, data: ImportedData) => void> = {
  text(folder, hash, data) {
    const metaFile = path.join(folder, '../../text-meta', hash);
    const { tag, lemmas } = readOld<{ tag: string; lemmas: Map<string, string> }>(metaFile);
    fs.writeFileSync(path.join(folder, 'about.json'), JSON.stringify({ tag, lemmas: [...lemmas] }));
    for (const name of namesIn(folder))
      if (!IMPORTED_FILES.text.some((kept) => kept === name)) fs.rmSync(path.join(folder, name));
    data.adopt(folder, 'text', hash);
    fs.rmSync(metaFile);
  },
  corpus: (file, hash, data) => data.write('corpus', hash, { 'corpus.json': JSON.stringify(readOld(file)) }),
  dictionary: (file, hash, data) =>
    data.write('dictionary', hash, { 'entries.json': JSON.stringify(readOld(file)), 'senses.json': '[]' }),
  hunspell: (file, hash, data) => data.write('hunspell', hash, readOld<{ affixes: string; words: string }>(file)),
  vectors: (folder, hash, data) => data.adopt(folder, 'vectors', hash),
};

/** A step that fails, as on a full disk, leaves the old entry where it is for the next start. */
function attempt(step: () => void): void {
  try {
    step();
  } catch {
    // The Data screen names whatever is missing.
  }
}

export function upgradeHome(cacheRoot: string, data: ImportedData, scratch: Scratch): void {
  // Sorted, "text-meta" comes after "text", which empties it.
  for (const kind of namesIn(cacheRoot).sort()) {
    const folder = path.join(cacheRoot, kind);
    if (OLD_RESULTS.test(kind)) attempt(() => scratch.discard(folder));
    const move = MOVES[kind];
    for (const hash of move ? namesIn(folder).filter(isHash) : [])
      attempt(() => {
        move?.(path.join(folder, hash), hash, data);
        fs.rmSync(path.join(folder, hash), { force: true });
      });
    if (move || kind === 'text-meta') attempt(() => fs.rmdirSync(folder));
  }
}
