// Derives resources/dictionary/ from Apertium's bilingual dictionaries with Catalan.
// Usage: node scripts/derive-dictionary.mjs /usr/share/apertium   (needs lt-print, from lttoolbox)
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { append, obtain } from '../core/collections.ts';

const SOURCES = {
  es: ['apertium-spa-cat/spa-cat', 'apertium-spa-cat/cat-spa'],
  fr: ['apertium-fra-cat/fra-cat', 'apertium-fra-cat/cat-fra'],
  it: ['apertium-cat-ita/ita-cat', 'apertium-cat-ita/cat-ita'],
  pt: ['por-cat', 'cat-por', 'cat-por_BR', 'cat-por_PTpre1990'].map((name) => `apertium-por-cat/${name}`),
};
const SYMBOL = /^([\p{Ll}·'# -]|@0@|@_SPACE_@|<(?!np>)\w+>)$/u;
const WORD = /^\p{Ll}[\p{Ll}·'-]*$/u;

/**
 * The pairs of lemmas in a transducer: its paths as far as each side's first tag. Names are left out.
 * @param {string} section
 */
function lemmaPairs(section) {
  /** @type {Map<string, string[][]>} */
  const arcs = new Map();
  for (const line of section.split('\n')) {
    const [from = '', ...arc] = line.split('\t');
    if (arc.slice(1, 3).filter((symbol) => SYMBOL.test(symbol)).length === 2) append(arcs, from, arc);
  }
  /** @type {string[][]} */
  const pairs = [];
  /** @type {string[]} */
  const trail = [];
  /** @type {(state: string, sides: string[]) => void} */
  const walk = (state, sides) => {
    if (sides.every((side) => side.endsWith('>')))
      return void pairs.push(sides.map((side) => side.split('<')[0] ?? ''));
    // Patterns, such as those for addresses, are loops; words are not.
    if (trail.includes(state)) return trail.slice(trail.indexOf(state)).forEach((looping) => arcs.delete(looping));
    trail.push(state);
    for (const [to = '', ...symbols] of arcs.get(state) ?? [])
      if (arcs.has(state))
        walk(
          to,
          sides.map((side, i) => (side.endsWith('>') || symbols[i] === '@0@' ? side : side + symbols[i])),
        );
    trail.pop();
  };
  walk('0', ['', '']);
  return pairs.map((pair) => pair.map((lemma) => lemma.replaceAll('@_SPACE_@', ' ').replaceAll('#', '')));
}

/** @param {string} name */
function sections(name) {
  const file = path.join(process.argv[2] ?? '', `${name}.autobil.bin`);
  return execFileSync('lt-print', ['-H', file], { encoding: 'utf8', maxBuffer: 2 ** 30 }).split('\n--\n');
}

for (const [tag, names] of Object.entries(SOURCES)) {
  /** @type {Map<string, Set<string>>} */
  const entries = new Map();
  for (const name of names)
    for (const pair of sections(name).flatMap(lemmaPairs)) {
      const [word = '', catalan = ''] = name.includes('/cat-') ? pair.toReversed() : pair;
      if (WORD.test(word) && catalan) obtain(entries, word, () => new Set()).add(catalan);
    }
  const lines = [...entries].map(([word, catalan]) => [word, ...[...catalan].sort()].join('\t')).sort();
  const file = new URL(`../resources/dictionary/${tag}.tsv.gz`, import.meta.url);
  fs.writeFileSync(file, zlib.gzipSync(lines.join('\n'), { level: 9 }));
  console.log(tag, lines.length);
}
