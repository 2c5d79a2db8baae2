<!-- @component A field of a record. Enter and Esc leave it, and however it is left, what was typed is saved. -->
<script lang="ts">
  import { Draft, type SaveText } from '../state/drafts.svelte.ts';
  import { leaveField } from '../state/focus.ts';
  import IpaPalette from './IpaPalette.svelte';

  interface Props {
    label: string;
    value: string;
    /** If it gives undefined, as a failed `act` does, the text is kept and shown as not saved. */
    onsave: SaveText;
    /** Keeps the label for screen readers only. */
    unlabelled?: boolean;
    /** For a field that adds to a list: it is emptied as it saves, and Enter stays in it for the next item. */
    adds?: boolean;
    multiline?: boolean;
    /** Enter starts a new line, as Shift+Enter always does, instead of saving. */
    lines?: boolean;
    /** For words of a language under study. */
    form?: boolean;
    /** Offers the IPA palette. */
    ipa?: boolean;
    /** Values to suggest. */
    options?: string[];
    placeholder?: string;
    help?: string;
  }

  let {
    label,
    value,
    onsave,
    unlabelled = false,
    adds = false,
    multiline = false,
    lines = false,
    form = false,
    ipa = false,
    options,
    placeholder,
    help,
  }: Props = $props();
  const id = $props.id();

  let field = $state<HTMLInputElement | HTMLTextAreaElement>();
  let frame = $state<HTMLElement>();
  let clicking = false;
  let draft = $state.raw<Draft>();
  const shown = $derived(draft && (adds ? draft.isOpen : draft.isAhead) ? draft.text : value);

  export const focus = () => field?.focus();

  /** The label, with the heading that names the record. */
  function whereTyped(): string {
    const heading = field?.closest(':has(h1, h2)')?.querySelector('h1, h2')?.textContent.trim();
    return heading ? `${label} (${heading})` : label;
  }

  function oninput() {
    if (!draft?.isOpen) draft = new Draft(whereTyped(), shown, onsave);
    draft.type(field?.value ?? '');
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' && (event.key !== 'Enter' || lines || event.shiftKey)) return;
    void draft?.save();
    const inDialog = field?.closest('dialog');
    // There, Esc goes on to close the dialog.
    if (!inDialog || event.key === 'Enter') event.preventDefault();
    if (field && !inDialog && !(adds && event.key === 'Enter')) leaveField(field);
  }

  /** A click on another record chooses it before this field loses the focus, which would be too late to save. */
  function onmousedowncapture({ target }: MouseEvent) {
    if (frame?.contains(target as Node)) return;
    // A list that grew now would move what is being clicked from under the pointer.
    if (adds) clicking = true;
    else void draft?.save();
  }

  function onmouseupcapture() {
    if (clicking) setTimeout(() => void draft?.save());
    clicking = false;
  }

  $effect(() => () => void draft?.save());

  const shared = $derived({
    class: { form: form || ipa },
    value: shown,
    placeholder,
    dir: 'auto' as const,
    'aria-label': unlabelled ? label : undefined,
    'aria-invalid': draft?.isRefused || undefined,
    oninput,
    onblur: () => void (clicking || draft?.save()),
    onkeydown,
  });
</script>

<svelte:window {onmousedowncapture} {onmouseupcapture} />

<div bind:this={frame}>
  <label class="field" title={help}>
    {unlabelled ? '' : label}
    {#if multiline}<textarea bind:this={field} {...shared}></textarea>{:else}<input
        bind:this={field}
        list={options && id}
        {...shared}
      />{/if}
  </label>
  {#if options}
    <datalist {id}>
      {#each options as option (option)}<option value={option}></option>{/each}
    </datalist>
  {/if}
  {#if ipa}<IpaPalette {field} />{/if}
</div>

<style>
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
  div {
    min-width: 0;
  }
</style>
