import type { AlignedRow } from '../../contract/corpora.ts';
import { UserError } from '../../errors.ts';
import { LIMITS } from '../../formats/limits.ts';
import { whole } from '../../text/numbers.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { alignTexts } from './align.ts';
import { isPaired } from './beads.ts';
import { textOf, type Sentence } from './text.ts';

export interface Translation {
  /** What it is called in a message. */
  label: string;
  tag: string;
  /** In tidy text, and none empty. */
  paragraphs: string[];
}

/** A bead that is less likely than this is shown for checking. */
const SURE = 0.93;
/** Texts of which less than this share matches are no translations; that can be told from `ENOUGH` sentences. */
const [LEAST_COVERAGE, ENOUGH] = [0.2, 20];

/** A paragraph's sentences. Marks that belong to no sentence stay with the last. */
function cut(paragraph: string, tag: string): Sentence[] {
  let at = 0;
  const starts = sentencesOf(paragraph, tag).map(
    (sentence) => (at = paragraph.indexOf(sentence, at) + sentence.length) - sentence.length,
  );
  return [0, ...starts.slice(1)].map((start, k) => ({
    text: paragraph.slice(start, starts[k + 1]).trim(),
    endsParagraph: k + 1 >= starts.length,
  }));
}

const imbalance = (texts: unknown[][]) =>
  Math.max(...texts.map(({ length }) => length)) / Math.min(...texts.map(({ length }) => length));

function sentencesOfAll(translations: Translation[], keepsLines: boolean): Sentence[][] {
  const lines = translations.map(({ paragraphs }) => paragraphs.map((text) => ({ text, endsParagraph: true })));
  if (keepsLines) return lines;
  const sentences = translations.map(({ paragraphs, tag }) => paragraphs.flatMap((paragraph) => cut(paragraph, tag)));
  // Some writing, such as Thai, does not mark where sentences end.
  return imbalance(sentences) > 2 && imbalance(lines) < 1.3 ? lines : sentences;
}

/** Aligns each translation with the first. A row ends where all of them have a break in the first. */
export function alignTranslations(
  translations: Translation[],
  keepsLines: boolean,
  progress: (fraction: number) => void,
): AlignedRow[] {
  const all = sentencesOfAll(translations, keepsLines);
  const texts = all.map((sentences, k) => {
    const { label, tag } = translations[k]!;
    if (!sentences.length) throw new UserError(`${label} has no words.`);
    if (sentences.length > LIMITS.alignedSentences)
      throw new UserError(
        `${label} has more than ${whole(LIMITS.alignedSentences)} sentences, too many to align. Import it in parts.`,
      );
    return textOf(sentences, tag);
  });
  const alignments = texts.slice(1).map((text, k) => {
    const { beads, coverage } = alignTexts(texts[0]!, text, (fraction) =>
      progress((k + fraction) / (texts.length - 1)),
    );
    const matches = coverage >= LEAST_COVERAGE;
    if (!matches && Math.min(texts[0]!.size, text.size) >= ENOUGH)
      throw new UserError(
        `${translations[0]!.label} and ${translations[k + 1]!.label} do not seem to be translations of one text: hardly any passages match. If one is a small part of the other, cut them to the same part.`,
      );
    return beads
      .map((bead, at) => ({
        ...bead,
        doubtful: bead.isOmitted
          ? !beads[at - 1]?.isOmitted
          : !matches || bead.probability < SURE || (isPaired(bead) && bead.evidence < 0),
      }))
      .reverse();
  });

  const wordsOf = (text: number, from: number, count: number) =>
    all[text]!.slice(from, from + count).map(({ text }) => text);
  const rows: AlignedRow[] = [];
  for (let start = 0; alignments.some(({ length }) => length);) {
    const row: AlignedRow = { cells: all.map(() => []), doubtful: false };
    const take = (k: number) => {
      const bead = alignments[k]!.pop()!;
      row.cells[k + 1]!.push(...wordsOf(k + 1, bead.j, bead.second));
      row.doubtful ||= bead.doubtful;
      return bead.i + bead.first;
    };
    const inserting = alignments.findIndex((beads) => beads.at(-1)?.first === 0);
    if (inserting >= 0) take(inserting);
    else {
      let end = start + 1;
      for (let k; (k = alignments.findIndex((beads) => (beads.at(-1)?.i ?? Infinity) < end)) >= 0;)
        end = Math.max(end, take(k));
      row.cells[0] = wordsOf(0, start, end - start);
      start = end;
    }
    rows.push(row);
  }
  return rows;
}
