import { count } from '../text/normalise.ts';
import { heading, note, paragraph, typed, warning, type Block, type Report } from './document.ts';
import { isoDate, type Draft } from './draft.ts';
import { SECTION_TITLES, type Section, type SectionKind } from './recipe.ts';

/** Writes a section's body, or nothing if the project has nothing for it. */
export type SectionWriter = (draft: Draft, section: Section) => Block[] | Promise<Block[]>;

export interface Composed {
  report: Report;
  /** The places in the recipe of the sections that were left out for having nothing to show. */
  empty: number[];
  /** Whether it shows a result that is out of date, which it marks as such. */
  stale: boolean;
}

/** These two describe the others, wherever they stand. */
const LAST: SectionKind[] = ['methods', 'bibliography'];

const disputeWarning = (conflicts: number): Block[] =>
  conflicts
    ? [
        warning(
          `The project has ${count(conflicts, 'unsettled conflict')} between colleagues. Where they disagree, this report may show only one of their judgements.`,
        ),
      ]
    : [];

export async function compose(draft: Draft, writers: Record<SectionKind, SectionWriter>): Promise<Composed> {
  const { title, author, paper, contents, sections } = draft.recipe;
  const bodies = new Map<Section, Block[]>();
  for (const section of sections.toSorted((a, b) => LAST.indexOf(a.kind) - LAST.indexOf(b.kind))) {
    const text = section.text.split(/\n\s*\n/).filter((part) => part.trim());
    const gone = section.runs.filter((id) => !draft.facts.runs.some((run) => run.id === id && run.readable));
    bodies.set(section, [
      ...text.map((part) => paragraph(typed(part))),
      ...(gone.length ? [note(`The project no longer has ${count(gone.length, 'run')} chosen for this section.`)] : []),
      ...(await writers[section.kind](draft, section)),
    ]);
  }
  const blocks = sections.flatMap((section) => {
    const body = bodies.get(section)!;
    return body.length ? [heading(1, typed(section.heading || SECTION_TITLES[section.kind])), ...body] : [];
  });
  return {
    report: {
      title: title || draft.facts.name,
      byline: [author, isoDate(draft.facts.time)].filter(Boolean).join(' · '),
      paper,
      contents,
      blocks: blocks.length
        ? [...disputeWarning(draft.facts.conflicts), ...blocks]
        : [note('Nothing in the project matches this report’s sections and filters.')],
    },
    empty: sections.flatMap((section, i) => (bodies.get(section)!.length ? [] : i)),
    stale: [...draft.shownRuns.values()].some(({ stale }) => stale),
  };
}
