<script lang="ts">
  import type { WordRow } from '#core/contract/curation/queries.ts';
  import { glossOf } from '#core/lexicon/records.ts';
  import { query } from '../state/engine.svelte.ts';
  import Picker from './Picker.svelte';
  import WordLabel from './WordLabel.svelte';

  let { title, onpick, onclose }: { title: string; onpick: (word: WordRow) => unknown; onclose: () => void } = $props();

  let search = $state('');
  const found = query('words.find', () => (search.trim() ? { search, closest: true } : null));
  const words = query('words.rows', () => ({ rows: [...(found.value?.subarray(0, 50) ?? [])] }));
</script>

<Picker
  {title}
  bind:search
  items={words.value?.filter((word) => word !== null) ?? []}
  loading={Boolean(search.trim() && !found.current) || !words.current}
  {onpick}
  {onclose}
>
  {#snippet item(word)}
    <WordLabel word={{ ...word, gloss: glossOf(word) || word.conceptName }} />
    {#each word.sets as set, i (i)}<span class="badge">{set.label}</span>{/each}
  {/snippet}
</Picker>
