import type { LexiconSummary } from '../contract/data.ts';
import { count } from './normalise.ts';

export function describeBytes(bytes: number): string {
  const power = Math.min(3, Math.max(1, Math.floor(Math.log10(bytes || 1) / 3)));
  return `${(bytes / 1000 ** power).toLocaleString('en', { maximumSignificantDigits: 3 })} ${['kB', 'MB', 'GB'][power - 1]}`;
}

/** What an import adds, as a phrase. */
export function describeImport(summary: LexiconSummary): string {
  const parts: [number, string, string?][] = [
    [summary.words, 'word'],
    [summary.sets, 'set'],
    [summary.links, 'link'],
    [summary.borrowings, 'borrowing'],
    [summary.proposals, 'proposal'],
    [summary.sources, 'source'],
    [summary.verdicts, 'verdict'],
    [summary.entries, 'dictionary entry', 'dictionary entries'],
    [summary.completed, 'missing detail'],
  ];
  const listed = parts.filter(([n]) => n).map((part) => count(...part));
  return new Intl.ListFormat('en-GB').format(listed) || 'nothing new';
}

/** What an import did, for a message. */
export const describeImported = (summary: LexiconSummary): string =>
  [
    `Added ${describeImport(summary)}.`,
    summary.corrected && `Made ${count(summary.corrected, 'correction')}.`,
    summary.skipped.length && `Skipped ${count(summary.skipped.length, 'row')}.`,
  ]
    .filter(Boolean)
    .join(' ');

/** Why an import waits, and what to do about it. */
export const describeQuestions = ({ files, questions }: LexiconSummary): string =>
  `${files[0]?.name ?? 'The file'} may have been misread. ${questions.join(' ')} Check it with --dry-run; --layout and --columns put it right, and --confirm takes it as it is.`;

/** A few languages by name, and many by their number. */
export const nameLanguages = (labels: string[]): string =>
  labels.length > 12 ? count(labels.length, 'language') : labels.join(', ');
