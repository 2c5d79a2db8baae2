import { chunks } from '../../collections.ts';
import { sum } from '../../stats/basic.ts';
import {
  asCell,
  contentsOf,
  numberBlocks,
  plainText,
  printable,
  textOf,
  type Figure,
  type Inline,
  type Numbered,
  type Report,
  type Shape,
  type Table,
} from '../document.ts';
import { COLOURS, draw, FONT_SIZE, shadeColour, SMALL_FONT_SIZE } from './drawing.ts';
import { hasRightToLeft, isRightToLeft } from './scripts.ts';

/** A page as a tree, in which a string is always text. The HTML file and the window's preview are both made from it. */
export interface Element {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  children: (Element | string)[];
}

export const element = (
  tag: string,
  attributes: Element['attributes'],
  children: Element['children'] = [],
): Element => ({
  tag,
  attributes,
  children,
});

const anchorOf = (heading: { number: number }): string => `s${heading.number}`;

function inline(item: Inline): Element | string {
  const text = textOf(item);
  const style = typeof item === 'string' ? 'typed' : item.style;
  const dir = hasRightToLeft(text) ? 'auto' : undefined;
  if (style === 'form' || style === 'strong') return element(style === 'form' ? 'i' : 'b', { dir }, [text]);
  const name = style === 'machine' || style === 'label' ? style : undefined;
  return name || dir ? element('span', { class: name, dir }, [text]) : text;
}

const inlines = (content: readonly Inline[]) => content.map(inline);
const caption = (tag: string, name: string, block: Numbered<Table | Figure>) =>
  element(tag, {}, [element('b', {}, [`${name} ${block.number}. `]), inline(block.caption ?? '')]);

function table(block: Numbered<Table>): Element {
  const { columns } = block;
  const total = sum(columns.map(({ width }) => width ?? 0));
  const head = columns.map(({ title, align, width }) =>
    element('th', { scope: 'col', class: align, style: width && `width:${((100 * width) / total).toFixed(1)}%` }, [
      inline(title),
    ]),
  );
  const rows = block.rows.map((row) =>
    element(
      'tr',
      {},
      row.map(asCell).map(({ content, shade }, i) => {
        const style = shade === undefined ? undefined : `background:#${shadeColour(shade)}`;
        return element('td', { class: columns[i]?.align, style }, inlines(content));
      }),
    ),
  );
  return element(
    'table',
    { class: total ? 'wide' : !block.caption ? 'small' : block.rows.length < 25 ? undefined : 'long' },
    [
      ...(block.caption ? [caption('caption', 'Table', block)] : []),
      ...(columns.some(({ title }) => title) ? [element('thead', {}, [element('tr', {}, head)])] : []),
      ...(block.group
        ? [...chunks(rows, block.group)].map((group) => element('tbody', { class: 'group' }, group))
        : [element('tbody', {}, rows)]),
    ],
  );
}

function shape(item: Shape): Element {
  const round = (value: number) => Number(value.toFixed(2));
  const [x, y] = [round(item.x), round(item.y)];
  if (item.kind === 'dot') return element('circle', { cx: x, cy: y, r: item.radius, fill: `#${COLOURS.point}` });
  if (item.kind === 'text') {
    const transform = item.upright ? `rotate(-90 ${x} ${y})` : undefined;
    const size = item.small ? SMALL_FONT_SIZE : undefined;
    return element('text', { x, y, dy: '0.35em', 'text-anchor': item.anchor, 'font-size': size, transform }, [
      printable(item.text),
    ]);
  }
  const [x2, y2, colour] = [round(item.x2), round(item.y2), `#${COLOURS[item.colour]}`];
  return item.kind === 'line'
    ? element('path', { d: `M${x} ${y}L${x2} ${y2}`, stroke: colour, 'stroke-width': 0.5 })
    : element('path', { d: `M${x} ${y}H${x2}V${y2}H${x}Z`, fill: colour });
}

function figure(block: Numbered<Figure>): Element {
  const { width, height, shapes } = draw(block.chart);
  const attributes = {
    viewBox: `0 0 ${width} ${height}`,
    width: `${width}pt`,
    'font-size': FONT_SIZE,
    role: 'img',
    'aria-label': printable(block.caption),
  };
  return element('figure', {}, [element('svg', attributes, shapes.map(shape)), caption('figcaption', 'Figure', block)]);
}

/** `depth` counts the sections around a block, so that headings skip no rank where a level is missing. */
function blockElement(block: Numbered, depth: number): Element {
  switch (block.type) {
    case 'heading': {
      const attributes = {
        id: block.level < 3 ? anchorOf(block) : undefined,
        class: block.newPage ? 'new-page' : undefined,
      };
      return element(`h${depth + 1}`, attributes, inlines(block.content));
    }
    case 'paragraph': {
      const dir = isRightToLeft(plainText(block.content)) ? 'rtl' : undefined;
      return element('p', { class: block.role, dir }, inlines(block.content));
    }
    case 'example':
      return element('div', { class: 'example' }, [
        element('span', {}, [`(${block.number})`]),
        ...block.lines.map((line) => element('p', {}, inlines(line))),
      ]);
    case 'list':
      return element(
        'ol',
        {},
        block.items.map((item) => element('li', {}, inlines(item))),
      );
    case 'table':
      return table(block);
    case 'figure':
      return figure(block);
  }
}

export function reportElement(report: Report): Element {
  const blocks = numberBlocks(report.blocks);
  const entries = contentsOf(blocks).map((heading) =>
    element('a', { href: `#${anchorOf(heading)}`, class: `level-${heading.level}` }, [
      element('span', {}, inlines(heading.content)),
    ]),
  );
  const top = [
    element('header', {}, [element('h1', {}, [inline(report.title)]), element('p', {}, [inline(report.byline)])]),
  ];
  if (report.contents && entries.length)
    top.push(element('nav', { 'aria-label': 'Contents' }, [element('b', {}, ['Contents']), ...entries]));

  // Sections and entries are nested, so that a search can hide them and a page break spares a short entry.
  const main = element('article', { class: 'report' }, top);
  const open = [main];
  for (const block of blocks) {
    if (block.type === 'heading') {
      open.length = Math.min(open.length, block.level);
      const section = element('section', { class: block.level === 3 ? 'entry' : undefined });
      open.at(-1)!.children.push(section);
      while (open.length < block.level) open.push(open.at(-1)!);
      open.push(section);
    }
    open.at(-1)!.children.push(blockElement(block, new Set(open).size - 1));
  }
  return main;
}
