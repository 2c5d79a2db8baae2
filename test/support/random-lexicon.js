// A seeded random lexicon that uses every field, with text that is awkward for some format.
import { range } from '../../core/collections.ts';
import { seeded } from '../../core/stats/random.ts';
import { borrowingId, conceptId, derivedId, languageId, memberId, pairId, sourceId, wordId } from '../../db/ids.ts';

const PROSE = [
  'a note',
  'two\nlines',
  'a\ttab',
  'x + y',
  'one; two',
  '"quoted", it said',
  "'=1+1",
  '-ish',
  '<b>&amp;</b>',
  '#1',
  'čaj 茶',
  '?',
  '0',
];
const LANGUAGES = [
  { name: 'Italian', tag: 'it' },
  { name: 'Castilian', tag: 'es', affixes: ['-o', 'ka-'], orthography: [['ch', 'tʃ']] },
  { name: 'Ga', tag: '', glottocode: 'gaaa1244', latitude: 5.6 },
  { name: 'Old Dàlǐ [north]', tag: '', sourceId: 'D 1', distinctive: true, latitude: 25.6 },
  { name: 'Ga', tag: 'gaa' },
];
const WORDS = [
  { form: 'kato' },
  { form: 'kachito', original: 'Kachito (m.)' },
  { form: 'gatta', ipa: 'ˈɡatːa' },
  { form: 'mata-hari' },
  { form: 'nitau', segments: 'n i ³³ t au ⁵⁵' },
  { form: 'pa ni', segments: 'p a + n ĩ/i' },
  { form: 'taku', segments: 't a ⁵⁵ . k u ³³', morphemeGlosses: ['dog'] },
  { form: '-abil' },
  { form: 'a, b' },
];

/** Records by table. */
export function randomLexicon(seed) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const some = (values, chance = 0.3) => Object.fromEntries(Object.entries(values).filter(() => random() < chance));
  const sources = () => pick([['smith2000[12]'], ['smith2000', 'unlisted[3]'], ['Smith, p.c.; 1999']]);
  const extra = () => ({
    [pick(['POS', 'Loan', 'ID', 'form', 'Gloss', 'EXTRA_x', 'Extra y', 'Comment', 'ALIGNMENT'])]: pick(PROSE),
  });
  const annotated = () => ({ note: pick(PROSE), sources: sources(), extra: extra() });
  const basis = () => pick(['', 'imported', 'bulk', 'model']);

  const language = [...LANGUAGES.filter((_, i) => i < 2 || random() < 0.7), { name: 'Latin', tag: 'la' }].map(
    (own) => ({ id: languageId(own), ...own }),
  );
  const concept = ['dog', 'all', 'to go (on foot)', 'unused'].map((name) => ({
    id: conceptId(name),
    name,
    ...some({ concepticon: '2009', note: pick(PROSE), sourceId: name }),
  }));
  const senses = () =>
    pick([
      [{ gloss: 'hound' }, { gloss: 'cur' }],
      [{ gloss: 'a; b', definition: 'a dog', partOfSpeech: 'n' }],
      [{ gloss: 'dog', translations: { pt: 'cão' } }],
    ]);
  const word = language.slice(0, -1).flatMap(({ id }) =>
    [...concept.slice(0, -1).map((own) => own.id), ''].flatMap((meaning) =>
      WORDS.filter(() => random() < 0.18).map((own) => ({
        id: wordId(id, own.form, meaning),
        language: id,
        concept: meaning,
        ...own,
        ...some({
          ...annotated(),
          senses: senses(),
          tags: pick([['old', 'rare'], ['a; b']]),
          sourceId: pick(['7', 'w-1', 'a b']),
        }),
      })),
    ),
  );
  const cognateSet = range(7).map((n) => ({
    id: derivedId('set', n),
    ...some({ name: ['1', '-1', 'dog-A', '1', '12', 'x + y', '-12'][n] }, 0.6),
    ...some({
      ...annotated(),
      etymon: pick(['*kat-', 'a + b']),
      etymonLanguage: 'Latin',
      gloss: pick(PROSE),
      tags: ['x'],
      loanOf: n ? derivedId('set', 0) : '',
    }),
  }));
  const member = word.flatMap(({ id }) =>
    pick([[], [0], [0], [0], [1], [1, 2], [2], [0, 2], [0, 0], [1, 1]]).map((morpheme, slot) => ({
      id: memberId(id, slot),
      word: id,
      slot,
      morpheme,
      cognateSet: cognateSet[3 * slot + Math.floor(random() * 3)].id,
      basis: basis(),
      ...some(
        { ...annotated(), doubt: true, subset: 'a', alignment: pick(['k a t - o', 'g a tː ( a )', 'n i ³³']) },
        0.2,
      ),
    })),
  );
  const borrowing = word.flatMap(({ id }) =>
    pick([
      [],
      [],
      [],
      [],
      [{}],
      [{ donorLanguage: language.at(-1).id }],
      [{ donorWord: word[0].id, donorLanguage: word[0].language }, { donorLanguage: language[1].id }],
    ]).map((donor) => ({
      id: borrowingId(id, donor.donorWord ?? donor.donorLanguage ?? ''),
      word: id,
      ...donor,
      ...some({ ...annotated(), doubt: true }),
      basis: basis(),
    })),
  );
  const pairs = range(6).map(() => [pick(word), pick(word)].sort((a, b) => (a.id < b.id ? -1 : 1)));
  const pair = pairs
    .filter(([a, b]) => a.language !== b.language)
    .map(([a, b]) => ({
      id: pairId(a.id, b.id),
      a: a.id,
      b: b.id,
      basis: basis(),
      ...some(
        {
          relation: pick(['related', 'unsure', 'unrelated']),
          meaning: pick(['equivalent', 'partial', 'false-friend']),
        },
        0.7,
      ),
      ...some({ bases: { meaning: basis(), senseA: basis() } }, 0.6),
      ...some({
        note: pick(PROSE),
        senseA: 'ape',
        insteadB: 'mono',
        override: 0,
        shift: 'narrowing',
        quotes: [{ a: 'A', b: 'B', source: 's' }],
        tags: ['t'],
        extra: extra(),
      }),
    }));
  const source =
    random() < 0.7
      ? [
          {
            id: sourceId('smith2000'),
            key: 'smith2000',
            citation: 'Dogs.',
            bibtex: '@book{smith2000,\n title = {Dogs}\n}',
          },
        ]
      : [];
  const comment = random() < 0.5 ? [{ id: derivedId('comment'), target: word[0].id, text: 'Really?' }] : [];
  return {
    language,
    concept,
    word,
    cognateSet,
    member,
    borrowing,
    pair: [...new Map(pair.map((own) => [own.id, own])).values()],
    source,
    comment,
  };
}
