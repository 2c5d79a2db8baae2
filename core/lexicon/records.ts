import { z } from 'zod';
import { COMPARISON_RECORDS } from './comparison-records.ts';
import { STUDY_RECORDS } from './study-records.ts';

const text = z.string().max(100_000).default('');
const short = z.string().max(1000).default('');
const list = z.array(z.string().max(1000)).default([]);
const flag = z.boolean().default(false);
/** Columns of an imported file that Kinword has no field for, by header. */
const extra = z.record(z.string(), z.string()).default({});
const degrees = (most: number) => z.number().min(-most).max(most).nullable().default(null);
const choice = <const T extends string>(...values: T[]) =>
  z.literal(['', ...values] as (T | '')[]).default('' as never);

/** Who stands behind a link: '' is a person who judged it on its own. */
const basis = choice('imported', 'bulk', 'model');
const annotated = { note: text, tags: list, sources: list, extra };

const sense = z.object({
  gloss: z.string().max(10_000),
  definition: z.string().optional(),
  partOfSpeech: z.string().optional(),
  /** The gloss in further languages, by tag. */
  translations: z.record(z.string(), z.string()).optional(),
});

/** An example of a pair, copied from a corpus or typed. */
const quote = z.object({ a: z.string(), b: z.string(), source: z.string() });

/** A word that a proposal names. One mined from a corpus has no ID until it is accepted. */
const mention = z.object({
  language: z.string(),
  form: z.string(),
  id: z.string().optional(),
  morpheme: z.int().optional(),
  /** That morpheme's sounds, by which a later change of the word shows. */
  sounds: z.string().optional(),
  /** Its segments with the boundaries that are proposed. */
  segments: z.string().optional(),
  /** In a proposed loan, this is the source. It has no form or ID if only its language is known. */
  isDonor: z.boolean().optional(),
});

const cognateSet = z.object({
  name: short,
  etymon: short,
  etymonLanguage: short,
  gloss: text,
  /** For a set of loans, the set that they were borrowed from. */
  loanOf: short,
  ...annotated,
});

/** A word's place in a set, with who put it there. */
const membership = z.object({
  word: z.string(),
  slot: z.int().min(0),
  morpheme: z.int().min(0),
  cognateSet: z.string(),
  doubt: z.boolean(),
  alignment: z.string(),
  subset: z.string().default(''),
  basis,
  annotator: z.string(),
});

/** How an annotator has divided a word into morphemes, and glossed them. */
const division = z.object({
  morphemes: z.array(z.array(z.string())),
  segments: z.string(),
  derivedSegments: z.boolean(),
  morphemeGlosses: z.array(z.string()),
});

/** Every kind of record in a project, with its fields and their defaults. */
export const RECORDS = {
  language: z.object({
    name: short,
    tag: short,
    glottocode: short,
    /** Where it is spoken. Without these, Glottolog's place is used. */
    latitude: degrees(90),
    longitude: degrees(180),
    /** '' picks by tag and 'none' turns it off, for the voice and the stemmer alike. */
    voice: short,
    stemmer: short,
    /** null uses the built-in list. */
    stopWords: z.array(z.string()).nullable().default(null),
    /** Rows of spelling and the space-separated segments that it stands for. */
    orthography: z.array(z.tuple([z.string().min(1), z.string()])).default([]),
    affixes: list,
    distinctive: flag,
    /** '' takes Glottolog's. */
    family: short,
    /** Whether it is the ancestor of others, and their IDs; with none listed, of all. */
    proto: flag,
    daughters: list,
    sourceId: short,
    extra,
  }),
  concept: z.object({ name: short, concepticon: short, note: text, sourceId: short, extra }),
  word: z.object({
    language: short,
    form: short,
    /** The source's own spelling, where cleaning changed it. */
    original: text,
    ipa: short,
    /** Space-separated, with '+' between morphemes. */
    segments: short,
    /** Whether the segments were worked out from the IPA or the spelling, only so as to hold boundaries. */
    derivedSegments: flag,
    /** For each morpheme in turn, '' if it has none. */
    morphemeGlosses: list,
    concept: short,
    senses: z.array(sense).default([]),
    ...annotated,
    sourceId: short,
    /** Shared by the words of one imported file and of its later editions. */
    origin: short,
  }),
  cognateSet,
  member: z.object({
    word: short,
    cognateSet: short,
    /** 0 for a word's first set; further sets count up. */
    slot: z.int().min(0).default(0),
    doubt: flag,
    /** The morpheme that is cognate, counted from 1, or 0 for the whole word. */
    morpheme: z.int().min(0).default(0),
    /** Space-separated segments with '-' for a gap; '' is computed. */
    alignment: short,
    /** Names the formation, where a set holds several from one root. */
    subset: short,
    basis,
    note: text,
    sources: list,
    extra,
  }),
  pair: z.object({
    a: short,
    b: short,
    relation: choice('related', 'unsure', 'unrelated'),
    meaning: choice('equivalent', 'partial', 'false-friend'),
    /** How the meanings drifted apart, such as "narrowing". */
    shift: short,
    /** The user's own meaning similarity, which replaces the computed one. */
    override: z.number().min(0).max(1).nullable().default(null),
    senseA: short,
    senseB: short,
    /** The other language's word for the sense of a (or b), to be said instead of its look-alike. */
    insteadA: short,
    insteadB: short,
    quotes: z.array(quote).default([]),
    /** Who stands behind its kinship, and the fields that someone else stands behind. Read them with `basisOf`. */
    basis,
    bases: z.record(z.string(), basis.unwrap()).default({}),
    note: text,
    tags: list,
    extra,
  }),
  borrowing: z.object({
    word: short,
    donorWord: short,
    donorLanguage: short,
    doubt: flag,
    basis,
    note: text,
    sources: list,
    extra,
  }),
  /** One version of a concept's coding, kept from the merge that found two until someone chooses. */
  rivalCoding: z.object({
    /** The concept or, for words that have none, the first of them by ID. */
    subject: short,
    annotators: list,
    time: z.number().default(0),
    /** The words that its copy had, and those of them that it had put in a set or taken out of one. */
    words: list,
    judged: list,
    members: z.array(membership).default([]),
    sets: z.record(z.string(), cognateSet.partial()).default({}),
    /** By word, for those whose morphemes it has an opinion on. */
    divisions: z.record(z.string(), division).default({}),
    /** For a set whose reach is disputed, its words in other concepts. */
    links: z.record(z.string(), list).default({}),
    /** The edits that it adds up to, and those that had been undone. */
    done: list,
    undone: list,
  }),
  comment: z.object({ target: short, text }),
  source: z.object({ key: short, citation: text, bibtex: text }),
  proposal: z.object({
    kind: z.enum(['pair', 'set', 'boundaries', 'loan']).default('pair'),
    words: z.array(mention).default([]),
    confidence: z.number().min(0).max(1).default(0.5),
    /** The evidence as named numbers, from which the ranking learns. */
    features: z.record(z.string(), z.number()).default({}),
    /** 'wordlist', 'corpus:NAME' or 'import'. */
    scope: short,
    run: short,
    status: choice('accepted', 'bulk', 'rejected'),
  }),
  /** Proposals that were accepted together. Each has the status 'bulk', unless it has a status of its own. */
  acceptance: z.object({ proposals: z.array(z.string()).default([]) }),
  /** A corpus, dictionary or set of vectors. Its content is in the cache, under the hash. */
  resource: z.object({
    kind: z.enum(['corpus', 'dictionary', 'vectors', 'hunspell']).default('corpus'),
    name: short,
    hash: z
      .string()
      .regex(/^[\w-]*$/)
      .default(''),
    languages: z.array(z.object({ tag: z.string(), name: z.string() })).default([]),
    size: z.int().default(0),
    files: list,
    licence: short,
    genre: short,
  }),
  /** A saved result. `record` has the rest of it (core/runs), as JSON. */
  run: z.object({ kind: short, name: short, time: z.number().default(0), record: z.string().default('') }),
  /** Records as runs read them, deflated, under a hash of their content. */
  snapshot: z.object({ packed: z.string().default('') }),
  ...COMPARISON_RECORDS,
  ...STUDY_RECORDS,
  /** Something kept whole, such as a report recipe or an imported table that Kinword has no records for. */
  document: z.object({ kind: short, name: short, body: z.string().default('') }),
};

export type Table = keyof typeof RECORDS;
export const TABLES = Object.keys(RECORDS) as Table[];

export type Fields<T extends Table> = z.output<(typeof RECORDS)[T]>;
export type Row<T extends Table> = Fields<T> & { id: string };

export type Language = Row<'language'>;
export type Concept = Row<'concept'>;
export type Word = Row<'word'>;
export type CognateSet = Row<'cognateSet'>;
export type Member = Row<'member'>;
export type Pair = Row<'pair'>;
export type Borrowing = Row<'borrowing'>;
export type PatternJudgement = Row<'pattern'>;
export type Exception = Row<'exception'>;
export type Source = Row<'source'>;
export type Proposal = Row<'proposal'>;
export type Resource = Row<'resource'>;
export type Sense = z.output<typeof sense>;
/** `formerSet` is its set's ID in its own copy, where a merge has given the set another. */
export type Membership = z.output<typeof membership> & { formerSet?: string };
export type Division = z.output<typeof division>;
export type Mention = z.output<typeof mention>;
export type Basis = Pair['basis'];

export const DEFAULTS = Object.fromEntries(TABLES.map((table) => [table, RECORDS[table].parse({})])) as {
  [T in Table]: Fields<T>;
};

export type NewRecord = { [T in Table]: { table: T; id: string; values: Partial<Fields<T>> } }[Table];

/** Every record of the tables named. */
export type Tables<T extends Table> = { [K in T]: Row<K>[] };

export const LEXICON_TABLES = [
  'language',
  'concept',
  'word',
  'cognateSet',
  'member',
  'pair',
  'borrowing',
  'source',
  'document',
] as const;
export type Lexicon = Tables<(typeof LEXICON_TABLES)[number]>;

/** A schema for changing some fields of a record: what is left out stays as it is. */
export function changesTo<T extends Table>(table: T): z.ZodType<Partial<Fields<T>>, Partial<Fields<T>>> {
  const fields = Object.entries(RECORDS[table].shape) as [string, z.ZodDefault][];
  const schema = z.strictObject(Object.fromEntries(fields.map(([name, type]) => [name, z.optional(type.unwrap())])));
  return schema as unknown as z.ZodType<Partial<Fields<T>>, Partial<Fields<T>>>;
}

export const glossOf = (word: Pick<Word, 'senses'>): string =>
  word.senses
    .map((sense) => sense.gloss)
    .filter(Boolean)
    .join('; ');

export const sensesOf = (glosses: string): Sense[] =>
  glosses
    .split(';')
    .map((gloss) => ({ gloss: gloss.trim() }))
    .filter((sense) => sense.gloss);

/** Who stands behind one field of a pair: '' is a person who gave it. */
export const basisOf = (pair: Pick<Pair, 'basis' | 'bases'>, field: keyof Fields<'pair'>): Basis =>
  pair.bases[field] ?? pair.basis;

/** Whether a pair was proposed as two proper names, or has been tagged so. */
export const joinsNames = (pair: Pick<Pair, 'tags'> | undefined): boolean => pair?.tags.includes('name') ?? false;

type Sided = Partial<Pick<Pair, 'senseA' | 'senseB' | 'insteadA' | 'insteadB' | 'quotes' | 'bases'>>;

const otherSide = (field: string) => field.replace(/[AB]$/, (side) => (side === 'A' ? 'B' : 'A'));

/** The fields that belong to one word of a pair, as they are when its words change places. */
export const swapSides = (pair: Sided): Sided => ({
  senseA: pair.senseB,
  senseB: pair.senseA,
  insteadA: pair.insteadB,
  insteadB: pair.insteadA,
  quotes: pair.quotes?.map(({ a, b, source }) => ({ a: b, b: a, source })),
  bases: pair.bases && Object.fromEntries(Object.entries(pair.bases).map(([field, own]) => [otherSide(field), own])),
});
