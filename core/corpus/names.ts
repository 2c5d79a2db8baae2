import type { TextIndex } from './index.ts';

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
