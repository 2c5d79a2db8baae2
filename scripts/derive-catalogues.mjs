// Derives core/text/catalogues/ from Glottolog, Concepticon, ISO 639-3 and the CLDR names that Node carries.
// Usage: node scripts/derive-catalogues.mjs FOLDER   (core/text/catalogues/README.md says what FOLDER holds)
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { iso6393 } from 'iso-639-3';
import Papa from 'papaparse';
import { tally, unique } from '../core/collections.ts';
import { GLOSS_LANGUAGES } from '../core/curation/gloss.ts';
import { slug, tidy } from '../core/text/normalise.ts';

const folder = process.argv[2] ?? '.';

/** @param {string} name */
function read(name) {
  const bytes = fs.readFileSync(path.join(folder, name));
  return (name.endsWith('.gz') ? zlib.gunzipSync(bytes) : bytes).toString();
}

/** @type {(name: string) => Record<string, string>[]} */
const rowsOf = (name) =>
  Papa.parse(read(name), { header: true, skipEmptyLines: true, fastMode: name.includes('.tsv') }).data;

/** @type {(name: string, content: object) => void} */
const write = (name, content) =>
  fs.writeFileSync(
    new URL(`../core/text/catalogues/${name}`, import.meta.url),
    `${JSON.stringify(content, null, 2)}\n`,
  );

/** A table as one string, which costs next to nothing to load. @param {unknown[][]} rows */
const packed = (rows) => rows.map((cells) => cells.join('|')).join('\n');

const languoids = rowsOf('glottolog-languages.csv.gz');

function deriveGlottolog() {
  const parents = new Map();
  for (const [, tree = ''] of read('glottolog-classification.nex.gz').matchAll(/\[&R\] (.*);/g)) {
    // Read backwards, a node's name comes before its children.
    const ancestors = [];
    let last = '';
    for (const token of tree.match(/[()]|\w{4}\d{4}/g)?.reverse() ?? [])
      if (token === ')') ancestors.push(last);
      else if (token === '(') ancestors.pop();
      else parents.set((last = token), ancestors.at(-1));
  }
  const degrees = (text = '') => text && Number(Number(text).toFixed(2));
  const rows = languoids.map((row) => [
    row.ID,
    row.Name,
    row.Level?.[0],
    row.ISO639P3code,
    parents.get(row.ID) || row.Language_ID || row.Family_ID,
    degrees(row.Latitude),
    degrees(row.Longitude),
  ]);
  write('glottolog.json', { languoids: packed(rows) });
}

/** The languages whose own names are recognised, and those in which other languages' names are. */
const EUROPEAN =
  'be bg bs ca cs cy da de el en es et eu fi fr ga gl hr hu is it la lt lv mk nl no oc pl pt ro ru sc sk sl sq sr sv tr uk';
const METALANGUAGES = 'cs de es fr it nl pl pt ro ru';
/** @type {Record<string, string[]>} */
const OTHER_NAMES = {
  az: ['Azeri'],
  bn: ['Bengali'],
  el: ['Modern Greek'],
  es: ['Castilian'],
  fa: ['Farsi'],
  pt: ['European Portuguese'],
  ro: ['Rumanian'],
  sl: ['Slovene'],
};

function deriveNames() {
  /** @type {(locale: string, type?: Intl.DisplayNamesType) => Intl.DisplayNames} */
  const namesIn = (locale, type = 'language') =>
    new Intl.DisplayNames(locale, { type, fallback: 'none', languageDisplay: 'standard' });
  const english = namesIn('en');
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const codes = [...pairs, ...pairs.flatMap((pair) => letters.map((third) => pair + third))];
  const named = codes.filter((code) => code !== 'und' && english.of(new Intl.Locale(code).language));
  const byIso = new Map(languoids.map((row) => [row.ISO639P3code, row]));
  const byName = Map.groupBy(languoids, (row) => slug(row.Name ?? ''));

  const common = [...Map.groupBy(named, (code) => new Intl.Locale(code).baseName)].map(([tag, own]) => {
    const name = english.of(tag) ?? '';
    const isEuropean = EUROPEAN.split(' ').includes(tag);
    const translated = isEuropean
      ? [tag, ...METALANGUAGES.split(' ')].map((locale) => namesIn(locale).of(tag) ?? '')
      : [];
    // A translated name that another language bears in English stays that language's.
    const isFree = (/** @type {string} */ other) =>
      other.length > 4 && (byName.get(slug(other)) ?? []).every((row) => own.includes(row.Closest_ISO369P3code ?? ''));
    const others = [...(OTHER_NAMES[tag] ?? []), ...translated.filter(isFree)].map(slug);
    const script = new Intl.Locale(tag).maximize().script ?? '';
    return [tag, name, script, own.join(' '), unique(others.filter((other) => other !== slug(name))).join(' ')];
  });
  const iso = iso6393
    .filter(({ type }) => type !== 'special')
    .map(({ iso6393: code, name }) => {
      const { ID = '', Name = name } = byIso.get(code) ?? {};
      return [code, ID, ...unique([Name, name])];
    });
  const qualifiers = [
    ...[...pairs.map((pair) => pair.toUpperCase()), '001', '150', '419'].filter((code) =>
      namesIn('en', 'region').of(code),
    ),
    ...unique([...common.map(([, , script]) => script), 'Hant', 'Glag', 'Cyrs']).filter(Boolean),
  ].map((code) => [code, /\((.*)\)$/.exec(english.of(`en-${code}`) ?? '')?.[1] ?? code]);
  write('language-names.json', { common: packed(common), iso: packed(iso), qualifiers: packed(qualifiers) });
}

/** The usual glosses of the concepts in Swadesh's lists and the Leipzig–Jakarta list. */
function deriveConcepts() {
  const lists = ['Swadesh-1952-200', 'Swadesh-1964-100', 'Tadmor-2009-100'];
  const basic = new Set(lists.flatMap((list) => rowsOf(`concepticon/${list}.tsv`).map((row) => row.CONCEPTICON_ID)));
  const glosses = 'en de es fr it pl pt ru zh'.split(' ').map((tag) => {
    const rows = rowsOf(`concepticon/map-${tag}.tsv.gz`).filter((row) => basic.has(row.ID));
    const usual = [...Map.groupBy(rows, (row) => row.ID).values()].flatMap((own) => {
      const most = Math.max(...own.map((row) => Number(row.PRIORITY)));
      return own.filter((row) => Number(row.PRIORITY) * 4 >= most).map((row) => row.GLOSS?.split('///')[1] ?? '');
    });
    const single = usual
      .map((gloss) => gloss.replace(/\(.*\)|^(to|the) /gi, '').trim())
      .filter((gloss) => /^\p{L}+$/u.test(gloss));
    return [tag, unique(single.map(slug)).sort().join(' ')];
  });
  write('basic-concepts.json', Object.fromEntries(glosses));
}

/** Concepticon's sets, its three standard lists, and how many lists gloss each set in each way. */
function deriveConcepticon() {
  const cell = (text = '') => tidy(text.replaceAll('|', '/'));
  const sets = rowsOf('concepticon/concepticon.tsv.gz');
  const replacements = new Map(sets.map((row) => [row.ID, row.REPLACEMENT_ID]));
  /** @type {(id?: string) => string | undefined} */
  const current = (id) => (replacements.get(id) ? current(replacements.get(id)) : id);
  // Swadesh marks some concepts with an asterisk, and the list of 1964 has "alle" for "all".
  const nameOf = (name = '') => cell(name.replace(/^\*/, '').replace(/^alle$/, 'all'));
  const listOf = (/** @type {string} */ name) =>
    packed(rowsOf(`concepticon/${name}.tsv`).map((row) => [current(row.CONCEPTICON_ID), nameOf(row.ENGLISH)]));
  write('concepticon.json', {
    sets: packed(
      sets.map((row) => [row.ID, row.GLOSS, row.ONTOLOGICAL_CATEGORY, row.DEFINITION, row.REPLACEMENT_ID].map(cell)),
    ),
    lists: {
      'swadesh-100': listOf('Swadesh-1964-100'),
      'swadesh-200': listOf('Swadesh-1952-200'),
      'leipzig-jakarta': listOf('Tadmor-2009-100'),
    },
  });
  const glosses = Object.keys(GLOSS_LANGUAGES).map((tag) => {
    const lists = new Map();
    for (const { ID, GLOSS = '', PRIORITY } of rowsOf(`concepticon/map-${tag}.tsv.gz`)) {
      const gloss = cell(GLOSS.split('///')[1]);
      if (gloss && gloss !== 'NA') tally(lists, `${current(ID)}|${gloss.toLowerCase()}`, Number(PRIORITY));
    }
    return [tag, packed([...lists].map(([key, count]) => key.split('|').toSpliced(1, 0, count)))];
  });
  write('concept-glosses.json', Object.fromEntries(glosses));
}

deriveGlottolog();
deriveConcepticon();
deriveNames();
deriveConcepts();
