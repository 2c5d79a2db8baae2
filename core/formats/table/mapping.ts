import { z } from 'zod';
import { slug } from '../../text/normalise.ts';

export const LAYOUTS = {
  words: 'A word a row',
  pairs: 'A pair a row',
  sets: 'A cognate set a row, a language a column',
  concepts: 'A concept a row, a language a column',
};
export type Layout = keyof typeof LAYOUTS;

/** What a column can hold: its label, then the headers that are taken to mean it, best first. */
export const ROLES = {
  form: ['Word', 'form word lexeme headword lemma counterpart orthography spelling entry term reflex value'],
  language: ['Language', 'doculect language lang taxon taxa variety languageid languagename dialect lect iso'],
  concept: ['Concept', 'concept conceptid parameterid parameter meaning gloss'],
  gloss: ['Meanings', 'senses sense glosses translation definition'],
  ipa: ['IPA', 'ipa transcription pronunciation phonetic phonemic'],
  segments: ['Segments', 'tokens segments'],
  set: [
    'Cognate set',
    'cogid cognateset cognatesetid cognateid cognateclass cognacy set setid cog cogset code cognatecode',
  ],
  partialSets: ['Sets by morpheme', 'cogids'],
  alignment: ['Alignment', 'alignment'],
  etymon: ['Etymon', 'etymon etyma protoform protoword ancestor'],
  etymonLanguage: ['Language of the etymon', 'etymonlanguage'],
  setGloss: ['Meaning of the set', 'setgloss'],
  setNote: ['Note on the set', 'setnote'],
  doubt: ['Doubtful', 'doubt doubtful'],
  loan: ['Borrowed', 'loan borrowed borrowing'],
  donor: ['Donor language', 'donor donorlanguage'],
  id: ['ID in the source', 'id'],
  original: ['Source spelling', 'original'],
  note: ['Note', 'note notes comment comments remarks'],
  tags: ['Tags', 'tags'],
  sources: ['Sources', 'sources references'],
  formB: ['Second word', ''],
  languageB: ['Second language', ''],
  glossB: ['Second meanings', ''],
  score: ['Score', 'score confidence similarity probability falseness'],
  relation: ['Verdict', 'relation verdict label cognates cognate iscognate'],
  extra: ['Keep as it is', ''],
  ignore: ['Leave out', ''],
} as const;
export type Role = keyof typeof ROLES;

const SHARED_ROLES: Role[] = ['concept', 'gloss', 'note', 'extra', 'ignore'];
const WIDE_ROLES: Role[] = ['form', 'ipa', 'set', 'etymon', 'id', ...SHARED_ROLES];
const PAIR_ONLY: Role[] = ['formB', 'languageB', 'glossB', 'score', 'relation'];

export const ROLES_BY_LAYOUT: Record<Layout, Role[]> = {
  words: (Object.keys(ROLES) as Role[]).filter((role) => !PAIR_ONLY.includes(role)),
  pairs: ['form', 'language', ...PAIR_ONLY, ...SHARED_ROLES],
  sets: WIDE_ROLES,
  concepts: WIDE_ROLES,
};

export const mappingSchema = z.object({
  layout: z.enum(Object.keys(LAYOUTS) as [Layout]),
  /** Rows and columns are swapped before anything else is read. */
  transposed: z.boolean(),
  /** Rows above the table: titles and remarks. */
  skipRows: z.int().min(0),
  hasHeader: z.boolean(),
  /** A column's language is that of its words, or of the words that it annotates. */
  columns: z.array(z.object({ role: z.enum(Object.keys(ROLES) as [Role]), language: z.string() })),
});
export type Mapping = z.output<typeof mappingSchema>;
export type Column = Mapping['columns'][number];

const ROLE_OF = new Map(
  Object.entries(ROLES).flatMap(([role, [, names]]) =>
    names.split(' ').flatMap((name, rank) => (name ? [[name, { role: role as Role, rank }] as const] : [])),
  ),
);
const SECOND: Partial<Record<Role, Role>> = { form: 'formB', language: 'languageB', gloss: 'glossB' };

/** The rank of a header that names one side of a pair. */
export const SIDED = 50;

/** The role that a header names. "word2", "lang B" and "target" are the second of a pair. */
export function roleOfHeader(header: string): { role: Role; rank: number } | undefined {
  const name = slug(header);
  const direct = ROLE_OF.get(name);
  if (direct) return direct;
  const [, before = '', stem = '', after = ''] =
    /^(source|src|target|tgt|first|second|)(.*?)([12ab]?)$/.exec(name) ?? [];
  const base =
    stem === '' || stem === 'w' ? 'form' : stem === 'gloss' || stem === 'meaning' ? 'gloss' : ROLE_OF.get(stem)?.role;
  if (!base || !(base in SECOND) || !(before || after) || /^\d$/.test(name)) return undefined;
  const isSecond = /^(target|tgt|second)$/.test(before) || /[2b]/.test(after);
  return { role: isSecond ? (SECOND[base] ?? base) : base, rank: SIDED };
}
