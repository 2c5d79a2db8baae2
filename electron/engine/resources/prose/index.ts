import { withoutTags } from '#core/corpus/clean.ts';
import { FileError } from '#core/errors.ts';
import { joinWrapped } from '#core/formats/prose/passages.ts';
import { tidy } from '#core/text/normalise.ts';
import { whole } from '#core/text/numbers.ts';
import { sentencesOf } from '#core/text/sentences.ts';
import { plainSource } from '../input-files.ts';
import { openProse, type Prose } from './open.ts';

export { head, openProse, type Prose } from './open.ts';

/** Joins the cues over which a sentence runs. Subtitles with hardly any punctuation stay as they are. */
function joinCues(cues: string[]): string[] {
  const ends = cues.map((cue) => /[\p{Sentence_Terminal}…♪\])][\s"'”’»」]*$/u.test(cue));
  if (ends.filter(Boolean).length * 4 < cues.length) return cues;
  const joined: string[] = [];
  cues.forEach((cue, i) => joined.push(i && !ends[i - 1] ? joinWrapped(joined.pop()!, cue) : cue));
  return joined;
}

/** A text's lines or, for documents and subtitles, its sentences; many at a time. */
export async function* sentencesIn(prose: Prose, tag = ''): AsyncGenerator<string[]> {
  // Language models have these three as tokens of their own.
  const plain = (line: string) =>
    /[<&]/.test(line)
      ? line
          .split(/(<unk>|<\/?s>)/)
          .map((part, i) => (i % 2 ? part : withoutTags(part)))
          .join('')
      : line;
  for await (const { lines, times } of prose.read())
    if (!times && !prose.inParagraphs) yield lines.map(plain);
    else yield (times ? joinCues(lines) : lines).flatMap((line) => sentencesOf(tidy(line), tag));
}

/** The whole text of a file in any format, without its markup. `most` is how many characters it may have. */
export async function readText(
  file: string,
  { encoding, most }: { encoding?: string | undefined; most: number },
): Promise<string> {
  const prose = await openProse(plainSource(file), encoding);
  // A text may be one long line.
  prose.file.longestLine = most;
  const parts: string[] = [];
  let length = 0;
  for await (const { lines, times } of prose.read()) {
    const text = times ? joinCues(lines).join('\n\n') : lines.join(prose.inParagraphs ? '\n\n' : '\n');
    if (lines.length) parts.push(prose.format === 'plain' ? withoutTags(text) : text);
    if ((length += text.length) > most)
      throw new FileError(
        prose.file.name,
        null,
        `it has more than ${whole(most)} characters. Import it as a corpus instead.`,
      );
  }
  return parts.join('\n');
}
