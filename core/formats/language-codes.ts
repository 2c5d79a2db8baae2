import type { Language } from '../lexicon/records.ts';
import { commonLanguage, isoLanguage, isoOfGlottocode } from '../text/language-names.ts';
import { baseTag } from '../text/normalise.ts';

/** A language's ISO 639-3 code and Glottocode. Where it has only one of them, or a tag, the catalogues give the rest. */
export function codesOf({ tag, glottocode }: Pick<Language, 'tag' | 'glottocode'>): {
  iso: string;
  glottocode: string;
} {
  const ofTag = (commonLanguage(baseTag(tag))?.codes ?? [baseTag(tag)]).find(isoLanguage) ?? '';
  const isValid = /^[a-z\d]{4}[1-9]\d{3}$/.test(glottocode);
  return {
    iso: (isValid && isoOfGlottocode(glottocode)) || ofTag,
    glottocode: isValid ? glottocode : (isoLanguage(ofTag)?.glottocode ?? ''),
  };
}
