import type { Command } from 'commander';
import { describeDeviation, describeSounds, patternName, shownSound, starred } from '#core/comparison/wording.ts';
import type { PatternRow } from '#core/contract/comparison.ts';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { count } from '#core/text/normalise.ts';
import { percent } from '#core/text/numbers.ts';
import { each, knownWord, languageNamed, setNamed } from '../../names.ts';
import { change, commaList, positiveCount, print, table, warn, withProject } from '../../support.ts';
import { defineOnSounds, labelsOf } from './support.ts';

interface Spelling {
  spelling?: boolean;
}

const labelled = ({ sounds, conditioned, ...rest }: PatternRow, label: (id: string) => string) => ({
  ...rest,
  sounds: Object.fromEntries(Object.entries(sounds).map(([language, sound]) => [label(language), sound])),
  conditioned: conditioned.map((own) => ({ ...own, language: label(own.language) })),
});

function registerList(program: Command): void {
  defineOnSounds(
    program,
    'patterns <project>',
    'List the sound correspondences across all languages, the commonest first.',
    'patterns polynesian.kinword',
  ).action((project: string, options: Spelling) =>
    withProject(project, 'read', async (call) => {
      const [{ patterns: found, totals, notes }, { label }] = [
        await call('comparison.patterns', options),
        await labelsOf(call),
      ];
      const patterns = found.map((row, i) => ({ number: i + 1, ...labelled(row, label) }));
      notes.forEach(warn);
      print({ patterns, totals, notes }, () =>
        [
          `${count(totals.patterns, 'pattern')} cover ${percent(totals.patterned / totals.sites)} of the ${count(totals.sites, 'site')} in ${count(totals.sets, 'set')}.`,
          ...patterns.map(({ number, protoSound, sounds, environment, sites, exceptions }) =>
            [
              `${number}.`,
              protoSound && starred(protoSound),
              describeSounds(sounds, (name) => name),
              environment,
              `[${count(sites, 'site')}, ${count(exceptions, 'exception')}]`,
            ]
              .filter(Boolean)
              .join(' '),
          ),
        ].join('\n'),
      );
    }),
  );
}

interface Changes extends Spelling {
  proto?: string;
  note?: string;
  merge?: string[];
  splitEnvironment?: string;
  splitSound?: string;
  splitSets?: string[];
  reset?: boolean;
}

async function patternsNamed(call: Call, spelling: boolean, names: string[]): Promise<PatternRow[]> {
  const { patterns } = await call('comparison.patterns', { spelling });
  return names.map((name) => {
    const found = patterns.filter((row, i) => [row.id, String(i + 1), `*${row.protoSound}`].includes(name));
    if (found.length !== 1)
      throw new UserError(
        `${found.length ? 'Several patterns are' : 'No pattern is'} called "${name}". Give its number in "kinword patterns".`,
      );
    return found[0]!;
  });
}

async function judgePattern(
  call: Call,
  name: string,
  { spelling = false, proto, note, merge, splitEnvironment, splitSound, splitSets, reset }: Changes,
) {
  const [{ id }, ...others] = (await patternsNamed(call, spelling, [name, ...(merge ?? [])])) as [
    PatternRow,
    ...PatternRow[],
  ];
  if (
    [proto ?? note, merge, splitEnvironment, splitSound, splitSets, reset].filter((given) => given !== undefined)
      .length > 1
  )
    throw new UserError('Make one change at a time, since it may change the patterns’ numbers.');
  if (reset) return call('comparison.reset', { spelling, id });
  if (merge) return call('comparison.merge', { spelling, ids: [id, ...others.map((other) => other.id)] });
  if (splitEnvironment) return call('comparison.split', { spelling, id, environment: splitEnvironment });
  if (splitSound) {
    const [, language, sound] = /^(.+):(.+)$/.exec(splitSound) ?? [];
    if (!language || !sound) throw new UserError('--split-sound takes language:sound, such as Tongan:s.');
    return call('comparison.split', {
      spelling,
      id,
      language: (await languageNamed(call, language)).id,
      sound: sound.replace('∅', '-').normalize('NFC'),
    });
  }
  if (!splitSets) return call('comparison.name', { spelling, id, protoSound: proto, note });
  const [sets, detail] = [await each(call, splitSets, setNamed), await call('comparison.pattern', { spelling, id })];
  const anchors = detail!.sites.filter(({ set }) => sets.includes(set.id)).map(({ anchor }) => anchor);
  if (!anchors.length) throw new UserError('None of those sets has a site of this pattern.');
  return call('comparison.split', { spelling, id, anchors });
}

async function showPattern(call: Call, name: string, spelling = false): Promise<void> {
  const [[row], { label, word, cite }] = [
    (await patternsNamed(call, spelling, [name])) as [PatternRow],
    await labelsOf(call),
  ];
  const { sites, suggested, splits } = (await call('comparison.pattern', { spelling, id: row.id }))!;
  const sets = sites.map(({ anchor: _, exceptions, ...site }) => ({
    ...site,
    exceptions: exceptions.map((own) => ({ ...own, word: word(own.word) })),
  }));
  print(
    {
      ...labelled(row, label),
      suggested,
      sets,
      splits: splits.map((own) => ({ ...own, language: own.language && label(own.language) })),
    },
    () =>
      [
        `${patternName(row)}: ${describeSounds(row.sounds, label)} ${row.environment}`,
        ...row.conditioned.map(
          ({ language, sound, environment }) => `${label(language)} has ${shownSound(sound)} ${environment}.`,
        ),
        ...(row.note ? [row.note] : []),
        table([
          ['set', 'meaning', 'example', 'exceptions'],
          ...sites.map(({ set, example, exceptions }) => [
            set.label,
            set.concept,
            example,
            exceptions
              .map(
                (own) =>
                  `${cite(own.word)} (${describeDeviation(own)}${own.explanation === null ? '' : ', explained'})`,
              )
              .join(', '),
          ]),
        ]),
      ].join('\n'),
  );
}

function registerPattern(program: Command): void {
  defineOnSounds(
    program,
    'pattern <project> <pattern>',
    'Show a pattern, given by its number, its *proto-sound or its ID; or name, merge or split it.',
    'pattern polynesian.kinword 5 --proto t',
  )
    .option('--proto <sound>', 'name its proto-sound; "" takes the name away')
    .option('--note <text>', 'write a note on it')
    .option('--merge <patterns>', 'merge these patterns into it', commaList)
    .option('--split-environment <environment>', 'split off its sites in an environment, such as "before front vowels"')
    .option('--split-sound <language:sound>', 'split off the sites at which a language has a sound')
    .option('--split-sets <sets...>', 'split off its sites in these sets')
    .option('--reset', 'withdraw its name, its note, and its merges and splits')
    .action((project: string, name: string, { spelling, ...changes }: Changes) =>
      Object.keys(changes).length
        ? change(project, (call) => judgePattern(call, name, { ...changes, ...(spelling && { spelling }) }))
        : withProject(project, 'read', (call) => showPattern(call, name, spelling)),
    );
}

function registerRegularity(program: Command): void {
  defineOnSounds(
    program,
    'irregular <project>',
    'List the words that defy their patterns, the likeliest to be in a wrong set first.',
    'irregular polynesian.kinword --limit 50',
  )
    .option('--language <language>', 'only the words of this language')
    .option('--limit <number>', 'only the first so many', positiveCount)
    .action((project: string, { language, ...options }: Spelling & { language?: string; limit?: number }) =>
      withProject(project, 'read', async (call) => {
        const { rows, total } = await call('comparison.irregular', {
          ...options,
          language: language && (await languageNamed(call, language)).id,
        });
        const { word, cite } = await labelsOf(call);
        print({ words: rows.map(({ word: own, ...rest }) => ({ ...word(own), ...rest })), total }, () =>
          table([
            ['doubt', 'word', 'meaning', 'set', 'regularity', 'has', 'fits better'],
            ...rows.map((row) => [
              row.doubt,
              cite(row.word),
              row.word.concept,
              row.set.label,
              row.regularity,
              row.deviations.map(describeDeviation).join(', '),
              row.better?.label ?? '',
            ]),
          ]),
        );
      }),
    );

  defineOnSounds(
    program,
    'regularity <project>',
    'Score how regular each set and each of its words is, the least regular first.',
    'regularity polynesian.kinword --json',
  ).action((project: string, options: Spelling) =>
    withProject(project, 'read', async (call) => {
      const [sets, { word }] = [await call('comparison.regularity', options), await labelsOf(call)];
      print({ sets: sets.map((set) => ({ ...set, words: set.words.map(word) })) }, () =>
        table([
          ['regularity', 'set', 'meaning', 'words'],
          ...sets.map(({ regularity, label, concept, words }) => [regularity, label, concept, words.length]),
        ]),
      );
    }),
  );

  defineOnSounds(
    program,
    'exception <project> <word>',
    'Mark what is irregular in a word as explained.',
    'exception polynesian.kinword Tongan:fefine --note assimilation',
  )
    .option('--sound <sound>', 'only this sound of the word; - is a missing sound')
    .option('--note <text>', 'the explanation')
    .option('--withdraw', 'take the explanation back')
    .action(
      (
        project: string,
        word: string,
        { withdraw, note, ...options }: Spelling & { sound?: string; note?: string; withdraw?: boolean },
      ) =>
        change(project, async (call) =>
          call('comparison.explain', { ...options, word: await knownWord(call, word), note: withdraw ? null : note }),
        ),
    );
}

export function registerPatterns(program: Command): void {
  registerList(program);
  registerPattern(program);
  registerRegularity(program);
}
