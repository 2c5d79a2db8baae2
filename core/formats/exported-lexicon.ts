import { byId, memoise, range } from '../collections.ts';
import type { Lexicon, Member, Word } from '../lexicon/records.ts';
import { separateAffixes, writeRows, type Mark, type MarkedAlignment } from '../phonology/alignment/marks.ts';
import type { SetAligner } from '../phonology/alignment/members.ts';
import { orthographies } from '../phonology/orthography.ts';
import { bareSound, GAP } from '../phonology/segments.ts';

/** A lexicon with what Kinword computes for it. */
export interface ExportedLexicon extends Lexicon {
  /** Names the state of the project. */
  state?: string;
  soundsOf(word: Word): string[];
  morphemesOf(word: Word): string[][];
  /** A word's row in the alignment of its set. It is a person's if it equals the member's own `alignment`. */
  alignmentOf(member: Member): string;
}

/** Other programs expect a row to hold the whole word, so the affixes that were left out return as trimmed sounds. */
function withAffixes(alignment: MarkedAlignment, words: (string[] | undefined)[]): MarkedAlignment {
  const affixes = alignment.rows.map((row, i) => {
    const [root, word = []] = [row.filter((sound) => sound !== GAP).map(bareSound), words[i]];
    const starts = word.length > root.length ? range(word.length - root.length + 1) : [];
    const start = starts.find((from) => root.every((sound, k) => sound === bareSound(word[from + k]!)));
    return start === undefined ? [[], []] : [word.slice(0, start), word.slice(start + root.length)];
  }) as [string[], string[]][];
  if (affixes.every(([prefix, suffix]) => !prefix.length && !suffix.length)) return alignment;
  const [before, after] = [0, 1].map((end) => affixes.reduce((most, own) => Math.max(most, own[end]!.length), 0));
  const gaps = (count: number) => Array<string>(count).fill(GAP);
  const trimmed = (sounds: string[]) => sounds.map((): Mark => 'trimmed');
  return separateAffixes({
    rows: affixes.map(([prefix, suffix], i) => [
      ...gaps(before! - prefix.length),
      ...prefix,
      ...alignment.rows[i]!,
      ...suffix,
      ...gaps(after! - suffix.length),
    ]),
    marks: affixes.map(([prefix, suffix], i) => [...trimmed(prefix), ...alignment.marks[i]!, ...trimmed(suffix)]),
  });
}

/** `whole` is the project's lexicon: a set is aligned with all its words, as the window shows it. */
export function withComputed(
  lexicon: Lexicon,
  whole: Lexicon,
  align: SetAligner,
  progress?: (fraction: number) => void,
): ExportedLexicon {
  const [orthographyOf, words] = [orthographies(whole.language), byId(whole.word)];
  const sets = Map.groupBy(
    whole.member.filter(({ word }) => words.has(word)),
    ({ cognateSet }) => cognateSet,
  );
  const soundsOf = memoise((word: Word) => orthographyOf(word.language).sounds(word));
  const rows = new Map<Member, string>();
  function alignmentOf(wanted: Member): string {
    if (rows.has(wanted)) return rows.get(wanted)!;
    const members = sets.get(wanted.cognateSet)!;
    const items = members.map((member) => {
      const word = words.get(member.word)!;
      return { word, member, orthography: orthographyOf(word.language) };
    });
    const alignment = withAffixes(
      align(items),
      items.map(({ word, member }) => (member.morpheme ? undefined : soundsOf(word))),
    );
    const written = writeRows(alignment);
    // A saved row may spell its sounds as its source did.
    const isAsSaved = ({ alignment: saved }: Member, i: number) =>
      saved && saved.replace(/(?!↔)\S+\//g, '') === written[i];
    members.forEach((member, i) => rows.set(member, isAsSaved(member, i) ? member.alignment : written[i]!));
    progress?.(rows.size / whole.member.length);
    return rows.get(wanted)!;
  }
  return { ...lexicon, soundsOf, morphemesOf: (word) => orthographyOf(word.language).morphemes(word), alignmentOf };
}
