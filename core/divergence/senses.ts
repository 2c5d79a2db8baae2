// Sets two words' senses side by side, and draws from them what a learner should be told.
import type { Pair } from '../lexicon/records.ts';
import { mapBoth, swapped, type Both } from '../meaning/both.ts';
import { PHYSICAL, type DictionarySense } from '../meaning/dictionary-format.ts';
import {
  glossCosine,
  SHARED_SENSE,
  glossesOf,
  glossRoot,
  spellingOf,
  type Entry,
  type GlossDictionary,
} from '../meaning/gloss-dictionary.ts';
import { sum } from '../stats/basic.ts';

export type SenseRelation = Exclude<Pair['meaning'], ''>;

export interface ComparedSense extends DictionarySense {
  /** The sense in a few English words. */
  label: string;
  /** Its share of the word's translations in the dictionary, from 0 to 1. */
  share: number;
  /** Whether the other word has it too. */
  shared: boolean;
  /** Whether it is also a usual sense of the other word, which can then stand for this one. */
  served: boolean;
}

/** A sense with less than this share of a word's translations is too doubtful to show. */
const MINOR = 0.1;
const GLOSSES_SHOWN = 3;

/** An English word is no explanation of itself, so it is labelled by its close synonyms, or else by its definition. */
function labelOf({ glosses, definition }: DictionarySense, itself: string): string {
  const most = Math.max(...glosses.values());
  const others = [...glosses].filter(([gloss]) => !itself || glossRoot(gloss) !== glossRoot(itself));
  const strong = others.filter(([, weight]) => weight >= 0.4 * most).slice(0, GLOSSES_SHOWN);
  const list = (own: typeof others) => own.map(([gloss]) => gloss).join(', ');
  return itself ? list(strong) || definition || list(others.slice(0, 2)) : definition || list(strong);
}

/** The further senses of a word with fewer translations than this may be stray ones, and count for less. */
const WELL_ATTESTED = 12;

/** A word's senses, the commonest first. An English word glosses each of its own senses by how common that is. */
export function mainSenses(
  { key, senses, attested }: Entry,
  isEnglish: boolean,
): Omit<ComparedSense, 'shared' | 'served'>[] {
  const weighed = senses
    .map((sense) => ({
      sense,
      weight: isEnglish ? (sense.glosses.get(key) ?? 0.01) : Math.hypot(...sense.glosses.values()),
    }))
    .sort((x, y) => y.weight - x.weight)
    .map(({ sense, weight }, i) => ({ sense, weight: weight * (i ? Math.min(1, attested / WELL_ATTESTED) : 1) }));
  const total = (own: typeof weighed) => sum(own.map(({ weight }) => weight));
  const main = weighed.filter(({ weight }, i) => !i || weight >= MINOR * total(weighed));
  return main.map(({ sense, weight }) => ({
    ...sense,
    label: labelOf(sense, isEnglish ? key : ''),
    share: weight / total(main),
  }));
}

export const areAlike = (a: Pick<DictionarySense, 'glosses'>, b: Pick<DictionarySense, 'glosses'>): boolean =>
  glossCosine(glossesOf([a]), glossesOf([b])) >= SHARED_SENSE;

/** A sense that has this share of a word's translations is a usual one. */
const USUAL = 0.25;

/** The senses of both words. `english` says which is English: it glosses all its own senses, but vouches only for the usual ones. */
export function compareSenses(entries: Both<Entry>, english: Both<boolean>): Both<ComparedSense[]> {
  const senses = mapBoth(entries, (entry, side) =>
    mainSenses(entry, english[side]).map((sense, i, [first]) => {
      const isVouchedFor = !english[side] || !i || (sense.share >= USUAL && sense.pos === first!.pos);
      const synonyms = new Map([...sense.glosses].filter(([gloss]) => gloss !== entry.key));
      return { sense, glosses: isVouchedFor || !synonyms.size ? sense.glosses : synonyms };
    }),
  );
  return mapBoth(senses, (own, side) =>
    own.map((one) => {
      const support = sum(senses[1 - side]!.map((other) => (areAlike(one, other) ? other.sense.share : 0)));
      return { ...one.sense, shared: support > 0, served: support >= USUAL };
    }),
  );
}

/** What becomes of someone who takes this word for its look-alike. */
export function senseRelationOf(senses: readonly ComparedSense[]): SenseRelation {
  const safe = sum(senses.map(({ share, served }) => (served ? share : 0)));
  return safe >= 0.7 ? 'equivalent' : senses.some(({ shared }) => shared) ? 'partial' : 'false-friend';
}

export const describeDirection = (friendship: SenseRelation, word: string, other: string): string =>
  ({
    equivalent: `For ${word}, ${other} is an equivalent: it has the usual senses.`,
    partial: `For ${word}, ${other} is a partial false friend: it has only some of the senses.`,
    'false-friend': `For ${word}, ${other} is a full false friend: it has none of the usual senses.`,
  })[friendship];

/** The verdict that the senses suggest for the pair. */
export function overallSenseRelation(senses: Both<ComparedSense[]>): SenseRelation {
  const [forward, backward] = senses.map(senseRelationOf);
  return forward === backward ? forward! : 'partial';
}

/** The sense that a learner must be told: a common one that the other word lacks, or else the commonest. */
export const tellingSense = (senses: ComparedSense[]): ComparedSense =>
  senses.find(({ served, share }) => !served && share > 0.3) ?? senses[0]!;

/** The other language's words for a sense. The look-alike serves only where it has that sense. */
export function translationsOf(
  sense: ComparedSense,
  lookAlike: Entry,
  other: GlossDictionary,
  isEnglish: boolean,
): string[] {
  const glosses = [...sense.glosses.keys()].slice(0, GLOSSES_SHOWN).flatMap((gloss) => other.headword(gloss) ?? []);
  const found = isEnglish && glosses.length ? glosses : other.translations(sense);
  const others = found.filter(({ key }) => key !== lookAlike.key);
  const leads = sense.served || (sense.shared && found[0]?.key === lookAlike.key);
  return (leads ? [lookAlike, ...others] : sense.shared ? [...others, lookAlike] : others).map((entry) =>
    spellingOf(entry, sense.pos),
  );
}

/** What a sense is a kind of, going by the English dictionary's entry for its first gloss. */
const broaderThan = (sense: DictionarySense, english: GlossDictionary): string[] =>
  sense.broader.length
    ? sense.broader
    : (english.headword([...sense.glosses.keys()][0]!)?.senses.find(({ pos }) => pos === sense.pos)?.broader ?? []);

/**
 * The shift that would lead from the first word's meaning to the second's, or '' where the senses show none.
 * Which of the two is older, the dictionary does not know.
 */
export function suggestShift(senses: Both<ComparedSense[]>, english: GlossDictionary): string {
  const [forward, backward] = mapBoth(senses, senseRelationOf);
  const [a, b] = mapBoth(senses, tellingSense);
  if (forward === 'equivalent' && backward === 'equivalent') return '';
  const isKindOf = ([narrow, broad]: Both<ComparedSense>) =>
    broaderThan(narrow, english).includes([...broad.glosses.keys()][0]!);
  if (isKindOf([a, b])) return 'broadening';
  if (isKindOf(swapped([a, b]))) return 'narrowing';
  const common = senses.flat().find(({ served }) => served);
  if (!common) return '';
  const isPhysical = (sense: ComparedSense) => broaderThan(sense, english).includes(PHYSICAL);
  const isAbstract = (sense: ComparedSense) =>
    sense.pos === 'n' && broaderThan(sense, english).length > 0 && !isPhysical(sense);
  if (isPhysical(common) && [a, b].some((sense) => !sense.shared && isAbstract(sense))) return 'metaphor';
  return forward === 'equivalent' ? 'broadening' : backward === 'equivalent' ? 'narrowing' : '';
}

export type Suggestions = Pick<Pair, 'meaning' | 'senseA' | 'senseB' | 'insteadA' | 'insteadB' | 'shift'> & {
  /** All the glosses of the two senses. */
  glosses: Both<string[]>;
};

export const NO_SUGGESTIONS: Suggestions = {
  meaning: '',
  senseA: '',
  senseB: '',
  insteadA: '',
  insteadB: '',
  shift: '',
  glosses: [[], []],
};

/** What the dictionaries would enter in the form of a case. What they do not know is ''. */
export function suggest(
  keys: Both<string>,
  dictionaries: Both<GlossDictionary | undefined>,
  english: GlossDictionary,
): Suggestions {
  const isEnglish = mapBoth(dictionaries, (dictionary) => dictionary === english);
  const [a, b] = mapBoth(keys, (key, side) => dictionaries[side]?.find(key));
  if (!a || !b) {
    const [senseA, senseB] = mapBoth([a, b], (entry, side) =>
      entry ? mainSenses(entry, isEnglish[side])[0]!.label : '',
    );
    return { ...NO_SUGGESTIONS, senseA, senseB };
  }
  const senses = compareSenses([a, b], isEnglish);
  const telling = mapBoth(senses, tellingSense);
  const [insteadA, insteadB] = mapBoth(telling, (sense, side) => {
    const lookAlike = side ? a : b;
    const [first = ''] = translationsOf(sense, lookAlike, dictionaries[1 - side]!, isEnglish[1 - side]!);
    return first === spellingOf(lookAlike, sense.pos) ? '' : first;
  });
  const [senseA, senseB] = mapBoth(telling, ({ label }) => label);
  return {
    meaning: overallSenseRelation(senses),
    senseA,
    senseB,
    insteadA,
    insteadB,
    shift: suggestShift(senses, english),
    glosses: mapBoth(telling, ({ glosses }) => [...glosses.keys()]),
  };
}
