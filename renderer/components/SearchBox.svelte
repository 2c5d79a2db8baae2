<!-- @component The search field of a list. Mod+F reaches it, and Enter or the down arrow goes on to the list. -->
<script lang="ts">
  import { useActions } from '../state/actions.svelte.ts';

  let { label, value = $bindable(), onleave }: { label: string; value: string; onleave: () => void } = $props();
  let field = $state<HTMLInputElement>();

  useActions(() => [{ label, key: 'Mod+F', run: () => field?.select() }]);

  function onkeydown(event: KeyboardEvent) {
    if (!['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    onleave();
  }
</script>

<input bind:this={field} type="search" aria-label={label} placeholder={label} maxlength="1000" bind:value {onkeydown} />
