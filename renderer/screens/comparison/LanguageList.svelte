<!-- @component Ticks some of the project's languages. -->
<script lang="ts">
  import type { Language } from '#core/lexicon/records.ts';

  let { label, languages, chosen = $bindable() }: { label: string; languages: Language[]; chosen: string[] } = $props();
</script>

<div class="row">
  <h3>{label}</h3>
  <button type="button" class="link" onclick={() => (chosen = languages.map(({ id }) => id))}>All</button>
  <button type="button" class="link" onclick={() => (chosen = [])}>None</button>
</div>
<div class="languages" role="group" aria-label={label}>
  {#each languages as { id, name } (id)}
    <label class="clipped" title={name}><input type="checkbox" value={id} bind:group={chosen} />{name}</label>
  {/each}
</div>

<style>
  .languages {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 2px 8px;
    max-height: 250px;
    padding: 2px;
    overflow: auto;
  }
</style>
