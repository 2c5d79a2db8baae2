<!-- @component A row of tabs, given as labels by value. The parent shows the chosen one. -->
<script lang="ts" generics="T extends string">
  import { dismissErrors } from '../state/messages.svelte.ts';

  let { label, tabs, value = $bindable() }: { label: string; tabs: Record<T, string>; value: T } = $props();

  const values = $derived(Object.keys(tabs) as T[]);

  function show(tab: T) {
    value = tab;
    dismissErrors();
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    const index = (values.indexOf(value) + by + values.length) % values.length;
    show(values[index]!);
    (event.currentTarget.parentElement?.children[index] as HTMLElement).focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each values as tab (tab)}
    <button
      role="tab"
      aria-selected={tab === value}
      tabindex={tab === value ? 0 : -1}
      type="button"
      onclick={() => show(tab)}
      onkeydown={step}
    >
      {tabs[tab]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 2px;
  }
  button {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  button[aria-selected='true'],
  button[aria-selected='true']:hover {
    background: var(--selected);
    color: var(--accent);
  }
</style>
