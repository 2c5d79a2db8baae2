<!-- @component Offers a merge when the project's file has been replaced, as by a synced folder. -->
<script lang="ts">
  import type { ProjectInfo } from '#core/contract/project.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { act } from '../state/engine.svelte.ts';

  let { info }: { info: ProjectInfo } = $props();
</script>

{#if info.replaced}
  <div class="notice warning row" role="alert">
    <span>
      The project’s file has been replaced or moved, perhaps by a synced folder. Nothing is lost, but your work is being
      saved on this computer only.
    </span>
    <button onclick={() => (dialogs.open = { kind: 'merge' })}>Merge the two versions…</button>
  </div>
{:else if info.unmerged && !info.readOnly}
  {const backup = $derived(info.unmerged)}
  <div class="notice warning row" role="alert">
    <span>This file lacks changes that were saved on this computer. It was replaced, perhaps by a synced folder.</span>
    <button onclick={() => (dialogs.open = { kind: 'merge', backup })}>Merge those changes…</button>
    <button title="They stay among the backups." onclick={() => act('backups.dismiss', { name: backup })}>
      Leave them out
    </button>
  </div>
{/if}

<style>
  div {
    flex-wrap: nowrap;
    border-radius: 0;
  }
  span {
    flex: auto;
  }
  button {
    flex: none;
  }
</style>
