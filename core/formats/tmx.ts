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
  new XmlReader(file, 'tmx', 'tu', (unit) => {
    const texts = new Map<string, string>();
    for (const variant of childrenNamed(unit, 'tuv')) {
      const language = variant.attributes['xml:lang'] ?? variant.attributes['lang'];
      if (language && !texts.has(language)) texts.set(language, textOf(childrenNamed(variant, 'seg')[0], CODES));
    }
    found({ id: unit.attributes['tuid'] ?? '', texts });
  });
