import { LEFT_OUT, type Align, type Join } from '#core/contract/corpora.ts';
import { cleanLine } from '#core/corpus/clean.ts';
import { areInStep, columnOf, joinByKey, joinByTime } from '#core/corpus/joins.ts';
import { rowsOf, wholeTexts } from '#core/corpus/sentence-alignment/corrections.ts';
import { FileError } from '#core/errors.ts';
import { LIMITS } from '#core/formats/limits.ts';
import type { Passages } from '#core/formats/prose/passages.ts';
import { identifyLanguage, languageKey } from '#core/text/languages.ts';
import { paragraphsOf } from '#core/text/sentences.ts';
import { sentencesIn, type Prose } from '../../resources/prose/index.ts';
import type { Job } from '../../runtime/job.ts';
import type { TextRequest } from './indexing.ts';
import type { FilesLayout } from './layout.ts';
import { linkedColumns } from './links.ts';
import { toStore, type StoredAlignment } from './stored-alignment.ts';

export interface Joined {
  texts: TextRequest[];
  join: Join;
  alignment?: StoredAlignment;
}

const isLineAligned = ({ format }: Prose) => format === 'plain' || format === 'conllu';
const isTimed = ({ format }: Prose) => ['srt', 'vtt', 'ass'].includes(format);
const isStreamed = (prose: Prose) => isLineAligned(prose) || ['opus', 'ces'].includes(prose.format);

/** How the files will be joined, unless their references or times turn out not to match. */
export function joinOf({ texts, links, isKeyed }: FilesLayout, align: Align | undefined): Join {
  if (align) return align === 'none' ? 'line' : 'alignment';
  if (links.length) return 'link';
  if (isKeyed) return 'key';
  return texts.every(isTimed) ? 'time' : texts.every(isLineAligned) ? 'line' : 'alignment';
}

async function readWhole(prose: Prose): Promise<Required<Passages>> {
  const parts: Passages[] = [];
  let size = 0;
  for await (const part of prose.read()) {
    parts.push(part);
    for (const line of part.lines) size += line.length;
    if (size > LIMITS.wholeFileBytes)
      throw new FileError(
        prose.file.name,
        null,
        `above ${LIMITS.wholeFileBytes / 2 ** 20} MB, texts can only be joined line by line (--align none).`,
      );
  }
  return {
    lines: parts.flatMap(({ lines }) => lines),
    keys: parts.flatMap(({ keys = [] }) => keys),
    times: parts.flatMap(({ times = [] }) => times),
    lemmas: parts.flatMap(({ lemmas = [] }) => lemmas),
  };
}

/** Aligns the texts. Those that the project has aligned before get the same lines again, with their corrections. */
async function aligned(
  job: Job,
  texts: TextRequest[],
  keepsLines: boolean,
  earlier: StoredAlignment | undefined,
): Promise<Joined> {
  const { alignTranslations } = await import('#core/corpus/sentence-alignment/rows.ts');
  // A line is cleaned once more when it is stored, and must keep its number of words then.
  const translations = texts.map(({ label, language, lines = [] }) => ({
    label,
    tag: language.tag,
    paragraphs: lines.map(cleanLine).map(cleanLine).filter(Boolean),
  }));
  let rows = alignTranslations(translations, keepsLines, (fraction) =>
    job.progress(fraction, 'Aligning the sentences'),
  );
  const order = earlier?.texts.map((hash) => toStore(rows).texts.indexOf(hash));
  if (earlier && order?.length === texts.length && !order.includes(-1)) {
    const whole = wholeTexts(rows);
    [rows, texts] = [
      rowsOf(
        earlier.layout,
        order.map((k) => whole[k]!),
      ),
      order.map((k) => texts[k]!),
    ];
  }
  return {
    join: 'alignment',
    alignment: toStore(rows),
    texts: texts.map(({ label, language }, k) => ({
      label,
      language,
      lines: rows.map(({ cells }) => cells[k]!.join(' ')),
      rows: rows.length,
    })),
  };
}

/** Turns a file for each language, or several for one, into texts that match line for line. */
export async function joinFiles(
  job: Job,
  layout: FilesLayout,
  align: Align | undefined,
  earlier: StoredAlignment | undefined,
): Promise<Joined> {
  const used = layout.streams
    .map((stream, i) => ({ ...stream, prose: layout.texts[i]! }))
    .filter(({ language }) => language !== LEFT_OUT);
  const groups = [...Map.groupBy(used, ({ language }) => languageKey(identifyLanguage(language))).values()];
  const named = groups.map(([first]) => ({ label: first!.label, language: identifyLanguage(first!.language) }));
  const join =
    groups.length > 1
      ? joinOf({ ...layout, texts: used.map(({ prose }) => prose) }, align ?? (earlier && 'sentences'))
      : 'line';
  if (join === 'line' && used.every(({ prose }) => isStreamed(prose))) {
    const bytes = used.reduce((total, { prose }) => total + prose.file.source.packedSize, 0);
    const filesOf = (k: number) => groups[k]!.map(({ prose, encoding }) => ({ source: prose.file.source, encoding }));
    return { join, texts: named.map((text, k) => ({ ...text, files: filesOf(k), bytes })) };
  }
  if (groups.length === 1) {
    const batches = await Promise.all(
      used.map(({ prose }) => Array.fromAsync(sentencesIn(prose, named[0]!.language.tag))),
    );
    return { join, texts: [{ ...named[0]!, lines: batches.flat(2) }] };
  }

  const read: (Required<Passages> & { name: string; column: number })[] = [];
  for (const [column, group] of groups.entries())
    for (const { prose } of group) read.push({ ...(await readWhole(prose)), name: prose.file.source.name, column });
  const withLines = (columns: string[][], rows?: number) =>
    named.map((text, k) => ({
      ...text,
      lines: columns[k]!,
      lemmas: read.flatMap((own) => (own.column === k ? own.lemmas : [])),
      ...(rows && { rows }),
    }));
  if (join === 'link') {
    const columns = await linkedColumns(layout.links, read, groups.length);
    return { join, texts: withLines(columns, columns[0]!.length) };
  }
  const times = read.map((own) => own.times);
  const rows =
    join === 'key'
      ? joinByKey(read.map(({ keys }) => keys))
      : join === 'time' && areInStep(times)
        ? joinByTime(times)
        : undefined;
  if (rows)
    return {
      join,
      texts: withLines(
        read.map(({ lines }, k) => columnOf(rows, k, lines)),
        rows.length,
      ),
    };
  if (join === 'line' || (join === 'key' && used.every(({ prose }) => isLineAligned(prose))))
    return { join: 'line', texts: withLines(read.map(({ lines }) => lines)) };
  const keepsLines =
    align === 'lines' || (!align && used.every(({ prose }) => !prose.inParagraphs && prose.format !== 'plain'));
  const isWrapped = (k: number) => !keepsLines && used[k]!.prose.format === 'plain';
  return aligned(
    job,
    withLines(read.map(({ lines }, k) => (isWrapped(k) ? paragraphsOf(lines.join('\n')) : lines))),
    keepsLines,
    earlier,
  );
}
