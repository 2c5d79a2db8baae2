// Reads Princeton WordNet 3.0, to whose synsets the wordnets of other languages are linked.
import fs from 'node:fs';
import path from 'node:path';
import type { PartOfSpeech } from '#core/meaning/dictionary-format.ts';

export interface Synset {
  /** As the Open Multilingual Wordnet writes it: 02084071-n. */
  id: string;
  pos: PartOfSpeech;
  /** Each English word, with how often SemCor has it in this sense. */
  words: Map<string, number>;
  definition: string;
  examples: string[];
  hypernyms: string[];
}

const FILES = { noun: 'n', verb: 'v', adj: 'a', adv: 'r' } as const;

export const linesOf = (...file: string[]): string[] => fs.readFileSync(path.join(...file), 'utf8').split(/\r?\n/);

/** Every synset but those of named things. */
export function readWordnet(folder: string): Map<string, Synset> {
  const counts = new Map(
    linesOf(folder, 'index.sense').map((line) => {
      const [key = '', offset, , count] = line.split(' ');
      return [`${key.split('%')[0]} ${offset}`, Number(count)];
    }),
  );
  const synsets = new Map<string, Synset>();
  for (const [name, pos] of Object.entries(FILES))
    for (const line of linesOf(folder, `data.${name}`)) {
      if (!/^\d/.test(line) || line.includes(' @i ')) continue;
      const [fields = '', gloss = ''] = line.split(' | ');
      const [offset, , , size = '', ...rest] = fields.split(' ');
      const words = rest
        .slice(0, 2 * parseInt(size, 16))
        .filter((_, i) => i % 2 === 0)
        .map((word) => word.replace(/\(\w+\)$/, ''));
      synsets.set(`${offset}-${pos}`, {
        id: `${offset}-${pos}`,
        pos,
        words: new Map(
          words.map((word) => [word.replaceAll('_', ' '), counts.get(`${word.toLowerCase()} ${offset}`) ?? 0]),
        ),
        definition: gloss
          .replace(/\s*\([^()]*\)/g, '')
          .split(/[;:"]/)[0]!
          .replace(/\s+/g, ' ')
          .trim(),
        examples: [...gloss.matchAll(/"([^"]+)"/g)].map(([, example]) => example!),
        hypernyms: [...fields.matchAll(/ @ (\d+) (\w)/g)].map(([, target, own]) => `${target}-${own}`),
      });
    }
  return synsets;
}
