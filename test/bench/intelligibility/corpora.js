// The parallel texts that the benchmarks use.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { seeded } from '../../../core/stats/random.ts';
import { data, tempFolder } from '../../support/kinword.js';

export const FAMILIES = { romance: ['ro', 'fr', 'it', 'es', 'pt'], slavic: ['pl', 'cs', 'sk', 'sl', 'hr', 'bg'] };

const named = (text) => Object.fromEntries(text.split(' ').map((pair) => pair.split(':')));
const CODES = named('ro:ron fr:fra it:ita es:spa pt:por pl:pol cs:ces sk:slk sl:slv hr:hrv bg:bul');
const NAMES = named(
  'ro:Romanian fr:French it:Italian es:Spanish pt:Portuguese pl:Polish cs:Czech sk:Slovak sl:Slovene hr:Croatian bg:Bulgarian',
);

/** Each corpus's file for a language. */
export const CORPORA = {
  ntrex: (tag) => data(`corpora/ntrex/newstest2019-ref.${CODES[tag]}.txt`),
  bible: (tag) => data(`corpora/bible/${NAMES[tag]}.txt.gz`),
  prince: (tag) => data(`corpora/petit-prince/le_petit_prince_${tag}.txt`),
  europarl: (tag) => data(`corpora/europarl-sample/${tag}_sents.txt`),
};

export const LEXICON = data('romance/ab-antiquo/romance-ortography.txt');

/**
 * The Romance Bibles repeated to a number of lines. In each new copy some words gain a syllable,
 * so that the vocabulary keeps growing, to about 300,000 forms a language at 2 million lines.
 */
export function longCorpus(size) {
  const folder = tempFolder();
  const syllables = [...'bcdfglmnprstv'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
  return FAMILIES.romance.map((tag) => {
    const [file, random] = [path.join(folder, `${tag}.txt`), seeded(1)];
    const lines = zlib
      .gunzipSync(fs.readFileSync(CORPORA.bible(tag)))
      .toString()
      .trimEnd()
      .split('\n');
    const pick = (items) => items[Math.floor(random() * items.length)];
    const vary = (line) => {
      const at = line.indexOf(' ', Math.floor(random() * line.length)) + 1;
      return at && random() < 0.2 ? line.slice(0, at) + pick(syllables) + pick(syllables) + line.slice(at) : line;
    };
    for (let done = 0; done < size; done += lines.length) {
      const copy = lines.slice(0, size - done);
      fs.appendFileSync(file, `${(done ? copy.map(vary) : copy).join('\n')}\n`);
    }
    return file;
  });
}
