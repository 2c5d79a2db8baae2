import { eld } from 'eld/extrasmall';
import { commonest, range } from '../collections.ts';
import { identifyLanguage } from '../text/languages.ts';
import { baseTag } from '../text/normalise.ts';

/** The detector reads about this many characters at a time, so a long text is sampled in several places. */
const [STRETCH, MOST_STRETCHES] = [350, 7];

/** The tag of the language that most of a text is in, or '' if it cannot be told. */
export function detectLanguage(text: string): string {
  const stretches = Math.max(1, Math.min(MOST_STRETCHES, Math.floor(text.length / STRETCH)));
  const found = range(stretches).map((i) => {
    const from = Math.floor((i * text.length) / stretches);
    const result = eld.detect(text.slice(from, from + 2 * STRETCH).normalize('NFC'));
    return result.isReliable() ? result.language : '';
  });
  return commonest(found) ?? '';
}

/** In a shorter text, a few names can pass for another language. */
const FEWEST_CHARACTERS = 80;

/** Standard languages that the detector does not tell apart, by the one that it names. */
const DETECTED_AS: Record<string, string> = { nb: 'no', nn: 'no', bs: 'hr', sr: 'hr', id: 'ms' };
const groupOf = (tag: string) => DETECTED_AS[baseTag(tag)] ?? baseTag(tag);

/** A warning if a text seems to be in another language than the one chosen; otherwise ''. */
export function languageWarning(text: string, chosen: string): string {
  // A language that the detector lacks is always taken for another.
  if (!Object.values(eld.info().Languages).includes(groupOf(chosen)) || text.length < FEWEST_CHARACTERS) return '';
  const found = detectLanguage(text);
  if (!found || groupOf(found) === groupOf(chosen)) return '';
  const [seems, taken] = [found, chosen].map((tag) => identifyLanguage(tag).name);
  return `This text seems to be ${seems}, but it was measured as ${taken}, so its figures may be wrong.`;
}
