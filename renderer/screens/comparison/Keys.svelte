<!-- @component Offers actions on their keys, and as a row of buttons that shows the keys. -->
<script lang="ts">
  import { keyLabel, useActions, type Action } from '../../state/actions.svelte.ts';

  /** An action's button has its `short` label, if it has one. */
  let { actions }: { actions: (Action & { short?: string })[] } = $props();

  useActions(() => actions);
</script>

{#each actions as { label, short, key, enabled = true, run } (label)}
  <button type="button" disabled={!enabled} title={short && label} onclick={run}>
    {short ?? label}
    {#if key}<kbd>{keyLabel(key)}</kbd>{/if}
  </button>
{/each}
