import { Parser } from 'htmlparser2';
import { FileError } from '../../errors.ts';
import { paragraphsOf } from '../../text/sentences.ts';
import { tidy } from '../../text/normalise.ts';

const names = (list: string) => new Set(list.split(' '));

/** What a reader of the page does not read as its text: code, menus, controls, and the readings above ruby text. */
const UNREAD = names('title script style template noscript svg math nav select button textarea iframe object rt rp');
const BLOCKS = names(
  'address article aside blockquote body br caption dd details div dl dt figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main ol p pre section summary table ul',
);
const NOTE_MARK = /^\[?(\d{1,3}|\*)\]?$/;
/** Pages that leave tags open nest far deeper than any XML. */
const DEEPEST = 5000;
/** A table with a longer cell lays out the page, and holds no rows. */
const LONGEST_CELL = 10_000;

const isUnread = (name: string, attributes: Record<string, string>) =>
  UNREAD.has(name) ||
  'hidden' in attributes ||
  /display:\s*none/i.test(attributes['style'] ?? '') ||
  /\b(navigation|pagebreak|noteref|pagenum)\b/.test(
    `${attributes['role']} ${attributes['epub:type']} ${attributes['class']}`,
  );

/** The paragraphs of a web page. A row of a table is one, with tabs between its cells. */
export function htmlParagraphs(html: string, file: string, isXml = false): string[] {
  const page: string[] = [];
  /** The cells of each open row, as their paragraphs. */
  const rows: string[][][] = [];
  let [text, depth, unreadFrom, linkFrom, isPreformatted] = ['', 0, 0, -1, false];
  const add = (paragraphs: string[]) => {
    const target = rows.at(-1)?.at(-1) ?? page;
    for (const paragraph of paragraphs) if (paragraph) target.push(paragraph);
  };
  const endParagraph = () => {
    add(isPreformatted ? paragraphsOf(text) : [tidy(text)]);
    text = '';
  };
  const endRow = (cells: string[][]) => {
    const joined = cells.map((paragraphs) => paragraphs.join(' '));
    const isRow = cells.length > 1 && joined.some(Boolean) && joined.every(({ length }) => length < LONGEST_CELL);
    add(isRow ? [joined.join('\t')] : cells.flat());
  };
  const parts = (name: string) => BLOCKS.has(name) || ['tr', 'td', 'th'].includes(name);
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > DEEPEST) throw new FileError(file, null, `elements are nested more than ${DEEPEST} deep.`);
        if (!unreadFrom && isUnread(name, attributes)) unreadFrom = depth;
        if (name === 'a') linkFrom = attributes['href']?.includes('#') ? text.length : -1;
        if (unreadFrom || !parts(name)) return;
        endParagraph();
        isPreformatted ||= name === 'pre';
        if (name === 'tr') rows.push([]);
        else if (name === 'td' || name === 'th') rows.at(-1)?.push([]);
      },
      ontext(piece) {
        if (!unreadFrom) text += piece;
      },
      onclosetag(name) {
        if (name === 'a' && linkFrom > 0 && NOTE_MARK.test(text.slice(linkFrom))) text = text.slice(0, linkFrom);
        if (!unreadFrom && parts(name)) {
          endParagraph();
          isPreformatted &&= name !== 'pre';
          if (name === 'tr') endRow(rows.pop() ?? []);
        }
        if (depth-- === unreadFrom) unreadFrom = 0;
      },
    },
    { recognizeSelfClosing: isXml || html.startsWith('<?xml') },
  );
  parser.end(html);
  endParagraph();
  return page;
}
