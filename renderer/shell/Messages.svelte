<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import { messages } from '../state/messages.svelte.ts';

  let typed = $derived(messages.question?.value ?? '');

  /** Notices go above any dialog that is open. */
  function raise(element: HTMLElement) {
    element.hidePopover();
    if (messages.notice) element.showPopover();
  }

  /** Esc takes the messages away, unless a field or a dialog had a use for it. */
  function onkeydown({ key, defaultPrevented }: KeyboardEvent) {
    if (key === 'Escape' && !defaultPrevented && !messages.dialogs.length)
      [messages.notice, messages.errors] = [null, []];
  }

  function take(action: { run: () => unknown }) {
    messages.notice = null;
    action.run();
  }
</script>

<svelte:window {onkeydown} />

{#if messages.question}
  {const { title, text, field, optional, options, confirm, answer } = $derived(messages.question)}
  <Dialog
    {title}
    {confirm}
    disabled={Boolean(field) && !optional && !typed.trim()}
    onconfirm={() => answer(typed.trim())}
    onclose={() => answer(null)}
  >
    {#if text}<p>{text}</p>{/if}
    {#if field}
      <label class="field">
        {field} <input bind:value={typed} list="answers" onfocus={(event) => event.currentTarget.select()} />
      </label>
      <datalist id="answers">
        {#each options ?? [] as option (option)}<option value={option}></option>{/each}
      </datalist>
    {/if}
  </Dialog>
{/if}

<div class="notices" popover="manual" {@attach raise}>
  {#if messages.notice}
    {const { text, action } = $derived(messages.notice)}
    <div class="notice" role="status">
      <span>{text}</span>
      {#if action}<button onclick={() => take(action)}>{action.label}</button>{/if}
    </div>
  {/if}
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
  button {
    flex: none;
    pointer-events: auto;
  }
</style>
