<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Dialog from '../components/Dialog.svelte';
  import { dismiss, messages } from '../state/messages.svelte.ts';

  let typed = $derived(messages.question?.value ?? '');

  /** Notices go above any dialog that is open. */
  function raise(element: HTMLElement) {
    element.hidePopover();
    if (messages.notices.length) element.showPopover();
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (messages.notices = [])} />

{#if messages.question}
  {const { title, text, field, options, confirm, answer } = $derived(messages.question)}
  <Dialog
    {title}
    {confirm}
    disabled={Boolean(field) && !typed.trim()}
    onconfirm={() => answer(typed.trim())}
    onclose={() => answer(null)}
  >
    {#if text}<p>{text}</p>{/if}
    {#if field}
      <label class="field">{field} <input bind:value={typed} list="answers" /></label>
      <datalist id="answers">
        {#each options ?? [] as option (option)}<option value={option}></option>{/each}
      </datalist>
    {/if}
  </Dialog>
{/if}

<div class="notices" popover="manual" {@attach raise}>
  {#each messages.notices as { text, bad } (text)}
    <div class={['notice', { bad }]} role={bad ? 'alert' : 'status'}>
      <span>{text}</span>
      {#if bad}<button class="quiet" aria-label="Dismiss" onclick={() => dismiss(text)}><X /></button>{/if}
    </div>
  {/each}
</div>

<style>
  .notices {
    inset: auto 0 40px;
    max-width: 640px;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    pointer-events: none;
  }
  .notice {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    margin-top: 6px;
    padding: 8px 12px;
    box-shadow: var(--shadow);
  }
  .bad {
    pointer-events: auto;
  }
</style>
