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
  form: [
    'Word',
    'form word lexeme headword lemma counterpart orthography spelling entry term reflex value forms words wordform lexicalitem vernacular orthographic romanization romanisation transliteration wort mot palabra palavra parola forma forme slovo слово',
  ],
  language: [
    'Language',
    'doculect language lang taxon taxa variety languageid languagename dialect lect lg languages dialects varieties sprache langue lengua idioma lingua jezyk jazyk limba taal язык dialekt dialecte dialecto 语言 iso',
  ],
  concept: [
    'Concept',
    'concept conceptid parameterid parameter meaning gloss concepts conceptname meanings bedeutung begriff konzept sens signification concepto significado significato concetto conceito glosa glose znaczenie vyznam значение 词义 词目',
  ],
  gloss: ['Meanings', 'senses sense glosses translation definition'],
  ipa: [
    'IPA',
    'ipa transcription pronunciation phonetic phonemic phonetics phoneticform phonemicform ipaform transkription aussprache lautschrift prononciation transcripción pronunciación transcrição pronúncia trascrizione transkrypcja wymowa výslovnost транскрипция произношение 音标',
  ],
  segments: ['Segments', 'tokens segments'],
  morphemeGlosses: ['Morpheme glosses', 'morphemes morphemeglosses'],
  set: [
    'Cognate set',
    'cogid cognateset cognatesetid cognateid cognateclass cognacy set setid cog cogset code cognatecode cognategroup cogclass cognacyclass cognacycode cognation cognatesets cogs cogn kognatenklasse kognatenset',
  ],
  partialSets: ['Sets by morpheme', 'cogids'],
  alignment: ['Alignment', 'alignment'],
  etymon: ['Etymon', 'etymon etyma protoform protoword ancestor étimo protoforma protoforme urform праформа этимон'],
  etymonLanguage: ['Language of the etymon', 'etymonlanguage'],
  setGloss: ['Meaning of the set', 'setgloss'],
  setNote: ['Note on the set', 'setnote'],
  doubt: ['Doubtful', 'doubt doubtful'],
  loan: [
    'Borrowed',
    'loan borrowed borrowing loanword loans isloan lehnwort entlehnung emprunt préstamo empréstimo prestito zapożyczenie заимствование',
  ],
  donor: ['Donor language', 'donor donorlanguage loansource borrowedfrom'],
  id: ['ID in the source', 'id'],
  original: ['Source spelling', 'original'],
  note: [
    'Note',
    `note notes comment comments remarks remark annotation observations anmerkung anmerkungen anm bemerkung bemerkungen kommentar kommentare notiz notizen remarque remarques commentaire commentaires nota notas comentario comentarios observación observaciones observação observações commento commenti osservazioni observații opmerking opmerkingen uwagi uwaga komentarz komentář poznámka poznámky napomena megjegyzés huomautus notlar açıklama catatan keterangan примечание примечания прим комментарий комментарии примітка примітки забележка σχόλια σημειώσεις ملاحظات 备注 備註 備考 注释 비고`,
  ],
  tags: ['Tags', 'tags'],
  sources: ['Sources', 'sources references'],
  formB: ['Second word', ''],
  languageB: ['Second language', ''],
  glossB: ['Second meanings', ''],
  score: ['Score', 'score confidence similarity probability falseness'],
  relation: [
    'Verdict',
    'relation verdict label cognates cognate iscognate cognado cognados cognato cognat kognat kognaten когнат когнаты',
  ],
  falseFriend: ['False friend?', 'falsefriend falsefriends isfalsefriend'],
  extra: ['Keep as it is', ''],
  ignore: ['Leave out', ''],
} as const;
export type Role = keyof typeof ROLES;

const SHARED_ROLES: Role[] = ['concept', 'gloss', 'note', 'extra', 'ignore'];
const WIDE_ROLES: Role[] = ['form', 'ipa', 'segments', 'set', 'etymon', 'loan', 'sources', 'id', ...SHARED_ROLES];
const PAIR_ONLY: Role[] = ['formB', 'languageB', 'glossB', 'score', 'relation', 'falseFriend'];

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
  /** Where languages run down the side, this counts the columns that name them. */
  headerRows: z.int().min(1).max(20).default(1),
  /** A last column is added, which holds the name of the sheet or file, or the heading of each row's section. */
  labelledBy: z.enum(['name', 'sections']).optional(),
  /** A column's language is that of its words, or of the words that it annotates. */
  columns: z.array(z.object({ role: z.enum(Object.keys(ROLES) as [Role]), language: z.string() })),
});
export type Mapping = z.output<typeof mappingSchema>;
export type Column = Mapping['columns'][number];
export type Shape = Omit<Mapping, 'layout' | 'columns'>;

/** What the user has said about a table; the rest is guessed. */
export interface Hints extends Partial<Pick<Mapping, 'layout' | 'transposed' | 'hasHeader' | 'headerRows'>> {
  /** The table is said to link words, as a list of false friends, of proposals or of translations does. */
  linking?: boolean;
  falseFriends?: boolean;
  /** The languages of the word columns, left to right. */
  languages?: string[];
  /** Field or language, and the header or number of its column. */
  columns?: [string, string][];
  /** The header of the column of codes to read, where there are several. */
  coding?: string;
  /** Whether the name of the sheet or file says which language or concept the table is about. */
  isLabelled?: () => boolean;
}

const ROLE_OF = new Map(
  Object.entries(ROLES).flatMap(([role, [, names]]) =>
    names.split(' ').flatMap((name, rank) => (name ? [[slug(name), { role: role as Role, rank }] as const] : [])),
  ),
);
const SECOND: Partial<Record<Role, Role>> = { form: 'formB', language: 'languageB', gloss: 'glossB' };

/** The rank of a header that names one side of a pair. */
export const SIDED = 50;

/** The role that a header names. "word2", "lang B" and "target" are the second of a pair. */
export function roleOfHeader(header: string): { role: Role; rank: number } | undefined {
  if (header.length > 100) return undefined;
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

/** The role that a heading or any of its words names, as "Basic orthography" and "dog_cog" do. */
export function roleWithin(heading: string): Role | undefined {
  const words = heading.length > 40 ? [] : heading.split(/[^\p{L}]+/u).reverse();
  return [heading, ...words].map((text) => ROLE_OF.get(slug(text))?.role).find(Boolean);
}

/** Changes one column. The codes and notes beside a language's words follow when that language is renamed. */
export function withColumn(columns: Column[], index: number, changed: Column): Column[] {
  const { role, language } = columns[index]!;
  const isRenamed = role === 'form' && changed.role === 'form' && language && changed.language;
  const follows = (other: Column) => isRenamed && other.role !== 'form' && other.language === language;
  return columns.map((other, i) =>
    i === index ? changed : follows(other) ? { ...other, language: changed.language } : other,
  );
}

/** The columns that hold words. A language with no spelling has its transcription instead. */
export function wordColumns(columns: Column[]): Column[] {
  const spelt = new Set(columns.filter(({ role }) => role === 'form').map(({ language }) => language));
  const isFirst = (column: Column) => column.language && !spelt.has(column.language) && spelt.add(column.language);
  return columns.filter(
    (column) => column.role === 'form' || (['ipa', 'segments'].includes(column.role) && isFirst(column)),
  );
}
