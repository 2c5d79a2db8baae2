import sax from 'sax';
import { FileError } from '../errors.ts';
import { LIMITS } from './limits.ts';

export interface XmlElement {
  /** In lower case, as are the names of attributes. */
  name: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
  line: number;
  /** Where in the text its start tag begins, its content begins and its end tag ends. */
  from: number;
  contentFrom: number;
  to: number;
}

/** Faults that lose no text: a bare "&", or an entity that only a DTD, which is never read, would define. */
const HARMLESS = /^(Invalid character entity|Invalid character in entity name|Unencoded <|Unquoted attribute)/;

/** Reads XML a piece at a time, handing over each element with a given name once it is whole. */
export class XmlReader {
  readonly #parser = sax.parser(true, { position: true });
  readonly #file: string;
  #root = '';

  constructor(file: string, root: string, units: string[], found: (element: XmlElement) => void) {
    this.#file = file;
    const parser = this.#parser;
    const open: XmlElement[] = [];
    let depth = 0;
    let size = 0;
    const grow = (by: number) => {
      if ((size += by) > LIMITS.lineLength * 10) throw this.#fault(`this <${open[0]?.name}> is too long.`);
    };
    parser.onerror = (error) => {
      const cause = error.message.split('\n')[0] ?? '';
      if (!HARMLESS.test(cause)) throw this.#fault(`the XML is not well-formed (${cause.toLowerCase()}).`);
      parser.resume();
    };
    parser.onopentag = (tag) => {
      const name = tag.name.toLowerCase();
      if (++depth > LIMITS.xmlDepth) throw this.#fault(`elements are nested more than ${LIMITS.xmlDepth} deep.`);
      if ((this.#root ||= name) !== root)
        throw this.#fault(`this is not ${root.toUpperCase()}: it starts with <${tag.name}>.`);
      if (!open.length && !units.includes(name)) return;
      const attributes = Object.fromEntries(
        Object.entries(tag.attributes).map(([key, value]) => [key.toLowerCase(), String(value)]),
      );
      const place = { line: parser.line + 1, from: parser.startTagPosition - 1, contentFrom: parser.position, to: 0 };
      const element = { name, attributes, children: [], ...place };
      open.at(-1)?.children.push(element);
      open.push(element);
      grow(10);
    };
    parser.ontext = parser.oncdata = (text) => {
      if (!open.length) return;
      grow(text.length);
      open.at(-1)?.children.push(text);
    };
    parser.onclosetag = () => {
      depth--;
      const element = open.pop();
      if (element) element.to = parser.position;
      if (!element || open.length) return;
      size = 0;
      found(element);
    };
  }

  #fault(cause: string): FileError {
    return new FileError(this.#file, this.#parser.line + 1, cause);
  }

  write(text: string): void {
    this.#parser.write(text);
  }

  end(): void {
    if (!this.#root) throw new FileError(this.#file, null, 'the file has no XML in it.');
    this.#parser.close();
  }
}

/** The name of a document's first element, from the start of its text. */
export const rootOf = (head: string): string | undefined =>
  /^\s*<([\p{L}_][^\s/>]*)/u.exec(head.replace(/<\?[^>]*>|<!--[^]*?-->|<!DOCTYPE[^[>]*(\[[^]*?\])?\s*>/gi, ''))?.[1];

export const elementsOf = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => typeof child !== 'string');

export const descendantsNamed = (element: XmlElement, name: string): XmlElement[] =>
  elementsOf(element).flatMap((child) => (child.name === name ? child : descendantsNamed(child, name)));

export const childrenNamed = (element: XmlElement, name: string): XmlElement[] =>
  element.children.filter((child): child is XmlElement => typeof child !== 'string' && child.name === name);

export const textOf = (element: XmlElement | undefined, skip: string[] = []): string =>
  element?.children
    .map((child) => (typeof child === 'string' ? child : skip.includes(child.name) ? '' : textOf(child, skip)))
    .join('') ?? '';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** XML has no way to write most control characters. */
export const withoutControls = (text: string): string => text.replace(/(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu, '');

/** Text for XML or HTML, in an element or an attribute. */
export const escapeXml = (text: string): string =>
  withoutControls(text).replace(/[&<>"']/g, (mark) => ESCAPES[mark] ?? mark);

export function serialise(node: XmlElement | string): string {
  if (typeof node === 'string') return escapeXml(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => ` ${name}="${escapeXml(value)}"`);
  return `<${node.name}${attributes.join('')}>${node.children.map(serialise).join('')}</${node.name}>`;
}
