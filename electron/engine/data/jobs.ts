import type { Job } from '../runtime/job.ts';

/** A job whose module loads only when it is run: the readers of corpora and of lexicons are both large. */
const lazily =
  <Input, Result>(load: () => Promise<(job: Job, input: Input) => Result>) =>
  async (job: Job, input: Input): Promise<Awaited<Result>> =>
    await (
      await load()
    )(job, input);

export const previewLexicon = lazily(async () => (await import('./lexicon.ts')).preview);
export const importLexicon = lazily(async () => (await import('./lexicon.ts')).importFiles);
export const exportLexicon = lazily(async () => (await import('./exports/export.ts')).exportLexicon);
export const exportLosses = lazily(async () => (await import('./exports/export.ts')).exportLosses);
export const previewCorpus = lazily(async () => (await import('./corpora/importing.ts')).preview);
export const indexCorpus = lazily(async () => (await import('./corpora/importing.ts')).index);
export const indexText = lazily(async () => (await import('./corpora/indexing.ts')).indexText);
export const alignedRows = lazily(async () => (await import('./corpora/correcting.ts')).alignedRows);
export const correctAlignment = lazily(async () => (await import('./corpora/correcting.ts')).correctAlignment);
export const downloadSize = lazily(async () => (await import('./catalogue.ts')).size);
export const download = lazily(async () => (await import('./catalogue.ts')).fetchFiles);
