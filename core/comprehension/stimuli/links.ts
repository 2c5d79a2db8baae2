import { alignPair } from '../../phonology/alignment/pairwise.ts';
import { best, range, tally } from '../../collections.ts';
import { similarity } from '../../text/levenshtein.ts';
import { matchKey } from '../../text/normalise.ts';
import { tokenise } from '../../text/tokenise.ts';
import type { Cognacy, CognacyJudgement } from './cognacy.ts';
import { findPhrase, type Stimulus } from './stimulus.ts';

/** A foreign word with its translation. */
export interface Link extends CognacyJudgement {
  /** The word and which occurrence of it this is: a person's edit stays with it when the sentence changes. */
  key: string;
  word: string;
  /** '' if the translation has no word for it. */
  native: string;
  isTarget: boolean;
}

const wordsIn = (text: string, tag: string) =>
  tokenise(text, tag).map((token) => ({ ...token, text: text.slice(token.start, token.end) }));
type Words = ReturnType<typeof wordsIn>;

/**
 * Gives each foreign word its translation, or ''. Related and clearly similar words pair off first, in any order.
 * The others are then aligned in order between them.
 */
function pairOff(foreign: Words, native: Words, cognacy: Cognacy, literal: boolean): string[] {
  const a = foreign.map(({ key }) => cognacy.plainSpelling[0](key));
  const b = native.map(({ key }) => cognacy.plainSpelling[1](key));
  const wordForWord = literal && a.length === b.length;
  const likeness = a.map((word, i) =>
    b.map((other, j) => (cognacy.related(foreign[i]!.key, native[j]!.key) ? 1 : similarity(word, other))),
  );
  const isShort = (word: string[]) => word.length <= 3;
  const candidates: { i: number; j: number; score: number }[] = [];
  for (let i = 0; i < a.length; i++)
    for (let j = 0; j < b.length; j++) {
      const drift = Math.abs((i + 0.5) / a.length - (j + 0.5) / b.length);
      // A short word finds a twin anywhere, so for it position counts more.
      const score = likeness[i]![j]! - drift * (isShort(a[i]!) ? 1.5 : 0.3);
      if (score >= 0.52) candidates.push({ i, j, score: score + (wordForWord && i === j ? 0.3 : 0) });
    }
  const partners = a.map(() => -1);
  const taken = new Set<number>();
  for (const { i, j } of candidates.sort((x, y) => y.score - x.score))
    if (partners[i] === -1 && !taken.has(j)) taken.add((partners[i] = j));

  const match = (i: number, j: number) => {
    if (partners[i] !== -1 || taken.has(j)) return partners[i] === j ? 2 : -1;
    return likeness[i]![j]! + (isShort(a[i]!) === isShort(b[j]!) ? 0.4 : 0.05) + (wordForWord && i === j ? 0.3 : 0);
  };
  for (const [i, j] of alignPair(a.length, b.length, { match, skipFirst: () => 0, skipSecond: () => 0 }).columns)
    if (i >= 0 && j >= 0) taken.add((partners[i] = j));
  // What is left has moved: it takes the free word that is most like it, if that is like it at all.
  const free = () => range(b.length).filter((j) => !taken.has(j));
  for (const i of range(a.length).filter((i) => partners[i] === -1)) {
    const j = best(free(), (j) => likeness[i]![j]!);
    if (j !== undefined && (wordForWord || (likeness[i]![j]! >= 0.4 && !isShort(a[i]!)))) taken.add((partners[i] = j));
  }
  return partners.map((j) => native[j]?.text ?? '');
}

/** The target goes with its right translation, and the other words with the literal one where there is one. */
function translationsOf(stimulus: Stimulus, words: Words, [from, to]: [number, number], cognacy: Cognacy): string[] {
  const { tag } = cognacy.languages[1].language;
  const literal = Boolean(stimulus.literal);
  const rendered = wordsIn(stimulus.literal || stimulus.correct, tag);
  const endsWithTarget = from === words.length - 1;
  // A literal translation may render the target by its false friend, so the correct one is asked.
  const inferred = () =>
    pairOff(words, stimulus.correct ? wordsIn(stimulus.correct, tag) : rendered, cognacy, !stimulus.correct);
  const given = stimulus.translation || inferred().slice(from, to).join(' ').trim();
  const own = [stimulus.literalTarget, given]
    .map((phrase) => findPhrase(rendered, phrase, tag, stimulus.targetOccurrence))
    .find(Boolean);
  const [start, end] = own ?? (endsWithTarget && literal ? [rendered.length - 1, rendered.length] : [0, 0]);
  const others = pairOff(words.toSpliced(from, to - from), rendered.toSpliced(start, end - start), cognacy, literal);
  const targets = to - from === 1 ? [given] : pairOff(words.slice(from, to), wordsIn(given, tag), cognacy, true);
  return others.toSpliced(from, 0, ...targets);
}

/** Aligns and marks a stimulus's words. A target that is not in its sentence follows it. */
export function linkWords(stimulus: Stimulus, cognacy: Cognacy): { links: Link[]; found: boolean } {
  const [foreignTag = '', nativeTag = ''] = cognacy.languages.map(({ language }) => language.tag);
  const sentence = wordsIn(stimulus.sentence, foreignTag);
  const span = findPhrase(sentence, stimulus.target, foreignTag, stimulus.targetOccurrence);
  const words = span ? sentence : [...sentence, ...wordsIn(stimulus.target, foreignTag)];
  const [from, to] = span ?? [sentence.length, words.length];
  const translations = translationsOf(stimulus, words, [from, to], cognacy);
  const seen = new Map<string, number>();
  const links = words.map((word, i): Link => {
    tally(seen, word.key);
    const key = `${word.key}#${seen.get(word.key)}`;
    const { native = translations[i]!, mark } = stimulus.edits[key] ?? {};
    const marking: CognacyJudgement = mark
      ? { mark, source: 'person' }
      : cognacy.judge(word.key, matchKey(native, nativeTag));
    return { key, word: word.text, native, ...marking, isTarget: i >= from && i < to };
  });
  return { links, found: Boolean(span) || !sentence.length };
}
