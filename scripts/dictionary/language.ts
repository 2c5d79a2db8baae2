// Chooses a language's headwords and inflected forms, and writes them as the lines of its two files.
import { append, tally } from '#core/collections.ts';
import { entryLine, formsLine } from '#core/meaning/dictionary-format.ts';
import { matchKey } from '#core/text/normalise.ts';
import { attestation, type Graph, type Node } from './graph.ts';
import { sensesOf } from './senses.ts';
import type { Synset } from './wordnet.ts';

const WORDS = 50_000;
/** Words are described more fully from this Zipf frequency. */
const COMMON = 2.7;
/** A spelling is read as a form of another headword when that one is this many times better attested. */
const OUTWEIGHED = 5;
/** One word, or a verb with its reflexive pronoun. */
const HEADWORD = /^[\p{L}\p{M}·'-]+( (se|si|sa|się|sig|seg))?$/u;

/** `wordForms` is what word-forms.py prints. */
export function deriveLanguage(graph: Graph, synsets: Map<string, Synset>, tag: string, wordForms: string) {
  const nodeOf = (word: string) => {
    const node = graph.nodes.get(`${tag} ${matchKey(word, tag)}`);
    return node?.links.size ? node : undefined;
  };
  const frequencies = new Map<Node, number>();
  const forms = new Map<Node, string[]>();
  const inflected = new Set<Node | undefined>();
  for (const line of wordForms.split('\n').filter(Boolean)) {
    const [form = '', lemma = '', frequency] = line.split('\t');
    const [own, base] = [nodeOf(form), nodeOf(lemma)];
    const [ownWeight = 0, baseWeight = 0] = [own, base].map((node) => (node ? attestation(node) : 0));
    if (base && base !== own) append(forms, base, matchKey(form, tag));
    if (base && baseWeight > OUTWEIGHED * ownWeight) {
      tally(frequencies, base, Number(frequency));
      inflected.add(own);
    } else if (own) {
      const share = base ? ownWeight ** 2 / (ownWeight ** 2 + baseWeight ** 2) : 1;
      tally(frequencies, own, share * Number(frequency));
      if (base) tally(frequencies, base, (1 - share) * Number(frequency));
    }
  }
  const zipf = (node: Node) => Math.max(0, Math.log10(frequencies.get(node) ?? 0) + 9);
  const ranked = [...graph.nodes.values()]
    .filter((node) => node.tag === tag && node.links.size && HEADWORD.test(node.key) && !inflected.has(node))
    // Sources of Serbo-Croatian have each word in both scripts.
    .filter(({ key }) => tag !== 'hr' || !/\p{Script=Cyrillic}/u.test(key))
    .map((node) => ({ node, rank: Math.max(1.5, zipf(node)) + Math.log(attestation(node)) }))
    .sort((x, y) => y.rank - x.rank || x.node.key.length - y.node.key.length);
  const [entries, inflections] = [[] as string[], [] as string[]];
  for (const { node } of ranked) {
    const senses = sensesOf(graph, node, synsets, zipf(node) >= COMMON);
    if (!senses.length) continue;
    const { key, capitalised } = node;
    entries.push(
      entryLine({ key, capitalised: capitalised > 0, zipf: zipf(node), attested: attestation(node), senses }),
    );
    if (forms.has(node)) inflections.push(formsLine(key, forms.get(node)!));
    if (entries.length === WORDS) break;
  }
  return { entries: entries.sort(), forms: inflections.sort() };
}
