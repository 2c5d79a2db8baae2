<script lang="ts">
  import type { Subject } from '#core/contract/divergence.ts';
  import type { Showing } from '#core/corpus/concordance.ts';
  import { whole } from '#core/text/numbers.ts';
  import Tabs from '../../components/Tabs.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import Sentences, { type Pins } from './Sentences.svelte';

  let { subject, names, pins }: { subject: Subject; names: string[]; pins: Pins } = $props();

  const MOST = 2000;
  let showing = $state<Showing>('first');
  let limit = $state(25);

  const found = query('divergence.concordance', () => ({ ...subject, showing, limit }));
  const counts = $derived(found.value?.counts ?? { first: 0, both: 0, second: 0 });
  const tabs = $derived({
    first: `Only ${names[0]}: ${whole(counts.first)}`,
    both: `Both: ${whole(counts.both)}`,
    second: `Only ${names[1]}: ${whole(counts.second)}`,
  });
</script>

<div class="scroll padded">
  <Tabs label="Which sentences" {tabs} bind:value={showing} />
  <Sentences examples={found.value?.examples ?? []} {pins} />
  {#if found.error}
    <p class="error">{found.error}</p>
  {:else if !found.loading && !counts[showing]}
    <p class="muted">This corpus has no such sentence.</p>
  {:else if limit < Math.min(MOST, counts[showing])}
    <p><button onclick={() => (limit = Math.min(MOST, limit * 4))}>Show more</button></p>
  {/if}
</div>

<style>
  p {
    margin-top: 10px;
  }
</style>
