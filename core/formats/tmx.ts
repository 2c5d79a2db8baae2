import { FileError } from '../errors.ts';
import { childrenNamed, textOf, XmlReader } from './xml.ts';

export interface TranslationUnit {
  id: string;
  /** Text by the file's own language code. */
  texts: Map<string, string>;
}

/** These hold the markup of the original document, not its words. */
const CODES = ['bpt', 'ept', 'it', 'ph', 'ut'];

/** Reads TMX 1.1 to 1.4. */
export const tmxReader = (file: string, found: (unit: TranslationUnit) => void): XmlReader =>
  new XmlReader(file, 'tmx', ['tu'], (unit) => {
    const texts = new Map<string, string>();
    for (const variant of childrenNamed(unit, 'tuv')) {
      const language = variant.attributes['xml:lang'] ?? variant.attributes['lang'];
      const [segment] = childrenNamed(variant, 'seg');
      if (!segment && textOf(variant, ['note', 'prop']).trim())
        throw new FileError(file, variant.line, 'this <tuv> has no <seg> around its text, which TMX requires.');
      if (!language && segment)
        throw new FileError(file, variant.line, 'this <tuv> has no xml:lang to name its language.');
      if (language && !texts.has(language)) texts.set(language, textOf(segment, CODES));
    }
    found({ id: unit.attributes['tuid'] ?? '', texts });
  });
