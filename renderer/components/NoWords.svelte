<script lang="ts">
  import type { Snippet } from 'svelte';
  import { startImport } from '../state/dialogs.svelte.ts';
  import Empty from './Empty.svelte';

  let { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<Empty {title} {text}>
  <button class="primary" onclick={() => startImport('lexicon')}>Import a lexicon…</button>
  {@render children?.()}
</Empty>
