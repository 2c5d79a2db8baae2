import { RIGHT_TO_LEFT } from '../../text/direction.ts';

/** The scripts that Charis SIL does not cover, by their names in Unicode. */
const FOREIGN = [
  ...RIGHT_TO_LEFT,
  ...'Greek Armenian Georgian Ethiopic Coptic Tifinagh Cherokee Devanagari Bengali Gurmukhi Gujarati'.split(' '),
  ...'Oriya Tamil Telugu Kannada Malayalam Sinhala Thai Lao Khmer Myanmar Tibetan Han Hiragana Katakana'.split(' '),
  'Hangul',
];

const anyOf = (scripts: string[]) => `[${scripts.map((script) => `\\p{sc=${script}}`).join('')}]`;
const PATTERNS = FOREIGN.map((script) => [script, new RegExp(anyOf([script]), 'u')] as const);
const RTL = anyOf(RIGHT_TO_LEFT);
const STARTS_RTL = new RegExp(`^\\P{L}*(?=\\p{L})${RTL}`, 'u');
const RTL_STRETCH = new RegExp(`(${RTL}(?:\\P{L}*?(?:${RTL}|\\u0640))*[\\p{M}\\u060c\\u061b\\u061f]*)`, 'u');
const LTR = `(?:(?!${RTL})\\p{L}|\\p{Nd})`;
const LTR_STRETCH = new RegExp(`(${LTR}(?:(?:(?!${RTL})\\P{L})*?${LTR})*\\p{M}*)`, 'u');

export { hasRightToLeft } from '../../text/direction.ts';

/** As browsers and word processors decide it: by the first letter. */
export const isRightToLeft = (text: string): boolean => STARTS_RTL.test(text);

/** The script of a character that needs another font than Charis SIL, or ''. */
export const foreignScript = (character: string): string =>
  PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? '';

/** Cuts text that runs in one direction at the stretches that run against it, which get the odd places. */
export const splitDirections = (text: string, rightToLeft: boolean): string[] =>
  text.split(rightToLeft ? LTR_STRETCH : RTL_STRETCH);
