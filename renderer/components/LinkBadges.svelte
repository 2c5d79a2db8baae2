<script lang="ts">
  let { doubt = false, borrowed = false }: { doubt?: boolean; borrowed?: boolean } = $props();
</script>

{#if doubt}<span class="badge warning" title="Doubtful. Analyses can leave it out.">doubtful</span>{/if}
{#if borrowed}<span class="badge" title="Borrowed, not inherited">loan</span>{/if}
