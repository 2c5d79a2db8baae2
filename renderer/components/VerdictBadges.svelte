<script lang="ts">
  import { basisOf, type Pair } from '#core/lexicon/records.ts';
  import { BASES, verdictsOf } from './verdicts.ts';

  type Verdicts = Pick<Pair, 'relation' | 'meaning'> & Partial<Pick<Pair, 'basis' | 'bases'>>;

  let { pair }: { pair: Verdicts | null | undefined } = $props();
</script>

{#each verdictsOf(pair) as { field, label, tone } (label)}
  {const basis = $derived(basisOf({ basis: pair?.basis ?? '', bases: pair?.bases ?? {} }, field))}
  {#if basis === 'bulk'}
    <span class="badge" title="Accepted in bulk: nobody has judged this pair">in bulk</span>
  {:else if basis === 'model'}
    <span class="badge" title="Model-labelled: nobody has checked this verdict">{label}†</span>
  {:else}
    <span class="badge {tone}" title={BASES[basis] || 'Judged by a person'}>{label}</span>
  {/if}
{/each}

<style>
  span + span {
    margin-left: 3px;
  }
</style>
