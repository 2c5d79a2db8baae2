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
    [summary.corrected, 'correction'],
    [summary.completed, 'missing detail'],
  ];
  const listed = parts.filter(([n]) => n).map((part) => count(...part));
  return new Intl.ListFormat('en-GB').format(listed) || 'nothing new';
}

/** A few languages by name, and many by their number. */
export const nameLanguages = (labels: string[]): string =>
  labels.length > 12 ? count(labels.length, 'language') : labels.join(', ');
