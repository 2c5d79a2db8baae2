// The sample's lexicon: model-labelled sets and false friends, with a word list from IE-CoR laid over them.
import { Draft, type DraftMember, type DraftWord } from '#core/formats/draft.ts';
import { sensesOf } from '#core/lexicon/records.ts';
import { rowsOf } from './files.ts';

const IECOR = {
  key: 'IECoR',
  citation:
    'Heggarty, Paul & Anderson, Cormac & Scarborough, Matthew. 2024. Indo-European Cognate Relationships database (IE-CoR version 1.1). Leipzig: Max Planck Institute for Evolutionary Anthropology. CC BY 4.0.',
  bibtex: `@misc{IECoR,
  author = {Heggarty, Paul and Anderson, Cormac and Scarborough, Matthew},
  title = {Indo-European Cognate Relationships database (IE-CoR version 1.1)},
  year = {2024},
  publisher = {Max Planck Institute for Evolutionary Anthropology},
  address = {Leipzig},
  note = {CC BY 4.0}
}`,
};

/** Gives the one word of this language and form, and adds it if it is new. */
type WordNamed = (tag: string, form: string, gloss?: string) => DraftWord;

function addSets(draft: Draft, wordNamed: WordNamed): void {
  const [[, , ...tags] = [], ...rows] = rowsOf('lexicon.tsv');
  for (const [etymon, gloss, ...cells] of rows) {
    const cognateSet = draft.set({ etymon, etymonLanguage: 'Latin', gloss });
    cells.forEach((cell, i) => {
      const [, form = '', star, own] = /^([^*=]+)(\*)?(?:=(.*))?$/.exec(cell) ?? [];
      if (form === '-') return;
      const word = wordNamed(tags[i] ?? '', form, own ?? gloss);
      draft.members.push({ word, cognateSet });
      if (star) draft.borrowings.push({ word });
    });
  }
}

function addFalseFriends(draft: Draft, wordNamed: WordNamed): void {
  for (const [tagA = '', a = '', tagB = '', b = '', note = ''] of rowsOf('false-friends.tsv')) {
    const [senseA = '', senseB = ''] = [...note.matchAll(/‘([^’]*)’/g)].map(([, gloss]) => gloss);
    draft.pairs.push({
      a: wordNamed(tagA, a),
      b: wordNamed(tagB, b),
      relation: note.includes('not cognate') ? 'unrelated' : 'related',
      meaning: 'false-friend',
      senseA,
      senseB,
      note: note.replace(/^‘[^’]*’ against ‘[^’]*’[;,.]?\s*/, ''),
    });
  }
}

/** One of IE-CoR's sets is the model-labelled set that some of its words are in, or else a new one with no etymon. */
function addWordList(draft: Draft, wordNamed: WordNamed): void {
  draft.sources.push(IECOR);
  const sources = [IECOR.key];
  const entries = rowsOf('wordlist.tsv')
    .slice(1)
    .map(([name = '', concepticon, tag = '', form = '', ipa, set = '']) => {
      const concept = Object.assign(draft.concept(name)!, { concepticon });
      const word = Object.assign(wordNamed(tag, form), { concept, ipa, sources });
      if (!word.senses?.length) word.senses = sensesOf(name);
      return { word, set: set && `${name} ${set}` };
    });
  const memberOf = new Map(draft.members.map((member) => [member.word, member]));
  for (const [set, own] of Map.groupBy(entries, ({ set }) => set)) {
    if (!set) continue;
    const [known] = own.flatMap(({ word }) => memberOf.get(word) ?? []);
    const cognateSet = known?.cognateSet ?? draft.set({});
    if (known) cognateSet.note = 'The etymon is model-labelled.';
    for (const { word } of own) {
      const member: DraftMember = { word, cognateSet, basis: 'imported', sources };
      if (memberOf.has(word)) Object.assign(memberOf.get(word)!, member);
      else draft.members.push(member);
    }
  }
}

export function sampleLexicon(): Draft {
  const draft = new Draft();
  const wordNamed: WordNamed = (tag, form, gloss = '') =>
    draft.sharedWord({ language: draft.language(tag), form, senses: sensesOf(gloss), line: 0 });
  for (const add of [addSets, addFalseFriends, addWordList]) add(draft, wordNamed);
  return draft;
}
