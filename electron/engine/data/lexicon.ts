import path from 'node:path';
import { pairKey, unique } from '#core/collections.ts';
import type { ImportAs, LexiconSummary } from '#core/contract/data.ts';
import type { Checked } from '#core/contract/index.ts';
import { explain, FileError, UserError } from '#core/errors.ts';
import type { Draft } from '#core/formats/draft.ts';
import type { ReviewedPair } from '#core/formats/review-sheet.ts';
import type { NewRecord } from '#core/lexicon/records.ts';
import { languageLabel } from '#core/text/languages.ts';
import { matchKey } from '#core/text/normalise.ts';
import { newInReview } from '#db/gestures/reviews.ts';
import { resourceId } from '#db/ids.ts';
import { storeDictionary } from '#db/imported/contents.ts';
import type { Plan } from '#db/importing/ledger.ts';
import { planImport } from '#db/importing/plan.ts';
import type { Store } from '#db/store.ts';
import { LexiconFiles } from './lexicon-files.ts';
import type { Job } from '../runtime/job.ts';

type Request = Checked<'lexicon.import'>;

const NOTHING = { words: 0, sets: 0, links: 0, proposals: 0, completed: 0, corrected: 0, differences: [] };

/** A dictionary adds nothing to the lexicon: each language pair's entries are kept beside the project, as evidence of meaning. */
function planDictionaries(job: Job, store: Store, draft: Draft, files: string[]): Plan {
  if (!draft.pairs.length)
    throw new FileError(files[0] ?? '', null, 'a dictionary needs a word and its translation on each row.');
  const plan: Plan = { added: [], revived: [], updates: [], summary: NOTHING };
  for (const pairs of Map.groupBy(
    draft.pairs,
    ({ a, b }) => `${languageLabel(a.language)}–${languageLabel(b.language)}`,
  )) {
    const [label, rows] = pairs;
    const entries = rows.map(({ a, b }): [string, string] => [
      matchKey(a.form, a.language.tag),
      matchKey(b.form, b.language.tag),
    ]);
    const languages = [rows[0]!.a.language, rows[0]!.b.language].map(({ tag, name }) => ({ tag, name }));
    const hash = storeDictionary(job.cache.imported, languages, entries);
    const id = resourceId('dictionary', hash);
    const values = {
      kind: 'dictionary' as const,
      name: `Dictionary ${label}`,
      hash,
      languages,
      size: entries.length,
      files,
    };
    if (!store.get('resource', id)) plan.revived.push({ table: 'resource', id, values });
  }
  return plan;
}

function usableReviews(store: Store, read: LexiconFiles, reviewer: string): ReviewedPair[] {
  return read.reviews.flatMap((row) => {
    const review = { ...row, reviewer: row.reviewer || reviewer };
    if (!review.reviewer)
      throw new UserError(
        'The review sheet names no reviewer. Fill in its Reviewer column, or give a name (--reviewer).',
      );
    if (store.get('word', row.a) && store.get('word', row.b))
      return Object.keys(newInReview(store, review)).length ? review : [];
    read.draft.skip('', row.line, 'one of its words is not in this project');
    return [];
  });
}

async function prepare(job: Job, request: Request, read: LexiconFiles) {
  for (const [i, file] of request.files.entries()) {
    job.progress(i / request.files.length, `Reading ${path.basename(file)}`);
    await read.read(file);
  }
  const { draft } = read;
  if (
    !draft.words.length &&
    !draft.sources.length &&
    !draft.sets.length &&
    !read.files.some(({ format }) => format === 'Review sheet')
  ) {
    const [first] = read.skipped;
    throw new FileError(
      first?.file ?? read.files[0]?.name ?? '',
      first?.line ?? null,
      `no row could be imported${first ? `: ${first.reason}` : ''}.`,
    );
  }
  job.progress(null, 'Comparing with the project');
  const store = await job.project();
  const scored =
    draft.pairs.length > 0 &&
    draft.pairs.every(({ score, relation, meaning }) => score !== undefined && !relation && !meaning);
  const as: ImportAs = request.as ?? (scored ? 'proposals' : 'judgements');
  if (['proposals', 'false-friends'].includes(as) && !draft.pairs.length && !draft.members.length)
    throw new FileError(read.files[0]?.name ?? '', null, `it links no words, so it holds no ${as.replace('-', ' ')}.`);
  const names = request.files.map((file) => path.basename(file));
  const plan =
    as === 'dictionary'
      ? planDictionaries(job, store, draft, names)
      : planImport(store, draft, { ...request, as, basis: 'imported' });
  const reviews = usableReviews(store, read, request.reviewer);
  const made = (table: NewRecord['table']) =>
    [...plan.added, ...plan.revived].filter((record) => record.table === table).length;
  const places = new Map(draft.pairs.length ? draft.words.map((word, i) => [word, String(i)]) : []);
  const summary: LexiconSummary = {
    as,
    files: read.files,
    languages: unique(draft.words.map(({ language }) => language)).map(languageLabel),
    rows: draft.rows,
    ...plan.summary,
    borrowings: made('borrowing'),
    sources: made('source'),
    repeats: draft.pairs.length - unique(draft.pairs.map(({ a, b }) => pairKey(places.get(a)!, places.get(b)!))).length,
    verdicts: reviews.length,
    entries: made('resource') && draft.pairs.length,
    skipped: read.skipped,
  };
  return { plan, summary, reviews, label: `Import ${names.length > 3 ? `${names.length} files` : names.join(', ')}` };
}

export async function preview(job: Job, request: Request): Promise<LexiconSummary & { problem?: string }> {
  const read = new LexiconFiles(request.options, request.as);
  try {
    return (await prepare(job, request, read)).summary;
  } catch (error) {
    // What was understood so far lets the user put it right.
    const counts = { ...NOTHING, rows: 0, repeats: 0, borrowings: 0, sources: 0, verdicts: 0, entries: 0 };
    return {
      ...counts,
      as: request.as ?? 'judgements',
      files: read.files,
      languages: [],
      skipped: [],
      problem: explain(error),
    };
  }
}

/** Imports the files, and leaves a review sheet's verdicts to the engine, which records them under their own names. */
export async function importFiles(job: Job, request: Request) {
  const { plan, summary, reviews, label } = await prepare(job, request, new LexiconFiles(request.options, request.as));
  const { added, revived, updates } = plan;
  if (added.length + revived.length + updates.length) await job.apply({ label, added, revived, updates });
  return { summary, reviews };
}

export async function exportFile(job: Job, request: Checked<'lexicon.export'>): Promise<void> {
  job.progress(null, 'Exporting');
  const { exportLexicon } = await import('./export.ts');
  await exportLexicon(await job.project(), request);
}
