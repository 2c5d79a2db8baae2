<!-- @component A screen's frame: its title, the controls beside the title, and the rest of the window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, controls, children }: { title: string; controls?: Snippet; children: Snippet } = $props();
</script>

<header class="toolbar">
  <h1>{title}</h1>
  {@render controls?.()}
</header>
<div class="fill">{@render children()}</div>

<style>
  header {
    min-height: 44px;
  }
  h1 {
    margin-right: 8px;
  }
</style>
