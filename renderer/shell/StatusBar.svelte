<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { ProjectInfo } from '#core/contract/project.ts';
  import Tasks from '../components/Tasks.svelte';
  import { keyLabel } from '../state/actions.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { askName, preferences } from '../state/preferences.svelte.ts';
  import { travel } from './project-actions.ts';

  let { info }: { info: ProjectInfo } = $props();
</script>

<footer class="muted">
  <button
    class="quiet"
    data-repeats
    aria-label="Undo"
    title="Undo: {info.undo ?? 'nothing'}"
    disabled={!info.undo}
    onclick={() => travel('undo')}
  >
    <Undo />
  </button>
  <button
    class="quiet"
    data-repeats
    aria-label="Redo"
    title="Redo: {info.redo ?? 'nothing'}"
    disabled={!info.redo}
    onclick={() => travel('redo')}
  >
    <Redo />
  </button>
  <span class="clipped">{info.undo ? `Saved: ${info.undo}` : 'Every change is saved as you make it'}</span>
  <span class="spacer"></span>
  <Tasks />
  {#if info.sample}
    <span
      class="badge warning"
      title="The word list and its cognate sets are from IE-CoR (Heggarty, Anderson & Scarborough 2024; CC BY 4.0). A language model wrote the other words, the etyma and the stimuli, and no linguist has checked them. The answers are made up."
    >
      model-labelled sample
    </span>
  {/if}
  <button class="quiet" title="Your name, as judgements record it" onclick={askName}>
    {preferences.annotator || 'Give your name'}
  </button>
  <button class="quiet" onclick={() => (dialogs.open = { kind: 'palette' })}>
    Commands <kbd>{keyLabel('Mod+K')}</kbd>
  </button>
</footer>

<style>
  footer {
    display: flex;
    grid-column: 1 / -1;
    gap: 4px;
    align-items: center;
    padding: 1px 8px;
    border-top: 1px solid var(--border);
    background: var(--panel);
    font-size: 12px;
  }
</style>
