import zlib from 'node:zlib';
import { extractTextItems, getDocumentProxy } from 'unpdf';
import { codeOf, FileError } from '#core/errors.ts';
import { LIMITS } from '#core/formats/limits.ts';
import { pdfParagraphs, type PlacedText } from '#core/formats/prose/page-layout.ts';
import { whole } from '#core/text/numbers.ts';

/** PDF.js unpacks a stream whatever its size, so each is tried first. Images are never unpacked. */
function checkStreams(bytes: Buffer, name: string): void {
  let unpacked = 0;
  for (let at = bytes.indexOf('stream'); at >= 0; at = bytes.indexOf('stream', at + 1)) {
    const dictionary = bytes
      .toString('latin1', Math.max(0, at - 1000), at)
      .split(/\bobj\b/)
      .at(-1)!;
    if (!/>>\s*$/.test(dictionary) || dictionary.includes('endstream') || /Subtype\s*\/Image/.test(dictionary))
      continue;
    const start = bytes.indexOf('\n', at) + 1;
    try {
      unpacked += zlib.inflateSync(bytes.subarray(start), { maxOutputLength: LIMITS.documentBytes }).length;
    } catch (error) {
      if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') unpacked = Infinity;
    }
    if (unpacked > LIMITS.wholeFileBytes)
      throw new FileError(name, null, 'it unpacks to more than any real text does.');
  }
}

export async function readPdf(bytes: Buffer, name: string, progress?: (fraction: number) => void): Promise<string[]> {
  checkStreams(bytes, name);
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) => {
    if (error.name !== 'PasswordException') throw error;
    throw new FileError(name, null, 'this PDF needs a password. Save a copy without one.');
  });
  try {
    if (pdf.numPages > LIMITS.pdfPages)
      throw new FileError(name, null, `it has more than ${whole(LIMITS.pdfPages)} pages.`);
    const pages: PlacedText[][] = [];
    for (let page = 1; page <= pdf.numPages; page++) {
      progress?.(page / pdf.numPages);
      pages.push((await extractTextItems(pdf, { pages: [page] })).items.flat());
    }
    const paragraphs = pdfParagraphs(pages);
    const text = paragraphs.join('');
    if (!text)
      throw new FileError(name, null, 'this PDF has no text. If it is a scan, run text recognition (OCR) on it first.');
    if ((text.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0) > text.length / 20)
      throw new FileError(
        name,
        null,
        'the fonts of this PDF do not say which letters they show. Run text recognition (OCR) on it.',
      );
    return paragraphs;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
