<!-- @component A model's fit in each subset, its coefficients, and its plots or random intercepts. -->
<script lang="ts">
  import { unique } from '#core/collections.ts';
  import type { MixedModel } from '#core/stats/mixed/model.ts';
  import type { Coefficient, Regression } from '#core/stats/regression.ts';
  import type { Model, SubsetFit } from '#core/stats/subsets.ts';
  import { rowsName } from '#core/stats/wording.ts';
  import { decimal, pValue } from '#core/text/numbers.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { figure } from './figures.ts';
  import Plot from './Plot.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, fits, ofAnswers }: { study: Study; fits: SubsetFit[]; ofAnswers: boolean } = $props();

  type Named<T> = T & { subset: string };
  type Row = Named<Coefficient & { df?: number | null }>;
  type Grouping = Named<{ name: string; levels: number | null; sd: number }>;

  const models = $derived(
    fits.flatMap(({ filter, model }) => (model ? { ...model, subset: rowsName(filter, ofAnswers) } : [])),
  );
  const mixed = $derived(models.filter((model) => 'random' in model));
  const ordinary = $derived(models.filter((model) => 'r2' in model));
  const notes = $derived(
    unique(
      fits.flatMap(({ filter, model, problem }) =>
        (model?.notes ?? [problem]).map((note) => (fits.length > 1 ? `${rowsName(filter, ofAnswers)}: ${note}` : note)),
      ),
    ),
  );
  const rows = $derived(
    models.flatMap(({ subset, coefficients }) => coefficients.map((one): Row => ({ ...one, subset }))),
  );
  const groupings = $derived(
    mixed.flatMap(({ subset, random, residualSd }): Grouping[] => [
      ...random.map((one) => ({ ...one, subset })),
      ...(residualSd === null ? [] : [{ subset, name: 'residual', levels: null, sd: residualSd }]),
    ]),
  );
  const clouds = (y: (point: Model['points'][0]) => number) =>
    models.map(({ subset, points }) => ({
      name: subset,
      points: points.map((point) => ({ x: point.fitted, y: y(point), item: study.items[point.row] })),
    }));

  const SUBSET = { label: 'Subset', value: ({ subset }: Named<object>) => subset };
  const SIZE = figure<Named<Model>>('n', ({ n }) => n, 0, 'The rows that have every value', 64);
  const FIT: Column<Named<Regression>>[] = [
    SUBSET,
    SIZE,
    figure('R²', ({ r2 }) => r2, 3, 'The share of the outcome’s variance that the model accounts for', 64),
    figure('Adjusted', ({ adjustedR2 }) => adjustedR2, 3, 'R², less what this many predictors would gain by chance'),
    figure(
      'Cross-validated',
      ({ crossValidatedR2 }) => crossValidatedR2,
      3,
      'R² when each row is predicted by a model fitted without it. Compare models by this.',
      124,
    ),
    figure('F', ({ f }) => f, 1, 'Tests the model against the mean alone', 64),
    {
      label: 'df',
      value: ({ df }) => df.join(', '),
      numeric: true,
      width: '72px',
      help: 'The degrees of freedom of F',
    },
    {
      ...figure<Named<Regression>>('p', ({ p }) => p, 3, 'The chance of so large an F if no predictor mattered'),
      cell: significance,
    },
  ];
  const MIXED_FIT: Column<Named<MixedModel>>[] = [
    SUBSET,
    SIZE,
    figure(
      'Marginal R²',
      ({ marginalR2 }) => marginalR2,
      3,
      'The share of the variance that the predictors account for',
      104,
    ),
    figure('Conditional R²', ({ conditionalR2 }) => conditionalR2, 3, 'The same with the random intercepts', 120),
    figure('Log-likelihood', ({ logLikelihood }) => logLikelihood, 1, 'For a linear model, the restricted one', 120),
    figure(
      'AIC',
      ({ aic }) => aic,
      1,
      'Lower is better. It compares logistic models of the same answers, but not linear ones with other predictors.',
    ),
  ];
  const subsetColumn = $derived(fits.length > 1 ? [SUBSET] : []);
  const COEFFICIENTS: Column<Row>[] = $derived([
    ...subsetColumn,
    { label: 'Predictor', value: ({ name }: Row) => name },
    figure(
      'Estimate',
      ({ estimate }) => estimate,
      4,
      'The change in the outcome, or in its log-odds, for one unit more',
    ),
    figure('SE', ({ se }) => se, 4, 'The estimate’s standard error'),
    figure(mixed[0]?.family === 'binomial' ? 'z' : 't', ({ t }) => t, 2, 'The estimate over its standard error', 64),
    ...(mixed[0]?.family === 'linear'
      ? [figure<Row>('df', ({ df }) => df ?? null, 1, 'Satterthwaite’s degrees of freedom')]
      : []),
    figure(
      'VIF',
      ({ vif }) => vif,
      1,
      'How many times the other predictors inflate its variance; above 10 is unstable',
      72,
    ),
    { ...figure<Row>('p', ({ p }) => p, 3, 'Two-sided'), cell: significance },
  ]);
  const GROUPINGS: Column<Grouping>[] = $derived([
    ...subsetColumn,
    { label: 'Random intercepts for', value: ({ name }: Grouping) => name },
    figure('Levels', ({ levels }) => levels, 0, 'How many there are'),
    figure('SD', ({ sd }) => sd, 4, 'How much they differ from each other: the standard deviation of their intercepts'),
  ]);
</script>

{#snippet significance({ p }: { p: number | null })}<span title={p?.toPrecision(2) ?? decimal(p)}>
    {pValue(p)}
  </span>{/snippet}

<div class="scroll stack padded">
  {#if notes.length}<div class="notice warning" role="status">
      {#each notes as note (note)}<p>{note}</p>{/each}
    </div>{/if}
  {#if models[0]}
    {#if !ofAnswers}
      <div class="plots">
        <Plot {study} clouds={clouds(({ observed }) => observed)} axes={['fitted', models[0].outcome]} />
        <Plot
          {study}
          clouds={clouds(({ observed, fitted }) => observed - fitted)}
          axes={['fitted', 'residual']}
          line="zero"
        />
      </div>
    {/if}
    {#if mixed.length}
      <DataTable label="Fit" rows={mixed} columns={MIXED_FIT} height={8} />
    {:else}
      <DataTable label="Fit" rows={ordinary} columns={FIT} height={8} />
    {/if}
    <DataTable label="Coefficients" {rows} columns={COEFFICIENTS} height={40} />
    {#if mixed.length}<DataTable label="Random intercepts" rows={groupings} columns={GROUPINGS} height={24} />{/if}
  {/if}
</div>

<style>
  .plots {
    display: flex;
    flex: 1;
    min-height: 230px;
  }
</style>
