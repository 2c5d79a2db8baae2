// Small documents in the formats that texts come in.
import zlib from 'node:zlib';
import { Document, Footer, FootnoteReferenceRun, Packer, Paragraph, Table, TableCell, TableRow, TextRun } from 'docx';

/** A Word file with a footer and a footnote, whose words are no part of its text. */
export function wordFile(paragraphs, rows) {
  const body = paragraphs.map(
    (text, i) => new Paragraph({ children: [new TextRun(text), ...(i ? [] : [new FootnoteReferenceRun(1)])] }),
  );
  const cell = (text) => new TableCell({ children: [new Paragraph(text)] });
  const table = rows ? [new Table({ rows: rows.map((cells) => new TableRow({ children: cells.map(cell) })) })] : [];
  return Packer.toBuffer(
    new Document({
      footnotes: { 1: { children: [new Paragraph('A note')] } },
      sections: [
        { footers: { default: new Footer({ children: [new Paragraph('A footer')] }) }, children: [...body, ...table] },
      ],
    }),
  );
}

/** A PDF whose pages are given as lines with their heights, or as the bytes of their content. */
export function pdfFile(pages) {
  const streamOf = (page) => {
    const drawn = Array.isArray(page)
      ? page.map(([y, text]) => `BT /F 12 Tf 50 ${y} Td (${text}) Tj ET`).join('\n')
      : page;
    const packed = zlib.deflateSync(drawn).toString('latin1');
    return `<< /Length ${packed.length} /Filter /FlateDecode >>\nstream\n${packed}\nendstream`;
  };
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>',
    ...pages.flatMap((page, i) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents ${5 + 2 * i} 0 R /Resources << /Font << /F 3 0 R >> >> >>`,
      streamOf(page),
    ]),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`, 'latin1');
}

const value = (text) => `<ANNOTATION_VALUE>${text}</ANNOTATION_VALUE>`;
const timed = (id, slot, text) =>
  `<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="${id}" TIME_SLOT_REF1="t${slot}" TIME_SLOT_REF2="t${slot + 2}">${value(text)}</ALIGNABLE_ANNOTATION></ANNOTATION>`;
const referring = (id, parent, text) =>
  `<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="${id}" ANNOTATION_REF="${parent}">${value(text)}</REF_ANNOTATION></ANNOTATION>`;

/** Two speakers who overlap, in the tiers that Toolbox users have. */
export const elanFile = `<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT><HEADER><PROPERTY NAME="lastUsedAnnotationId">12</PROPERTY></HEADER>
<TIME_ORDER>${[0, 1, 2, 3, 4, 5].map((i) => `<TIME_SLOT TIME_SLOT_ID="t${i}" TIME_VALUE="${i * 900}"/>`).join('')}</TIME_ORDER>
<TIER TIER_ID="ref@Ana">${timed('a', 0, 'talk.001')}${timed('b', 3, 'talk.003')}</TIER>
<TIER TIER_ID="tx@Ana" PARENT_REF="ref@Ana" LANG_REF="spa">${referring('c', 'a', 'el gato duerme')}${referring('d', 'b', 'llueve')}</TIER>
<TIER TIER_ID="parts@Ana" PARENT_REF="tx@Ana" LINGUISTIC_TYPE_REF="cut">${referring('e', 'c', 'gat-')}${referring('f', 'c', '-o')}</TIER>
<TIER TIER_ID="ge@Ana" PARENT_REF="parts@Ana">${referring('g', 'e', 'cat')}</TIER>
<TIER TIER_ID="English@Ana" PARENT_REF="tx@Ana">${referring('h', 'd', 'it rains')}${referring('i', 'c', 'the cat sleeps')}</TIER>
<TIER TIER_ID="ref@Bea">${timed('j', 1, 'talk.002')}</TIER>
<TIER TIER_ID="tx@Bea" PARENT_REF="ref@Bea" LANG_REF="spa">${referring('k', 'j', 'sí')}</TIER>
<LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="cut" CONSTRAINTS="Symbolic_Subdivision"/>
</ANNOTATION_DOCUMENT>`;
