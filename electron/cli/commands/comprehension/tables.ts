// What the commands that read a table and print a model have in common.
import type { Command } from 'commander';
import type { Model } from '#core/stats/subsets.ts';
import { significant } from '#core/text/numbers.ts';
import { table } from '../../support.ts';

export interface TableFlags {
  sheet?: string;
  encoding?: string;
}

export const tableOptions = (command: Command): Command =>
  command
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--encoding <name>', 'the encoding, where the guess is wrong');

function describeFit(model: Model): string[] {
  if (!('random' in model))
    return [
      `n = ${model.n}, R² = ${significant(model.r2)}, adjusted ${significant(model.adjustedR2)}, cross-validated ${significant(model.crossValidatedR2)}`,
      `F(${model.df.join(', ')}) = ${significant(model.f)}, p = ${significant(model.p, 3)}`,
    ];
  const deviations = model.random.map(({ name, levels, sd }) => `${name} ${significant(sd)} (${levels} levels)`);
  return [
    `Standard deviations: ${[...deviations, ...(model.residualSd === null ? [] : [`residual ${significant(model.residualSd)}`])].join(', ')}`,
    `n = ${model.n}, marginal R² = ${significant(model.marginalR2)}, conditional ${significant(model.conditionalR2)}, log-likelihood ${significant(model.logLikelihood, 7)}, AIC ${significant(model.aic, 7)}`,
  ];
}

export function describeModel(model: Model): string {
  const [withZ, withDf] = ['binomial', 'linear'].map((family) => 'random' in model && model.family === family);
  const rows = model.coefficients.map((one) => [
    ...[one.name, significant(one.estimate, 6), significant(one.se), significant(one.t)],
    ...(withDf && 'df' in one ? [significant(one.df)] : []),
    significant(one.p, 3),
  ]);
  return [
    table([['', 'estimate', 'se', withZ ? 'z' : 't', ...(withDf ? ['df'] : []), 'p'], ...rows]),
    ...describeFit(model),
  ].join('\n');
}
