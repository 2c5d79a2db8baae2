import { append, best, byId, range, unique, unorderedPairs } from '../../collections.ts';
import type { AuditWord, Finding } from '../../contract/proposals.ts';
import { Relations, type RELATION_TABLES } from '../../lexicon/relations.ts';
import { LetterModel } from '../mining/letter-model.ts';
import { MiningVocabulary } from '../mining/vocabulary.ts';
import type { Tables } from '../../lexicon/records.ts';
import { sigmoid } from '../../stats/basic.ts';
import { matchKey } from '../../text/normalise.ts';
import { Cores } from './chances.ts';
import { DETECTION_WEIGHTS } from './detect.ts';
import type { Coding, WordEntry } from './entries.ts';
import type { ComparedPairs } from './evidence.ts';
import type { Wordlist } from './wordlist.ts';

export interface Audit {
  checked: number;
  findings: Finding[];
}

/** A link with a lower chance than this is reported. In a set, a stable concept lends some chance to any word. */
const UNSUPPORTED = { inSet: 0.15, inPair: 0.05 };
/** How much better another set must fit than the word's own. */
const BETTER_BY = 0.5;
const PLAINLY_KIN = 0.95;

const brief = ({ id, language, form }: AuditWord): AuditWord => ({ id, language, form });

/** Coded words of a word list that blind detection would put elsewhere. */
export function auditWordlist(
  list: Wordlist,
  compared: readonly ComparedPairs[],
  entries: readonly WordEntry[],
  coding: (Coding | undefined)[],
): Audit {
  const findings = list.concepts.flatMap((words, concept) => {
    const cores = new Cores(words, compared[concept]!);
    const chances = cores.chances(DETECTION_WEIGHTS.cores);
    const chance = (i: number, j: number) => chances[cores.coreOf[i]! * cores.members.length + cores.coreOf[j]!]!;
    const codes = words.map(({ entry }) => coding[entry]);
    const sets = Map.groupBy(
      range(words.length).filter((i) => codes[i]),
      (i) => codes[i]!.family,
    );
    const wordAt = (i: number) => entries[words[i]!.entry]!.word;
    return [...sets.values()].flatMap((own) =>
      own.flatMap((i): Finding[] => {
        const fit = (others: number[]) =>
          others.reduce((total, other) => total + chance(i, other), 0) / (others.length || 1);
        const mates = own.filter((other) => other !== i);
        const rival =
          best(
            [...sets.values()].filter((set) => set !== own),
            fit,
          ) ?? [];
        const elsewhere = fit(rival) - fit(mates) > (mates.length ? BETTER_BY : PLAINLY_KIN);
        // Of two words that fail each other, the first is reported.
        const repeated = own.length === 2 && i === own[1];
        const unsupported = mates.length > 0 && !repeated && mates.every((other) => fit([other]) < UNSUPPORTED.inSet);
        if (!elsewhere && !unsupported) return [];
        const reason = !elsewhere
          ? 'Its sounds match no word of its set.'
          : mates.length
            ? 'It fits another set better.'
            : 'It stands alone but fits another set.';
        const shown = (others: number[]) => others.map((other) => brief(wordAt(other)));
        return [
          {
            word: brief(wordAt(i)),
            concept: wordAt(i).concept,
            linked: shown(mates),
            support: fit(mates),
            better: elsewhere ? shown(rival) : [],
            reason,
          },
        ];
      }),
    );
  });
  return { checked: coding.filter(Boolean).length, findings };
}

/** Linked words are taken to be related until their spellings say otherwise by about this many nats. */
const BENEFIT_OF_DOUBT = 3;

/** Links between words that share no concept, judged by the letter correspondences in all such links. */
export function auditLinks(lexicon: Tables<'language' | (typeof RELATION_TABLES)[number]>): Audit {
  const words = byId(lexicon.word);
  const relations = new Relations(lexicon);
  const loose = new Set(lexicon.word.flatMap(({ concept, language }) => (concept ? [] : language)));
  const links = new Map<string, { word: string; other: string; support: number }[]>();
  let checked = 0;
  for (const languages of unorderedPairs(lexicon.language)) {
    if (!languages.some(({ id }) => loose.has(id))) continue;
    const pairs = relations
      .between(languages[0].id, languages[1].id)
      .filter(
        ({ a, b, related, basis }) => related && basis !== 'bulk' && !(words.get(a)!.concept && words.get(b)!.concept),
      );
    if (!pairs.length) continue;
    const [first, second] = languages.map(({ tag }, side) => {
      const keys = pairs.map((pair) => matchKey(words.get(side ? pair.b : pair.a)!.form, tag));
      return new MiningVocabulary({ tag, keys, stems: keys, names: new Set() });
    }) as [MiningVocabulary, MiningVocabulary];
    const usable = first.searched.filter((n) => second.wordOf[n]! >= 0);
    const spelled = (n: number) => [first.alphabet.words[n]!, second.alphabet.words[n]!] as const;
    let model = new LetterModel(first.alphabet, second.alphabet);
    for (let round = 0; round < 2; round++)
      model = new LetterModel(
        first.alphabet,
        second.alphabet,
        usable.map((n) => model.align(...spelled(n))),
      );
    for (const n of usable) {
      const { a, b, set } = pairs[n]!;
      const support = sigmoid(model.score(...spelled(n)) + BENEFIT_OF_DOUBT);
      checked++;
      append(links, `${a} ${set || b}`, { word: a, other: b, support });
      if (set) append(links, `${b} ${set}`, { word: b, other: a, support });
    }
  }
  const reported = new Set<string>();
  const findings = [...links.values()].flatMap((own): Finding[] => {
    const { word, support } = best(own, (link) => link.support)!;
    const linked = unique(own.map(({ other }) => other));
    const key = [word, ...linked].sort().join();
    if (support >= UNSUPPORTED.inPair || reported.has(key)) return [];
    reported.add(key);
    const reason = 'Its spelling fits none of the usual correspondences.';
    return [
      {
        word: brief(words.get(word)!),
        concept: '',
        linked: linked.map((id) => brief(words.get(id)!)),
        support,
        better: [],
        reason,
      },
    ];
  });
  return { checked, findings };
}
