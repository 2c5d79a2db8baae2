// Loans between families: groups of related words that resemble a group of another family, for the same concept.
import { append, best, memoise, obtain, pairKey, range, unorderedPairs } from '../../collections.ts';
import { logit, mean, sigmoid } from '../../stats/basic.ts';
import { each, stage, type Work } from '../work.ts';
import { learnAdaptation } from './adaptation.ts';
import { priorOf } from './prior.ts';
import { spokenWords, type ListedWord, type Loan, type Spoken } from './words.ts';

/** Uncoded words of one family are grouped while their mean chance of being related is above this. */
const KINSHIP = 0.2;
/** The log-odds that a group is the donor rise by this much with its share of its family's languages, and with the better fit that way round. */
const DIRECTION = { spread: 3, fit: 0.3 };

/** One concept's words, with the log-odds that each renders each other, at source × length + word. */
interface Concept {
  words: Spoken[];
  odds: Float32Array;
}

interface Group {
  /** Places in the concept's words. */
  members: number[];
  family: string;
  /** The share of its family's languages that have it; undefined if the family has only one. */
  spread: number | undefined;
}

function* compareWords(all: readonly ListedWord[]): Work<Concept[]> {
  const byLanguage = new Map(
    [...Map.groupBy(all, ({ language }) => language)].map(([language, own]) => [language, spokenWords(own)]),
  );
  const byConcept = Map.groupBy([...byLanguage.values()].flat(), ({ word }) => word.concept);
  byConcept.delete('');
  const adaptationOf = memoise((language: string) =>
    memoise((family: string) =>
      learnAdaptation(byLanguage.get(language)!, ({ word }) =>
        (byConcept.get(word.concept) ?? []).filter(
          (other) => other.word.family === family && other.word.language !== language,
        ),
      ),
    ),
  );
  const isCompared = ({ word: a }: Spoken, { word: b }: Spoken) =>
    a.language !== b.language && (a.family !== b.family || !a.set || !b.set);
  return yield* each([...byConcept.values()], (words) => ({
    words,
    odds: Float32Array.from(
      words.flatMap((a) =>
        words.map((b) => (isCompared(a, b) ? adaptationOf(b.word.language)(a.word.family).odds(a, b) : NaN)),
      ),
    ),
  }));
}

const bothWays = ({ words: { length }, odds }: Concept, a: number, b: number) =>
  (odds[a * length + b]! + odds[b * length + a]!) / 2;

/** The chance that two words are related, given how many of their two languages' words are. */
function chancesIn(concepts: readonly Concept[]): (concept: Concept, a: number, b: number) => number {
  const keyOf = ({ words }: Concept, a: number, b: number) => pairKey(words[a]!.word.language, words[b]!.word.language);
  const all = new Map<string, number[]>();
  for (const concept of concepts)
    for (const [a, b] of unorderedPairs(range(concept.words.length)))
      if (!Number.isNaN(bothWays(concept, a, b))) append(all, keyOf(concept, a, b), bothWays(concept, a, b));
  const prior = memoise((key: string) => logit(priorOf(all.get(key) ?? [])));
  return (concept, a, b) => sigmoid(bothWays(concept, a, b) + prior(keyOf(concept, a, b))) || 0;
}

/** A family's words by their sets. Those without one are joined to the rest by average linkage. */
function groupsIn({ words }: Concept, chance: (a: number, b: number) => number): Group[] {
  return [...Map.groupBy(words.keys(), (i) => words[i]!.word.family)].flatMap(([family, own]) => {
    const groups = [...Map.groupBy(own, (i) => words[i]!.word.set ?? i).values()];
    const closeness = ([a, b]: number[][]) => mean(a!.flatMap((i) => b!.map((j) => chance(i, j))));
    for (let pair; (pair = best(unorderedPairs(groups), closeness)) && closeness(pair) > KINSHIP;) {
      pair[0].push(...pair[1]);
      groups.splice(groups.indexOf(pair[1]), 1);
    }
    const languages = (members: number[]) => new Set(members.map((i) => words[i]!.word.language)).size;
    return groups.map((members) => ({
      members,
      family,
      spread: languages(own) > 1 ? languages(members) / languages(own) : undefined,
    }));
  });
}

interface Link {
  groups: [Group, Group];
  confidence: number;
  /** The log-odds that the first is the donor, by this link alone. */
  lean: number;
}

function linksIn(concept: Concept, chance: (a: number, b: number) => number): Link[] {
  const { words, odds } = concept;
  return [...unorderedPairs(groupsIn(concept, chance))].flatMap(([a, b]) => {
    // Each word of either group must have a likely partner in the other.
    const matched = (own: Group, other: Group) =>
      mean(own.members.map((i) => Math.max(...other.members.map((j) => chance(i, j)))));
    const confidence = a.family === b.family ? 0 : Math.min(matched(a, b), matched(b, a));
    if (confidence <= 0.5) return [];
    const fit = mean(
      a.members.flatMap((i) => b.members.map((j) => odds[i * words.length + j]! - odds[j * words.length + i]!)),
    );
    const spread = a.spread === undefined || b.spread === undefined ? 0 : a.spread - b.spread;
    return { groups: [a, b], confidence, lean: DIRECTION.spread * spread + DIRECTION.fit * fit };
  });
}

/** The log-odds that a link's first group is the donor, given the way that all loans between the two families seem to go. */
function directions(links: readonly Link[]): (link: Link) => number {
  const sign = ({ groups: [a, b] }: Link) => (a.family < b.family ? 1 : -1);
  const keyOf = ({ groups: [a, b] }: Link) => pairKey(a.family, b.family);
  const priors = new Map(
    [...Map.groupBy(links, keyOf)].map(([key, own]) => [
      key,
      logit(
        priorOf(
          own.map((link) => sign(link) * link.lean),
          0.5,
        ),
      ),
    ]),
  );
  return (link) => link.lean + sign(link) * priors.get(keyOf(link))!;
}

/** Linked groups have one source: the group that gives most and takes least. */
function loansIn(
  concept: Concept,
  links: readonly Link[],
  chance: (a: number, b: number) => number,
  directionOf: (link: Link) => number,
): Loan[] {
  const clusters = new Map<Group, Set<Group>>();
  for (const { groups } of links) {
    const joined = new Set(groups.flatMap((group) => [...obtain(clusters, group, () => new Set([group]))]));
    for (const group of joined) clusters.set(group, joined);
  }
  const linksOf = (group: Group) => links.filter(({ groups }) => groups.includes(group));
  const giving = (group: Group) =>
    mean(linksOf(group).map((link) => sigmoid((link.groups[0] === group ? 1 : -1) * directionOf(link))));
  const wordsAt = (places: number[]) => places.map((i) => concept.words[i]!.word);
  return [...new Set(clusters.values())].flatMap((cluster) => {
    const donor = best(cluster, (group) => giving(group) + group.members.length / 1e3)!;
    const sources = [...cluster].filter(({ family }) => family === donor.family).flatMap(({ members }) => members);
    return [...cluster]
      .filter(({ family }) => family !== donor.family)
      .map((group) => {
        const nearest = best(sources, (i) => mean(group.members.map((j) => chance(i, j))))!;
        return {
          words: wordsAt(group.members),
          donorLanguage: concept.words[nearest]!.word.language,
          sources: wordsAt([nearest, ...sources.filter((i) => i !== nearest)]),
          confidence: Math.max(...linksOf(group).map(({ confidence }) => confidence)),
          features: {
            likeness: mean(group.members.map((j) => bothWays(concept, nearest, j))),
            direction: giving(donor),
            spread: group.spread ?? 0,
            donorSpread: donor.spread ?? 0,
          },
        };
      });
  });
}

export function* loansBetweenFamilies(words: readonly ListedWord[]): Work<Loan[]> {
  if (new Set(words.map(({ family }) => family)).size < 2) return [];
  const concepts = yield* stage(0, 0.8, compareWords(words));
  const chanceIn = chancesIn(concepts);
  const linked = yield* stage(
    0.8,
    1,
    each(concepts, (concept) => {
      const { length } = concept.words;
      const chances = concept.odds.map((_, at) => chanceIn(concept, Math.floor(at / length), at % length));
      const chance = (a: number, b: number) => chances[a * length + b]!;
      return { concept, chance, links: linksIn(concept, chance) };
    }),
  );
  const directionOf = directions(linked.flatMap(({ links }) => links));
  return linked.flatMap(({ concept, links, chance }) => loansIn(concept, links, chance, directionOf));
}
