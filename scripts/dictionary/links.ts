// Reads bilingual dictionaries and wordnets as links between words.
import fs from 'node:fs';
import path from 'node:path';
import sax from 'sax';
import type { PartOfSpeech } from '#core/meaning/dictionary-format.ts';
import { sum } from '#core/stats/basic.ts';
import { linesOf, type Synset } from './wordnet.ts';

/** The language under which a synset stands in the graph, as if it were a word. */
export const SYNSET = 'synset';

/** Two words, each as its language and its spelling, of which one translates the other. */
export type Link = (a: [string, string], b: [string, string], pos: PartOfSpeech, strength: number) => void;

const FREEDICT =
  `ces-eng eng-ces dan-eng eng-dan deu-eng deu-ita deu-nld deu-por eng-fra eng-hrv eng-ita eng-nld eng-por
  eng-rom fra-eng fra-nld hrv-eng ita-deu ita-eng nld-deu nld-eng nld-fra por-deu por-eng slk-eng slv-eng spa-deu spa-eng
  swe-eng`.split(/\s+/);
const APERTIUM = ['dan-nor', 'swe-dan', 'hbs-eng', 'hbs-slv'];
/** Left out: the French wordnet, for its licence, and Chinese, whose dictionaries lead to few English words. */
const UNUSED = /wn-data-fra|zho/;

const ALIASES: Record<string, string> = { hbs: 'hr', nor: 'nb', rom: 'ro' };
const tagOf = (code: string) => ALIASES[code] ?? new Intl.Locale(code).language;

const PARTS: [RegExp, PartOfSpeech | undefined][] = [
  [/^(pn|np|prefix|suffix|letter|symbol|abbreviation|proverb)/, undefined],
  [/^n(_|$)/, 'n'],
  [/^v/, 'v'],
  [/^adj/, 'a'],
  [/^adv/i, 'r'],
  [/pron|prep|post|conj|cnj|det|art|num|int|^(pr|prn|ij|rel)$/i, 'f'],
  [/^/, ''],
];
/** Undefined for names, affixes and the like, which are left out. */
const partOfSpeech = (label: string) => PARTS.find(([pattern]) => pattern.test(label))![1];

interface Tag {
  name: string;
  attributes: Record<string, string>;
}

/** Calls `closed` with each element's name, its text and the elements around it. */
function walk(file: string, closed: (tag: Tag, text: string, around: Tag[]) => void): void {
  const [parser, open] = [sax.parser(true), [] as Tag[]];
  let text = '';
  parser.onerror = () => parser.resume();
  parser.ontext = (part) => (text += part);
  parser.onopentag = (tag) => {
    open.push(tag);
    if (tag.name === 'b') text += ' ';
    else if (tag.name !== 's' && tag.name !== 'g') text = '';
  };
  parser.onclosetag = () => closed(open.pop()!, text.trim(), open);
  parser.write(fs.readFileSync(file, 'utf8')).close();
}

/** Later senses and later translations count less. */
function readTei(file: string, trust: number, link: Link): void {
  const [from = '', to = ''] = path.basename(file, '.tei').split('-').map(tagOf);
  let [headword, label, sense, place] = ['', '', 0, 0];
  walk(file, ({ name }, text, around) => {
    const citations = around.filter((tag) => tag.name === 'cit');
    if (name === 'entry') [headword, label, sense, place] = ['', '', 0, 0];
    else if (name === 'orth') headword ||= text;
    else if (name === 'pos') label ||= text;
    else if (name === 'cit' && !citations.length) [sense, place] = [sense + 1, 0];
    else if (name === 'quote' && citations.every(({ attributes }) => attributes['type'] === 'trans')) {
      const pos = partOfSpeech(label);
      if (pos !== undefined) link([from, headword], [to, text], pos, trust / (1 + (sense + place++) / 4));
    }
  });
}

function readApertium(file: string, pair: string, link: Link): void {
  const [from = '', to = ''] = pair.split('-').map(tagOf);
  let [left, right, label] = ['', '', ''];
  walk(file, ({ name, attributes }, text) => {
    if (name === 'l' || name === 'i') left += text;
    if (name === 'r' || name === 'i') right += text;
    if (name === 's' || name === 'par') label ||= attributes['n'] ?? '';
    if (name !== 'e') return;
    const pos = partOfSpeech(label);
    if (pos !== undefined) link([from, left], [to, right], pos, attributes['r'] ? 0.5 : 1);
    [left, right, label] = ['', '', ''];
  });
}

/** A synset that SemCor has often is more likely to be a word's usual sense, in any language. */
function readWordnets(corpora: string, synsets: Map<string, Synset>, link: Link): void {
  for (const file of fs
    .globSync(['omw-1.4/*/wn-data-???.tab', 'extended_omw/wikt/wn-wikt-[a-z][a-z][a-z].tab'], { cwd: corpora })
    .sort()) {
    const tag = tagOf(/(\w+)\.tab$/.exec(file)![1]!);
    if (UNUSED.test(file) || tag === 'en') continue;
    for (const line of linesOf(corpora, file)) {
      const [id = '', kind, word = ''] = line.split('\t');
      const synset = kind?.endsWith('lemma') && synsets.get(id.replace(/s$/, 'a'));
      if (!synset) continue;
      const strength = (file.includes('wikt') ? 0.6 : 0.4) * (1 + Math.log1p(sum(synset.words.values())) / 3);
      link([tag, word.replaceAll('_', ' ')], [SYNSET, synset.id], synset.pos, strength);
    }
  }
}

export function readLinks(folder: string, synsets: Map<string, Synset>, link: Link): void {
  for (const file of fs.globSync('wikdict/*/*.tei', { cwd: folder }).sort())
    if (!UNUSED.test(file)) readTei(path.join(folder, file), 1, link);
  // These list their translations in no order, and many that are rare.
  for (const pair of FREEDICT) readTei(path.join(folder, 'freedict', pair, `${pair}.tei`), 0.5, link);
  for (const pair of APERTIUM)
    readApertium(path.join(folder, `apertium/apertium-${pair}/apertium-${pair}.${pair}.dix`), pair, link);
  readWordnets(path.join(folder, 'nltk_data/corpora'), synsets, link);
}
