<!-- @component One of a report's filters. With nothing ticked, it lets everything through. -->
<script lang="ts" generics="T extends string">
  let { label, options, chosen = $bindable() }: { label: string; options: [T, string][]; chosen: T[] } = $props();

  // A saved recipe may name something that has since gone, and it must still be possible to untick it.
  const all = $derived([
    ...options,
    ...chosen
      .filter((value) => !options.some(([known]) => known === value))
      .map((value): [T, string] => [value, `${value} (gone)`]),
  ]);
</script>

{#if all.length}
  <details>
    <summary>{label} <span class="muted">{chosen.length ? `${chosen.length} chosen` : 'all'}</span></summary>
    <div class="row" role="group" aria-label={label}>
      {#each all as [value, text] (value)}
        <label><input type="checkbox" {value} bind:group={chosen} />{text}</label>
      {/each}
    </div>
  </details>
{/if}

<style>
  .row {
    max-height: 160px;
    padding: 4px 0 4px 14px;
    overflow: auto;
  }
</style>
