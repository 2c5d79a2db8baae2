<!-- @component A field of a record. What is typed is saved on Enter, on leaving the field, or when the field goes away. -->
<script lang="ts">
  import IpaPalette from './IpaPalette.svelte';

  interface Props {
    label: string;
    value: string;
    onsave: (value: string) => unknown;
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
  /** Text that is not saved yet, with the way to save it to the record that it was typed into. */
  let draft = $state.raw<{ text: string; save: Props['onsave']; sent?: boolean } | null>(null);

  export const focus = () => field?.focus();

  async function flush() {
    const pending = draft;
    if (!pending || pending.sent) return;
    pending.sent = true;
    await pending.save(pending.text);
    // The saved value comes back a moment later.
    setTimeout(() => draft === pending && (draft = null), 150);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') draft = null;
    else if (event.key !== 'Enter' || lines || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void flush();
    // Back to the list that the keys act on.
    field?.closest('main')?.querySelector<HTMLElement>('[role=grid], [role=listbox]')?.focus();
  }

  $effect(() => () => void flush());

  const shared = $derived({
    class: { form: form || ipa },
    value: draft?.text ?? value,
    placeholder,
    dir: 'auto' as const,
    oninput: () => (draft = { text: field?.value ?? '', save: draft && !draft.sent ? draft.save : onsave }),
    onblur: flush,
    onkeydown,
  });
</script>

<svelte:window onbeforeunload={flush} />

<div>
  <label class="field" title={help}>
    {label}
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
  div {
    min-width: 0;
  }
</style>
