<!-- @component Shown with a concept whose coding is disputed: the versions, and a way to settle on what is on screen. -->
<script lang="ts">
  import { CURRENT } from '#core/contract/team.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';

  let { concept }: { concept: string } = $props();

  const found = query('conflicts.list', () => ({ about: concept }), ['rivalCoding', 'word']);
  const conflict = $derived(found.value?.find(({ id }) => id === concept));

  async function settle() {
    const { table, id, field } = conflict!;
    if (await act('conflicts.resolve', { table, id, field, key: CURRENT })) notify('The conflict is settled.');
  }
</script>

{#if conflict}
  <section class="notice warning stack" aria-label="Conflict">
    <div class="scroll">
      {#each conflict.sides as { key, annotator, value } (key)}
        <p><strong>{annotator}:</strong> <span class="form">{value}</span></p>
      {/each}
    </div>
    <div class="row">
      <span>These groupings conflict. Regroup the words below, then settle.</span>
      <button onclick={settle}>Settle with this grouping</button>
      <button onclick={() => go('team', { tab: 'conflicts', id: concept })}>Compare them side by side</button>
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    border-radius: 0;
  }
  .scroll {
    max-height: 120px;
    padding-block: 3px;
  }
</style>
