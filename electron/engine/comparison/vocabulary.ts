// The coded words that trees and networks are made from, and the words behind their cells and branches.
import { best, range, unique } from '#core/collections.ts';
import { setsOnGroup, type SetInGroup } from '#core/comparison/trees/branches.ts';
import { classificationOf, standingIn } from '#core/comparison/trees/classification.ts';
import { CodedVocabulary, codedWords, cognacyOf, goesBySets } from '#core/comparison/trees/shared.ts';
import { listed } from '#core/comparison/wording.ts';
import type { GroupEvidence } from '#core/contract/comparison.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import type { Language } from '#core/lexicon/records.ts';
import { loadGlottolog } from '#core/text/glottolog.ts';
import { Citer } from './cite.ts';
import type { Lexicon } from './lexicon.ts';

const MOST_LANGUAGES = 2000;
const MOST_SETS = 100;

export interface Chosen {
  vocabulary: CodedVocabulary;
  languages: Language[];
  loansLeftOut: number;
  notes: string[];
}

export function chooseWords(
  lexicon: Lexicon,
  { languages: ids, loans, outgroup }: Checked<'comparison.shared'> & { outgroup?: string },
  least = 3,
): Chosen {
  const wanted = lexicon.languages.filter(
    ({ id, proto }) => id === outgroup || (ids.length ? ids.includes(id) : !proto),
  );
  const isWanted = new Set(wanted.map(({ id }) => id));
  const all = codedWords(lexicon).filter(({ language }) => isWanted.has(language));
  const words = all.filter(({ id }) => loans || !lexicon.borrowed.has(id));
  const bySets = goesBySets(words);
  const coded = new Set(words.filter(({ concept }) => concept || bySets).map(({ language }) => language));
  const languages = wanted.filter(({ id }) => coded.has(id));
  if (languages.length < least)
    throw new UserError(`This needs cognate sets with words of at least ${least === 2 ? 'two' : 'three'} languages.`);
  if (languages.length > MOST_LANGUAGES) throw new UserError(`Choose at most ${MOST_LANGUAGES} languages.`);
  const worded = new Set(lexicon.words.values().map(({ language }) => language));
  const uncoded = wanted
    .filter(({ id }) => !coded.has(id) && (worded.has(id) || ids.includes(id)))
    .map(({ name }) => name);
  return {
    vocabulary: new CodedVocabulary(
      languages.map(({ id }) => id),
      words,
    ),
    languages,
    loansLeftOut: loans ? 0 : all.filter(({ id, concept }) => (concept || bySets) && lexicon.borrowed.has(id)).length,
    notes: uncoded.length ? [`Left out for having no coded words: ${listed(uncoded)}.`] : [],
  };
}

export function sharedWords(
  lexicon: Lexicon,
  { a, b, loans }: Checked<'comparison.sharedWords'>,
): Output<'comparison.sharedWords'> {
  const cite = new Citer(lexicon);
  const words = codedWords(lexicon).filter(({ id }) => loans || !lexicon.borrowed.has(id));
  const { concepts, bySets } = new CodedVocabulary(unique([a, b]), words);
  return [...(bySets ? concepts : lexicon.concepts).keys()].flatMap((key) => {
    const own = concepts.get(key) ?? [];
    const [first, second] = [a, b].map((id) => own.filter(({ language }) => language === id)) as [
      typeof own,
      typeof own,
    ];
    if (!bySets && !(first.length && second.length)) return [];
    const [x, y] =
      best(
        first.flatMap((one) => second.map((other) => [one, other] as const)),
        (pair) => cognacyOf(...pair),
      ) ?? [];
    const forms = (side: typeof own) => side.map(({ id }) => cite.word(id).form).join(', ');
    return {
      concept: bySets ? cite.set(key).label : lexicon.concepts.get(key)!,
      a: forms(first),
      b: forms(second),
      cognacy: x && y ? cognacyOf(x, y) : 0,
      set: x?.sets.find((set) => y?.sets.includes(set)) ?? (first[0] ?? second[0])!.sets[0]!,
    };
  });
}

export async function classify(languages: readonly Language[], ranks = range(languages.length)) {
  const glottolog = await loadGlottolog();
  const entries = languages.map((language) => glottolog.of(language));
  const classification = classificationOf(entries, ranks) ?? null;
  return {
    classification,
    unclassified: languages.filter((_, i) => !entries[i]).map(({ name }) => name),
    standingOf: classification ? standingIn(classification) : () => ({ group: undefined, crosses: [] }),
  };
}

export async function groupEvidence(
  lexicon: Lexicon,
  { vocabulary, languages }: Chosen,
  group: string[],
): Promise<GroupEvidence> {
  const cite = new Citer(lexicon);
  const { supporting, contradicting } = setsOnGroup(vocabulary, new Set(group));
  const cited = (all: SetInGroup[]) =>
    all
      .slice(0, MOST_SETS)
      .map(({ set, inside, outside }) => ({ set: cite.set(set), example: cite.example(set), inside, outside }));
  const { standingOf, unclassified } = await classify(languages);
  return {
    unclassified,
    ...standingOf(languages.flatMap(({ id }, leaf) => (group.includes(id) ? leaf : []))),
    supporting: cited(supporting),
    contradicting: cited(contradicting),
    totals: { supporting: supporting.length, contradicting: contradicting.length },
  };
}
