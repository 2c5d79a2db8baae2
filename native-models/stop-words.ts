import fs from 'node:fs';
import { createRequire } from 'node:module';
import { unique } from '#core/collections.ts';
import { baseTag, matchKey } from '#core/text/normalise.ts';
import { cliticsOf } from '#core/text/tokenise.ts';

const require = createRequire(import.meta.url);

export type StopList = 'default' | 'published';

/** lunr-languages hands its list to the library that it extends, so this stands in for that library. */
function lunrList(tag: string): string[] {
  let words: string[] = [];
  const lunr = {
    version: '2',
    stemmerSupport: { Among: class {}, SnowballProgram: class {}, addQueryParserWildcardNormalizer: () => undefined },
    trimmerSupport: { generateTrimmer: () => undefined },
    Pipeline: { registerFunction: () => undefined },
    generateStopWordFilter: (list: string[]) => (words = list),
  };
  (require(`lunr-languages/lunr.${tag}.js`) as (library: unknown) => void)(lunr);
  return words;
}

function builtIn(tag: string): string[] {
  if (['ro', 'it', 'fr', 'es', 'pt'].includes(tag)) return lunrList(tag);
  const lists = Object.entries(require('stopword') as Record<string, unknown>);
  const found = lists.find(
    ([code]) => /^[a-z]{3}$/.test(code) && Intl.getCanonicalLocales(code)[0] === tag.replace(/^no$/, 'nb'),
  );
  return (found?.[1] as string[] | undefined) ?? [];
}

function spacyList(tag: string): string[] | undefined {
  const { lists } = JSON.parse(
    fs.readFileSync(new URL(import.meta.resolve('#resources/spacy-stop-words.json')), 'utf8'),
  ) as { lists: Record<string, string> };
  return lists[tag]?.split(' ');
}

/** A language's stop words as match keys. The published method uses spaCy's lists, which also drop some content words. */
export function stopWordsOf(tag: string, list: StopList = 'default'): string[] {
  const words = (list === 'published' ? spacyList(baseTag(tag)) : undefined) ?? builtIn(baseTag(tag));
  const keys = [...words, ...cliticsOf(tag)].map((word) => matchKey(word, tag).replace(/^['-]|['-]$/g, ''));
  return unique(keys).filter(Boolean).sort();
}
