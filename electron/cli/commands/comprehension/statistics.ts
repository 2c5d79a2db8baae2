import type { Command } from 'commander';
import { unorderedPairs } from '#core/collections.ts';
import type { Call, Input } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { CORRECTIONS, CORRELATION_METHODS, FAMILIES, type Formula } from '#core/stats/formula.ts';
import { significant } from '#core/text/numbers.ts';
import { choice, commaList, define, print, table, warn, withEngine, withProject } from '../../support.ts';
import { describeModel, tableOptions, type TableFlags } from './tables.ts';

const isProject = (file: string) => /\.kinword$/i.test(file);

/** Runs commands on a table or on a project. `rows` tells them which. */
const withRows = <T>(
  file: string,
  { sheet, encoding }: TableFlags,
  work: (call: Call, rows: TableFlags & { files?: string[] }) => Promise<T>,
) =>
  isProject(file)
    ? withProject(file, 'read', (call) => work(call, {}))
    : withEngine((call) => work(call, { files: [file], sheet, encoding }));

const FILTER = [
  '--filter <conditions>',
  'only the rows that meet these, as in "distance > 0.5 and language = pl"',
  '',
] as const;

type RegressFlags = Omit<Formula, 'predictors'> &
  TableFlags & { predictors?: string[]; filter: string; subset?: string[]; predict?: string; keep?: string };

async function regress(file: string, options: RegressFlags): Promise<void> {
  const { outcome, predictors = [], intercept, family, trials, random, filter, subset = [], keep: name } = options;
  if ((name || subset.length) && !isProject(file)) throw new UserError('--keep and --subset need a project.');
  const formula = { outcome, predictors, intercept, family, trials, random };
  const [model, subsets] = await withRows(
    file,
    options,
    async (call, rows) =>
      [
        await call('statistics.fit', { ...rows, formula, filter }),
        subset.length ? await call('statistics.regress', { formula, filters: subset }) : undefined,
      ] as const,
  );
  const predictions =
    options.predict &&
    (await withRows(options.predict, {}, (call, rows) => call('statistics.predict', { ...rows, equation: model })));
  if (name)
    await withProject(file, 'write', (call) =>
      call('statistics.keep', { name, model: { formula, filters: [filter, ...subset] } }),
    );
  for (const note of model.notes) warn(note);
  const figuresOf = ({ points, missing, ...figures }: typeof model) => ({
    ...figures,
    missing: missing.map(({ column, rows }) => ({ column, rows: rows.length })),
  });
  print(
    {
      ...figuresOf(model),
      predictions,
      subsets: subsets?.map((fit) => ({ ...fit, model: fit.model && figuresOf(fit.model) })),
    },
    () =>
      [
        describeModel(model),
        ...(subsets ?? []).map((fit) =>
          [`${fit.filter}:`, ...(fit.model ? [describeModel(fit.model), ...fit.model.notes] : [fit.problem])].join(
            '\n',
          ),
        ),
        ...(predictions ? [table([['row', 'predicted'], ...predictions.map((value, i) => [i + 1, value])])] : []),
      ].join('\n\n'),
  );
}

type CorrelateFlags = Omit<Input<'statistics.correlate'>, 'pairs'> & { columns: string[]; with?: string };

async function correlate(file: string, options: CorrelateFlags): Promise<void> {
  const { columns, with: other, method, correction, filter } = options;
  const pairs = other ? columns.map((name): [string, string] => [name, other]) : [...unorderedPairs(columns)];
  if (!pairs.length) throw new UserError('Give at least two columns.');
  const { correlations, notes } = await withRows(file, options, async (call, rows) => ({
    correlations: await call('statistics.correlate', { ...rows, pairs, method, correction, filter }),
    notes: rows.files ? [] : (await call('stimuli.table', {})).notes,
  }));
  for (const note of notes) warn(note);
  print({ correlations, notes }, () =>
    table([
      ['', '', 'n', 'r', 'low', 'high', 'p', correction ?? ''],
      ...correlations.map((c) => [c.a, c.b, c.n, c.r, c.low, c.high, significant(c.p, 3), significant(c.corrected, 3)]),
    ]),
  );
}

async function predictAsPublished(project: string, { surprisal }: { surprisal: string }): Promise<void> {
  const { publishedEquation } = await import('#core/comprehension/stimuli/published.ts');
  const predictions = await withProject(project, 'read', async (call) => {
    const { rows, outdated } = await call('stimuli.table', {});
    for (const { reason } of outdated) warn(reason);
    const values = await call('statistics.predict', { equation: publishedEquation(surprisal) });
    return rows.map(({ id, stimulus: { target } }, i) => ({ id, target, predicted: values[i] ?? null }));
  });
  print({ predictions }, () => table([['id', 'target', 'predicted'], ...predictions.map(Object.values)]));
}

export function registerStatistics(program: Command, stimuli: Command): void {
  tableOptions(
    define(
      program,
      'regress <file>',
      'Fit a linear, binomial or mixed model to a table, or to a project’s stimuli or answers.',
      'regress items.csv --outcome context --predictors distance,surprisal,distance*surprisal',
    ),
  )
    .requiredOption('--outcome <column>', 'what is explained; in a project, right or seconds model single answers')
    .option('--predictors <list>', 'columns, or a*b, a^2 and log(a); a column of text is a category', commaList)
    .option('--random <list>', 'columns whose levels get random intercepts, such as respondent,item', commaList)
    .option('--no-intercept', 'fit through the origin')
    .addOption(choice('--family <family>', 'the kind of model; binomial is logistic', FAMILIES))
    .option('--trials <column>', 'for a binomial model, the number of answers in each row')
    .option(...FILTER)
    .option(
      '--subset <conditions>',
      'also fit the model to these rows of a project; may be repeated',
      (text: string, others: string[] = []) => [...others, text],
    )
    .option('--predict <file>', 'also predict the rows of this table or project')
    .option('--keep <name>', 'keep the model in the project, for reports')
    .action(regress);

  tableOptions(
    define(
      program,
      'correlate <file>',
      'Correlate columns of a table, or of a project’s stimuli, corrected for multiple tests.',
      'correlate study.kinword --columns distance,non-cognates --with context',
    ),
  )
    .requiredOption('--columns <list>', 'the columns', commaList)
    .option('--with <column>', 'correlate each with this one, not with each other')
    .addOption(choice('--method <method>', 'the coefficient', CORRELATION_METHODS))
    .addOption(choice('--correction <method>', 'for multiple tests', CORRECTIONS))
    .option(...FILTER)
    .action(correlate);

  define(
    stimuli,
    'predict <project>',
    'Predict intelligibility by the published Polish–Czech equation (for your own model: regress --predict).',
    'stimuli predict study.kinword --surprisal "surprisal correct czech"',
  )
    .requiredOption('--surprisal <column>', 'the translated target’s surprisal in nats')
    .action(predictAsPublished);
}
