import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';
import type { Token } from 'rtf-stream-parser/dist/src/tokenize.js';
import { ToPlainText } from 'rtf-stream-parser/dist/src/ToPlainText.js';

const [OPEN, CLOSE] = [0, 1];
/** Groups that are not the running text. */
const UNREAD = /^(info|pict|object|shp|nonshppict|(header|footer)[lrf]?|footnote|fldinst|listtext|deleted|xe|tc)$/;
/** The library knows no tables, and no line break written as a backslash at a line's end, as macOS writes it. */
const BREAKS = new Map([
  ['\n', 'par'],
  ['\r', 'par'],
  ['row', 'par'],
  ['sect', 'par'],
  ['page', 'par'],
  ['cell', 'tab'],
  ['emspace', '~'],
  ['enspace', '~'],
]);

async function* runningText(tokens: AsyncIterable<Token>): AsyncGenerator<Token> {
  let [depth, unreadFrom, isInCell] = [0, 0, false];
  for await (const token of tokens) {
    const [type, word = ''] = [Number(token.type), token.word];
    if (type === OPEN) depth++;
    if (!unreadFrom && depth > 1 && UNREAD.test(word)) unreadFrom = depth;
    if (type === CLOSE && depth-- === unreadFrom) unreadFrom = 0;
    if (unreadFrom) continue;
    if (word === 'intbl' || word === 'pard') isInCell = word === 'intbl';
    const renamed = isInCell && /^(par|line)$/.test(word) ? '~' : BREAKS.get(word);
    yield renamed ? { ...token, word: renamed } : token;
  }
}

export async function rtfParagraphs(bytes: Buffer): Promise<string[]> {
  let text = '';
  const pieces = function* () {
    for (let at = 0; at < bytes.length; at += 2 ** 16) yield bytes.subarray(at, at + 2 ** 16);
  };
  const writer = new ToPlainText({ decode: (data, encoding) => iconv.decode(data, encoding), warn: () => {} });
  await pipeline(Readable.from(pieces()), new Tokenize(), runningText, writer, async (parts: AsyncIterable<string>) => {
    for await (const part of parts) text += part;
  });
  return text.split('\r\n').map((paragraph) => paragraph.replace(/\t$/, ''));
}
