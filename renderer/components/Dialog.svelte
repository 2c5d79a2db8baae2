<!-- @component A modal dialog, open for as long as it is rendered. With `onconfirm` it is a form that Enter submits. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { forgetText, newNoteKey, noteText } from '../state/drafts.svelte.ts';
  import { isTextField } from '../state/focus.ts';
  import { dismissErrors, messages } from '../state/messages.svelte.ts';
  import ErrorMessages from './ErrorMessages.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    onconfirm?: () => unknown;
    /** The label of the main button. */
    confirm?: string;
    disabled?: boolean;
    /** Whether choices have been made that closing would lose. Typed text is noticed without it. */
    changed?: boolean;
    width?: number;
    children: Snippet;
  }

  let {
    title,
    onclose,
    onconfirm,
    confirm = 'OK',
    disabled = false,
    changed = false,
    width = 460,
    children,
  }: Props = $props();
  const id = $props.id();
  let busy = $state(false);

  const noteKey = newNoteKey();
  let typedInto: (HTMLInputElement | HTMLTextAreaElement)[] = [];
  const typedText = () => typedInto.flatMap(({ value }) => value.trim() || []).join('\n');
  /** Whether the user has been told that another Esc discards what was typed. */
  let warned = $state(false);

  $effect(() => {
    untrack(() => messages.dialogs.push(id));
    return () => {
      messages.dialogs.splice(messages.dialogs.indexOf(id), 1);
      forgetText(noteKey);
    };
  });

  function oninput({ target }: Event) {
    warned = false;
    if (!onconfirm || !isTextField(target) || ['number', 'search'].includes(target.type)) return;
    if (!typedInto.includes(target)) typedInto = [...typedInto, target];
    noteText(noteKey, { label: title, text: typedText(), refused: false });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.defaultPrevented || warned || !(changed || typedText())) return;
    event.preventDefault();
    warned = true;
  }

  function cancel() {
    dismissErrors(id);
    onclose();
  }

  function open(dialog: HTMLDialogElement) {
    const before = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('input, select, textarea, .primary')?.focus();
    return () => queueMicrotask(() => document.activeElement === document.body && before?.focus());
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (disabled || busy) return;
    busy = true;
    dismissErrors(id);
    await Promise.resolve(onconfirm?.()).finally(() => (busy = false));
  }
</script>

<!-- The close event comes a frame late, when another dialog may have opened; cancel comes at once. -->
<dialog {@attach open} aria-labelledby={id} style:width="{width}px" oncancel={cancel} {oninput} {onkeydown}>
  <form onsubmit={submit}>
    <h2 {id}>{title}</h2>
    <div class="scroll stack">{@render children()}</div>
    <ErrorMessages dialog={id} />
    <div class="row">
      <span class="spacer muted" aria-live="polite">
        {warned ? `Press Esc again to discard what you ${changed ? 'chose' : 'typed'}.` : ''}
      </span>
      <button type="button" onclick={cancel}>{onconfirm ? 'Cancel' : 'Close'}</button>
      {#if onconfirm}<button class="primary" disabled={disabled || busy}>{confirm}</button>{/if}
    </div>
  </form>
</dialog>

<style>
  dialog {
    max-width: 94vw;
    max-height: none;
    padding: 0;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--background);
    box-shadow: var(--shadow);
    color: inherit;
  }
  dialog::backdrop {
    background: #0005;
  }
  form {
    display: flex;
    flex-direction: column;
    gap: 12px;
    max-height: calc(100vh - 70px);
    padding: 16px;
  }
  .scroll {
    flex: initial;
    gap: 10px;
    margin: -2px;
    padding: 2px;
  }
</style>
