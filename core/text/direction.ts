export const RIGHT_TO_LEFT = ['Arabic', 'Hebrew', 'Syriac', 'Thaana', 'Nko', 'Adlam', 'Samaritan', 'Mandaic'];

const LETTER = new RegExp(RIGHT_TO_LEFT.map((script) => `\\p{Script=${script}}`).join('|'), 'u');

export const hasRightToLeft = (text: string): boolean => LETTER.test(text);

/** A word for a label. One that runs right to left is fenced off, or it would change places with its neighbours. */
export const isolated = (text: string): string => (hasRightToLeft(text) ? `\u2068${text}\u2069` : text);
