import { unique } from '../collections.ts';
import { evenSample } from '../stats/sample.ts';
import { tokensOf, type TextIndex } from './index.ts';

/** News, which is full of names, has about one in ten tokens; German nouns make nearly one in three. */
const MOST_NAMES = 0.18;

/** A text's proper names. Where all nouns are capitalised, a name is what another text also capitalises. */
export function properNames(text: TextIndex, others: () => TextIndex[]): ReadonlySet<number> {
  const capitalisesNouns = (own: TextIndex) =>
    [...own.names].reduce((tokens, type) => tokens + own.frequency(type), 0) > MOST_NAMES * own.starts.at(-1)!;
  if (!capitalisesNouns(text)) return text.names;
  const witnesses = others().filter((other) => other !== text);
  const plain = witnesses.filter((other) => !capitalisesNouns(other));
  const elsewhere = new Set(plain.flatMap(({ names, types }) => [...names].map((type) => types[type])));
  return new Set([...text.names].filter((type) => elsewhere.has(text.types[type])));
}

/** The small words that stay in lower case inside names, and that other languages' texts take over with them. */
const JOINERS = new Set(
  'of the and for on in at to von van der den und de del della di da du des la le los y al el bin'.split(' '),
);
/** One that is more than this share of a text is the language's own. */
const FOREIGN = 0.002;
const MOST_TRIED = 50;

/** Those that a text has mostly beside a name, as Spanish has "of" in "Bank of England". */
export function nameJoiners(text: TextIndex, names: ReadonlySet<number>): string[] {
  return text.types.filter((key, type) => {
    if (!JOINERS.has(key) || text.frequency(type) > FOREIGN * text.starts.at(-1)!) return false;
    const beside = unique(evenSample([...text.postings(type)], MOST_TRIED)).flatMap((sentence) => {
      const tokens = tokensOf(text, sentence);
      return [...tokens.keys()].flatMap((at) =>
        tokens[at] === type ? names.has(tokens[at - 1] ?? -1) || names.has(tokens[at + 1] ?? -1) : [],
      );
    });
    return beside.filter(Boolean).length > beside.length / 2;
  });
}
