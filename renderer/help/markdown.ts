import Slugger from 'github-slugger';
import { Marked, type Token, type Tokens } from 'marked';
import { INDEX, PAGES, PICTURES } from './pages.ts';

/** Where a link on a page leads, as a path from the top of the checkout and an anchor. */
function resolve(href: string, page: string): { file: string; anchor: string } {
  const { pathname, hash } = new URL(href, `file:///${page}`);
  return { file: pathname.slice(1), anchor: hash };
}

/** A page as HTML, with the anchors that its headings have on GitHub. A link to source code is left as text. */
export function pageHtml(page: string): string {
  const slugger = new Slugger();
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${slugger.slug(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (href.startsWith('https://')) return `<a href="${href}" target="_blank" title="${href}">${text}</a>`;
        const { file, anchor } = resolve(href, page);
        return PAGES.has(file) ? `<a href="#${file}${anchor}">${text}</a>` : text;
      },
    },
    walkTokens(token) {
      if (token.type === 'image') token.href = PICTURES.get(resolve(token.href, page).file) ?? '';
    },
  });
  return marked.parse(PAGES.get(page) ?? '', { async: false });
}

export interface Contents {
  heading: string;
  depth: number;
  pages: { file: string; title: string }[];
}

/** The headings of the index, each with the pages that are listed under it. */
export function contents(): Contents[] {
  const marked = new Marked();
  const groups: Contents[] = [];
  const add = (token: Token) => {
    if (token.type === 'heading' && token.depth > 1)
      groups.push({ heading: token.text, depth: token.depth, pages: [] });
    if (token.type !== 'list_item') return;
    const link = (token.tokens?.[0] as Tokens.Text).tokens?.[0];
    if (link?.type === 'link') groups.at(-1)?.pages.push({ file: resolve(link.href, INDEX).file, title: link.text });
  };
  void marked.walkTokens(marked.lexer(PAGES.get(INDEX) ?? ''), add);
  return groups;
}
