import type { Report } from '../document.ts';
import { element, reportElement, type Element } from './elements.ts';
import { pageStyle, REPORT_STYLE } from './style.ts';

/** The faces of Charis SIL, as TrueType files. */
export type Fonts = Record<'regular' | 'italic' | 'bold', Uint8Array>;

const escape = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function write(node: Element | string): string {
  if (typeof node === 'string') return escape(node);
  let attributes = '';
  for (const [name, value] of Object.entries(node.attributes))
    if (value !== undefined) attributes += ` ${name}="${escape(String(value))}"`;
  return `<${node.tag}${attributes}>${node.children.map(write).join('')}</${node.tag}>`;
}

/** Hides the entries and rows without the words searched for, whatever their case and accents. */
const SEARCH = `
const fold = (text) => text.normalize('NFD').replace(/\\p{M}/gu, '').toLowerCase();
let items;
document.querySelector('search input').addEventListener('input', ({ target }) => {
  items ??= [...document.querySelectorAll('.entry, .group, .wide tbody:not(.group) tr')].map((item) => [item, fold(item.textContent)]);
  const words = fold(target.value).split(' ').filter(Boolean);
  let shown = 0;
  for (const [item, text] of items) shown += !(item.hidden = !words.every((word) => text.includes(word)));
  document.querySelector('output').value = words.length ? shown + ' of ' + items.length : '';
});`;

function base64(bytes: Uint8Array): string {
  let binary = '';
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return btoa(binary);
}

const fontFaces = (fonts: Fonts) =>
  Object.entries({ regular: '', italic: 'font-style: italic;', bold: 'font-weight: 700;' })
    .map(([face, rule]) => {
      const data = base64(fonts[face as keyof Fonts]);
      return `@font-face { font-family: 'Charis SIL'; ${rule} src: url(data:font/ttf;base64,${data}); }`;
    })
    .join('\n');

/** One file that needs nothing else and may load nothing else. A PDF is printed from it. */
export async function renderHtml(report: Report, fonts: Fonts): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(SEARCH)));
  const policy = `default-src 'none'; style-src 'unsafe-inline'; font-src data:; script-src 'sha256-${base64(digest)}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${write(element('title', {}, [report.title]))}
<style>${REPORT_STYLE}${pageStyle(report.paper)}
${fontFaces(fonts)}
</style>
</head>
<body>
<search><output></output> <input type="search" aria-label="Search entries and tables" placeholder="Search entries and tables"></search>
${write(reportElement(report))}
<script>${SEARCH}</script>
</body>
</html>
`;
}
