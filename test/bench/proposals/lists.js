// Word lists with expert cognate sets, read by Kinword's own importer.
import path from 'node:path';
import { codingOf, entriesOf, WORDLIST_TABLES } from '../../../core/proposals/wordlist/entries.ts';
import { openSnapshot } from '../../../db/store.ts';
import { data, startEngine } from '../../support/kinword.js';

const list = (name, file, family = 'Indo-European') => ({ name, file: data('wordlists', file), family });

export const GOLD = [
  list('ROM', 'gold/ROM.csv'),
  list('SLV', 'gold/SLV.csv'),
  list('GER', 'gold/GER.csv'),
  list('Austronesian', 'gold/D_training_Austronesian-210-20.tsv', 'Austronesian'),
  list('Bai', 'gold/D_training_Bai-110-09.tsv', 'Sino-Tibetan'),
  list('IndoEuropean', 'gold/D_training_IndoEuropean-207-20.tsv'),
  list('Romance-110-43', 'gold/D_test_Romance-110-43.tsv'),
];

/** Branches of IE-CoR: how many varieties to take, and whether to use their spelling. */
const IECOR = { Iranic: [14], Indic: [12], Celtic: [10, true], Slavic: [12], Germanic: [12, true], Hellenic: [10] };

async function lexiconOf(file) {
  const kinword = await startEngine();
  await kinword.call('lexicon.import', { files: [file] });
  await kinword.close();
  const store = openSnapshot(kinword.file);
  const lexicon = store.tables(WORDLIST_TABLES);
  store.db.close();
  return lexicon;
}

export function wordsOf(lexicon, partial = false) {
  const { entries } = entriesOf(lexicon, partial);
  const coding = codingOf(lexicon, entries);
  return entries.flatMap((entry, i) => (coding[i] ? { ...entry, gold: coding[i].set } : []));
}

async function load(source) {
  const lexicon = await lexiconOf(source.file);
  return { ...source, lexicon, words: wordsOf(lexicon) };
}

async function iecorBranches() {
  const lexicon = await lexiconOf(data('wordlists/cldf/iecor/cldf-metadata.json'));
  const transcribed = new Set(lexicon.word.flatMap(({ language, segments }) => (segments ? language : [])));
  return Object.entries(IECOR).map(([branch, [most, spelled]]) => {
    const all = lexicon.language.filter(
      ({ id, extra }) => extra.Clade?.includes(branch) && (spelled || transcribed.has(id)),
    );
    const ids = new Set(all.filter((_, i) => i % Math.ceil(all.length / most) === 0).map(({ id }) => id));
    const word = lexicon.word
      .filter(({ language, segments }) => ids.has(language) && (spelled || segments))
      .map((own) => (spelled ? { ...own, ipa: '', segments: '' } : own));
    const name = `IE-CoR ${branch}${spelled ? ' (spelling)' : ''}`;
    return { name, family: 'Indo-European', words: wordsOf({ ...lexicon, word }) };
  });
}

/** The seven gold lists, then others. KINWORD_WORDLISTS may add files as FAMILY=PATH, separated like PATH. */
export async function allLists() {
  const added = (process.env.KINWORD_WORDLISTS?.split(path.delimiter) ?? []).map((item) => {
    const [family, file] = item.split('=');
    return { name: path.parse(file).name, file, family };
  });
  const lists = [];
  for (const source of [...GOLD, list('Chapacuran', 'wide/chapacuran.Sheet1.csv', 'Chapacuran'), ...added])
    lists.push(await load(source));
  return [...lists, ...(await iecorBranches())];
}
