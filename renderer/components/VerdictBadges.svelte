<script lang="ts">
  import type { Pair } from '#core/lexicon/records.ts';
  import { BASES, verdictsOf } from './verdicts.ts';

  let { pair }: { pair: (Pick<Pair, 'relation' | 'meaning'> & Partial<Pick<Pair, 'basis'>>) | null | undefined } =
    $props();
</script>

{#each verdictsOf(pair) as { label, tone } (label)}
  {#if pair?.basis === 'bulk'}
    <span class="badge" title="Accepted in bulk: nobody has judged this pair">in bulk</span>
  {:else}
    <span class="badge {tone}" title={BASES[pair?.basis ?? ''] || 'Judged by a person'}>{label}</span>
  {/if}
{/each}

<style>
  span + span {
    margin-left: 3px;
  }
</style>
