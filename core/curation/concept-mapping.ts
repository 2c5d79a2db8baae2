// Finds the Concepticon set that a gloss means, from how the lists in Concepticon have glossed each set.
import { append, best, memoise, obtain, tally, unique } from '../collections.ts';
import { sum } from '../stats/basic.ts';
import { loadConcepticon, unpack, type Concepticon, type ConceptSet } from '../text/concepticon.ts';
import { fold } from '../text/normalise.ts';
import { GLOSS_LANGUAGES, parseGloss, wordsIn, type Gloss, type GlossLanguage, type PartOfSpeech } from './gloss.ts';

/** A set's ID, the number of lists that gloss it so, and the gloss. */
export type KnownGloss = [id: string, lists: number, gloss: string];

export interface Candidate extends ConceptSet {
  /** Its share of the evidence, from 0 to 1. Some is left over for "none of these". */
  share: number;
}

export interface Mapped {
  /** The best first. */
  candidates: Candidate[];
  /** Whether the first leaves little room for doubt. */
  sure: boolean;
}

/** What a match is worth: of the whole gloss, of its alternatives, of one with another ending, and of one word in it. */
const WORTH = { whole: 1, head: 0.1, ending: 0.01, word: 0.002, none: 0.01 };
/** A set that also fits a remark counts so many times more, and one of another part of speech so many times less. */
const [REMARK, OTHER_PART_OF_SPEECH] = [8, 20];
const SURE_SHARE = 0.8;
const MOST_CANDIDATES = 5;

const CATEGORIES: Record<string, PartOfSpeech> = {
  'Action/Process': 'verb',
  'Person/Thing': 'noun',
  Property: 'adjective',
};

/** Words this short are mostly grammar. */
const isTelling = (word: string) =>
  word.length > 3 || /[^\p{Script=Latin}]/u.test(word) || /^(sg|pl|not|tr)$/.test(word);

/** A word without its last letter or two, so that "ashes" meets "ash" and "rouges" meets "rouge". */
const withoutEndings = (head: string) => [
  head,
  ...[1, 2].flatMap((n) => (head.length - n >= 3 ? head.slice(0, -n) : [])),
];

type Index = Map<string, Map<string, number>>;

export class GlossMapper {
  readonly language: GlossLanguage;
  readonly #concepticon: Concepticon;
  readonly #wholes: Index = new Map();
  readonly #heads: Index = new Map();
  readonly #stems = new Map<string, string[]>();
  /** For each set, all the words of its glosses. */
  readonly #words = new Map<string, Set<string>>();

  constructor(concepticon: Concepticon, language: GlossLanguage, known: readonly KnownGloss[]) {
    [this.#concepticon, this.language] = [concepticon, language];
    const own = language === 'en' ? concepticon.all().map(({ id, gloss }): KnownGloss => [id, 1, gloss]) : [];
    const count = (index: Index, key: string, id: string, lists: number) =>
      tally(
        obtain(index, key, () => new Map<string, number>()),
        id,
        lists,
      );
    for (const [id, lists, text] of [...known, ...own]) {
      const { whole, heads, remarks } = parseGloss(text, language);
      count(this.#wholes, whole, id, lists);
      for (const head of heads) count(this.#heads, head, id, lists / heads.length);
      const words = obtain(this.#words, id, () => new Set<string>());
      for (const word of [...remarks, ...heads.flatMap(wordsIn)]) words.add(word);
    }
    for (const head of this.#heads.keys()) for (const stem of withoutEndings(head)) append(this.#stems, stem, head);
  }

  /** Whether any list has used this gloss, or one of its alternatives. */
  knows(text: string): boolean {
    return parseGloss(text, this.language).heads.some((head) => this.#heads.has(head));
  }

  #evidence({ whole, heads }: Gloss): Map<string, number> {
    const evidence = new Map<string, number>();
    const add = (lists: Map<string, number> | undefined, worth: number) =>
      lists?.forEach((count, id) => tally(evidence, id, worth * count));
    add(this.#wholes.get(whole), WORTH.whole);
    for (const head of heads) {
      add(this.#heads.get(head), WORTH.head / heads.length);
      if (this.#heads.has(head)) continue;
      // Of a gloss that no list has, a frequent set is no likelier to be the meaning than a rare one.
      const addAlike = (other: string, worth: number) => {
        const lists = this.#heads.get(other);
        add(lists, worth / sum([...(lists?.values() ?? [])]));
      };
      for (const other of unique(withoutEndings(head).flatMap((stem) => this.#stems.get(stem) ?? [])))
        addAlike(other, WORTH.ending);
      for (const word of wordsIn(head)) addAlike(word, WORTH.word);
    }
    return evidence;
  }

  /** The sets that a gloss may mean, the likeliest first. */
  candidates(text: string): Candidate[] {
    const gloss = parseGloss(text, this.language);
    const telling = unique([...gloss.remarks, ...gloss.heads.flatMap(wordsIn)].filter(isTelling));
    const scored = [...this.#evidence(gloss)].flatMap(([id, evidence]) => {
      const set = this.#concepticon.get(id);
      if (!set) return [];
      const defining = this.language === 'en' ? wordsIn(fold(set.definition)) : [];
      const lacking = telling.filter((word) => !this.#words.get(id)?.has(word) && !defining.includes(word));
      const category = CATEGORIES[set.category];
      const clashes = gloss.partOfSpeech && category && category !== gloss.partOfSpeech;
      return { ...set, share: evidence / REMARK ** lacking.length / (clashes ? OTHER_PART_OF_SPEECH : 1) };
    });
    const total = sum(scored.map(({ share }) => share)) + WORTH.none;
    return scored.map((set) => ({ ...set, share: set.share / total })).sort((a, b) => b.share - a.share);
  }

  /** Maps a whole list. No set is given to two concepts, nor one that is `taken`, so the surest choose first. */
  map(glosses: readonly string[], taken: Iterable<string> = []): Mapped[] {
    const used = new Set(taken);
    const all = glosses.map((gloss) => this.candidates(gloss));
    const chosen = new Map<number, Candidate>();
    const offers = all.flatMap((candidates, i) =>
      candidates.slice(0, MOST_CANDIDATES).map((candidate) => ({ i, candidate })),
    );
    for (const { i, candidate } of offers.sort((a, b) => b.candidate.share - a.candidate.share))
      if (!chosen.has(i) && !used.has(candidate.id)) {
        chosen.set(i, candidate);
        used.add(candidate.id);
      }
    return all.map((candidates, i) => {
      const first = chosen.get(i);
      const ordered = unique([...(first ? [first] : []), ...candidates]).slice(0, MOST_CANDIDATES);
      return { candidates: ordered, sure: (first?.share ?? 0) >= SURE_SHARE };
    });
  }
}

const LANGUAGES = Object.keys(GLOSS_LANGUAGES) as GlossLanguage[];

export async function knownGlosses(language: GlossLanguage): Promise<KnownGloss[]> {
  const { default: tables } = await import('../text/catalogues/concept-glosses.json', { with: { type: 'json' } });
  return unpack(tables[language]).map(([id = '', lists, gloss = '']) => [id, Number(lists), gloss]);
}

export const loadMapper = memoise(
  async (language: GlossLanguage) => new GlossMapper(await loadConcepticon(), language, await knownGlosses(language)),
);

/** The mapper of the language that knows the most of these glosses. English is tried first, and will do if it knows most. */
export async function mapperFor(glosses: readonly string[]): Promise<GlossMapper> {
  const known = (mapper: GlossMapper) => glosses.filter((gloss) => mapper.knows(gloss)).length;
  const english = await loadMapper('en');
  if (known(english) >= 0.8 * glosses.length) return english;
  return best(await Promise.all(LANGUAGES.map(loadMapper)), known)!;
}

/** Sets by their ID, by a gloss in any of the languages, or by a part of their English gloss or definition. */
export async function searchConcepticon(text: string, limit: number): Promise<ConceptSet[]> {
  const [concepticon, wanted] = [await loadConcepticon(), fold(text).trim()];
  if (!wanted) return [];
  const meant = (await Promise.all(LANGUAGES.map(loadMapper))).flatMap((mapper) => mapper.candidates(text));
  const idsOf = (sets: { id: string }[]) => sets.map(({ id }) => id);
  const [likely, unlikely] = [true, false].map((is) => meant.filter(({ share }) => share > 0.5 === is));
  const having = (holds: (set: ConceptSet) => boolean) =>
    idsOf(
      concepticon
        .all()
        .filter(holds)
        .sort((a, b) => a.gloss.length - b.gloss.length),
    );
  const ids = [
    wanted,
    ...idsOf(likely!),
    ...having(({ gloss }) => gloss.toLowerCase().startsWith(wanted)),
    ...idsOf(unlikely!.filter((set, i) => set.share > 0.01 || i < MOST_CANDIDATES).sort((a, b) => b.share - a.share)),
    ...having(({ gloss }) => gloss.toLowerCase().includes(wanted)),
    ...having(({ definition }) => definition.toLowerCase().includes(wanted)),
  ];
  return unique(ids.flatMap((id) => concepticon.get(id) ?? [])).slice(0, limit);
}
