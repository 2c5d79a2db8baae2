import { FileError } from '../../errors.ts';
import { rootOf } from '../xml.ts';

export const PROSE_FORMATS = {
  plain: 'plain text',
  conllu: 'CoNLL-U',
  word: 'Word',
  odt: 'OpenDocument',
  epub: 'EPUB',
  pdf: 'PDF',
  rtf: 'RTF',
  html: 'HTML',
  srt: 'SubRip',
  vtt: 'WebVTT',
  ass: 'SubStation Alpha',
  elan: 'ELAN',
  opus: 'OPUS XML',
  ces: 'CES XML',
  links: 'CES alignment',
  tmx: 'TMX',
};
export type ProseFormat = keyof typeof PROSE_FORMATS;

const ROOTS = new Map<string, ProseFormat>([
  ['html', 'html'],
  ['annotation_document', 'elan'],
  ['cesdoc', 'ces'],
  ['cesalign', 'links'],
  ['tmx', 'tmx'],
]);
/** OPUS names the first element after the kind of text. */
const OPUS_ROOTS = ['text', 'document', 'book', 'cesana', 'doc', 'body'];

const STARTS: [RegExp, ProseFormat][] = [
  [/^WEBVTT/, 'vtt'],
  [/^(\d+\s+)?[\d:]+[,.]\d+ *--> *\d/, 'srt'],
  [/^\[Script Info\]/i, 'ass'],
  [/^<(!doctype html|head|body|meta|style|script)[\s>]/i, 'html'],
  [/^(#.*\r?\n)*\d+(-\d+)?(\t[^\t\n]+){5}\t[\d_]+(\t[^\t\n]+){3}(\n|$)/, 'conllu'],
];
const ENDINGS = new Map<string, ProseFormat>([
  ['.conllu', 'conllu'],
  ['.srt', 'srt'],
  ['.vtt', 'vtt'],
  ['.htm', 'html'],
  ['.html', 'html'],
  ['.xhtml', 'html'],
]);

/** Markup that would be counted as words if it were taken for plain text. */
const UNREAD: [RegExp, string][] = [
  [/^\\(documentclass|begin\{|input\{|(chapter|section)\*?\{)|^%[^]*\n\\documentclass/, 'LaTeX'],
  [/^(\[\s*)?\{\s*"[^"\n]*"\s*:/, 'JSON'],
  [/^File type = "ooTextFile/, 'a Praat TextGrid'],
  [/^\\(_sh|id|ref|tx|lx) /, 'text with backslash markers'],
  [/^@(UTF8|Begin)\s/, 'a CHAT transcript'],
  [/^(\{\d+\}\{\d+\}|\d+:\d\d:\d\d\.\d+,\d+:\d\d:\d\d|<SAMI>)/i, 'a kind of subtitles'],
  [/^%!PS/, 'PostScript'],
  [/^(From: <Saved by|MIME-Version:)/, 'a web archive'],
];

export const unreadable = (file: string, kind: string): FileError =>
  new FileError(
    file,
    null,
    `this is ${kind}, which Kinword cannot read as a text. Save it as plain text, Word or HTML.`,
  );

/** The format of a text file, from its first characters and else from its name's ending. */
export function recogniseProse(start: string, ending: string, file: string): ProseFormat {
  const head = start.trimStart();
  const root = rootOf(head);
  const known = ROOTS.get(root?.toLowerCase() ?? '') ?? STARTS.find(([pattern]) => pattern.test(head))?.[1];
  if (known) return known;
  const unread = UNREAD.find(([pattern]) => pattern.test(head));
  if (unread) throw unreadable(file, unread[1]);
  if (ENDINGS.has(ending)) return ENDINGS.get(ending)!;
  if (!root) return 'plain';
  if (OPUS_ROOTS.includes(root.toLowerCase()) && /<s[\s>]/.test(head)) return 'opus';
  // Plain text may begin with an inline tag, but then declares nothing.
  if (ending === '.xml' || /^<(\?xml|!DOCTYPE|[^>]*\sxmlns|TEI\b)/.test(head))
    throw unreadable(file, `XML that starts with <${root}>`);
  return 'plain';
}
