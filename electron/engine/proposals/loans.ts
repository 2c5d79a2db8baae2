import { LOAN_THRESHOLD, type SuggestOptions } from '#core/contract/proposals.ts';
import type { Store } from '#db/store.ts';
import type { Job } from '../runtime/job.ts';
import { rounded, stored, type Found } from './found.ts';

/** However alike two forms are, both may be from a third language. */
const SUREST = 0.99;

export async function searchLoans(job: Job, store: Store, options: SuggestOptions): Promise<Found> {
  const { findLoans } = await import('../comparison/index.ts');
  const threshold = options.threshold ?? LOAN_THRESHOLD;
  const rejected = store.select('proposal', "kind = 'loan' AND status = 'rejected'").map(({ words }) => words);
  const { loans, languages, formOf } = await findLoans(job, { ...options, threshold }, rejected);
  const mention = ({ language, id }: { language: string; id: string }) => ({ language, form: formOf(id), id });
  const suggestions = loans.map(({ words, donorLanguage, sources: [source], confidence, features }) => ({
    kind: 'loan' as const,
    words: [
      ...words.map(mention),
      { ...(source ? mention(source) : { language: donorLanguage, form: '' }), isDonor: true },
    ],
    confidence: rounded(Math.min(confidence, SUREST), 3),
    features: stored(features),
  }));
  return { scope: 'loans', languages, suggestions, threshold, numbers: 0, unreadable: 0 };
}
