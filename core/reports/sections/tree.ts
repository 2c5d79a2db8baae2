import { range } from '../../collections.ts';
import { drawTree, ROW, TREE_RUN, type Picture } from '../../comparison/index.ts';
import { runLabel } from '../../runs/index.ts';
import { heading, note, score, typed, type Block, type Drawing, type Shape } from '../document.ts';
import type { Draft } from '../draft.ts';
import type { Section } from '../recipe.ts';
import { captioned } from '../wording.ts';

const PAGE = 48 * ROW;

/** A tall tree goes on over several figures. They are cut between two rows. */
function pagesOf({ width, height, lines, labels }: Picture): Drawing[] {
  const cuts = range(Math.max(1, Math.ceil((height - 3 * ROW) / PAGE))).map((page) => page && page * PAGE + ROW / 4);
  return cuts.map((top, page) => {
    const bottom = cuts[page + 1] ?? height;
    const within = (y: number) => Math.min(bottom, Math.max(top, y)) - top;
    const drawn = lines
      .flatMap(({ segments }) => segments)
      .filter(([, y, , y2]) => Math.max(y, y2) >= top && Math.min(y, y2) < bottom)
      .map(([x, y, x2, y2]): Shape => ({ kind: 'line', x, y: within(y), x2, y2: within(y2), colour: 'ink' }));
    const written = labels
      .filter(({ y }) => y >= top && y < bottom)
      .map(({ x, y, text, anchor, small = false }): Shape => ({ kind: 'text', x, y: y - top, text, anchor, small }));
    return { width, height: bottom - top, shapes: [...drawn, ...written] };
  });
}

export function treeSection(draft: Draft, section: Section): Block[] {
  const runs = draft.runsFor(TREE_RUN, section);
  return runs.flatMap((run): Block[] => {
    const names = run.languages.map(({ name }) => name);
    const pages = pagesOf(drawTree(run.tree, names));
    const legend = `${run.options.bootstrap ? ' Figures are bootstrap percentages.' : ''} The bar shows a distance, as a share of the vocabulary.`;
    return [
      ...(runs.length > 1 ? [heading(2, typed(runLabel(run)))] : []),
      ...draft.show(run),
      ...run.notes.map((text) => note(typed(text))),
      ...pages.map((drawing, i): Block => ({
        type: 'figure',
        caption: captioned(
          run.stale,
          `${run.title}${pages.length > 1 ? `, part ${i + 1} of ${pages.length}` : ''}.${i === pages.length - 1 ? legend : ''}`,
        ),
        chart: { kind: 'drawing', ...drawing },
      })),
      ...run.shares.slice(0, 1).map((): Block => ({
        type: 'table',
        caption: captioned(run.stale, 'Shared cognates, in per cent'),
        columns: [{ title: 'Language' }, ...names.map((_, i) => ({ title: String(i + 1), align: 'right' as const }))],
        rows: run.shares.map((row, i) => [
          typed(`${i + 1} ${names[i]}`),
          ...row.map((share, j) => (i === j ? '' : { content: [score(share && 100 * share, 0)], shade: share ?? 0 })),
        ]),
      })),
      {
        type: 'table',
        dataOnly: true,
        caption: 'Tree in Newick format',
        columns: [{ title: runLabel(run) }],
        rows: [[typed(run.newick)]],
      },
    ];
  });
}
