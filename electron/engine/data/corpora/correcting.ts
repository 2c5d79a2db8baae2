import { range } from '#core/collections.ts';
import type { Checked, Output } from '#core/contract/index.ts';
import { corrected, rowsOf } from '#core/corpus/sentence-alignment/corrections.ts';
import { UserError } from '#core/errors.ts';
import { languageLabel } from '#core/text/languages.ts';
import { resourceId } from '#db/ids.ts';
import { Texts } from '../../resources/texts.ts';
import type { Job } from '../../runtime/job.ts';
import { indexTexts } from './indexing.ts';
import { storedAlignment, toStore } from './stored-alignment.ts';

async function openAligned(job: Job, name: string) {
  const store = await job.project();
  const corpus = new Texts(store, job.cache).corpus(name);
  const resource = store.require('resource', resourceId('corpus', corpus.name));
  const stored = storedAlignment(store, resource);
  if (!stored)
    throw new UserError(
      `The lines of ${corpus.name} come from its files, not from aligning them, so correct them there.`,
    );
  const texts = resource.languages.map((language) => {
    const text = corpus.text(language);
    return range(text.sentences)
      .flatMap((line) => text.sentence(line) || [])
      .join(' ');
  });
  return { resource, rows: rowsOf(stored.layout, texts) };
}

export async function alignedRows(
  job: Job,
  { corpus }: Checked<'corpus.alignment'>,
): Promise<Output<'corpus.alignment'>> {
  const { resource, rows } = await openAligned(job, corpus);
  return { hash: resource.hash, languages: resource.languages.map(languageLabel), rows };
}

/** Stores the corrected corpus beside the one that it replaces, which an undo brings back. */
export async function correctAlignment(job: Job, { corpus, corrections }: Checked<'corpus.correct'>) {
  const { resource, rows: before } = await openAligned(job, corpus);
  const rows = corrections.reduce(corrected, before);
  const { hash } = await indexTexts(
    job,
    resource.languages.map((language, k) => ({
      label: language.name,
      language,
      lines: rows.map(({ cells }) => cells[k]!.join(' ')),
      rows: rows.length,
    })),
  );
  return { id: resource.id, name: resource.name, hash, size: rows.length, alignment: toStore(rows) };
}
