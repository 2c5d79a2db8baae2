// Word lists with experts' cognate sets.
import { unique } from '#core/collections.ts';
import { codingOf, entriesOf, WORDLIST_TABLES } from '#core/proposals/wordlist/entries.ts';
import { openSnapshot } from '#db/store.ts';
import { data, startEngine } from '../../support/kinword.js';
import { datasetWords, tableWords, wholeWords } from './lexibank.js';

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

function wordsOf(lexicon) {
  const { entries } = entriesOf(lexicon);
  const coding = codingOf(lexicon, entries);
  return entries.flatMap((entry, i) => (coding[i] ? { ...entry, gold: coding[i].set } : []));
}

async function load(source) {
  const lexicon = await lexiconOf(source.file);
  return { ...source, words: wordsOf(lexicon) };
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

/** Every nth variety of a list. */
export function everyNth(words, n) {
  const chosen = new Set(unique(words.map(({ language }) => language)).filter((_, i) => i % n === 0));
  return words.filter(({ language }) => chosen.has(language));
}

export const bantu = () => wholeWords(datasetWords('grollemundbantu'));

/** The seven gold lists, then the others. */
export async function fittingLists() {
  const lists = [];
  for (const source of [...GOLD, list('Chapacuran', 'wide/chapacuran.Sheet1.csv', 'Chapacuran')])
    lists.push(await load(source));
  const sagart = wholeWords(tableWords('raw-wordlists/sino-tibetan.tsv', 'COGID'));
  const southEastAsian = Map.groupBy(wholeWords(datasetWords('seabor')), ({ family }) => family);
  return [
    ...lists,
    ...(await iecorBranches()),
    { name: 'Bantu, every tenth variety', family: 'Atlantic-Congo', words: everyNth(bantu(), 10) },
    { name: 'Polynesian', family: 'Austronesian', words: wholeWords(datasetWords('walworthpolynesian')) },
    { name: 'Sino-Tibetan, every second variety', family: 'Sino-Tibetan', words: everyNth(sagart, 2) },
    ...[...southEastAsian].map(([family, words]) => ({ name: `${family} of South-East Asia`, family, words })),
  ];
}

/** Lists of families that no fit has seen, and on which no feature or constant was chosen. */
export async function untouchedLists() {
  const lists = [];
  for (const [name, file] of Object.entries({ Aslian: 'aslian.tsv', Tungusic: 'tungusic.csv', Ainu: 'ainu.xlsx' }))
    lists.push(await load({ name, family: name, file: data('raw-wordlists', file) }));
  return lists;
}
