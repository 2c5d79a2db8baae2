<!-- @component The errors that arose in a dialog or, without `dialog`, all others. They take room and cover nothing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { dismiss, messages } from '../state/messages.svelte.ts';

  let { dialog }: { dialog?: string } = $props();

  const errors = $derived(
    messages.errors.filter((error) => (dialog ? error.dialog === dialog : !messages.dialogs.includes(error.dialog))),
  );
</script>

{#each errors as { text } (text)}
  <div class={['notice', 'bad', { edge: !dialog }]} role="alert">
    <span class="spacer">{text}</span>
    <button type="button" class="quiet" aria-label="Dismiss" onclick={() => dismiss(text)}><X /></button>
  </div>
{/each}

<style>
  div {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
  }
  .edge {
    border-radius: 0;
  }
</style>
