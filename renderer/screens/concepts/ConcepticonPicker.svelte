<!-- @component Chooses a concept set of Concepticon. It begins with a search for the concept's name. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CONCEPTICON_CREDIT, type ConceptSet } from '#core/text/concepticon.ts';
  import Picker from '../../components/Picker.svelte';
  import { query } from '../../state/engine.svelte.ts';

  let { name, onpick, onclose }: { name: string; onpick: (set: ConceptSet) => unknown; onclose: () => void } = $props();

  let search = $state(untrack(() => name));
  const found = query('concepticon.search', () => ({ text: search.slice(0, 200) }));
</script>

<Picker
  title="Link “{name}” to Concepticon"
  note="From {CONCEPTICON_CREDIT}."
  bind:search
  items={found.value ?? []}
  loading={!found.current}
  {onpick}
  {onclose}
>
  {#snippet item({ id, gloss, definition })}<span title={definition}>
      {gloss} <span class="muted">{id} · {definition}</span>
    </span>{/snippet}
</Picker>
