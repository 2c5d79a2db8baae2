import { warning, type Block } from './document.ts';
import { isoDate } from './draft.ts';

export const listOf = (items: Iterable<string>): string => new Intl.ListFormat('en-GB').format(items);

/** Enough of a hash to tell one edition of some data from another. */
export const shortHash = (hash: string): string => hash.slice(0, 12);

export const staleWarning = (time: number): Block =>
  warning(
    `Out of date: these results were computed on ${isoDate(time)}, and the project has changed since. Run the analysis again before citing them.`,
  );

export const captioned = (stale: boolean, caption: string): string => (stale ? `Out of date. ${caption}` : caption);
