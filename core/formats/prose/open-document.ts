import { childrenNamed, XmlReader, type XmlElement } from '../xml.ts';

const UNREAD = ['text:note', 'office:annotation', 'draw:frame', 'text:ruby-text'];
const SPACES: Record<string, string> = { 'text:s': ' ', 'text:tab': '\t', 'text:line-break': '\n' };

function textIn(node: XmlElement | string): string {
  if (typeof node === 'string') return node.replace(/\s+/g, ' ');
  if (UNREAD.includes(node.name)) return '';
  if (Object.hasOwn(SPACES, node.name)) return SPACES[node.name]!;
  return node.children.map(textIn).join('') + (/^text:[ph]$/.test(node.name) ? ' ' : '');
}

/** The paragraphs of an OpenDocument text's content.xml. A row of a table is one, with tabs between its cells. */
export function openDocumentParagraphs(xml: string, file: string): string[] {
  const paragraphs: string[] = [];
  const units = ['text:p', 'text:h', 'table:table-row', 'text:tracked-changes'];
  const reader = new XmlReader(file, 'office:document-content', units, (unit) => {
    if (unit.name === 'table:table-row')
      paragraphs.push(
        childrenNamed(unit, 'table:table-cell')
          .map((cell) => textIn(cell).replace(/\s+/g, ' ').trim())
          .join('\t'),
      );
    else if (unit.name !== 'text:tracked-changes') paragraphs.push(textIn(unit).trim());
  });
  reader.write(xml);
  reader.end();
  return paragraphs;
}
