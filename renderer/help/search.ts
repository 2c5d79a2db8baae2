import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { fold } from '#core/text/normalise.ts';
import { pageHtml } from './markdown.ts';
import { INDEX, PAGES } from './pages.ts';

/** The text from one heading to the next. */
interface Section {
  /** The page and the anchor. */
  id: string;
  title: string;
  heading: string;
  text: string;
}

export interface Hit extends Omit<Section, 'text'> {
  excerpt: { text: string; marked: boolean }[];
}

const WORD = /([\p{L}\p{M}\p{N}_]+)/u;
const QUESTION_WORDS = new Set('a an and can do does how i in is it my of on the to what where why with'.split(' '));

function sectionsOf(page: string): Section[] {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: pageHtml(page) });
  const title = content.querySelector('h1')?.textContent ?? page;
  const sections: Section[] = [];
  for (const { tagName, id, textContent } of content.children) {
    if (tagName === 'H1') sections.push({ id: page, title, heading: '', text: '' });
    else if (/^H\d$/.test(tagName)) sections.push({ id: `${page}#${id}`, title, heading: textContent, text: '' });
    else if (sections.length) sections.at(-1)!.text += ` ${textContent}`;
  }
  return sections;
}

/** A word is indexed whole, for whoever is still typing it, and by its stem, so that "merging" finds "merge". */
function termsOf(word: string): string[] {
  const term = fold(word);
  return QUESTION_WORDS.has(term) ? [] : [...new Set([term, stemmer(term)])];
}

/** Guides come before methods, and those before the developers' pages. */
const weightOfPage = (id: string) =>
  /guides\/|tutorial|glossary/.test(id) ? 2 : /developers\/|archi/.test(id) ? 0.4 : 1;

/** Within a page, its opening comes first and its commands last. */
const weightOf = (id: string) => weightOfPage(id) * (!id.includes('#') ? 1.5 : id.endsWith('command-line') ? 0.4 : 1);

function buildIndex(): MiniSearch<Section> {
  const index = new MiniSearch<Section>({
    fields: ['title', 'heading', 'text'],
    storeFields: ['title', 'heading', 'text'],
    tokenize: (text) => text.split(WORD).filter((_, i) => i % 2),
    processTerm: termsOf,
    searchOptions: {
      boost: { title: 2, heading: 3 },
      boostDocument: weightOf,
      prefix: (term) => term.length > 2,
      fuzzy: (term) => term.length > 5 && 1,
    },
  });
  index.addAll([...PAGES.keys()].filter((page) => page.startsWith('docs/') && page !== INDEX).flatMap(sectionsOf));
  return index;
}

/** About thirty words from just before the first that was found. */
function excerptOf(text: string, terms: string[]): Hit['excerpt'] {
  const pieces = text
    .split(WORD)
    .map((piece, i) => ({ text: piece, marked: i % 2 === 1 && termsOf(piece).some((term) => terms.includes(term)) }));
  const start = Math.max(0, pieces.findIndex(({ marked }) => marked) - 12);
  const cut = (isCut: boolean) => (isCut ? [{ text: '…', marked: false }] : []);
  return [...cut(start > 1), ...pieces.slice(start, start + 61), ...cut(start + 61 < pieces.length)];
}

let index: MiniSearch<Section> | undefined;

export function search(query: string): Hit[] {
  index ??= buildIndex();
  return index
    .search(query)
    .slice(0, 20)
    .map(({ id, title, heading, text, terms }) => ({ id, title, heading, excerpt: excerptOf(text, terms) }));
}
