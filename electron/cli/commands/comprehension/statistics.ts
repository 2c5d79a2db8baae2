import type { Command } from 'commander';
import { unorderedPairs } from '#core/collections.ts';
import { COST_PRESETS, FORMS } from '#core/comprehension/distance/costs.ts';
import { FileError, UserError } from '#core/errors.ts';
import type { Data } from '#core/stats/design.ts';
import { CORRECTIONS, FAMILIES, type Correction, type Formula } from '#core/stats/formula.ts';
import type { Regression } from '#core/stats/regression.ts';
import { significant } from '#core/text/numbers.ts';
import type { TableOptions } from '../../../engine/resources/table-files.ts';
import type { CompareOptions } from '../../../engine/comprehension/compare-file.ts';
import { kinwordHome } from '../../../environment.ts';
import { choice, commaList, define, print, table, warn, warnOfEncodings, withProject } from '../../support.ts';

/** Runs on the columns of a table or, for a project, of its stimuli. */
async function withData<T>(file: string, options: TableOptions, work: (data: Data) => T): Promise<T> {
  if (/\.kinword$/i.test(file))
    return work((await withProject(file, 'read', (call) => call('stimuli.table', {}))).data);
  const [{ plainSource }, { loadTable }, { dataOf, headedTable }, { RowError }] = await Promise.all([
    import('../../../engine/resources/input-files.ts'),
    import('../../../engine/resources/table-files.ts'),
    import('#core/stats/table.ts'),
    import('#core/stats/design.ts'),
  ]);
  const read = headedTable((await loadTable(plainSource(file), options)).grid);
  try {
    return work(dataOf(read));
  } catch (error) {
    throw error instanceof RowError ? new FileError(read.file, read.rows[error.row]!.line, error.message) : error;
  }
}

const describeModel = (model: Regression) =>
  [
    table([
      ['', 'estimate', 'se', 't', 'p'],
      ...model.coefficients.map(({ name, estimate, se, t, p }) => [
        name,
        significant(estimate, 6),
        significant(se),
        significant(t),
        significant(p, 3),
      ]),
    ]),
    `n = ${model.n}, R² = ${significant(model.r2)}, adjusted ${significant(model.adjustedR2)}, cross-validated ${significant(model.crossValidatedR2)}`,
    `F(${model.df.join(', ')}) = ${significant(model.f)}, p = ${significant(model.p, 3)}`,
  ].join('\n');

const tableOptions = (command: Command) =>
  command
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--encoding <name>', 'the encoding, where the guess is wrong');

const FILTER = [
  '--filter <conditions>',
  'only the rows that meet these, as in "distance > 0.5 and language = pl"',
  '',
] as const;

function registerDistance(program: Command): void {
  tableOptions(
    define(
      program,
      'distance <file>',
      'Distances, adaptation surprisal and conditional entropy of word pairs (foreign word, native word).',
      'distance pairs.tsv --languages bg,ru --costs costs.xlsx',
    ),
  )
    .requiredOption('--languages <list>', 'the foreign language and the reader’s', commaList)
    .option('--costs <table>', `a file, or one of: ${Object.keys(COST_PRESETS).join(', ')}`)
    .addOption(choice('--form <form>', 'what is compared', FORMS))
    .option('--human <column>', 'the column of human scores, where it is not recognised')
    .option('--vocabulary <file>', 'a text or frequency list in the reader’s language, for rival words')
    .action(async (file: string, options: CompareOptions) => {
      const { compareFile } = await import('../../../engine/comprehension/compare-file.ts');
      const { pairs, encoding, notes, validation, ...result } = await compareFile(file, options, kinwordHome());
      if (!options.encoding) warnOfEncodings([encoding]);
      for (const { line, reason } of result.skipped) warn(`Skipped line ${line}: ${reason}.`);
      for (const note of [...notes, ...(validation?.model.notes ?? [])]) warn(note);
      print({ pairs, ...result, validation }, () =>
        [
          table([
            ['foreign', 'native', 'distance', 'normalised', 'was', 'modified was'],
            ...pairs.map((pair) => [
              ...[0, 1].map((side) => pair.steps.map((step) => step[side] || '_').join('')),
              pair.distance,
              pair.normalised,
              pair.was,
              pair.modifiedWas,
            ]),
          ]),
          `Compared as ${result.units}. Conditional entropy ${significant(result.entropy)} bits; in reverse ${significant(result.reverseEntropy)}.`,
          ...(validation
            ? [
                `\nHuman scores, binomial model:\n${describeModel(validation.model)}`,
                `\nDistance and surprisal alone:\n${describeModel(validation.baseline)}`,
              ]
            : []),
        ].join('\n'),
      );
    });
}

export function registerStatistics(program: Command, stimuli: Command): void {
  registerDistance(program);

  tableOptions(
    define(
      program,
      'regress <file>',
      'Fit a linear or binomial model to a table, or to a project’s stimuli.',
      'regress items.csv --outcome context --predictors distance,surprisal,distance*surprisal',
    ),
  )
    .requiredOption('--outcome <column>', 'what is explained')
    .requiredOption('--predictors <list>', 'columns, or a*b, a^2 and log(a); a column of text is a category', commaList)
    .option('--no-intercept', 'fit through the origin')
    .addOption(choice('--family <family>', 'the kind of model', FAMILIES))
    .option('--trials <column>', 'for a binomial model, the number of answers in each row')
    .option(...FILTER)
    .option('--predict <file>', 'also predict the rows of this table or project')
    .option('--keep <name>', 'keep the model in the project, for reports')
    .action(
      async (file: string, options: Formula & TableOptions & { filter: string; predict?: string; keep?: string }) => {
        const [{ regressWhere }, { predictAll }] = await Promise.all([
          import('#core/stats/subsets.ts'),
          import('#core/stats/regression.ts'),
        ]);
        const { filter, keep: name } = options;
        const model = await withData(file, options, (data) => regressWhere(data, options, filter));
        const predictions = options.predict && (await withData(options.predict, {}, (data) => predictAll(model, data)));
        if (name)
          await withProject(file, 'write', (call) =>
            call('statistics.keep', { name, model: { formula: options, filters: [filter] } }),
          );
        for (const note of model.notes) warn(note);
        const { points, missing, ...figures } = model;
        const gaps = missing.map(({ column, rows }) => ({ column, rows: rows.length }));
        print(
          { ...figures, missing: gaps, predictions },
          () =>
            describeModel(model) +
            (predictions
              ? `\n\n${table([['row', 'predicted'], ...predictions.map((value, i) => [i + 1, value])])}`
              : ''),
        );
      },
    );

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
    .addOption(choice('--method <method>', 'the coefficient', ['pearson', 'spearman']))
    .addOption(choice('--correction <method>', 'for multiple tests', CORRECTIONS))
    .option(...FILTER)
    .action(
      async (
        file: string,
        options: TableOptions & {
          columns: string[];
          with?: string;
          method: 'pearson' | 'spearman';
          correction: Correction;
          filter: string;
        },
      ) => {
        const [{ correlationTable }, { numbersWhere }] = await Promise.all([
          import('#core/stats/correlation.ts'),
          import('#core/stats/filter.ts'),
        ]);
        const pairs = options.with
          ? options.columns.map((name): [string, string] => [name, options.with!])
          : [...unorderedPairs(options.columns)];
        if (!pairs.length) throw new UserError('Give at least two columns.');
        const correlations = await withData(file, options, (data) =>
          correlationTable(pairs, numbersWhere(data, options.filter), options.method, options.correction),
        );
        print({ correlations }, () =>
          table([
            ['', '', 'n', 'r', 'low', 'high', 'p', options.correction],
            ...correlations.map((c) => [
              c.a,
              c.b,
              c.n,
              c.r,
              c.low,
              c.high,
              significant(c.p, 3),
              significant(c.corrected, 3),
            ]),
          ]),
        );
      },
    );

  define(
    stimuli,
    'predict <project>',
    'Predict intelligibility by the published Polish–Czech equation (for your own model: regress --predict).',
    'stimuli predict study.kinword --surprisal "surprisal correct czech"',
  )
    .requiredOption('--surprisal <column>', 'the translated target’s surprisal in nats')
    .action(async (project: string, { surprisal }: { surprisal: string }) => {
      const [{ publishedEquation }, { predictAll }] = await Promise.all([
        import('#core/comprehension/stimuli/published.ts'),
        import('#core/stats/regression.ts'),
      ]);
      const { rows, data } = await withProject(project, 'read', (call) => call('stimuli.table', {}));
      const predictions = predictAll(publishedEquation(surprisal), data).map((predicted, i) => ({
        id: rows[i]!.id,
        target: rows[i]!.stimulus.target,
        predicted,
      }));
      print({ predictions }, () => table([['id', 'target', 'predicted'], ...predictions.map(Object.values)]));
    });
}
