// Imported data is shared by all projects, so what comes in a colleague's file must be what its hash stands for.
import type { Hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { LanguageName } from '#core/text/languages.ts';
import { beginTextHash, endTextHash } from '#db/corpus/text-writer.ts';
import { dictionaryHash, hunspellHash, recordingHash } from '#db/imported/contents.ts';
import type { ImportedKind } from '#db/imported/store.ts';
import { eachPiece } from '#db/pieces.ts';
import { areSoundVectors, beginVectorsHash, endVectorsHash } from '#models/word-vectors.ts';

const pairs = z.array(z.tuple([z.string(), z.string()]));
const wholeEntries = z.array(z.object({ word: z.string(), senses: z.array(z.object({ gloss: z.string() })) }));
const aboutText = z.object({ tag: z.string().regex(/^.*$/), lemmas: pairs });

/** The hash that the files in a folder really have, or '' if they are not of this kind at all. */
export function hashOfFiles(kind: Exclude<ImportedKind, 'corpus'>, folder: string, languages: LanguageName[]): string {
  const text = (name: string) => fs.readFileSync(path.join(folder, name), 'utf8');
  const add = (hash: Hash, name: string) => {
    eachPiece(path.join(folder, name), 2 ** 22, (piece) => hash.update(piece));
    return hash;
  };
  try {
    switch (kind) {
      case 'text': {
        const { tag, lemmas } = aboutText.parse(JSON.parse(text('about.json')));
        return endTextHash(add(beginTextHash(tag), 'text'), lemmas);
      }
      case 'dictionary': {
        const senses = JSON.parse(text('senses.json')) as unknown[];
        wholeEntries.parse(senses);
        return dictionaryHash(languages, pairs.parse(JSON.parse(text('entries.json'))), senses);
      }
      case 'hunspell':
        return hunspellHash({ affixes: text('affixes'), words: text('words') });
      case 'recording':
        return recordingHash(fs.readFileSync(path.join(folder, 'sound')));
      case 'vectors':
        if (!areSoundVectors(folder)) return '';
        return endVectorsHash(add(beginVectorsHash(languages[0]?.tag ?? ''), 'values'), text('words'));
    }
  } catch {
    return '';
  }
}

const listed = z.object({ sides: z.array(z.object({ tag: z.string(), name: z.string(), hash: z.string() })).min(1) });

/** The texts that a corpus lists. All else in its file is worked out again from them. */
export function textsListedIn(folder: string): (LanguageName & { hash: string })[] {
  try {
    return listed.parse(JSON.parse(fs.readFileSync(path.join(folder, 'corpus.json'), 'utf8'))).sides;
  } catch {
    return [];
  }
}
