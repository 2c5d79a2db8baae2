<!-- @component Stands where there is nothing yet, and says what to do next. Its children are the buttons for that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, text = '', children }: { title: string; text?: string; children?: Snippet } = $props();
</script>

<div class="stack">
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .stack {
    align-items: center;
    max-width: 480px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  .row {
    justify-content: center;
    margin-top: 6px;
  }
</style>
