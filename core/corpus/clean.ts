import { tidy } from '../text/normalise.ts';

/** Formatting tags may fall inside a word; any other tag stands between words. */
const FORMATTING = /<\/?(?:b|i|u|s|g|a|em|hi|sub|sup|span|font|small|strong)(?:\s[^<>]{0,300})?>/gi;
const TAG = /<\/?[a-z][\w:-]{0,30}(?:\s+[\w:-]+=[^<>]{0,300})?\s*\/?>/gi;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', shy: '' };
const UNTIDY = /[<&\u00ad]|[\u0300-\u036f]|[\u0900-\uffff]|[^\S ]| {2}|^ | $/;

/** Text without its inline tags and character entities. */
export const withoutTags = (text: string): string =>
  text
    .replace(FORMATTING, '')
    .replace(TAG, ' ')
    .replace(/&(?:([a-z]{2,4})|#(\d{2,4}));/g, (entity, name?: string, code?: string) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES[name ?? ''] ?? entity),
    );

/** A line of a corpus as it is stored and quoted. */
export const cleanLine = (line: string): string => (UNTIDY.test(line) ? tidy(withoutTags(line)) : line);
