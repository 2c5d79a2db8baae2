// The evidence that two sets of different concepts have one root.
import { append, unique, unorderedPairs } from '../../collections.ts';
import { soundClass } from '../../phonology/classes.ts';
import { BOUNDARY } from '../../phonology/segments.ts';
import { bareSound, isTone, soundKey } from '../../phonology/sounds.ts';
import { similarity } from '../../text/levenshtein.ts';
import type { Features } from '../weights.ts';
import type { Entry } from '../wordlist/wordlist.ts';
import { familiesJoining, shareAWord, type Colexifications } from './meanings.ts';

/** A form that this many sets have is an affix, or too short to say anything. */
const MOST_SETS_A_FORM = 60;

export interface GlossedEntry extends Entry {
  gloss: string;
}

interface Form {
  exact: string;
  /** Without tones and diacritics, and as sound classes. */
  plain: string[];
  classes: string;
}

interface Candidate {
  gloss: string;
  concepts: Set<string>;
  forms: Form[];
  byLanguage: Map<string, Form[]>;
}

const formOf = (sounds: readonly string[]): Form => {
  const all = sounds.filter((sound) => sound !== BOUNDARY);
  const plain = all.filter((sound) => !isTone(sound)).map(bareSound);
  return { exact: all.map(soundKey).join(' '), plain, classes: plain.map(soundClass).join('') };
};

function describe(entries: readonly GlossedEntry[], set: readonly number[]): Candidate {
  const byLanguage = new Map<string, Form[]>();
  for (const entry of set) append(byLanguage, entries[entry]!.language, formOf(entries[entry]!.sounds));
  const forms = [...new Map([...byLanguage.values()].flat().map((form) => [form.exact, form])).values()];
  const concepts = new Set(set.map((entry) => entries[entry]!.concept));
  return { gloss: entries[set[0]!]!.gloss, concepts, forms, byLanguage };
}

function featuresOf(
  a: Candidate,
  b: Candidate,
  table: Colexifications,
  setsWith: (classes: string) => number,
): Features {
  let [shared, same, nearly, likeness] = [0, 0, 0, 0];
  const closest = (x: Form[], y: Form[]) =>
    Math.max(...x.flatMap((one) => y.map((other) => similarity(one.plain, other.plain))));
  for (const [language, own] of a.byLanguage) {
    const other = b.byLanguage.get(language);
    if (!other) continue;
    const best = closest(own, other);
    shared++;
    likeness += best;
    if (own.some((x) => other.some((y) => x.exact === y.exact))) same++;
    else if (best === 1) nearly++;
  }
  const [small, large] = a.forms.length < b.forms.length ? [a, b] : [b, a];
  const exact = new Set(large.forms.map((form) => form.exact));
  const common = small.forms.filter((form) => large.forms.some(({ classes }) => classes === form.classes));
  return {
    // In how many languages the two are the same, the same but for tone or diacritics, or different.
    sameForm: Math.log1p(same),
    nearlySameForm: Math.log1p(nearly),
    differentForms: Math.log1p(shared - same - nearly),
    shareSame: same / (shared + 0.5),
    unlikeness: (shared - likeness) / (shared + 0.5),
    // What they share whatever the language, and how telling that is.
    sharedForms: small.forms.filter((form) => exact.has(form.exact)).length / small.forms.length,
    sharedClasses: common.length / small.forms.length,
    homophony: Math.log(Math.min(...common.map(({ classes }) => setsWith(classes)), MOST_SETS_A_FORM)),
    length: Math.log(Math.max(1, ...common.map(({ plain }) => plain.length))),
    colexified: Math.log1p(familiesJoining(a.gloss, b.gloss, table)),
    sharedGloss: Number(shareAWord(a.gloss, b.gloss)),
  };
}

/** The pairs of sets of different concepts in which some two forms have the same sound classes. */
export function* candidatePairs(
  entries: readonly GlossedEntry[],
  sets: readonly number[][],
  table: Colexifications,
): Generator<{ a: number; b: number; features: Features }> {
  const all = sets.map((set) => describe(entries, set));
  const byClasses = new Map<string, number[]>();
  all.forEach(({ forms }, n) =>
    unique(forms.map(({ classes }) => classes)).forEach((key) => append(byClasses, key, n)),
  );
  const setsWith = (classes: string) => byClasses.get(classes)!.length;
  const seen = new Set<number>();
  for (const own of byClasses.values())
    for (const [a, b] of own.length > MOST_SETS_A_FORM ? [] : unorderedPairs(own)) {
      if (seen.has(a * all.length + b) || !all[a]!.concepts.isDisjointFrom(all[b]!.concepts)) continue;
      seen.add(a * all.length + b);
      yield { a, b, features: featuresOf(all[a]!, all[b]!, table, setsWith) };
    }
}
