// Derives resources/dictionary/ from FreeDict's WikDict dictionaries.
// Usage: node scripts/derive-dictionary.mjs FOLDER   (with one TEI file in each subfolder, as fra-por/fra-por.tei)
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import sax from 'sax';
import { compare, obtain, tally } from '../core/collections.ts';
import { GLOSSED_LANGUAGES, MOST_ATTESTED } from '../core/meaning/gloss-dictionary.ts';
import { matchKey } from '../core/text/normalise.ts';

const WORDS = 40_000;
const GLOSSES = 5;
/** A gloss is dropped below this share of the first one's weight. */
const FAINT = 0.15;
/** A translation into English counts more than one that leads there. */
const DIRECT = 1.5;

/** Each word, as "tag word", with the strength of its links to words of other languages. */
const links = /** @type {Map<string, Map<string, number>>} */ (new Map());

/** Wiki links and the stress marks of Cyrillic are not part of a spelling. @type {(tag: string, text: string) => string} */
const node = (tag, text) =>
  `${tag} ${matchKey(text.replace(/\[\[(?:[^\]|]*\|)?|\]\]|(?<=\p{Script=Cyrillic})[\u0300\u0301]/gu, ''), tag)}`;

/** Links headwords with their translations; later senses and later translations count less. @param {string} file */
function read(file) {
  const [from = '', to = ''] = path
    .basename(file, '.tei')
    .split('-')
    .map((code) => new Intl.Locale(code).language);
  const parser = sax.parser(true);
  let [text, headword, isName, sense, place] = ['', '', false, 0, 0];
  parser.onopentag = () => (text = '');
  parser.ontext = (part) => (text += part);
  parser.onclosetag = (name) => {
    if (name === 'entry') [headword, isName, sense] = ['', false, 0];
    else if (name === 'orth') headword ||= node(from, text);
    else if (name === 'pos') isName = text === 'pn';
    else if (name === 'cit') [sense, place] = [sense + 1, 0];
    else if (name === 'quote' && !isName) {
      const [translation, strength] = [node(to, text), 1 / (1 + (sense + place++) / 4)];
      for (const [a = '', b = ''] of [
        [headword, translation],
        [translation, headword],
      ]) {
        const own = obtain(links, a, () => new Map());
        own.set(b, Math.max(own.get(b) ?? 0, strength));
      }
    }
  };
  parser.write(fs.readFileSync(file, 'utf8')).close();
}

/** @param {string} word */
const englishOf = (word) => [...(links.get(word) ?? [])].filter(([other]) => /^en [\p{L}' -]+$/u.test(other));

/** A word's English translations, and those of its translations, with weights from 1 to 9. @param {string} word */
function glossesOf(word) {
  const votes = new Map(
    (word.startsWith('en ') ? [/** @type {const} */ ([word, 1])] : englishOf(word)).map(([gloss, strength]) => [
      gloss,
      DIRECT * strength,
    ]),
  );
  for (const [other, strength] of links.get(word) ?? []) {
    const english = englishOf(other);
    const size = Math.hypot(...english.map(([, own]) => own));
    for (const [gloss, own] of english) tally(votes, gloss, (strength * own) / size);
  }
  const ranked = [...votes].sort((x, y) => y[1] - x[1] || compare(x[0], y[0])).slice(0, GLOSSES);
  const most = ranked[0]?.[1] ?? 0;
  return ranked
    .filter(([, weight]) => weight >= FAINT * most)
    .map(([gloss, weight]) => `${Math.round((9 * weight) / most)}${gloss.slice(3)}`);
}

const folder = process.argv[2] ?? '';
for (const file of fs.globSync('*/*.tei', { cwd: folder }).sort()) read(path.join(folder, file));
for (const tag of GLOSSED_LANGUAGES) {
  const lines = [...links]
    .filter(([word]) => word.startsWith(`${tag} `) && /^\p{L}[\p{L}·'-]*$/u.test(word.slice(3)))
    .sort((x, y) => y[1].size - x[1].size || x[0].length - y[0].length || compare(x[0], y[0]))
    .map(([word, { size }]) => [word.slice(3), Math.min(size, MOST_ATTESTED), ...glossesOf(word)])
    .filter(({ length }) => length > 2)
    .slice(0, WORDS)
    .map((cells) => cells.join('\t'));
  const file = new URL(`../resources/dictionary/${tag}.tsv.br`, import.meta.url);
  fs.writeFileSync(file, zlib.brotliCompressSync(lines.sort().join('\n')));
  console.log(tag, lines.length);
}
