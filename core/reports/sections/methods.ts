import { joinsNames, type Basis } from '../../lexicon/records.ts';
import { PROPOSALS_RUN } from '../../proposals/index.ts';
import { describeInput, describeMissing, runLabel, type RunInput } from '../../runs/index.ts';
import { count } from '../../text/normalise.ts';
import { whole } from '../../text/numbers.ts';
import { paragraph, strong, typed, type Block } from '../document.ts';
import { isoDate, type Draft } from '../draft.ts';
import { collator } from '../pairs.ts';
import { ORIGINS, verdictCounter } from '../verdicts.ts';
import { listOf } from '../wording.ts';

function originsOf(what: string, countOf: (basis: Basis) => number): string[] {
  const parts = ORIGINS.flatMap(([basis, , phrase]) => {
    const n = countOf(basis);
    return n ? `${whole(n)} ${n === 1 ? 'was' : 'were'} ${phrase}` : [];
  });
  return parts.length ? [`Of ${what}, ${listOf(parts)}.`] : [];
}

function lexiconSentences(draft: Draft): string[] {
  const { word, member, borrowing, time } = draft.facts;
  if (!word.length) return [];
  const names = draft.facts.pair.filter((pair) => joinsNames(pair) && draft.showsPair(pair)).length;
  return [
    `The lexicon had ${count(word.length, 'word')} on ${isoDate(time)}.`,
    ...originsOf('its memberships of cognate sets', (basis) => member.filter((own) => own.basis === basis).length),
    ...originsOf('its loans', (basis) => borrowing.filter((own) => own.basis === basis).length),
    ...originsOf('the verdicts on the word pairs that this report covers', verdictCounter(draft)),
    ...(names ? [`${whole(names)} of those pairs ${names > 1 ? 'are' : 'is'} tagged as proper names.`] : []),
  ];
}

/** The corpora, vectors and models that the report's runs read, each once. */
function dataBlocks({ shownRuns, facts }: Draft): Block[] {
  const inputs = [...shownRuns.values()].flatMap(({ used }) => used.filter(({ about, name }) => about ?? name));
  function describe(input: RunInput): string {
    const places = facts.doubtful.get(input.hash);
    const left = places
      ? `${count(places, 'doubtful place remains', 'doubtful places remain')} unchecked`
      : 'no doubtful place remains';
    return `${describeInput(input)}.${places === undefined ? '' : ` Kinword aligned it by sentence, and ${left}.`}`;
  }
  const items = [...new Set(inputs.map(describe))].map((text) => [typed(text)]);
  return items.length ? [paragraph('The analyses read these data and models:'), { type: 'list', items }] : [];
}

/** The searches that links which were accepted in bulk come from. They are over and done, so none is out of date. */
function showSearches(draft: Draft): void {
  const { pair, member, borrowing } = draft.facts;
  const made = { corpus: pair, vocabulary: pair, wordlist: member, families: member, loans: borrowing, boundaries: [] };
  for (const run of draft.runsFor(PROPOSALS_RUN, { runs: [] }, ({ scope }) => scope))
    if (made[run.from].some(({ basis }) => basis === 'bulk')) draft.show({ ...run, stale: false });
}

/** Describes what the other sections have used, so it is written after them. */
export function methodsSection(draft: Draft): Block[] {
  const { version, time } = draft.facts;
  const year = new Date(time).getFullYear();
  draft.references.add(`Kinword. ${year}. Version ${version}. Computer program.`);
  showSearches(draft);
  const general = [`This report was written with Kinword ${version}.`, ...lexiconSentences(draft), ...draft.methods];
  const runs = [...draft.shownRuns.values()].map((run) => {
    const made = `Computed on ${isoDate(run.time)} with Kinword ${run.program} (run ${run.id})${run.stale ? ', and now out of date' : ''}.`;
    const text = [...run.method.text, describeMissing(run), made].filter(Boolean).join(' ');
    return paragraph(strong(`${runLabel(run)}.`), ' ', typed(text));
  });
  return [
    paragraph(typed(general.join(' '))),
    ...runs,
    ...dataBlocks(draft),
    paragraph(`When using these results, cite Kinword (${year}), the works named above and the makers of the data.`),
  ];
}

export const bibliographySection = (draft: Draft): Block[] =>
  [...draft.references].sort(collator.compare).map((entry) => ({ ...paragraph(typed(entry)), role: 'reference' }));
