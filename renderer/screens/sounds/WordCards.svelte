<!-- @component Examples of a sound or a correspondence. Each card opens its word or set. -->
<script lang="ts">
  import type { Mark } from '#core/phonology/alignment/marks.ts';
  import Alignment from '../../components/Alignment.svelte';

  interface Card {
    rows: { form: string; sounds: string[]; marks?: Mark[] | undefined; marked: number }[];
    open: () => unknown;
  }

  let { cards, total }: { cards: Card[]; total: number } = $props();
</script>

<section class="scroll padded" aria-label="Examples">
  {#each cards as { rows, open }, i (i)}
    <button title="Open" onclick={open}>
      {#each rows as { form, ...row }, n (n)}<i class="form">{form}</i><Alignment {...row} />{/each}
    </button>
  {/each}
  {#if total > cards.length}<p class="muted">These are the first {cards.length}.</p>{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-content: start;
  }
  button {
    display: grid;
    grid-template-columns: auto auto;
    gap: 2px 12px;
    padding: 6px 10px;
    text-align: left;
  }
</style>
