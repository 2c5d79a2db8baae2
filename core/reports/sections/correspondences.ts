// The correspondence table and the sound changes of a saved comparison.
import { chunks } from '../../collections.ts';
import { COMPARISON_RUN, describeChange, shownSound, starred, type ComparisonFigures } from '../../comparison/index.ts';
import { runLabel, type Listed } from '../../runs/index.ts';
import { count } from '../../text/normalise.ts';
import { percent } from '../../text/numbers.ts';
import {
  given,
  heading,
  joined,
  machine,
  note,
  numeric,
  paragraph,
  strong,
  typed,
  type Block,
  type Inline,
  type Table,
} from '../document.ts';
import type { Draft } from '../draft.ts';
import type { Section } from '../recipe.ts';
import { captioned, listOf } from '../wording.ts';

type Run = Listed<ComparisonFigures>;
type Pattern = Run['patterns'][number] & { number: number };

/** If their names need more letters than this, languages are the rows and patterns the columns, so many to a table. */
const [LETTERS_ACROSS, PATTERNS_ACROSS] = [56, 12];

const headed = (runs: Run[], run: Run): Block[] => (runs.length > 1 ? [heading(2, typed(runLabel(run)))] : []);
const protoSoundOf = ({ protoSound }: Pattern) => typed(protoSound && starred(protoSound));

function reflexOf({ reflexes, conditioned }: Pattern, language: number): string {
  const others = conditioned.filter((own) => own.language === language).map(({ sound }) => sound);
  return reflexes[language] ? [...new Set([reflexes[language], ...others])].map(shownSound).join(', ') : '';
}

function tablesOf(run: Run, patterns: Pattern[], languages: { name: string; place: number }[]): Table[] {
  const isNamed = patterns.some(({ protoSound }) => protoSound);
  const across: Table = {
    type: 'table',
    caption: captioned(run.stale, 'Correspondence patterns, the commonest first'),
    columns: [
      ...numeric('No.'),
      ...(isNamed ? [{ title: 'Proto' }] : []),
      ...languages.map(({ name }) => ({ title: name, align: 'center' as const })),
      ...numeric('Sites', 'Exceptions'),
    ],
    rows: patterns.map((own) => [
      given(own.number),
      ...(isNamed ? [protoSoundOf(own)] : []),
      ...languages.map(({ place }) => reflexOf(own, place)),
      given(own.sites),
      given(own.exceptions),
    ]),
  };
  if (languages.map(({ name }) => `${name}   `).join('').length <= LETTERS_ACROSS) return [across];
  const hasThousands = patterns.some(({ sites, exceptions }) => Math.max(sites, exceptions) > 999);
  const down = [...chunks(patterns, PATTERNS_ACROSS - (hasThousands ? 4 : 0))].map((part): Table => {
    const row = (title: Inline, cell: (pattern: Pattern) => Inline) => [title, ...part.map(cell)];
    return {
      type: 'table',
      caption: captioned(run.stale, `Correspondence patterns ${part[0]!.number} to ${part.at(-1)!.number}`),
      columns: [
        { title: 'Pattern', width: 4.5 },
        ...part.map(({ number }) => ({ title: String(number), align: 'center' as const, width: 1 })),
      ],
      rows: [
        ...(part.some(({ protoSound }) => protoSound) ? [row(strong('Proto-sound'), protoSoundOf)] : []),
        ...languages.map(({ name, place }) => row(typed(name), (own) => reflexOf(own, place))),
        row(strong('Sites'), ({ sites }) => given(sites)),
        row(strong('Exceptions'), ({ exceptions }) => given(exceptions)),
      ],
    };
  });
  return [...down, { ...across, dataOnly: true }];
}

/** A paragraph for each pattern, and the same as a table for a workbook. */
function remarkBlocks(remarks: { number: number; computed: string; said: string }[]): Block[] {
  if (!remarks.length) return [];
  return [
    ...remarks.map(({ number, computed, said }) =>
      paragraph(
        strong(`Pattern ${number}. `),
        ...joined([computed ? [machine(computed)] : [], said ? [typed(said)] : []], ' '),
      ),
    ),
    {
      type: 'table',
      dataOnly: true,
      caption: 'Conditions of the patterns, and notes on them',
      columns: [...numeric('No.'), { title: 'Computed conditions' }, { title: 'Note' }],
      rows: remarks.map(({ number, computed, said }) => [given(number), computed, typed(said)]),
    },
  ];
}

export function correspondencesSection(draft: Draft, section: Section): Block[] {
  const runs = draft.runsFor(COMPARISON_RUN, section);
  const chosen = draft.recipe.filter.languages;
  return runs.flatMap((run) => {
    const { totals } = run;
    const languages = run.languages
      .map((own, place) => ({ ...own, place }))
      .filter(({ id }) => chosen.length < 2 || chosen.includes(id));
    const { shown, rest } = draft.limited(
      run.patterns.map((own, i) => ({ ...own, number: i + 1 })),
      section,
      'pattern',
    );
    const remarks = shown.flatMap(({ number, environment, conditioned, note: remark }) => {
      const own = conditioned.filter(({ language }) => languages.some(({ place }) => place === language));
      const conditions = [...Map.groupBy(own, (rule) => `${shownSound(rule.sound)} ${rule.environment}`)].map(
        ([reflex, rules]) =>
          `${listOf(rules.map(({ language }) => run.languages[language]!.name))} ${rules.length > 1 ? 'have' : 'has'} ${reflex}.`,
      );
      const computed = [environment && `It is found ${environment}.`, ...conditions].filter(Boolean).join(' ');
      const said = section.notes ? remark : '';
      return computed || said ? { number, computed, said } : [];
    });
    return [
      ...headed(runs, run),
      ...draft.show(run),
      paragraph(
        `The ${count(totals.sets, 'set')} with words of two or more languages have ${count(totals.sites, 'site')}, or aligned columns. Kinword found ${count(totals.patterns, 'pattern')} that cover `,
        machine(percent(totals.patterned / totals.sites)),
        ` of them${run.patterns.length < totals.patterns ? `; the table has ${run.patterns.length}, the commonest and those that were named` : ''}. The mean regularity of the sets is `,
        machine(percent(totals.regularity)),
        '.',
      ),
      note(
        '∅ is no sound, and an empty cell has no evidence. A second sound is a conditioned reflex. Proto-sounds are the annotators’, and exceptions are those that they have not explained.',
      ),
      ...(shown.length ? tablesOf(run, shown, languages) : []),
      ...remarkBlocks(remarks),
      ...rest,
    ];
  });
}

export function changesSection(draft: Draft, section: Section): Block[] {
  const runs = draft.runsFor(COMPARISON_RUN, section).filter(({ soundChanges }) => soundChanges.length);
  const names = draft.recipe.filter.languages.map((id) => draft.languages.get(id)?.name);
  return runs.flatMap((run) => [
    ...headed(runs, run),
    ...draft.show(run),
    note(
      'These are the changes with at least three examples. Of the changes of one sound, the first whose condition holds applies. ',
      ...(run.soundChanges.some(({ isComputed }) => isComputed)
        ? ['A change marked “proposed” starts from a proto-sound that only Kinword proposed.']
        : []),
    ),
    ...[
      ...Map.groupBy(
        run.soundChanges.filter(({ daughter }) => !names.length || names.includes(daughter)),
        ({ proto }) => proto,
      ),
    ].map(([proto, changes]): Table => ({
      type: 'table',
      caption: captioned(run.stale, `Sound changes from ${proto}`),
      columns: [
        { title: 'Language', width: 2.2 },
        { title: 'Change', width: 2 },
        { title: 'Where', width: 2.6 },
        { title: 'Examples', align: 'right', width: 1.6 },
        { title: 'Exceptions', align: 'right', width: 1.8 },
        { title: 'Example', width: 3.4 },
      ],
      rows: changes.map((own) => [
        typed(own.daughter),
        own.isComputed ? machine(`${describeChange(own)} (proposed)`) : typed(describeChange(own)),
        own.environment,
        given(own.sites),
        given(own.exceptions),
        typed(own.example),
      ]),
    })),
  ]);
}
