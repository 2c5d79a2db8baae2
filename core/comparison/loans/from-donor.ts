// Loans from a named language. A word is judged by its likeliest sources, and by whether it sounds more like the
// language's loans than like its other words, which also finds loans whose source the list lacks.
import { best } from '../../collections.ts';
import { BOUNDARY } from '../../phonology/segments.ts';
import { probability, type Features, type Weights } from '../../proposals/index.ts';
import { mean, sigmoid } from '../../stats/basic.ts';
import { Phonotactics } from '../phonotactics.ts';
import { stage, type Work } from '../work.ts';
import { EVEN_ODDS } from './adaptation.ts';
import { matchSources, relatedConcepts, sourcesIn, type Borrower, type Match, type Matched } from './sources.ts';
import type { ListedWord, Loan } from './words.ts';

/** The chance that each word is a loan. */
export type Chances = Map<Matched, number>;

/** With this many loans, they count half as much as the donor's words in telling what a loan sounds like. */
const SOME_LOANS = 40;
/** A list of this many words half shows what the language's own words sound like. */
const SOME_WORDS = 40;
/** The log-odds from which a word is named as the source, by how near its concept is. */
const NAMED = { same: 0, related: 4, any: 7 };

export function* matchBorrowers(
  words: readonly ListedWord[],
  concepts: readonly string[],
  donor: string,
  borrowers: readonly string[],
): Work<Borrower[]> {
  const byLanguage = Map.groupBy(words, ({ language }) => language);
  const [sources, areRelated] = [sourcesIn(byLanguage.get(donor) ?? []), relatedConcepts(words, concepts)];
  const found: Borrower[] = [];
  for (const [i, language] of borrowers.entries())
    found.push(
      yield* stage(
        i / borrowers.length,
        (i + 1) / borrowers.length,
        matchSources(byLanguage.get(language) ?? [], sources, areRelated),
      ),
    );
  return found.filter((borrower) => borrower.words.length);
}

export const firstChances = (borrowers: readonly Borrower[]): Chances =>
  new Map(
    borrowers.flatMap(({ words }) => words).map((word) => [word, sigmoid((word.same?.odds ?? -Infinity) - EVEN_ODDS)]),
  );

/** For each sound of a word, and its end, the log-odds of the language's loans against its other words. */
function foreignness({ words, rendered }: Borrower, chances: Chances): (word: Matched) => number[] {
  // A known loan may be from another donor, so it must still look somewhat like one from this.
  const isLoan = (own: Matched) =>
    chances.get(own)! > { borrowed: 0.1, rejected: 1, open: 0.5 }[own.spoken.word.verdict ?? 'open'];
  const [found, native, expected] = [new Phonotactics([]), new Phonotactics([]), new Phonotactics(rendered)];
  const modelOf = new Map<Matched, Phonotactics>();
  for (const homonyms of Map.groupBy(words, ({ spoken }) => spoken.sounds.join(' ')).values()) {
    const model = homonyms.some(isLoan) ? found : native;
    model.count(homonyms[0]!.spoken.sounds, 1);
    for (const word of homonyms) modelOf.set(word, model);
  }
  const loans = words.filter(isLoan).length;
  const trust = loans / (2 * loans + SOME_LOANS);
  return (word) => {
    const { sounds } = word.spoken;
    const asLoan = (i: number) => trust * found.chance(sounds, i) + (1 - trust) * expected.chance(sounds, i);
    return modelOf
      .get(word)!
      .without(sounds, () => [...sounds, ''].map((_, i) => Math.log(asLoan(i) / native.chance(sounds, i))));
  };
}

const within = (low: number, high: number, value = -Infinity) => Math.min(high, Math.max(low, value));

/** The evidence on each word that follows from the present chances of all. */
export function evidenceOn(borrowers: readonly Borrower[], chances: Chances): Map<Matched, Features> {
  const shares = borrowers.map(({ words }) => mean(words.map((word) => chances.get(word)!)));
  const byConcept = borrowers.map(({ words }) => Map.groupBy(words, ({ spoken }) => spoken.word.concept));
  const evidence = new Map<Matched, Features>();
  borrowers.forEach((borrower, b) => {
    const soundsOf = foreignness(borrower, chances);
    const shortness = SOME_WORDS / (SOME_WORDS + borrower.words.length);
    for (const word of borrower.words) {
      const { spoken, same, related, any } = word;
      const { concept } = spoken.word;
      let [foreign, start] = [0, 0];
      for (const odds of soundsOf(word)) start = Math.max(start, (foreign += odds));
      const elsewhere = byConcept.flatMap((all, other) =>
        other !== b && concept && all.has(concept)
          ? Math.max(...all.get(concept)!.map((own) => chances.get(own)!)) - shares[other]!
          : [],
      );
      const likenesses = {
        'source of the same concept': within(-3, 10, same?.odds),
        'likely source of the same concept': within(1, 6, same?.odds),
        'source of a related concept': within(2, 12, related?.source.word.concept === concept ? 0 : related?.odds),
        'source of any concept': within(4, 14, any?.odds),
        'source of any concept, a sound': within(0, 2, (any?.odds ?? 0) / spoken.sounds.length),
        'sounds like a loan': within(-8, 8, foreign),
        'begins like a loan': within(0, 8, start),
      };
      evidence.set(word, {
        ...likenesses,
        ...Object.fromEntries(
          Object.entries(likenesses).map(([name, value]) => [`${name}, in a short list`, value * shortness]),
        ),
        'short list': shortness,
        'length (log)': Math.log(spoken.sounds.length),
        'has several morphemes': Number(spoken.word.sounds.includes(BOUNDARY)),
        'others borrowed for this concept': elsewhere.length ? mean(elsewhere) : 0,
        'share of loans in the language (log)': Math.log(shares[b]! + 0.002),
      });
    }
  });
  return evidence;
}

export const chancesFrom = (evidence: Map<Matched, Features>, weights: Weights): Chances =>
  new Map([...evidence].map(([word, features]) => [word, probability(weights, features)]));

function sourceOf(word: Matched): Match | undefined {
  const kinds = Object.keys(NAMED) as (keyof typeof NAMED)[];
  const margin = (kind: keyof typeof NAMED) => (word[kind]?.odds ?? -Infinity) - NAMED[kind];
  const kind = best(kinds, margin);
  return kind && margin(kind) > 0 ? word[kind] : undefined;
}

/** Every word of the borrowers, with its chance of being a loan. There is a model for each round of weighing. */
export function loansFrom(donorLanguage: string, borrowers: readonly Borrower[], rounds: readonly Weights[]): Loan[] {
  let [chances, evidence] = [firstChances(borrowers), new Map<Matched, Features>()];
  for (const weights of rounds) chances = chancesFrom((evidence = evidenceOn(borrowers, chances)), weights);
  return [...evidence].map(([word, features]) => {
    const match = sourceOf(word);
    return {
      words: [word.spoken.word],
      donorLanguage,
      sources: match ? [match.source.word] : [],
      confidence: chances.get(word)!,
      features: {
        likeness: match?.odds ?? 0,
        foreign: features['sounds like a loan']!,
        borrowable: features['others borrowed for this concept']!,
      },
    };
  });
}
