import type { Searched, Sort } from '#core/contract/proposals.ts';

export const SORT_NAMES: Record<Sort, { one: string; many: string; help: string }> = {
  set: { one: 'set', many: 'Sets', help: 'Words for one concept that seem to be cognate' },
  partial: { one: 'morphemes', many: 'Morphemes', help: 'Parts of words that seem to be cognate' },
  alone: {
    one: 'alone',
    many: 'Lone words',
    help: 'A word or morpheme that seems to have no cognate among those for its concept',
  },
  across: { one: 'across', many: 'Across concepts', help: 'Words for different concepts that seem to have one root' },
  family: { one: 'family', many: 'Word families', help: 'Words of one language that seem to have one root' },
  boundaries: { one: 'boundaries', many: 'Morpheme boundaries', help: 'Where a word seems to divide into morphemes' },
  loan: { one: 'loan', many: 'Loans', help: 'A word that seems to be borrowed, with its donor' },
  pair: { one: 'pair', many: 'Pairs', help: 'Two words that seem to be related' },
  'look-alike': {
    one: 'look-alike',
    many: 'Look-alikes',
    help: 'Alike in form but not used as translations of each other: perhaps false friends',
  },
  name: { one: 'name', many: 'Names', help: 'Both words are written as names' },
};

export const sourceName = ({ from, corpus }: { from: Searched; corpus?: string | undefined }): string =>
  ({
    wordlist: 'The word list',
    corpus: `The corpus ${corpus ?? ''}`,
    vocabulary: 'The vocabularies',
    families: 'Each language, for word families',
    boundaries: 'Each word, for morpheme boundaries',
    loans: 'The word list, for loans',
  })[from];

export const SOURCE_HELP: Record<Searched, string> = {
  wordlist: 'Groups the words for each concept into sets, by the sound correspondences that the list shows.',
  corpus: 'Pairs words that look alike, with the aligned sentences as evidence. It also finds possible false friends.',
  vocabulary: 'Pairs words that look alike, whatever their concepts. Glosses and word vectors count as evidence.',
  families: 'Groups the words of a language that share a root.',
  boundaries: 'Splits words into morphemes. It learns from the words that you have split, so split a few dozen first.',
  loans: 'Finds borrowed words and their donors.',
};

export const CONFIDENCE_HELP =
  'The estimated chance that the proposal is right. It is adjusted as you accept and reject.';
