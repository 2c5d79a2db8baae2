<!-- @component Edits one cell. Enter, Tab and leaving it save. Esc leaves the cell as it was, and offers the text back. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft, type SaveText } from '../../state/drafts.svelte.ts';
  import { offer } from '../../state/messages.svelte.ts';

  interface Props {
    label: string;
    /** The word that the cell belongs to. */
    subject: string;
    value: string;
    form: boolean;
    onsave: SaveText;
    /** Called when editing ends; after a key, with the number of columns to move by. */
    onclose: (by?: number) => void;
  }

  let { label, subject, value, form, onsave, onclose }: Props = $props();

  const [original, save] = untrack(() => [value, onsave] as const);
  const draft = untrack(() => new Draft(`${label} of ${subject}`, original, save));

  function cancel(text: string) {
    draft.discard();
    if (text.trim() && text !== original)
      offer(`The cell was left as it was. You had typed “${text}”.`, { label: 'Save it', run: () => save(text) });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (!['Enter', 'Escape', 'Tab'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') cancel(event.currentTarget.value);
    void draft.save();
    onclose(event.key !== 'Tab' ? 0 : event.shiftKey ? -1 : 1);
  }

  $effect(() => () => void draft.save());
</script>

<textarea
  class={{ form }}
  aria-label={label}
  dir="auto"
  value={original}
  {@attach (field) => (field.focus(), field.select())}
  oninput={(event) => draft.type(event.currentTarget.value)}
  {onkeydown}
  onblur={() => document.hasFocus() && onclose()}></textarea>

<style>
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    min-height: 0;
    padding-block: 3px;
    overflow: hidden;
    border-radius: 0;
    resize: none;
    white-space: pre;
  }
</style>
