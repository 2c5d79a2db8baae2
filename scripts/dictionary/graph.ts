// The translation graph, and the English glosses that a walk through it gives each word.
import { compare, memoise, obtain, range, tally } from '#core/collections.ts';
import type { PartOfSpeech } from '#core/meaning/dictionary-format.ts';
import { sum } from '#core/stats/basic.ts';
import { matchKey, standardSpelling, tidy } from '#core/text/normalise.ts';
import { SYNSET, type Link } from './links.ts';
import type { Synset } from './wordnet.ts';

export interface Node {
  tag: string;
  key: string;
  /** The strength of its links that spell it with a capital, less that of the others. */
  capitalised: number;
  links: Map<Node, { strength: number; pos: PartOfSpeech }>;
}

export type Weights<T = Node> = Map<T, number>;

/** A translation into English counts more than one that leads there. */
const DIRECT = 1.5;
/** How many translations may lie between a word and its gloss. */
const STEPS = 2;
/** An English word with fewer translations than this is rare, and counts less as a gloss. */
const COMMON = 15;
/** How many of its glosses a word passes on to its translations. */
const PASSED_ON = 6;

export const strongest = (weights: Weights, most: number): [Node, number][] =>
  [...weights].sort((x, y) => y[1] - x[1] || compare(x[0].key, y[0].key)).slice(0, most);

export function unitLength<T>(weights: Iterable<[T, number]>): Weights<T> {
  const entries = [...weights];
  const length = Math.sqrt(sum(entries.map(([, weight]) => weight ** 2)));
  return new Map(entries.map(([item, weight]) => [item, weight / length]));
}

/** Remarks in brackets, wiki links, placeholders for objects and the stress marks of Cyrillic are not part of a spelling. */
const bare = (text: string, tag: string) =>
  tidy(
    text
      .replace(/\[\[(?:[^\]|]*\|)?|\]\]|\([^()]*\)|(?<=\p{Script=Cyrillic})[\u0300\u0301]/gu, '')
      .replace(tag === 'en' ? /^to (?=\S+$)|\b(sb|sth)\.\/?/g : /\b(etw|jdn|jdm)\.\/?/g, '')
      // Wiktionary marks pitch and length in these two, whose own spelling has accents only on consonants.
      .normalize('NFD')
      .replace(tag === 'hr' || tag === 'sl' ? /(?<=[aeiou])\p{M}+|(?<=r)\p{M}+/giu : /$^/, ''),
  );

/** How much the dictionaries know of a word. */
export const attestation = memoise(({ links }: Node) => sum([...links.values()].map(({ strength }) => strength)));

export class Graph {
  readonly nodes = new Map<string, Node>();
  /** What each word passes on to its translations, by how many further steps it may take itself. */
  readonly #passedOn = range(STEPS).map(() => new Map<Node, Weights>());

  #node([tag, text]: [string, string]): Node | undefined {
    const spelling = tag === SYNSET ? text : standardSpelling(bare(text, tag), tag);
    const isPhrase = spelling.split(' ').length > (tag === 'en' ? 3 : 2);
    if (tag !== SYNSET && (isPhrase || !/^\p{L}[\p{L}\p{M}·'’ -]*$/u.test(spelling))) return undefined;
    const key = matchKey(spelling, tag);
    return obtain(this.nodes, `${tag} ${key}`, () => ({ tag, key, capitalised: 0, links: new Map() }));
  }

  readonly link: Link = (first, second, pos, strength) => {
    const [a, b] = [this.#node(first), this.#node(second)];
    if (!a || !b) return;
    for (const [from, to, text] of [
      [a, b, first[1]],
      [b, a, second[1]],
    ] as const) {
      const known = from.links.get(to);
      // A link that is found again gains half as much.
      const [more, less] = [Math.max(known?.strength ?? 0, strength), Math.min(known?.strength ?? 0, strength)];
      from.links.set(to, { strength: Math.min(2, more + less / 2), pos: known?.pos || pos });
      from.capitalised += /^\P{L}*\p{Lu}/u.test(text) ? strength : -strength;
    }
  };

  addEnglishSynsets(synsets: Iterable<Synset>): void {
    for (const { id, pos, words } of synsets)
      [...words].forEach(([word, count], i) =>
        this.link(['en', word], [SYNSET, id], pos, (0.4 * (1 + Math.log1p(count))) / (1 + i / 4)),
      );
  }

  /** What one of a word's translations says that it means, weighted by the strength of their link. */
  votesOf(word: Node, translation: Node, steps = STEPS): Weights {
    const { strength, pos } = word.links.get(translation)!;
    if (translation.tag === 'en')
      return new Map([[translation, DIRECT * strength * Math.sqrt(Math.min(1, attestation(translation) / COMMON))]]);
    if (!steps) return new Map();
    const further = translation.tag === SYNSET ? 0 : steps - 1;
    const glosses = obtain(this.#passedOn[further]!, translation, () =>
      unitLength(strongest(this.glossesOf(translation, further), PASSED_ON)),
    );
    const fitting = [...glosses].filter(([gloss]) => {
      const own = translation.links.get(gloss)?.pos;
      return !pos || !own || own === pos;
    });
    return new Map(fitting.map(([gloss, weight]) => [gloss, weight * strength]));
  }

  glossesOf(word: Node, steps = STEPS): Weights {
    const votes: Weights = new Map(word.tag === 'en' ? [[word, DIRECT]] : []);
    for (const translation of word.links.keys())
      for (const [gloss, weight] of this.votesOf(word, translation, steps)) tally(votes, gloss, weight);
    return votes;
  }
}
