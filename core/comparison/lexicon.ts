// The project's records as comparison reads them.
import { memoise, obtain, tally } from '../collections.ts';
import { COMPUTED_ETYMON } from '../lexicon/comparison-records.ts';
import type { CognateSet, Exception, Language, Member, Pair, PatternJudgement, Word } from '../lexicon/records.ts';
import type { SetAligner } from '../phonology/alignment/members.ts';
import { usualSpelling } from '../phonology/inventory.ts';
import { orthographies, PLAIN_ORTHOGRAPHY, type Orthography } from '../phonology/orthography.ts';
import { evenSample } from '../stats/sample.ts';
import { findLanguage } from '../text/languages.ts';
import { alignMembers, compareSet, type ComparedSet, type Reflex, type SetMember } from './sets.ts';
import { each, type Work } from './work.ts';

/** The tables that comparison reads. Every verdict changes one of them. */
export const COMPARED_TABLES = [
  'language',
  'concept',
  'word',
  'cognateSet',
  'member',
  'borrowing',
  'pair',
  'pattern',
  'exception',
] as const;

export const WORD_FIELDS = ['id', 'language', 'concept', 'form', 'ipa', 'segments'] as const;
export const MEMBER_FIELDS = ['word', 'cognateSet', 'morpheme', 'alignment', 'doubt'] as const;
export const SET_FIELDS = ['id', 'name', 'etymon', 'etymonLanguage', 'gloss', 'tags'] as const;

export type ComparedWord = Pick<Word, (typeof WORD_FIELDS)[number]>;
export type NamedSet = Pick<CognateSet, (typeof SET_FIELDS)[number]>;

export interface ComparedLexicon {
  languages: Language[];
  /** In the order of entry. */
  words: Map<string, ComparedWord>;
  /** The words whose segments were generated. An alignment of their letters does not apply to them. */
  generated: ReadonlySet<string>;
  sets: NamedSet[];
  members: Pick<Member, (typeof MEMBER_FIELDS)[number]>[];
  borrowed: ReadonlySet<string>;
  /** The pairs that were judged unrelated. */
  rejected: Pick<Pair, 'a' | 'b'>[];
  judgements: PatternJudgement[];
  exceptions: Exception[];
}

/** The first form of an etymon, without its asterisk and without what is optional. */
export const firstForm = (etymon: string): string =>
  etymon
    .replace(/\([^)]*\)|[*?]/g, '')
    .split(/[;,~/]/)[0]!
    .replace(/^[\s-]+|[\s-]+$/g, '');

/** The proto-language that an etymon is in. One that names no language is in the only proto-language, if there is just one. */
export function etymonLanguages(languages: readonly Language[]): (set: NamedSet) => string | undefined {
  const protos = languages.filter(({ proto }) => proto);
  const named = memoise(
    (name: string) => (name ? findLanguage(protos, name) : protos.length === 1 ? protos[0] : undefined)?.id,
  );
  return (set) => (protos.length && firstForm(set.etymon) ? named(set.etymonLanguage.split(';')[0]!) : undefined);
}

/** An etymon as a member of its set. Two of its letters are one sound where they are one in a word of the set. */
function etymonMember(
  set: NamedSet,
  language: string,
  orthography: Orthography,
  others: readonly SetMember[],
): SetMember {
  const known = new Set(others.flatMap((other) => other.orthography.sounds(other.word)));
  const sounds: string[] = [];
  for (const sound of orthography.spell(firstForm(set.etymon)))
    sounds.push(sounds.length && known.has(sounds.at(-1) + sound) ? sounds.pop() + sound : sound);
  return {
    id: '',
    language,
    orthography,
    word: { form: set.etymon, ipa: '', segments: sounds.join(' ') },
    member: { morpheme: 0, alignment: '' },
  };
}

/** Of two words in a set that were judged unrelated, the one that is so judged more often is left out; at a tie, both are. */
function outcasts(members: readonly SetMember[], rejected: ReadonlyMap<string, Pick<Pair, 'a' | 'b'>[]>): string[] {
  const pairs = members
    .flatMap(({ id }) => rejected.get(id) ?? [])
    .filter(({ b }) => members.some(({ id }) => id === b));
  const counts = new Map<string, number>();
  for (const { a, b } of pairs) for (const word of [a, b]) tally(counts, word);
  return pairs.flatMap(({ a, b }) =>
    [a, b].filter((word) => counts.get(word) === Math.max(counts.get(a)!, counts.get(b)!)),
  );
}

/** A set as it was last aligned: its words as text, and those that did not count. */
interface Kept {
  words: string;
  reflexes: Reflex[];
  silent?: string;
  set?: ComparedSet;
}

const RELEARN = 0.1;
const SAMPLED_WORDS = 3000;

/** Aligns a project's sets and keeps them, so that after an edit only the sets that it changed are aligned again. */
export class AlignedSets {
  readonly align: SetAligner;
  /** The project's commonest way of writing a sound. */
  readonly usual: (sound: string) => string;
  readonly #members: number;
  #realigned = 0;
  readonly #kept = new Map<string, Kept>();

  /** `align` has learned from this lexicon. */
  constructor(align: SetAligner, { members, words }: ComparedLexicon) {
    [this.align, this.#members] = [align, members.length];
    const sample = evenSample(members, SAMPLED_WORDS).flatMap(({ word }) => words.get(word) ?? []);
    this.usual = memoise(usualSpelling(sample.flatMap((word) => PLAIN_ORTHOGRAPHY.sounds(word))));
  }

  /** Whether so little has changed since the aligner learned the project's correspondences that it need not do so again. */
  servesFor({ members, sets }: ComparedLexicon): boolean {
    return (
      Math.abs(members.length - this.#members) <= RELEARN * this.#members && this.#realigned <= RELEARN * sets.length
    );
  }

  *of(lexicon: ComparedLexicon): Work<ComparedSet[]> {
    const orthographyOf = orthographies(lexicon.languages);
    const protoOf = etymonLanguages(lexicon.languages);
    const membersOf = Map.groupBy(lexicon.members, ({ cognateSet }) => cognateSet);
    const rejected = Map.groupBy(lexicon.rejected, ({ a }) => a);
    const sets = yield* each(lexicon.sets, (record) => {
      const members: SetMember[] = [];
      const silent: string[] = [];
      let words = '';
      for (const { word: id, morpheme, alignment, doubt } of membersOf.get(record.id) ?? []) {
        const word = lexicon.words.get(id);
        if (!word) continue;
        const member = { morpheme, alignment: lexicon.generated.has(id) ? '' : alignment };
        members.push({ id, language: word.language, word, member, orthography: orthographyOf(word.language) });
        words += `${id} ${word.language} ${word.segments || word.ipa || word.form} ${morpheme} ${alignment}\n`;
        if (doubt || lexicon.borrowed.has(id)) silent.push(id);
      }
      if (rejected.size) silent.push(...outcasts(members, rejected));
      const proto = protoOf(record);
      if (proto && members.length && members.every(({ language }) => language !== proto)) {
        members.push(etymonMember(record, proto, orthographyOf(proto), members));
        words += proto + record.etymon;
        if (record.tags.includes(COMPUTED_ETYMON)) silent.push('');
      }
      if (this.#kept.get(record.id)?.words !== words && this.#kept.delete(record.id)) this.#realigned++;
      const kept = obtain(this.#kept, record.id, (): Kept => ({
        words,
        reflexes: members.length ? alignMembers(members, this.align, this.usual) : [],
      }));
      if (kept.silent !== JSON.stringify(silent))
        [kept.silent, kept.set] = [
          JSON.stringify(silent),
          compareSet(record.id, kept.reflexes, ({ word }) => !silent.includes(word)),
        ];
      return kept.set!;
    });
    return sets.filter(({ reflexes }) => reflexes.length);
  }
}
