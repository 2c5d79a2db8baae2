<!-- @component A screen's frame: its title, the controls beside the title, its help button, and the rest of the window. -->
<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import type { Snippet } from 'svelte';
  import { showGuide } from '../state/help.ts';

  let { title, controls, children }: { title: string; controls?: Snippet; children: Snippet } = $props();
</script>

<header class="toolbar">
  <h1>{title}</h1>
  {@render controls?.()}
  <button class="quiet help" aria-label="Help" title="Help for this screen (F1)" onclick={showGuide}>
    <CircleQuestionMark />
  </button>
</header>
<div class="fill">{@render children()}</div>

<style>
  header {
    position: relative;
    min-height: 44px;
    padding-right: 42px;
  }
  /* It keeps its corner when the controls wrap. */
  .help {
    position: absolute;
    top: 8px;
    right: 7px;
    color: var(--muted);
  }
  h1 {
    margin-right: 8px;
  }
</style>
