import path from 'node:path';
import { unzipSync, zipSync, type Unzipped } from 'fflate';
import { FileError } from '#core/errors.ts';
import { LIMITS } from '#core/formats/limits.ts';
import { htmlParagraphs } from '#core/formats/prose/html.ts';
import { openDocumentParagraphs } from '#core/formats/prose/open-document.ts';
import { unreadable, type ProseFormat } from '#core/formats/prose/recognise.ts';
import { XmlReader, type XmlElement } from '#core/formats/xml.ts';

/** The markup inside a document, without its pictures. No part can unpack to more than the size that it states. */
function partsOf(bytes: Buffer, name: string): Unzipped {
  let [entries, size] = [0, 0];
  return unzipSync(bytes, {
    filter(part) {
      const isMarkup = /\.(xml|rels|opf|x?html?)$/i.test(part.name);
      if (++entries > LIMITS.archiveEntries)
        throw new FileError(name, null, `it has more than ${LIMITS.archiveEntries} parts.`);
      if (isMarkup && (size += part.originalSize) > LIMITS.documentBytes)
        throw new FileError(
          name,
          null,
          `its text unpacks to more than the limit of ${LIMITS.documentBytes / 2 ** 20} MB.`,
        );
      return isMarkup;
    },
  });
}

interface WordElement {
  type: string;
  children?: WordElement[];
}

const withoutNotes = (element: WordElement): WordElement => ({
  ...element,
  ...(element.children && {
    children: element.children.filter(({ type }) => !['noteReference', 'image'].includes(type)).map(withoutNotes),
  }),
});

async function wordParagraphs(parts: Unzipped, name: string): Promise<string[]> {
  const { default: mammoth } = await import('mammoth');
  const buffer = Buffer.from(zipSync(parts, { level: 0 }));
  const { value } = await mammoth.convertToHtml(
    { buffer },
    { transformDocument: withoutNotes, includeEmbeddedStyleMap: false },
  );
  return htmlParagraphs(value, name);
}

function epubParagraphs(parts: Unzipped, name: string): string[] {
  const textOf = (part: string) => {
    if (!parts[part]) throw new FileError(name, null, `this e-book lacks its part ${part}.`);
    return new TextDecoder().decode(parts[part]);
  };
  if (parts['META-INF/rights.xml'] || parts['META-INF/sinf.xml'])
    throw new FileError(name, null, 'this e-book is protected against copying, so its text cannot be read.');
  const contents = Object.keys(parts).find((part) => part.endsWith('.opf')) ?? 'content.opf';
  const listed: XmlElement['attributes'][] = [];
  const reader = new XmlReader(name, 'package', ['item', 'itemref'], ({ attributes }) => listed.push(attributes));
  reader.write(textOf(contents));
  const items = new Map(listed.map((item) => [item['id'], item]));
  return listed.flatMap(({ idref, linear }) => {
    const { href, properties = '', 'media-type': type = '' } = (idref && items.get(idref)) || {};
    if (!href || linear === 'no' || /\bnav\b/.test(properties) || !type.includes('html')) return [];
    return htmlParagraphs(textOf(path.posix.join(path.posix.dirname(contents), decodeURIComponent(href))), name, true);
  });
}

/** The paragraphs of a document that is a zip archive inside. */
export async function readZipped(bytes: Buffer, name: string): Promise<{ format: ProseFormat; lines: string[] }> {
  const parts = partsOf(bytes, name);
  if (parts['META-INF/container.xml']) return { format: 'epub', lines: epubParagraphs(parts, name) };
  if (Object.keys(parts).some((part) => part.startsWith('word/')))
    return { format: 'word', lines: await wordParagraphs(parts, name) };
  const content = new TextDecoder().decode(parts['content.xml']);
  if (content.includes('<office:text')) return { format: 'odt', lines: openDocumentParagraphs(content, name) };
  throw unreadable(name, 'a workbook, a presentation or an archive');
}

/** The paragraphs of a Word 97–2003 document. */
export async function oldWordParagraphs(bytes: Buffer): Promise<string[]> {
  const { default: WordExtractor } = await import('word-extractor');
  const document = await new WordExtractor().extract(bytes);
  // The types lack the option that keeps quotation marks and dashes as they are.
  const getBody: (options: object) => string = document.getBody.bind(document);
  return getBody({ filterUnicode: false })
    .split('\n')
    .map((paragraph) => paragraph.replace(/\t$/, ''));
}
