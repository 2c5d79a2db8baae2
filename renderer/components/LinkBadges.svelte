<script lang="ts">
  import type { Basis } from '#core/lexicon/records.ts';

  let {
    doubt = false,
    borrowed = false,
    basis = '',
  }: { doubt?: boolean; borrowed?: boolean; basis?: Basis } = $props();
</script>

{#if doubt}<span class="badge warning" title="Doubtful. Analyses can leave it out.">doubtful</span>{/if}
{#if basis === 'bulk'}<span class="badge" title="Accepted in bulk: nobody has checked this link">in bulk</span>{/if}
{#if basis === 'model'}<span class="badge" title="Model-labelled: nobody has checked this link">by a model</span>{/if}
{#if borrowed}<span class="badge" title="Borrowed, not inherited">loan</span>{/if}
