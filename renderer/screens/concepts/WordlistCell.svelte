<!-- @component The current cell of the word list. It is always a field, so that an input method works from the first letter. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft, type SaveText } from '../../state/drafts.svelte.ts';
  import { isDialogOpen } from '../../state/focus.ts';
  import { shortcutsOf } from '../../state/keys.ts';
  import { travel } from '../../shell/project-actions.ts';

  interface Props {
    label: string;
    value: string;
    onsave: SaveText;
    /** Gives false at the edge of the table. */
    onmove: (rows: number, columns: number) => boolean;
    /** For text of several cells. */
    onpaste: (text: string) => unknown;
    field?: HTMLInputElement | undefined;
  }
  let { label, value, onsave, onmove, onpaste, field = $bindable() }: Props = $props();

  const save = untrack(() => onsave);
  let draft = $state.raw<Draft>();
  const shown = $derived(draft?.isAhead ? draft.text : value);

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    if (!draft?.isOpen) draft = new Draft(label, shown, save);
    draft.type(currentTarget.value);
  }

  function onkeydown(event: KeyboardEvent) {
    const by = event.shiftKey ? -1 : 1;
    const step = { Enter: [by, 0], ArrowDown: [1, 0], ArrowUp: [-1, 0], Tab: [0, by] }[event.key];
    const history = { 'mod+z': 'undo', 'mod+shift+z': 'redo' }[shortcutsOf(event).at(-1) ?? ''];
    if (step) {
      void draft?.save();
      if (!onmove(step[0]!, step[1]!) && event.key === 'Tab') return;
    } else if (event.key === 'Escape' && draft?.isOpen) draft.discard();
    // With nothing typed here, there is only the project's last step to take back.
    else if (history && !draft?.isOpen) void travel(history as 'undo' | 'redo');
    else return;
    event.preventDefault();
  }

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/\t|\n./s.test(text)) return;
    event.preventDefault();
    draft?.discard();
    onpaste(text);
  }

  function take(input: HTMLInputElement) {
    const isSearching = document.activeElement?.matches('[type=search]');
    if (!isSearching && !isDialogOpen()) input.focus({ preventScroll: true });
    input.select();
  }

  $effect(() => () => void draft?.save());
</script>

<input
  bind:this={field}
  class="form"
  dir="auto"
  aria-label={label}
  value={shown}
  {@attach take}
  {oninput}
  {onkeydown}
  onpaste={paste}
  onblur={() => draft?.save()}
/>

<style>
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: 0 7px;
    border-radius: 0;
  }
</style>
