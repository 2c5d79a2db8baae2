<!-- @component Each stimulus's predicted score, from the fitted model or the published equation. -->
<script lang="ts">
  import { predict, type Equation } from '#core/stats/regression.ts';
  import type { SubsetFit } from '#core/stats/subsets.ts';
  import { publishedEquation } from '#core/comprehension/stimuli/published.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { WORD_COLUMNS, type Item, type Study } from './study.svelte.ts';

  let { study, fit }: { study: Study; fit: SubsetFit | undefined } = $props();

  let source = $state<'fitted' | 'published'>('fitted');
  let onlyNew = $state(false);

  const surprisals = $derived(
    study.numericColumns.filter((name) => /surprisal/i.test(name) && !name.startsWith('total')),
  );
  let surprisal = $derived(surprisals.find((name) => name.includes('correct')) ?? surprisals[0] ?? '');
  const model = $derived(source === 'fitted' ? fit?.model : undefined);
  const equation: Equation | null | undefined = $derived(
    source === 'fitted' ? model : surprisal ? publishedEquation(surprisal) : null,
  );
  const outcome = $derived(model?.outcome ?? 'context');
  const heldOut = $derived(
    new Map(model && 'r2' in model ? model.points.map(({ row, heldOut }) => [row, heldOut]) : []),
  );

  const observed = ({ index }: Item) => (study.data.get(outcome)?.[index] ?? null) as number | null;
  const predicted = ({ index }: Item) => (equation ? predict(equation, study.data, index) : null);
  const residual = (item: Item) =>
    observed(item) === null || predicted(item) === null ? null : observed(item)! - predicted(item)!;
  const columns: Column<Item>[] = $derived([
    ...WORD_COLUMNS,
    ...study.columns(outcome),
    {
      label: 'Predicted',
      value: predicted,
      places: 2,
      width: '90px',
      help: 'Missing where a predictor is. A line can leave the range from 0 to 1.',
    },
    { label: 'Residual', value: residual, places: 2, width: '84px', help: 'Observed − predicted' },
    ...(heldOut.size
      ? [
          {
            label: 'Held out',
            value: ({ index }: Item) => heldOut.get(index) ?? null,
            places: 2,
            width: '84px',
            help: 'Predicted by a model fitted without this stimulus',
          },
        ]
      : []),
  ]);
</script>

<div class="toolbar">
  <Choice
    label="Predict by"
    options={{ fitted: 'The fitted model', published: 'The published equation' }}
    bind:value={source}
  />
  {#if source === 'published' && surprisal}
    <Choice label="Surprisal" options={surprisals} bind:value={surprisal} />
  {/if}
  <label><input type="checkbox" bind:checked={onlyNew} /> Only stimuli without a score</label>
</div>
{#if source === 'published'}
  <p class={['notice', { warning: !surprisal }]}>
    1.209 − 0.648 × distance − 0.065 × non-cognates − 0.023 × surprisal, fitted to Polish read by Czechs (Jágrová et al.
    2021). It needs the surprisal of the correct translation{surprisal ? '' : ': add that from a model first'}.
  </p>
{:else if !model && (fit || !study.data.has(outcome))}
  <p class="notice warning">{fit?.problem || 'No model is fitted, since the stimuli have no scores.'}</p>
{/if}
<DataTable
  label="Predictions"
  rows={onlyNew ? study.items.filter((item) => observed(item) === null) : study.items}
  {columns}
  onopen={({ id }) => study.open(id)}
>
  {#snippet footer()}<span>To predict a new sentence, add or import it without a score.</span>{/snippet}
</DataTable>
