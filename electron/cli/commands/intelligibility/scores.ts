import fs from 'node:fs';
import { type Command } from 'commander';
import type { Call } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { asymmetries } from '#core/intelligibility/asymmetry.ts';
import { cellOf, type IntelligibilityRun } from '#core/intelligibility/run.ts';
import { INDEX_QUESTIONS } from '#core/intelligibility/options.ts';
import { testedP, type Agreement, type Validation } from '#core/intelligibility/validation.ts';
import { count } from '#core/text/normalise.ts';
import { common, define, group, print, table, warn, withProject } from '../../support.ts';
import { registerCellCommands } from './cells.ts';
import { score, scoring, type Flags } from './options.ts';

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

/** A file that exists comes before imported scores of the same name. */
async function humanScores(call: Call, name: string) {
  const imported = fs.existsSync(name) ? undefined : (await call('human.list', {})).find((own) => own.name === name);
  return imported ? { human: imported.id } : { files: [name] };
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
    .option('--human <file>', 'human scores to check against: a file, or the name of imported ones')
    .option('--human-column <name>', 'the column of scores, if there are several')
    .action((project: string, flags: Flags & { human?: string; humanColumn?: string }) =>
      withProject(project, 'either', async (call) => {
        if (flags.humanColumn && !flags.human) throw new UserError('--human-column needs --human.');
        const run = await score(call, flags);
        const validation = flags.human
          ? await call('intelligibility.validate', {
              run: run.id,
              ...(await humanScores(call, flags.human)),
              column: flags.humanColumn,
            })
          : null;
        if (validation?.unmatched.length)
          warn(`Human scores were left out for languages that were not scored: ${validation.unmatched.join(', ')}.`);
        if (validation?.caveat) warn(validation.caveat);
        if (validation && validation.n < 3)
          warn(`Only ${count(validation.n, 'pair')} of languages had both a human and a computed score.`);
        const geometry = common.json && (await import('#core/intelligibility/geometry.ts')).geometryOf(run);
        print({ ...run, asymmetry: asymmetries(run), ...geometry, validation }, () =>
          [describeScores(run), ...(validation ? [describeValidation(validation)] : [])].join('\n\n'),
        );
      }),
    );

  registerCellCommands(program);

  define(
    program,
    'human <project>',
    'List or remove the imported human scores.',
    'human romance.kinword --remove cloze.csv',
  )
    .option('--remove <name>', 'remove these')
    .action((project: string, { remove }: { remove?: string }) =>
      withProject(project, remove ? 'write' : 'read', async (call) => {
        const found = (await call('human.list', {})).find(({ name }) => name === remove);
        if (remove && !found) throw new UserError(`There are no human scores "${remove}".`);
        if (found) await call('human.remove', { id: found.id });
        const tables = await call('human.list', {});
        const rows = tables.map(({ name, rows, columns }) => [name, rows, columns.join(', ')]);
        print({ tables }, () => table([['name', 'pairs', 'columns'], ...rows]));
      }),
    );

  const importing = group(program, 'import');
  define(
    importing,
    'human <project> <file>',
    'Import human intelligibility scores.',
    'import human romance.kinword cloze.csv',
  ).action(async (project: string, file: string) => {
    const scores = await withProject(project, 'write', (call) => call('human.import', { files: [file] }));
    print(scores, () => `Imported ${scores.columns.join(', ')} for ${count(scores.rows, 'pair')} of languages.`);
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
