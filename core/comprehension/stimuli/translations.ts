import { unique } from '../../collections.ts';
import { tidy } from '../../text/normalise.ts';
import { splitAround, wording, type Stimulus } from './stimulus.ts';

/**
 * The translations in a stimulus's field, such as "kolo, bicykl", "chléb/chleba" or "učit (se)". One that stands in
 * the translated sentence comes first. A comma in the translation of a phrase may be its own, so it parts nothing.
 */
export function translationsGiven({ translation, target, correct, literal, foreign, native }: Stimulus): string[] {
  if (!/[,;/|(]/.test(translation)) return translation ? [translation] : [];
  const inSentence = (text: string) => [correct, literal].some((sentence) => splitAround(sentence, text, native));
  const isPhrase = wording(target, foreign).includes(' ');
  const all = translation
    .split(/[;/|](?![^(]*\))/)
    .flatMap((part) => (isPhrase || inSentence(part) ? [part] : part.split(/,(?![^(]*\))/)))
    .flatMap((part) => [part.replace(/\(.*?\)/g, ''), part.replace(/[()]/g, '')].map(tidy))
    .filter((part) => wording(part, native));
  return unique([...all.filter(inSentence), ...all]);
}
