import {
  asCell,
  endsGroup,
  numberBlocks,
  plainText,
  printable,
  type Figure,
  type Numbered,
  type Paragraph,
  type Report,
  type Shape,
  type Table,
} from '../document.ts';
import { draw, FONT_SIZE, shadeColour, SMALL_FONT_SIZE } from './drawing.ts';
import { preamble } from './latex-preamble.ts';
import { LatexText } from './latex-text.ts';
import { isRightToLeft } from './scripts.ts';
import { columnShares } from './widths.ts';

function table(block: Table, tex: LatexText): string {
  const layout = columnShares(block)
    .map((share, i) => `${(block.columns[i]?.align ?? 'left').charAt(0).toUpperCase()}{${(share - 0.0005).toFixed(3)}}`)
    .join('');
  const titles = block.columns.map(({ title }) => `\\textbf{${tex.inlines([title])}}`).join(' & ');
  const head = block.columns.some(({ title }) => title) ? `\\toprule\n${titles} \\\\\n\\midrule` : '\\toprule';
  const rows = block.rows.map((row, n) => {
    const cells = row.map(asCell).map(({ content, shade }) => {
      return (shade === undefined ? '' : `\\cellcolor[HTML]{${shadeColour(shade)}}`) + tex.inlines(content);
    });
    const end = !endsGroup(block, n) ? '*' : block.group && n < block.rows.length - 1 ? ' \\midrule[0.2pt]' : '';
    return `${cells.join(' & ')} \\\\${end}`;
  });
  if (!block.caption && !block.group && rows.length < 30)
    return [`{\\small\\begin{tabular}{${layout}}`, head, ...rows, '\\bottomrule\n\\end{tabular}\\par}'].join('\n');
  return [
    `{\\small\\begin{longtable}${block.caption ? '' : '[l]'}{${layout}}`,
    ...(block.caption ? [`\\caption{${tex.inlines([block.caption])}} \\\\`] : []),
    `${head}\n\\endfirsthead\n${head}\n\\endhead\n\\bottomrule\n\\endfoot`,
    ...rows,
    // A long table takes a number even without a caption.
    `\\end{longtable}}${block.caption ? '' : '\\addtocounter{table}{-1}'}`,
  ].join('\n');
}

function shape(item: Shape, tex: LatexText): string {
  const at = (x: number, y: number) => `(${x.toFixed(2)},${y.toFixed(2)})`;
  const from = at(item.x, item.y);
  switch (item.kind) {
    case 'dot':
      return `\\fill[color=point] ${from} circle (${item.radius}pt);`;
    case 'line':
      return `\\draw[color=${item.colour}] ${from} -- ${at(item.x2, item.y2)};`;
    case 'box':
      return `\\fill[color=${item.colour}] ${from} rectangle ${at(item.x2, item.y2)};`;
    case 'text': {
      const anchor = { start: 'mid west', middle: 'mid', end: 'mid east' }[item.anchor];
      const font = item.small ? `,font=\\fontsize{${SMALL_FONT_SIZE}}{8}\\selectfont` : '';
      return `\\node[anchor=${anchor}${font}${item.upright ? ',rotate=90' : ''}] at ${from} {${tex.text(printable(item.text))}};`;
    }
  }
}

const figure = (block: Figure, tex: LatexText) =>
  [
    '\\par\\medskip\\begin{minipage}{\\linewidth}\\centering',
    `\\begin{tikzpicture}[x=1pt,y=-1pt,inner sep=0pt,font=\\fontsize{${FONT_SIZE}}{10}\\selectfont]`,
    ...draw(block.chart).shapes.map((item) => shape(item, tex)),
    '\\end{tikzpicture}',
    `\\captionof{figure}{${tex.inlines([block.caption])}}`,
    '\\end{minipage}\\par\\medskip',
  ].join('\n');

function paragraph({ content, role }: Paragraph, tex: LatexText): string {
  const text = tex.inlines(content);
  if (role === 'warning') return `\\fbox{\\parbox{\\dimexpr\\linewidth-2\\fboxsep-2\\fboxrule}{${text}}}`;
  if (role === 'reference') return `\\hangindent=2em ${text}`;
  if (role === 'note') return `{\\small ${text}\\par}`;
  return isRightToLeft(plainText(content)) ? `{\\raggedleft ${text}\\par}` : text;
}

function blockText(block: Numbered, tex: LatexText): string {
  switch (block.type) {
    case 'heading': {
      const command = ['section', 'subsection', 'entry'][block.level - 1];
      return `${block.newPage ? '\\clearpage\n' : ''}\\${command}{${tex.inlines(block.content)}}`;
    }
    case 'paragraph':
      return paragraph(block, tex);
    case 'example':
      return `\\begin{example}\n${block.lines.map((line) => tex.inlines(line)).join('\\par\n')}\n\\end{example}`;
    case 'list':
      return `\\begin{enumerate}\n${block.items.map((item) => `\\item ${tex.inlines(item)}\n`).join('')}\\end{enumerate}`;
    case 'table':
      return table(block, tex);
    case 'figure':
      return figure(block, tex);
  }
}

/** Asks for the lines that keep headings with what follows them, and a table with its first rows. */
function roomFor(blocks: Numbered[], at: number): string {
  if (blocks[at - 1]?.type === 'heading') return '';
  let next = at;
  while (blocks[next]?.type === 'heading') next++;
  const first = blocks[next];
  const lines =
    3 * (next - at) +
    (first?.type === 'table' ? (first.rows.length < 25 ? first.rows.length : 6) + (first.caption ? 5 : 2) : 0);
  return lines ? `\\Needspace*{${lines}\\baselineskip}\n` : '';
}

/** A whole document for XeLaTeX or LuaLaTeX. */
export function renderLatex(report: Report): string {
  const tex = new LatexText();
  const title = `\\title{\\bfseries ${tex.inlines([report.title])}}\n\\author{}\n\\date{${tex.inlines([report.byline])}}`;
  const body = numberBlocks(report.blocks).map((block, i, all) => roomFor(all, i) + blockText(block, tex));
  return [
    preamble(report.paper, tex.scripts),
    `${title}\n\\begin{document}\n\\maketitle${report.contents ? '\n{\\setlength{\\parskip}{0pt}\\tableofcontents}\\clearpage' : ''}`,
    ...body,
    '\\end{document}\n',
  ].join('\n\n');
}
