<script lang="ts">
  import { dialogs } from '../state/dialogs.svelte.ts';
  import Palette from './Palette.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const open = $derived(dialogs.open);
</script>

{#key open}
  {#if open?.kind === 'palette'}
    <Palette />
  {:else if open?.kind === 'shortcuts'}
    <Shortcuts />
  {/if}
{/key}
