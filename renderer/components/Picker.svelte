<!-- @component A dialog for choosing one thing by typing part of it. The parent supplies the items for `search`. -->
<script lang="ts" generics="T">
  import { tick, untrack, type Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** Said under the list, such as where the items come from. */
    note?: string;
    search: string;
    items: T[];
    /** Whether the items are still those of an earlier search. Enter then waits for the right ones. */
    loading?: boolean;
    item: Snippet<[T]>;
    onpick: (item: T) => unknown;
    onclose: () => void;
  }

  let { title, note, search = $bindable(), items, loading = false, item, onpick, onclose }: Props = $props();
  const id = $props.id();
  let current = $derived(items.length ? 0 : -1);

  let entered = $state(false);

  $effect(() => {
    if (!entered || loading) return;
    entered = false;
    untrack(() => void pick(items[current]));
  });

  async function pick(chosen: T | undefined) {
    if (chosen === undefined) return;
    const picked = onpick;
    onclose();
    await tick();
    void picked(chosen);
  }

  function onkeydown(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) current = (current + by + items.length) % items.length;
    else if (event.key === 'Enter') entered = true;
    else return;
    event.preventDefault();
    document.getElementById(`${id}-${current}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog {title} {onclose} width={560}>
  <input
    role="combobox"
    aria-label={title}
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
    placeholder="Type to search"
    bind:value={search}
    onfocus={(event) => event.currentTarget.select()}
    {onkeydown}
  />
  <div {id} role="listbox" aria-label="Matches" tabindex="-1">
    {#each items as entry, i (i)}
      <div
        id="{id}-{i}"
        role="option"
        tabindex="-1"
        aria-selected={i === current}
        class="clipped"
        onclick={() => pick(entry)}
        {onkeydown}
      >
        {@render item(entry)}
      </div>
    {/each}
  </div>
  {#if note}<p class="muted">{note}</p>{/if}
</Dialog>

<style>
  [role='listbox'] {
    height: 300px;
    overflow: auto;
  }
  [role='option'] {
    padding: 4px 8px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--selected);
  }
</style>
