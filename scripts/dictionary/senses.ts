// Groups a word's glosses into senses.
import { best, memoise, obtain, tally } from '#core/collections.ts';
import { PHYSICAL, type DictionarySense, type PartOfSpeech } from '#core/meaning/dictionary-format.ts';
import { sum } from '#core/stats/basic.ts';
import { attestation, strongest, unitLength, type Graph, type Node, type Weights } from './graph.ts';
import { SYNSET } from './links.ts';
import type { Synset } from './wordnet.ts';

const GLOSSES = 12;
/** A gloss is dropped below this share of the first one's weight. */
const FAINT = 0.04;
/** Two glosses are of one sense from this cosine of the translations that vote for them, or that they have. */
const SAME_VOTERS = 0.38;
const SYNONYMS = 0.1;
/** Two synsets of an English word are one sense from this cosine of their translations. */
const SAME_SYNSET = 0.35;
const DEFINED_SENSES = 4;

interface Group {
  pos: PartOfSpeech;
  glosses: Weights;
  /** The translations that vote for it. */
  voters: Weights;
  synset?: Synset;
}

function cosine(a: Weights, b: Weights): number {
  let product = 0;
  for (const [node, weight] of a) product += weight * (b.get(node) ?? 0);
  return product;
}

const englishSenses = new Map<Node, Group[]>();

const translationsOf = memoise((node: Node) =>
  unitLength([...node.links].map(([other, { strength }]) => [other, strength])),
);

function partOfSpeech(voters: Weights, ...words: Node[]): PartOfSpeech {
  const votes: Weights<PartOfSpeech> = new Map();
  for (const word of words)
    for (const [other, { pos, strength }] of word.links)
      // Its other links only break a tie.
      if (pos) tally(votes, pos, voters.get(other) ?? strength / 1000);
  return best(votes, ([, weight]) => weight)?.[0] ?? '';
}

/** FreeDict's Dutch–English dictionary has lost the spaces of its phrases, which no better source then knows as words. */
const isRunTogether = ({ key, links }: Node) =>
  !key.includes(' ') && [...links].every(([{ tag }, { strength }]) => ['nl', 'es'].includes(tag) && strength <= 0.5);

/** A word's glosses, the strongest first. One translation alone may have other senses, so it gives only its own first gloss. */
function glossesWithVoters(graph: Graph, word: Node): (Group & { gloss: Node })[] {
  const voters = new Map<Node, Weights>();
  for (const translation of word.links.keys())
    for (const [gloss, weight] of graph.votesOf(word, translation))
      obtain(voters, gloss, () => new Map()).set(translation, weight);
  const all = strongest(graph.glossesOf(word), 2 * GLOSSES);
  const sound = word.tag === 'nl' ? all.filter(([gloss]) => !isRunTogether(gloss)) : all;
  const ranked = sound.length ? sound : all;
  return ranked
    .map(([gloss, weight]) => ({ gloss, weight, own: voters.get(gloss) ?? new Map<Node, number>() }))
    .filter(({ gloss, weight, own }) => {
      const share = weight / ranked[0]![1];
      return share >= FAINT && (own.size > 1 || own.has(gloss) || gloss === word || share >= 0.5);
    })
    .slice(0, GLOSSES)
    .map(({ gloss, weight, own }) => ({
      gloss,
      pos: partOfSpeech(own, word, gloss),
      glosses: new Map([[gloss, weight]]),
      voters: unitLength(own),
    }));
}

/** The glosses of a `thin` word share few voters and have no sure part of speech, so less suffices to join them. */
function groupGlosses(glosses: (Group & { gloss: Node })[], thin = false): Group[] {
  const groups: (typeof glosses)[] = [];
  for (const own of glosses) {
    const nearness = (group: typeof glosses) =>
      Math.max(
        ...group
          .slice(0, 2)
          .map(
            ({ pos, voters, gloss }) =>
              (thin ? 1.8 : pos === own.pos ? 1 : 0.5) *
              Math.max(
                cosine(voters, own.voters) / SAME_VOTERS,
                cosine(translationsOf(gloss), translationsOf(own.gloss)) / SYNONYMS,
              ),
          ),
      );
    const nearest = best(groups, nearness);
    if (nearest && nearness(nearest) >= 1) nearest.push(own);
    else groups.push([own]);
  }
  return groups.map((group) => ({ ...group[0]!, glosses: new Map(group.flatMap(({ glosses }) => [...glosses])) }));
}

/**
 * An English word is a gloss of all its own senses, so its glosses cannot tell them apart. Its senses are its
 * synsets, weighted by SemCor's counts and by the translations that they share with it.
 */
function groupSynsets(word: Node, glosses: (Group & { gloss: Node })[], synsets: Map<string, Synset>): Group[] {
  const own = [...word.links.keys()]
    .filter(({ tag }) => tag === SYNSET)
    .map((node) => {
      const synset = synsets.get(node.key)!;
      const shared = [...node.links.keys()].filter((other) => word.links.has(other));
      const count = [...synset.words].find(([lemma]) => lemma.toLowerCase() === word.key)?.[1] ?? 0;
      const voters = unitLength([node, ...shared].map((voter) => [voter, 1]));
      return { pos: synset.pos, synset, voters, weight: Math.sqrt(count + 0.5) * (1 + shared.length) };
    })
    .sort((x, y) => y.weight - x.weight);
  const merged: typeof own = [];
  for (const sense of own) {
    const same = merged.find(({ pos, voters }) => pos === sense.pos && cosine(voters, sense.voters) >= SAME_SYNSET);
    if (same) same.weight += sense.weight;
    else merged.push(sense);
  }
  const kept = merged.sort((x, y) => y.weight - x.weight).slice(0, DEFINED_SENSES);
  const senses = kept.filter(({ weight }) => weight >= 0.1 * kept[0]!.weight);
  if (!senses.length) return groupGlosses(glosses);
  const itself = glosses.find(({ gloss }) => gloss === word)?.glosses.get(word) ?? 1;
  const total = sum(senses.map(({ weight }) => weight));
  const groups = senses.map((sense) => ({ ...sense, glosses: new Map([[word, (itself * sense.weight) / total]]) }));
  const rest = glosses.filter(({ gloss, voters, glosses: weights }) => {
    if (gloss === word) return false;
    const nearness = (group: Group) => cosine(group.voters, voters) + cosine(group.voters, translationsOf(gloss));
    const nearest = best(groups, nearness)!;
    if (nearness(nearest) >= 0.1) nearest.glosses.set(gloss, weights.get(gloss)!);
    return nearness(nearest) < 0.1;
  });
  return [...groups, ...groupGlosses(rest)];
}

const hypernymsOf = (synset: Synset, synsets: Map<string, Synset>): Synset[] => {
  const parent = synsets.get(synset.hypernyms[0] ?? '');
  return parent ? [parent, ...hypernymsOf(parent, synsets)] : [];
};

/** The two next broader things that a synset is a kind of, and whether it is physical. */
function broaderThan(synset: Synset, synsets: Map<string, Synset>): string[] {
  const names = hypernymsOf(synset, synsets).map(({ words }) => [...words.keys()][0]!);
  return names.filter((name, i) => i < 2 || name === PHYSICAL);
}

/** A word with fewer translations than this has too few glosses to meet those of its cognates. */
const THIN = 8;
const BORROWED_SYNONYMS = 3;

/** Adds the synonyms of the usual sense of a group's first gloss, so that "mum" meets "mom". */
function withSynonyms(group: Group, english: (word: Node) => Group[]): Group {
  const [gloss, weight] = strongest(group.glosses, 1)[0]!;
  const synonyms = english(gloss).find(({ pos }) => pos === group.pos)?.glosses ?? new Map<Node, number>();
  const ranked = strongest(synonyms, BORROWED_SYNONYMS + 1);
  const added = ranked.map(([synonym, own]): [Node, number] => [
    synonym,
    (weight / 3) * Math.sqrt(own / ranked[0]![1]),
  ]);
  return { ...group, glosses: new Map([...added, ...group.glosses]) };
}

/** The senses of a word, the weightiest first. If it is `common`, an English word's have WordNet's wording. */
export function sensesOf(graph: Graph, word: Node, synsets: Map<string, Synset>, common: boolean): DictionarySense[] {
  const english = (own: Node) =>
    obtain(englishSenses, own, () => groupSynsets(own, glossesWithVoters(graph, own), synsets));
  const hasWord = (example: string) => example.length <= 70 && example.toLowerCase().includes(word.key);
  return (word.tag === 'en' ? english(word) : groupGlosses(glossesWithVoters(graph, word), attestation(word) < THIN))
    .map((group) => (common && word.tag !== 'en' && attestation(word) < THIN ? withSynonyms(group, english) : group))
    .map(({ pos, glosses: own, synset }) => ({
      pos,
      glosses: new Map(strongest(own, GLOSSES).map(([{ key }, weight]) => [key, weight])),
      definition: (common && synset?.definition) || '',
      example: (common && best(synset?.examples.filter(hasWord) ?? [], ({ length }) => length)) || '',
      broader: common && synset ? broaderThan(synset, synsets) : [],
    }))
    .sort((x, y) => sum(y.glosses.values()) - sum(x.glosses.values()));
}
