import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { extractText } from 'unpdf';

const withoutTags = (xml, blocks) => xml.replace(blocks, ' ').replace(/<[^>]*>/g, '');

const READERS = {
  '.html': (bytes) => withoutTags(String(bytes).replace(/<style>.*<\/style>/s, ''), /<\/(td|th|p|li|h\d)>|<br>/g),
  '.docx': (bytes) => withoutTags(strFromU8(unzipSync(bytes)['word/document.xml']), /<\/w:p>/g),
  '.pdf': async (bytes) => (await extractText(new Uint8Array(bytes), { mergePages: true })).text,
  '.xlsx': async (bytes) => (await readWorkbook(bytes)).flatMap(({ data }) => data.flat()).join(' '),
  '.tex': (bytes) =>
    String(bytes)
      .split('\\begin{document}')[1]
      .replace(/\\[a-zA-Z]+|[{}]/g, '')
      .replace(/[&\\~]/g, ' '),
};

/** The words of an exported report in reading order, without its markup. */
export const exportedText = async (file) =>
  (await READERS[path.extname(file)](fs.readFileSync(file))).replace(/\s+/g, ' ');
