<!-- @component Where a file differs from the project, with a box to take the file's side. -->
<script lang="ts">
  import type { Difference } from '#core/contract/data.ts';
  import { count } from '#core/text/normalise.ts';
  import DataTable from '../components/DataTable.svelte';

  let { differences, correct = $bindable() }: { differences: Difference[]; correct: string[] } = $props();

  let selected = $state.raw<Difference>();
  const chosen = $derived(new Set(correct));
  const correctable = $derived(
    differences.filter(({ field, byHand }) => field !== 'missing' && !byHand).map(({ key }) => key),
  );

  function toggle({ key, field }: Difference) {
    if (field !== 'missing') correct = chosen.has(key) ? correct.filter((other) => other !== key) : [...correct, key];
  }
</script>

{#snippet take(difference: Difference)}
  {#if difference.field !== 'missing'}<input
      type="checkbox"
      aria-label="Correct {difference.subject}"
      checked={chosen.has(difference.key)}
      onchange={() => toggle(difference)}
    />{/if}
{/snippet}

<div class="row">
  <h2 class="spacer">
    {count(differences.length, 'difference')} from the project. A corrected word keeps its judgements.
  </h2>
  {#if correct.length || correctable.length}
    <button type="button" class="link" onclick={() => (correct = correct.length ? [] : correctable)}>
      {correct.length
        ? 'Correct none'
        : differences.some(({ byHand }) => byHand)
          ? 'Correct all but those changed by hand'
          : 'Correct all'}
    </button>
  {/if}
</div>
<DataTable
  label="Differences"
  height={5}
  rows={differences}
  bind:selected
  onopen={toggle}
  columns={[
    { label: 'Correct', width: '76px', cell: take, value: ({ key }) => (chosen.has(key) ? 'yes' : '') },
    { label: 'Line', width: '64px', places: 0, value: ({ line }) => line },
    { label: 'Difference', width: '1fr', form: true, value: ({ sentence }) => sentence },
  ]}
/>
