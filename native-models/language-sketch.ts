import { wordsByFrequency, type LanguageSketch } from '#core/meaning/frames.ts';
import type { LanguageName } from '#core/text/languages.ts';
import { baseTag } from '#core/text/normalise.ts';
import { declarationIn } from './declaration.ts';
import { stopWordsOf } from './stop-words.ts';

/** The Universal Declaration of Human Rights in a language, or '' if there is no translation. */
function declaration(tag: string): string {
  const { preamble, articles } = declarationIn(tag);
  return [preamble, ...articles.values()].flat().join(' ');
}

function ownName({ tag, name }: LanguageName): string {
  try {
    return new Intl.DisplayNames(tag, { type: 'language', fallback: 'none' }).of(baseTag(tag)) ?? name;
  } catch {
    return name;
  }
}

export function sketchOf(language: LanguageName): LanguageSketch {
  const words = wordsByFrequency(declaration(language.tag), language.tag);
  return { name: ownName(language), words: words.length ? words : stopWordsOf(language.tag) };
}
