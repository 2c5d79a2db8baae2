export const listOf = (items: Iterable<string>): string => new Intl.ListFormat('en-GB').format(items);

export const captioned = (stale: boolean, caption: string): string => (stale ? `Out of date. ${caption}` : caption);

/** A column's header, such as minimal_exposure, as it reads in a sentence. */
export const inWords = (header: string): string => header.replaceAll('_', ' ');
