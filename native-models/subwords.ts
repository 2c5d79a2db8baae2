import path from 'node:path';
import { lowercase, sequenceNormalizer, Tokenizer } from 'tokenizers';
import { FileError } from '#core/errors.ts';

export interface Subwords {
  ids: number[];
  /** Where each piece starts and ends in the text, in UTF-16 units. A special token has no extent. */
  offsets: number[][];
  special: number[];
}

export type Tokenise = (texts: string[], addSpecialTokens: boolean) => Promise<Subwords[]>;

export function loadTokenizer(folder: string, lowerCase = false): Tokenise {
  const file = path.join(folder, 'tokenizer.json');
  let tokenizer: Tokenizer;
  try {
    tokenizer = Tokenizer.fromFile(file);
  } catch {
    throw new FileError(file, null, 'this tokenizer cannot be read.');
  }
  const own = lowerCase && tokenizer.getNormalizer();
  if (lowerCase) tokenizer.setNormalizer(sequenceNormalizer([lowercase(), ...(own ? [own] : [])]));
  tokenizer.disableTruncation();
  tokenizer.disablePadding();
  return async (texts, addSpecialTokens) =>
    (await tokenizer.encodeBatch(texts, { addSpecialTokens })).map((encoding, i) => {
      const text = texts[i] ?? '';
      let offsets = encoding.getOffsets();
      // The tokenizer counts code points.
      if (/[\ud800-\udbff]/.test(text)) {
        const units = [0];
        for (const character of text) units.push(units.at(-1)! + character.length);
        offsets = offsets.map((span) => span.map((at) => units[at] ?? text.length));
      }
      return { ids: encoding.getIds(), offsets, special: encoding.getSpecialTokensMask() };
    });
}
