import path from 'node:path';
import { pairKey, sameData, unique } from '#core/collections.ts';
import type { ImportAs, LexiconSummary } from '#core/contract/data.ts';
import type { Checked } from '#core/contract/index.ts';
import { explain, FileError, UserError } from '#core/errors.ts';
import { addDictionaries } from '#core/formats/dictionary.ts';
import type { Draft } from '#core/formats/draft.ts';
import type { ReviewedPair } from '#core/formats/review-sheet.ts';
import { REMEMBERED_MAPPING, rememberedSchema, type Remembered } from '#core/formats/table/remembered.ts';
import type { NewRecord } from '#core/lexicon/records.ts';
import { describeQuestions } from '#core/text/describe.ts';
import { languageLabel } from '#core/text/languages.ts';
import { matchKey } from '#core/text/normalise.ts';
import { newInReview } from '#db/gestures/reviews.ts';
import { derivedId, resourceId } from '#db/ids.ts';
import { dictionaryHash, storeDictionary } from '#db/imported/contents.ts';
import { emptyPlan, type Plan } from '#db/importing/ledger.ts';
import { planImport } from '#db/importing/plan.ts';
import type { Store } from '#db/store.ts';
import { LexiconFiles } from './lexicon-files.ts';
import type { Job } from '../runtime/job.ts';

type Request = Checked<'lexicon.import'>;

/** A dictionary adds nothing to the lexicon: each language pair's entries are kept beside the project, as evidence of meaning. */
function planDictionaries(job: Job, store: Store, draft: Draft, files: string[], keep: boolean): Plan {
  const dictionaries = [...draft.dictionaries.values()].filter(({ pairs }) => pairs.length);
  if (!dictionaries.length)
    throw new FileError(files[0] ?? '', null, 'a dictionary needs words with their translations or glosses.');
  const plan = emptyPlan();
  for (const { languages, pairs, entries: senses } of dictionaries) {
    const entries = pairs.map((pair) => pair.map((word, i) => matchKey(word, languages[i]!.tag)) as [string, string]);
    const hash = keep
      ? storeDictionary(job.cache.imported, languages, entries, senses)
      : dictionaryHash(languages, entries, senses);
    const id = resourceId('dictionary', hash);
    const name = `Dictionary ${languages.map(languageLabel).join('–')}`;
    const values = { kind: 'dictionary' as const, name, hash, languages, size: entries.length, files };
    if (!store.get('resource', id)) plan.revived.push({ table: 'resource', id, values });
  }
  return plan;
}

function rememberedIn(store: Store): Remembered[] {
  const bodies = store.where('document', 'kind', [REMEMBERED_MAPPING]).sort((a, b) => a.name.localeCompare(b.name));
  return bodies.flatMap(({ body }) => rememberedSchema.safeParse(JSON.parse(body)).data ?? []);
}

/** Each choice is a record of its own, numbered in order, so that colleagues' choices never conflict. */
function remember(chosen: Remembered[], earlier: Remembered[], draft: Draft): void {
  const latest = (one: Remembered) => earlier.findLast(({ name }) => name === one.name);
  for (const one of chosen.filter((other) => !sameData(rememberedSchema.parse(other), latest(other)))) {
    const body = JSON.stringify(one);
    draft.documents.push({
      kind: REMEMBERED_MAPPING,
      name: `${String(earlier.length).padStart(6, '0')} ${derivedId(body)}`,
      body,
    });
  }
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

async function prepare(job: Job, request: Request, read: LexiconFiles, keep: boolean) {
  const store = await job.project();
  const remembered = rememberedIn(store);
  await read.read(request.files, remembered, job.progress);
  const { draft } = read;
  if (request.as === 'dictionary') addDictionaries(draft, request.options.languages?.[1]);
  if (
    !draft.dictionaries.size &&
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
  remember(read.chosen, remembered, draft);
  const scored =
    draft.pairs.length > 0 &&
    draft.pairs.every(({ score, relation, meaning }) => score !== undefined && !relation && !meaning);
  const as: ImportAs = request.as ?? (scored ? 'proposals' : 'judgements');
  if (['proposals', 'false-friends'].includes(as) && !draft.pairs.length && !draft.members.length)
    throw new FileError(read.files[0]?.name ?? '', null, `it links no words, so it holds no ${as.replace('-', ' ')}.`);
  const names = request.files.map((file) => path.basename(file));
  const label = `Import ${names.length > 3 ? `${names.length} files` : names.join(', ')}`;
  const plan =
    as === 'dictionary'
      ? planDictionaries(job, store, draft, names, keep)
      : planImport(store, draft, { ...request, as, label, basis: 'imported' });
  const reviews = usableReviews(store, read, request.reviewer);
  const made = (table: NewRecord['table']) =>
    [...plan.added, ...plan.revived].filter((record) => record.table === table).length;
  const dictionaries = [...draft.dictionaries.values()];
  const languages = [
    ...unique(draft.words.map(({ language }) => language)),
    ...dictionaries.flatMap((one) => one.languages),
  ];
  const places = new Map(draft.pairs.length ? draft.words.map((word, i) => [word, String(i)]) : []);
  const summary: LexiconSummary = {
    as,
    files: read.files,
    languages: unique(languages.map(languageLabel)),
    languageNames: unique(languages.map(({ name }) => name)),
    rows: draft.rows,
    ...plan.summary,
    borrowings: made('borrowing'),
    sources: made('source'),
    repeats: draft.pairs.length - unique(draft.pairs.map(({ a, b }) => pairKey(places.get(a)!, places.get(b)!))).length,
    verdicts: reviews.length,
    entries: made('resource') && dictionaries.reduce((sum, { pairs }) => sum + pairs.length, 0),
    skipped: read.skipped,
    notes: draft.notes.list(),
    questions: read.questions,
    codings: draft.codings,
  };
  return { plan, summary, reviews, label };
}

export async function preview(job: Job, request: Request): Promise<LexiconSummary & { problem?: string }> {
  const read = new LexiconFiles(request.options, request.as);
  try {
    return (await prepare(job, request, read, false)).summary;
  } catch (error) {
    // What was understood so far lets the user put it right.
    const counts = { ...emptyPlan().summary, rows: 0, repeats: 0, borrowings: 0, sources: 0, verdicts: 0, entries: 0 };
    return {
      ...counts,
      as: request.as ?? 'judgements',
      files: read.files,
      languages: [],
      languageNames: [],
      skipped: [],
      notes: [],
      questions: [],
      codings: [],
      problem: explain(error),
    };
  }
}

/** Imports the files, and leaves a review sheet's verdicts to the engine, which records them under their own names. */
export async function importFiles(job: Job, request: Request) {
  const { plan, summary, reviews, label } = await prepare(
    job,
    request,
    new LexiconFiles(request.options, request.as),
    true,
  );
  if (summary.questions.length && !request.options.confirmed) throw new UserError(describeQuestions(summary));
  const { added, revived, updates, removed, isEdition } = plan;
  const backUp = isEdition || updates.length ? 'before-import' : undefined;
  if (added.length + revived.length + updates.length + removed.length)
    await job.apply({ label, added, revived, updates, removed, backUp });
  return { summary, reviews };
}
