import sax from 'sax';
import { FileError } from '../errors.ts';
import { LIMITS } from './limits.ts';

export interface XmlElement {
  /** In lower case, as are the names of attributes. */
  name: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
  line: number;
}

/** Faults that lose no text: a bare "&", or an entity that only a DTD, which is never read, would define. */
const HARMLESS = /^(Invalid character entity|Invalid character in entity name|Unencoded <|Unquoted attribute)/;

/** Reads XML a piece at a time, handing over each element with the given name once it is whole. */
export class XmlReader {
  readonly #parser = sax.parser(true, { position: true });
  readonly #file: string;
  #root = '';

  constructor(file: string, root: string, unit: string, found: (element: XmlElement) => void) {
    this.#file = file;
    const parser = this.#parser;
    const open: XmlElement[] = [];
    let depth = 0;
    let size = 0;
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
      if (!open.length && name !== unit) return;
      const attributes = Object.fromEntries(
        Object.entries(tag.attributes).map(([key, value]) => [key.toLowerCase(), String(value)]),
      );
      const element = { name, attributes, children: [], line: parser.line + 1 };
      open.at(-1)?.children.push(element);
      open.push(element);
      if ((size += 10) > LIMITS.lineLength * 10) throw this.#fault(`this <${unit}> is too long.`);
    };
    parser.ontext = parser.oncdata = (text) => {
      if (!open.length) return;
      if ((size += text.length) > LIMITS.lineLength * 10) throw this.#fault(`this <${unit}> is too long.`);
      open.at(-1)?.children.push(text);
    };
    parser.onclosetag = () => {
      depth--;
      const element = open.pop();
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
