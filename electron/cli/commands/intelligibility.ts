import { Option, type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { asymmetries } from '#core/intelligibility/asymmetry.ts';
import { cellOf, type IntelligibilityRun } from '#core/intelligibility/run.ts';
import {
  INDEX_QUESTIONS,
  isPublished,
  PUBLISHED,
  scoreOptions,
  type ScoreOptions,
} from '#core/intelligibility/options.ts';
import { testedP, type Agreement, type Validation } from '#core/intelligibility/validation.ts';
import { count } from '#core/text/normalise.ts';
import { plain } from '#core/text/numbers.ts';
import {
  choice,
  commaList,
  define,
  group,
  numeric,
  positiveCount,
  print,
  table,
  warn,
  withProject,
} from '../support.ts';

type Flags = ScoreOptions & { preset?: 'published' };

/** Every command that scores takes the same options. */
function scoring(command: Command): Command {
  const option = (flags: string, name: 'form' | 'meaning' | 'index' | 'matching' | 'stopList', description: string) =>
    choice(flags, description, scoreOptions.shape[name].unwrap().options);
  return command
    .option('--corpus <name>', 'the corpus, if the project has several')
    .option('--languages <list>', 'only these languages', commaList)
    .addOption(option('--form <kind>', 'form', 'what D_LI compares; the listener index always listens'))
    .addOption(option('--meaning <source>', 'meaning', 'where meaning similarity comes from'))
    .addOption(option('--index <name>', 'index', 'the score'))
    .option('--model <name>', 'the encoder for contextual meaning, by name or folder')
    .addOption(option('--matching <kind>', 'matching', 'exact form, then lemma, then stem; or stem alone'))
    .addOption(option('--stop-list <name>', 'stopList', 'the stop words; the published ones are spaCy’s'))
    .option('--inflected', 'compare the token as it stands, not its dictionary form')
    .option('--no-doubtful', 'leave out doubtful links')
    .option('--no-proposals', 'leave out proposals that were accepted in bulk')
    .option('--names', 'count proper names')
    .option('--numbers', 'count numbers')
    .option('--seed <number>', 'for the intervals', numeric)
    .addOption(
      new Option('--preset <name>', 'the published method, with static meaning unless --meaning is contextual')
        .choices(['published'])
        .implies(PUBLISHED),
    );
}

function score(call: Call, flags: Flags) {
  const options = scoreOptions.parse(flags);
  if (flags.preset && !isPublished(options)) warn('With these other options, this is not the published method.');
  return call('intelligibility.score', options);
}

export function describeScores(run: IntelligibilityRun): string {
  const labels = run.languages.map(({ label }) => label);
  const matrix = labels.map((speaker) => [
    speaker,
    ...labels.map((other) => cellOf(run, speaker, other)?.score ?? null),
  ]);
  const cells = run.scores.map((cell) => [
    ...[cell.speaker, cell.listener, cell.score, cell.low, cell.high, cell.coverage],
    ...[cell.inherited, cell.borrowed, cell.unknownOrigin, cell.relatedWords, cell.alignedWords],
  ]);
  return [
    `${run.title} (run ${run.id})\n${INDEX_QUESTIONS[run.options.index]}`,
    table([['speaker \\ listener', ...labels], ...matrix]),
    table([
      [
        'speaker',
        'listener',
        'score',
        'low',
        'high',
        'coverage',
        'inherited',
        'borrowed',
        'unknown',
        'related',
        'aligned',
      ],
      ...cells,
    ]),
    run.languages
      .map(({ label, matching, transliteration, pronunciation }) =>
        [`${label}: matched by ${matching}`, `transliteration: ${transliteration}`, pronunciation]
          .filter(Boolean)
          .join('; '),
      )
      .join('\n'),
  ].join('\n\n');
}

function describeValidation({ baselines, column, ...own }: Validation): string {
  const row = (name: string, { n, spearman, low, high, p, pearson }: Agreement) => [
    name,
    n,
    spearman,
    low,
    high,
    p,
    pearson,
  ];
  return table([
    [`against ${column}`, 'n', 'Spearman', 'low', 'high', 'p', 'Pearson'],
    row('this run', { ...own, p: testedP(own.p, own.fitted) }),
    row('chrF baseline', baselines.chrF),
    row('Levenshtein baseline', baselines.levenshtein),
  ]);
}

/** A command about one speaker and one listener. */
function forCell<Own>(
  command: Command,
  work: (
    call: Call,
    cell: { run: string; speaker: string; listener: string },
    flags: Own,
    rest: string[],
  ) => Promise<void>,
): void {
  scoring(command)
    .requiredOption('--speaker <language>', 'the language of the text')
    .requiredOption('--listener <language>', 'the language of its listener')
    .action(() => {
      const [project = '', ...rest] = command.args;
      const flags = command.opts<Flags & { speaker: string; listener: string }>();
      const { speaker, listener } = flags;
      return withProject(project, 'read', async (call) => {
        const { id } = await score(call, { ...flags, languages: [speaker, listener] });
        await work(call, { run: id, speaker, listener }, flags as Own, rest);
      });
    });
}

function registerCellCommands(program: Command): void {
  const example = 'romance.kinword --speaker es --listener ro';
  forCell<{ limit: number }>(
    define(program, 'explain <project>', 'List the word pairs behind a score.', `explain ${example}`).option(
      '--limit <n>',
      'how many',
      positiveCount,
      50,
    ),
    async (call, cell, { limit }) => {
      const pairs = (await call('intelligibility.pairs', cell)).slice(0, limit);
      const rows = pairs.map((it) => [
        it.formA,
        it.formB,
        it.tokens,
        it.form,
        it.meaning,
        it.value,
        plain(it.contribution, 5),
      ]);
      print({ pairs }, () =>
        table([['word', 'relative', 'tokens', 'form', 'meaning', 'index', 'contribution'], ...rows]),
      );
    },
  );
  forCell<{ limit: number }>(
    define(program, 'learn <project>', 'List the frequent words that have no relative.', `learn ${example}`).option(
      '--limit <n>',
      'how many',
      positiveCount,
      100,
    ),
    async (call, cell, { limit }) => {
      const words = await call('intelligibility.gaps', { ...cell, limit });
      const rows = words.map(({ forms, translation, tokens, gain }) => [
        forms[0]!,
        translation,
        tokens,
        plain(gain, 5),
      ]);
      print({ words }, () => table([['word', 'usual translation', 'tokens', 'gain'], ...rows]));
    },
  );
  forCell(
    define(
      program,
      'read <project> <file>',
      'Score each sentence of a text for a listener.',
      `read ${example} story.txt`,
    ),
    async (call, cell, _, files) => {
      const reading = await call('intelligibility.read', {
        ...cell,
        text: await call('intelligibility.openText', { files }),
      });
      const line = (score: number | null, text: string) => `${plain(score, 3).padStart(5)}  ${text}`;
      const lines = reading.sentences.map(({ score, pieces }) => line(score, pieces.map(({ text }) => text).join('')));
      print(reading, () => [...lines, line(reading.score, '(the whole text)')].join('\n'));
    },
  );
}

export function register(program: Command): void {
  scoring(
    define(
      program,
      'intelligibility <project>',
      'Score how well each language’s speakers understand the others.',
      'intelligibility romance.kinword --corpus news --form sound',
    ),
  )
    .option('--human <file>', 'human scores to check against: listener, test_language and columns of scores')
    .option('--human-column <name>', 'the column of scores, if there are several')
    .action((project: string, flags: Flags & { human?: string; humanColumn?: string }) =>
      withProject(project, 'either', async (call) => {
        if (flags.humanColumn && !flags.human) throw new UserError('--human-column needs --human.');
        const run = await score(call, flags);
        const validation = flags.human
          ? await call('intelligibility.validate', { run: run.id, files: [flags.human], column: flags.humanColumn })
          : null;
        if (validation?.unmatched.length)
          warn(`Human scores were left out for languages that were not scored: ${validation.unmatched.join(', ')}.`);
        if (validation?.caveat) warn(validation.caveat);
        if (validation && validation.n < 3)
          warn(`Only ${count(validation.n, 'pair')} of languages had both a human and a computed score.`);
        print({ ...run, asymmetry: asymmetries(run), validation }, () =>
          [describeScores(run), ...(validation ? [describeValidation(validation)] : [])].join('\n\n'),
        );
      }),
    );

  registerCellCommands(program);

  const importing = group(program, 'import');
  define(
    importing,
    'human <project> <file>',
    'Import human intelligibility scores.',
    'import human romance.kinword cloze.csv',
  ).action(async (project: string, file: string) => {
    const study = await withProject(project, 'write', (call) => call('human.import', { files: [file] }));
    print(study, () => `Imported ${study.columns.join(', ')} for ${count(study.rows, 'pair')} of languages.`);
  });
  define(
    importing,
    'hunspell <project> <files...>',
    'Add a Hunspell dictionary, by which tokens are matched to lemmas.',
    'import hunspell slavic.kinword sk_SK.aff sk_SK.dic --language sk',
  )
    .requiredOption('--language <language>', 'its language')
    .action(async (project: string, files: string[], { language }: { language: string }) => {
      const result = await withProject(project, 'write', (call) => call('hunspell.import', { files, language }));
      print(result, () => `Added a dictionary of ${count(result.words, 'word')}.`);
    });
}
