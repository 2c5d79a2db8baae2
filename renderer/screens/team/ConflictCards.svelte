<!-- @component A conflict's versions side by side. A digit keeps that version. -->
<script lang="ts">
  import { BOTH, CURRENT, type Conflict } from '#core/contract/team.ts';
  import { isolated } from '#core/text/direction.ts';
  import { BASES } from '../../components/verdicts.ts';
  import { useActions } from '../../state/actions.svelte.ts';
  import { moment } from '../../state/format.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import Groups from './Groups.svelte';

  let { conflict, onkeep }: { conflict: Conflict; onkeep: (key: string) => unknown } = $props();

  const cards = $derived([
    ...conflict.sides.map(({ key, annotator, time, basis, value, grouping }) => ({
      ...{ key, value, grouping },
      heading: [isolated(annotator), moment(time), BASES[basis]].filter(Boolean).join(', '),
      label: `Keep the version by ${annotator}`,
    })),
    ...(conflict.coding?.regrouped
      ? [
          {
            ...conflict.coding.regrouped,
            key: CURRENT,
            heading: 'As they are grouped now',
            label: 'Keep them as they are now',
          },
        ]
      : []),
  ]);
  const groupings = $derived(cards.flatMap(({ grouping }) => grouping ?? []));
  const keepAll = $derived(conflict.sides.length > 2 ? 'Keep them all' : 'Keep both');

  function regroup() {
    const { concept, set } = conflict.coding ?? {};
    if (concept) go('concepts', { id: concept });
    else go('sets', { id: set ?? '' });
  }

  useActions(() => [
    ...cards.slice(0, 9).map(({ key, label }, i) => ({ label, key: String(i + 1), run: () => onkeep(key) })),
    { label: keepAll, key: 'b', enabled: Boolean(conflict.joinable), run: () => onkeep(BOTH) },
    { label: 'Regroup the words', key: 'r', enabled: Boolean(conflict.coding), run: regroup },
  ]);
</script>

<section class="stack padded" aria-label="The conflict">
  <h2><span class="form">{conflict.subject}</span>: {conflict.question}</h2>
  <div class="sides">
    {#each cards as { key, heading, label, value, grouping }, i (key)}
      <div class="card stack" role="group" aria-label={heading}>
        <p class="muted">{heading}</p>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="scroll" tabindex="0">
          {#if grouping}<Groups {grouping} others={groupings} />{:else}<p class="form">{value}</p>{/if}
        </div>
        <button onclick={() => onkeep(key)}>{label} <kbd aria-hidden="true">{i + 1}</kbd></button>
      </div>
    {/each}
  </div>
  <div class="row">
    {#if conflict.joinable}<button onclick={() => onkeep(BOTH)}>{keepAll} <kbd aria-hidden="true">B</kbd></button>{/if}
    {#if conflict.coding}<button onclick={regroup}>Regroup the words <kbd aria-hidden="true">R</kbd></button>{/if}
    <p class="muted">
      {#if conflict.coding?.regrouped}Until you decide, the words stay as they are grouped now.
      {:else if conflict.coding}Until you decide, the earlier grouping is in force. The sets that differ are marked.
      {:else}Until you decide, the earlier version is in force, and what one of you deleted stays deleted.{/if}
    </p>
  </div>
</section>

<style>
  section {
    border-top: 1px solid var(--border);
    background: var(--panel);
  }
  .sides {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 12px;
  }
  .scroll {
    flex: auto;
    max-height: 36vh;
    padding-block: 3px;
  }
  .form {
    line-height: 1.65;
    white-space: pre-wrap;
  }
</style>
