// node scripts/derive-clts.mjs FOLDER writes core/phonology/clts.json from CLTS's sounds and features, which the folder
// holds as clts-sounds.tsv.gz and clts-features.tsv. It keeps the letters and what each diacritic adds to them.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { format, resolveConfig } from 'prettier';
import { append, commonest, unique } from '../core/collections.ts';

const CREDIT =
  'Derived from Cross-Linguistic Transcription Systems (List, Anderson, Tresoldi & Forkel), https://clts.clld.org, CC BY 4.0.';
const MARK = /[\p{M}\p{Lm}˞˔]/u;

const folder = process.argv[2] ?? '.';
/** @param {Buffer} bytes @returns {Record<string, string>[]} */
const rowsOf = (bytes) => Papa.parse(bytes.toString(), { delimiter: '\t', header: true, skipEmptyLines: true }).data;

const featureOf = new Map(
  rowsOf(fs.readFileSync(path.join(folder, 'clts-features.tsv')))
    .filter(({ TYPE }) => TYPE !== 'tone')
    .map(({ FEATURE = '', VALUE = '' }) => [VALUE, FEATURE]),
);
const sounds = rowsOf(gunzipSync(fs.readFileSync(path.join(folder, 'clts-sounds.tsv.gz'))))
  .filter(({ TYPE, NAME }) => (TYPE === 'consonant' || TYPE === 'vowel') && !NAME?.includes('unspecified'))
  .map(({ GRAPHEME = '', NAME = '', TYPE = '' }) => ({
    // The cedilla of ç makes another letter.
    grapheme: GRAPHEME.normalize('NFD').replaceAll('c\u0327', 'ç'),
    type: TYPE,
    values: NAME.split(' ').slice(0, -1),
  }));
const byGrapheme = new Map(sounds.map((sound) => [sound.grapheme, sound]));

/** @type {Map<string, string[]>} */
const added = new Map();
for (const { grapheme, type, values } of sounds) {
  const edges = [
    ['before', grapheme.charAt(0), grapheme.slice(1)],
    ['after', grapheme.slice(-1), grapheme.slice(0, -1)],
  ];
  for (const [side, mark = '', rest = ''] of edges) {
    const plain = MARK.test(mark) && !rest.includes(mark) ? byGrapheme.get(rest) : undefined;
    const [value, ...more] = plain ? values.filter((own) => !plain.values.includes(own)) : [];
    if (value && !more.length) append(added, `${side} ${type} ${mark}`, value);
  }
}
/** @param {string} where */
const marks = (where) =>
  Object.fromEntries([...added].flatMap(([key, all]) => (key.startsWith(where) ? [[key.at(-1), commonest(all)]] : [])));

/** The features in the order in which names give them. @param {string} type */
function order(type) {
  const names = sounds.flatMap((sound) => (sound.type === type ? [sound.values.map((v) => featureOf.get(v))] : []));
  const left = unique(names.flat());
  /** @param {string | undefined} feature */
  const isNext = (feature) =>
    names.every((name) => name.slice(0, Math.max(0, name.indexOf(feature))).every((other) => !left.includes(other)));
  return [...left].flatMap(() => left.splice(left.findIndex(isNext), 1));
}

/** @param {string} type */
const section = (type) => ({
  letters: Object.fromEntries(
    sounds
      .filter((sound) => sound.type === type && !MARK.test(sound.grapheme))
      .map(({ grapheme, values }) => [grapheme, values.join(' ')]),
  ),
  before: marks(`before ${type}`),
  after: marks(`after ${type}`),
  order: order(type),
});

const values = Object.fromEntries(
  [...Map.groupBy(featureOf.keys(), (value) => featureOf.get(value))].map(([feature, all]) => [feature, all.join(' ')]),
);
const filepath = path.join(import.meta.dirname, '../core/phonology/clts.json');
const table = { credit: CREDIT, values, consonant: section('consonant'), vowel: section('vowel') };
fs.writeFileSync(
  filepath,
  await format(JSON.stringify(table, null, 2), { ...(await resolveConfig(filepath)), filepath }),
);
