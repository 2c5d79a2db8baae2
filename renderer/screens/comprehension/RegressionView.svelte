<!-- @component A model's fit in each subset, its coefficients, and its scatter and residual plots. -->
<script lang="ts">
  import type { Coefficient, Regression } from '#core/stats/regression.ts';
  import type { SubsetFit } from '#core/stats/subsets.ts';
  import { unique } from '#core/collections.ts';
  import { subsetName } from '#core/stats/wording.ts';
  import { decimal, pValue } from '#core/text/numbers.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Plot from './Plot.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, fits }: { study: Study; fits: SubsetFit[] } = $props();

  type Named = Regression & { subset: string };
  type Row = Coefficient & { subset: string };

  const models = $derived(fits.flatMap(({ filter, model }) => (model ? { ...model, subset: subsetName(filter) } : [])));
  const notes = $derived(
    unique(
      fits.flatMap(({ filter, model, problem }) =>
        (model?.notes ?? [problem]).map((note) => (fits.length > 1 ? `${subsetName(filter)}: ${note}` : note)),
      ),
    ),
  );
  const rows = $derived(models.flatMap(({ subset, coefficients }) => coefficients.map((one) => ({ ...one, subset }))));
  const clouds = (y: (point: Regression['points'][0]) => number) =>
    models.map(({ subset, points }) => ({
      name: subset,
      points: points.map((point) => ({ x: point.fitted, y: y(point), item: study.items[point.row] })),
    }));

  const figure = <T,>(
    label: string,
    value: (row: T) => number | null,
    places: number,
    help: string,
    width = 80,
  ): Column<T> => ({ label, value, places, help, width: `${width}px` });
  const FIT: Column<Named>[] = [
    { label: 'Subset', value: ({ subset }) => subset },
    figure('n', ({ n }) => n, 0, 'The stimuli that have every value', 56),
    figure('R²', ({ r2 }) => r2, 3, 'The share of the outcome’s variance that the model accounts for', 64),
    figure('Adjusted', ({ adjustedR2 }) => adjustedR2, 3, 'R², less what this many predictors would gain by chance'),
    figure(
      'Cross-validated',
      ({ crossValidatedR2 }) => crossValidatedR2,
      3,
      'R² when each stimulus is predicted by a model fitted without it. Compare models by this.',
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
      ...figure<Named>('p', ({ p }) => p, 3, 'The chance of so large an F if no predictor mattered'),
      cell: significance,
    },
  ];
  const COEFFICIENTS: Column<Row>[] = $derived([
    ...(fits.length > 1 ? [{ label: 'Subset', value: ({ subset }: Row) => subset }] : []),
    { label: 'Predictor', value: ({ name }) => name },
    figure(
      'Estimate',
      ({ estimate }) => estimate,
      4,
      'The change in the outcome, or in its log-odds, for one unit more',
    ),
    figure('SE', ({ se }) => se, 4, 'The estimate’s standard error'),
    figure('t', ({ t }) => t, 2, 'The estimate over its standard error', 64),
    figure(
      'VIF',
      ({ vif }) => vif,
      1,
      'How many times the other predictors inflate its variance; above 10 is unstable',
      72,
    ),
    { ...figure<Row>('p', ({ p }) => p, 3, 'Two-sided'), cell: significance },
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
    <div class="plots">
      <Plot {study} clouds={clouds(({ observed }) => observed)} axes={['fitted', models[0].outcome]} />
      <Plot
        {study}
        clouds={clouds(({ observed, fitted }) => observed - fitted)}
        axes={['fitted', 'residual']}
        line="zero"
      />
    </div>
    <DataTable label="Fit" rows={models} columns={FIT} height={8} />
    <DataTable label="Coefficients" {rows} columns={COEFFICIENTS} height={40} />
  {/if}
</div>

<style>
  .plots {
    display: flex;
    flex: 1;
    min-height: 230px;
  }
</style>
