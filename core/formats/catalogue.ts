import type { CatalogueEntry } from '../contract/data.ts';
import { identifyLanguage } from '../text/languages.ts';

const GITHUB = 'https://raw.githubusercontent.com';

const byLanguage = (codes: string, url: (code: string) => string): CatalogueEntry['parts'] =>
  codes
    .split(' ')
    .map((code) => ({ id: identifyLanguage(code).tag, label: identifyLanguage(code).name, url: url(code) }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));

/** Languages that Wiktionary calls by their usual English name, in one word. */
const WIKTIONARY_LANGUAGES =
  'af ar ast be cy eo et eu fa fi fo ga gl he hi hu hy id is ja ka kk ko lb lt lv mk ms mt oc sq sw tr uk ur vi yi';

/** Public resources, at their publishers' own addresses. Those kept in git are pinned to a commit. */
export const CATALOGUE: CatalogueEntry[] = [
  {
    id: 'ntrex',
    name: 'NTREX-128',
    kind: 'corpus',
    description: '1,997 lines of news, translated from English by professionals. Choose the languages.',
    publisher: 'Federmann, Kocmi & Xin 2022 (Microsoft)',
    licence: 'CC BY-SA 4.0',
    parts: byLanguage(
      'eng ron ita fra spa por por-BR cat glg pol ces slk slv hrv bul rus ukr deu nld dan swe',
      (code) =>
        `${GITHUB}/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-${code === 'eng' ? 'src' : 'ref'}.${code}.txt`,
    ),
  },
  {
    id: 'europarl',
    name: 'Europarl v8',
    kind: 'corpus',
    description:
      'Debates of the European Parliament, up to two million sentences. Each language comes paired with English; several are joined through it.',
    publisher: 'Koehn 2005, as published by OPUS (Tiedemann 2012)',
    licence: 'No known restrictions; cite Koehn 2005 and Tiedemann 2012',
    parts: byLanguage(
      'ro it fr es pt pl cs sk sl bg de nl da sv',
      (code) => `https://object.pouta.csc.fi/OPUS-Europarl/v8/tmx/${[code, 'en'].sort().join('-')}.tmx.gz`,
    ),
  },
  {
    id: 'iecor',
    name: 'IE-CoR',
    kind: 'lexicon',
    description: 'Expert cognate sets for 170 meanings in 160 Indo-European languages, as CLDF.',
    publisher: 'Heggarty, Anderson & Scarborough',
    licence: 'CC BY 4.0',
    parts: [
      {
        id: 'iecor',
        label: 'IE-CoR',
        url: 'https://github.com/lexibank/iecor/archive/700b635a04786427b78841489c46eefbe2843509.zip',
      },
    ],
  },
  {
    id: 'cognet',
    name: 'CogNet v0',
    kind: 'lexicon',
    description: '55,742 cognate pairs found automatically in wordnets. Borrowings count as cognates.',
    publisher: 'Batsuren, Bella & Giunchiglia 2019',
    licence: 'CC BY-NC-SA 4.0',
    parts: [
      {
        id: 'cognet',
        label: 'CogNet',
        url: `${GITHUB}/kbatsuren/CogNet/1601560b85a27bd42f1b463ccb9a2e4d2cab41d1/CogNet-v0.tsv`,
      },
    ],
  },
  {
    id: 'wiktionary',
    name: 'Wiktionary',
    kind: 'dictionary',
    description:
      'Senses, examples and inflected forms, glossed in English, for languages that the built-in dictionary lacks. kaikki.org has hundreds more, which import alike.',
    publisher: 'Wiktionary’s contributors, as extracted by Ylonen 2022 (kaikki.org)',
    licence: 'CC BY-SA 4.0',
    parts: byLanguage(WIKTIONARY_LANGUAGES, (code) => {
      const { name } = identifyLanguage(code);
      return `https://kaikki.org/dictionary/${name}/kaikki.org-dictionary-${name}.jsonl.gz`;
    }),
  },
  {
    id: 'fasttext',
    name: 'Aligned fastText vectors',
    kind: 'vectors',
    description: 'Word vectors from Wikipedia in one space for all languages. Each file takes up to several gigabytes.',
    publisher: 'Joulin, Bojanowski, Mikolov, Jégou & Grave 2018 (Meta)',
    licence: 'CC BY-SA 3.0',
    parts: byLanguage(
      'en ro it fr es pt ca pl cs sk sl hr bg ru uk de nl da sv',
      (code) => `https://dl.fbaipublicfiles.com/fasttext/vectors-aligned/wiki.${code}.align.vec`,
    ),
  },
];
