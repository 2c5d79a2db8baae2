import { z } from 'zod';
import { changesTo, RECORDS, type Fields, type Table } from '../../lexicon/records.ts';
import { id, ids, takes } from '../command.ts';

const name = z.string().trim().min(1).max(500);

/** A word of the lexicon, or one that is added if the lexicon lacks it. `language` is an ID, a tag or a name. */
export const wordRef = z.union([z.strictObject({ id }), z.strictObject({ language: name, form: name })]);
export type WordRef = z.output<typeof wordRef>;

const morphemeRef = z.strictObject({ word: id, morpheme: z.int().min(1) });

/** A word by its ID, or one of its morphemes, counted from 1. Morpheme 0 is the word as a whole. */
export const partRef = z.union([id, morphemeRef.extend({ morpheme: z.int().min(0) })]);
export type PartRef = z.output<typeof partRef>;
const parts = z.array(partRef);

/** A word's fields as they are typed into a table. The language and the concept are named. */
const typedWord = z
  .strictObject({
    language: z.string().max(500),
    form: z.string().max(500),
    ipa: z.string().max(1000),
    concept: z.string().max(500),
    gloss: z.string().max(10_000),
    note: z.string().max(100_000),
    tags: z.string().max(1000),
  })
  .partial();
export type TypedWord = z.output<typeof typedWord>;

/** Changes to a record, less the fields that tie it to others: gestures of their own change those. */
const editable = <T extends Table, K extends keyof Fields<T> & string>(table: T, ...fixed: K[]) =>
  changesTo(table).refine(
    (values) => fixed.every((field) => !(field in values)),
    `${fixed.join(', ')} cannot be set here`,
  );

const change = <T extends Table>(table: T, ...fixed: (keyof Fields<T> & string)[]) =>
  z.strictObject({ table: z.literal(table), id, values: editable(table, ...fixed) });

const anyChange = z.discriminatedUnion('table', [
  change('language'),
  change('concept'),
  change('word', 'language', 'concept'),
  change('cognateSet', 'loanOf'),
  change('member', 'word', 'cognateSet', 'slot'),
  change('borrowing', 'word', 'donorWord', 'donorLanguage'),
  change('source', 'key'),
  change('resource', 'kind', 'name', 'hash', 'languages', 'size'),
]);
export type Change = z.output<typeof anyChange>;

export const REMOVABLE = [
  'language',
  'concept',
  'word',
  'cognateSet',
  'member',
  'borrowing',
  'source',
  'comment',
] as const;

/** Each is one undo step. Those that make something give its ID. */
export const curationEdits = {
  'records.update': takes({ changes: z.array(anyChange).min(1) }).gives(),
  /** Removes what depends on the records too, such as a word's memberships. */
  'records.remove': takes({ table: z.enum(REMOVABLE), ids }).gives(),
  'languages.add': takes({ name }).gives<string>(),
  'concepts.add': takes({ name }).gives<string>(),
  /** Changes the words that have an ID and adds the others, as typing or pasting into a table does. */
  'words.type': takes({ words: z.array(typedWord.extend({ id: id.optional() })).max(100_000) }).gives<string[]>(),
  /** Moves words out of the set `from`, or out of their first set, into `to`: a set, a 'new' one or 'none'. */
  'sets.move': takes({ words: parts, to: id, from: id.optional() }).gives<string | null>(),
  /** Adds a word to one more set, as a whole or by one of its morphemes. */
  'sets.join': takes({ word: id, set: id, morpheme: RECORDS.member.shape.morpheme }).gives<string>(),
  /** Merges sets into the first. */
  'sets.merge': takes({ sets: ids.min(2) }).gives(),
  /** Records how some words or morphemes, usually those of one concept, fall into sets. `sets` can name a group's set, or 'new'. */
  'sets.code': takes({ groups: z.array(parts.min(1)), sets: z.array(id.nullable()).default([]) }).gives(),
  /** Puts words in a subset of their first set, or of `set`. A name of '' takes them out of their subset. */
  'sets.subset': takes({ words: parts.min(1), name: z.string().max(200), set: id.optional() }).gives(),
  /** Gives words these morpheme boundaries and no others. A boundary is the number of sounds before it. */
  'morphemes.split': takes({ words: z.array(z.strictObject({ id, boundaries: z.array(z.int()) })).min(1) }).gives(),
  'morphemes.gloss': takes({ glosses: z.array(morphemeRef.extend({ gloss: z.string().max(200) })).min(1) }).gives(),
  /** Marks words' places in their sets, or in `set`, as doubtful or sure. Without `doubt`, it changes to the other. */
  'words.doubt': takes({ words: parts, doubt: z.boolean().optional(), set: id.optional() }).gives(),
  'borrowings.add': takes({
    words: ids,
    donorWord: id.default(''),
    donorLanguage: z.string().max(500).default(''),
  }).gives(),
  /** Sets any fields of the pair of two words; a relation or meaning of '' withdraws that verdict. */
  'pairs.judge': takes({ a: wordRef, b: wordRef, values: editable('pair', 'a', 'b', 'basis', 'bases') }).gives<{
    a: string;
    b: string;
  }>(),
  /** Adds one sentence to a pair's pinned sentences, or takes it away. A sentence is known by its source. */
  'pairs.pin': takes({
    a: wordRef,
    b: wordRef,
    quote: RECORDS.pair.shape.quotes.unwrap().element,
    pinned: z.boolean(),
  }).gives(),
};
