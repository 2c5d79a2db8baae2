import { byId, obtain } from '../../collections.ts';
import type { NexusOptions } from '../../contract/exports.ts';
import type { Lexicon, Member, Tables } from '../../lexicon/records.ts';
import { numberSets } from '../names.ts';

export interface ConceptCharacters {
  name: string;
  /** Each set's code, and for each language '1' if it has a word in it, '0' if it has not, or '?' if that is unknown. */
  characters: { code: string; states: string[] }[];
  /** For each language, whether anything is known of this concept. */
  isAttested: boolean[];
}

export interface CognateMatrix {
  unit: 'words' | 'morphemes';
  languages: Lexicon['language'];
  concepts: ConceptCharacters[];
  /** How many words or links are not in it as the project has them. */
  counts: Record<'loans' | 'doubtful' | 'otherUnit' | 'uncoded' | 'unchecked' | 'spanning', number>;
}

/** The unit by which more of the words are coded. */
function usualUnit(members: Member[]): CognateMatrix['unit'] {
  const wordsOf = (isPart: boolean) =>
    new Set(members.filter(({ morpheme }) => morpheme > 0 === isPart).map(({ word }) => word)).size;
  return wordsOf(true) > wordsOf(false) ? 'morphemes' : 'words';
}

/** By morphemes, a word that is not divided counts as one morpheme if compounds share its set. */
function membersBy(unit: CognateMatrix['unit'], members: Member[]): Member[] {
  if (unit === 'words') return members.filter(({ morpheme }) => !morpheme);
  const parts = members.filter(({ morpheme }) => morpheme);
  const [divided, roots] = [new Set(parts.map(({ word }) => word)), new Set(parts.map(({ cognateSet }) => cognateSet))];
  return members.filter(({ morpheme, word, cognateSet }) => morpheme || (!divided.has(word) && roots.has(cognateSet)));
}

/** A binary character for each set in each concept. A language with no word that counts is unknown for the concept. */
export function cognateMatrix(
  lexicon: Tables<'language' | 'concept' | 'word' | 'cognateSet' | 'member' | 'borrowing'>,
  options: Partial<NexusOptions> = {},
): CognateMatrix {
  const { unit = usualUnit(lexicon.member), loans = 'missing', doubtful = false } = options;
  const [words, sets, concepts, codes] = [
    byId(lexicon.word),
    byId(lexicon.cognateSet),
    byId(lexicon.concept),
    numberSets(lexicon.cognateSet),
  ];
  const borrowed = new Set(lexicon.borrowing.map(({ word }) => word));
  const members = membersBy(unit, lexicon.member);
  const coded = new Set(members.map(({ word }) => word));
  const spoken = new Set([...coded].map((word) => words.get(word)!.language));
  const languages = lexicon.language.filter(({ id }) => spoken.has(id));
  const anyCode = new Set(lexicon.member.map(({ word }) => word)).size;
  const counts = {
    loans: 0,
    doubtful: 0,
    otherUnit: lexicon.member.length - members.length,
    uncoded: words.size - anyCode,
    unchecked: 0,
    spanning: 0,
  };

  /** By concept, then by code, the state of each language that has a word there. */
  const found = new Map<string, Map<string, Map<string, '1' | '?'>>>();
  const [loanWords, conceptsOfSet] = [new Set<string>(), new Map<string, Set<string>>()];
  for (const member of members) {
    const { language, concept } = words.get(member.word)!;
    const { id, loanOf } = sets.get(member.cognateSet)!;
    const isLoan = borrowed.has(member.word) || loanOf !== '';
    if (isLoan) loanWords.add(member.word);
    if (isLoan && loans === 'missing') continue;
    const isUnsure = member.doubt && !doubtful;
    if (isUnsure) counts.doubtful++;
    else if (member.basis === 'bulk' || member.basis === 'model') counts.unchecked++;
    const own = codes.get(id)!;
    const code =
      loans === 'cognate'
        ? (codes.get(loanOf) ?? own)
        : isLoan && !loanOf
          ? `${own} loan ${languages.findIndex((one) => one.id === language) + 1}`
          : own;
    const byCode = obtain(found, concept, () => new Map<string, Map<string, '1' | '?'>>());
    const states = obtain(byCode, code, () => new Map<string, '1' | '?'>());
    if (states.get(language) !== '1') states.set(language, isUnsure ? '?' : '1');
    obtain(conceptsOfSet, id, () => new Set()).add(concept);
  }
  counts.loans = loanWords.size;
  counts.spanning = [...conceptsOfSet.values()].filter(({ size }) => size > 1).length;

  const described = [...found].map(([concept, byCode]): ConceptCharacters => {
    const isAttested = languages.map(({ id }) => byCode.values().some((states) => states.get(id) === '1'));
    const characters = [...byCode].map(([code, states]) => ({
      code,
      states: languages.map(({ id }, k) => states.get(id) ?? (isAttested[k] ? '0' : '?')),
    }));
    return {
      name: concepts.get(concept)?.name ?? 'no concept',
      isAttested,
      characters: characters.filter(({ states }) => states.includes('1')),
    };
  });
  return { unit, languages, concepts: described.filter(({ characters }) => characters.length), counts };
}
