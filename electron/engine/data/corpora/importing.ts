import { range, unique } from '#core/collections.ts';
import { LEFT_OUT, type CorpusPreview } from '#core/contract/corpora.ts';
import type { Checked } from '#core/contract/index.ts';
import { FileError, UserError } from '#core/errors.ts';
import { identifyLanguage, languageKey } from '#core/text/languages.ts';
import type { Prose } from '../../resources/prose/index.ts';
import type { Job } from '../../runtime/job.ts';
import { indexTexts } from './indexing.ts';
import { joinFiles, joinOf, type Joined } from './joining.ts';
import { corpusLayout, type CorpusLayout, type TableLayout, type TiersLayout } from './layout.ts';
import { spoolTmx, type Memories } from './memories.ts';
import { Spools } from './spool.ts';
import type { StoredAlignment } from './stored-alignment.ts';
import { tierColumns } from './tiers.ts';

type Request = Checked<'corpus.preview'>;

/** The preview counts the lines of files up to this size, which no book reaches. */
const COUNTED_BYTES = 20_000_000;

/** Blank lines at the end do not count. */
async function countLines(prose: Prose): Promise<number> {
  let [all, filled] = [0, 0];
  for await (const { lines } of prose.read()) {
    const last = lines.findLastIndex((line) => line.trim());
    [filled, all] = [last < 0 ? filled : all + last + 1, all + lines.length];
  }
  return filled;
}

export async function preview(job: Job, { files, languages, encoding, align }: Request): Promise<CorpusPreview> {
  const layout = await corpusLayout(files, languages, encoding, job.progress);
  const { kind, streams } = layout;
  if (layout.kind !== 'lines' || streams.length < 2) return { kind, streams };
  const join = joinOf(layout, align);
  const isCounted = join === 'line' && layout.texts.every(({ file }) => file.source.packedSize < COUNTED_BYTES);
  const counts = isCounted ? await Promise.all(layout.texts.map(countLines)) : [];
  return { kind, streams, join, ...(unique(counts).length > 1 && { unequal: counts }) };
}

const keyOf = (language: string) => languageKey(identifyLanguage(language));

function checkLanguages(layout: CorpusLayout, { align }: Request): void {
  const used = layout.streams.filter(({ language }) => language !== LEFT_OUT);
  const unknown = used.find(({ language }) => !language.trim());
  if (unknown)
    throw new UserError(
      `The language of ${unknown.label} is not known. Choose it in the preview, or name the languages of ${used
        .map(({ label }) => label)
        .slice(0, 10)
        .join(', ')} with --languages.`,
    );
  if (!used.length) throw new UserError('Every text is left out.');
  const groups = [...Map.groupBy(used, ({ language }) => keyOf(language)).values()];
  const twice = groups.find((group) => group.length > 1);
  // Several files in one language are one text; so are two speakers' tiers, and two codes in a translation memory.
  const isOneText =
    layout.kind === 'lines' ? groups.length === 1 || joinOf(layout, align) === 'link' : layout.kind !== 'table';
  if (twice && !isOneText)
    throw new UserError(
      `${twice.map(({ label }) => label).join(' and ')} have the same language. Tell them apart, as pt and pt-BR.`,
    );
  if (align && align !== 'none' && layout.kind !== 'lines')
    throw new UserError(
      'This file already says which sentences belong together. Only a file for each language can be aligned.',
    );
}

async function spoolTable({ rows, skipRows, columns, streams }: TableLayout, spools: Spools): Promise<number> {
  let row = -skipRows;
  for await (const batch of rows()) {
    for (const cells of batch) {
      if (row >= 0) columns.forEach((column, i) => spools.add(streams[i]!.language, row, cells[column] ?? ''));
      row++;
    }
    spools.flush();
  }
  return row;
}

async function spooled(job: Job, layout: TableLayout | Memories): Promise<Joined> {
  const { files, streams } = layout;
  const spools = new Spools(job.cache);
  for (const { language } of streams) if (language !== LEFT_OUT) spools.open(language);
  const rows = await (layout.kind === 'table' ? spoolTable(layout, spools) : spoolTmx(layout, spools));
  if (rows <= 0) throw new FileError(files[0]?.name ?? '', null, 'the file has no text.');
  const bytes = files.reduce((total, { source }) => total + source.packedSize, 0);
  const texts = [...spools.all.values()].map(({ language, file, inOrder }) => ({
    label: language,
    language: identifyLanguage(language),
    spool: { language, file, inOrder },
    rows,
    bytes,
  }));
  return { texts, join: 'line' };
}

function ofTiers({ streams, recordings }: TiersLayout): Joined {
  const groups = [
    ...Map.groupBy(
      streams.filter(({ language }) => language !== LEFT_OUT),
      ({ language }) => keyOf(language),
    ).values(),
  ];
  const columns = recordings.map((tiers) =>
    tierColumns(
      tiers,
      ({ name }) => groups.findIndex((group) => group.some(({ label }) => label === name)),
      groups.length,
    ),
  );
  const texts = groups.map(([first], k) => {
    const lines = columns.flatMap((own) => own[k]!);
    return { label: first!.label, language: identifyLanguage(first!.language), lines, rows: lines.length };
  });
  return { texts, join: groups.length > 1 ? 'time' : 'line' };
}

/** Reads, joins and indexes a corpus. `earlier` is the alignment that the project has under its name. */
export async function index(job: Job, request: Request & { earlier: StoredAlignment | undefined }) {
  const layout = await corpusLayout(request.files, request.languages, request.encoding, job.progress);
  checkLanguages(layout, request);
  const { texts, join, alignment } =
    layout.kind === 'lines'
      ? await joinFiles(job, layout, request.align, request.earlier)
      : layout.kind === 'tiers'
        ? ofTiers(layout)
        : await spooled(job, layout);
  const unpaired = range(texts[0]?.lines?.length ?? 0).filter((row) => texts.some(({ lines }) => !lines?.[row])).length;
  return {
    ...(await indexTexts(job, texts)),
    join,
    alignment,
    unpaired,
    encodings: layout.streams.map(({ encoding }) => encoding),
  };
}
