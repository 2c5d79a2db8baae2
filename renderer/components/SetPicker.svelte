<!-- @component Chooses a set by its etymon, gloss or words. `others` are further choices, as labels by ID, listed first. -->
<script lang="ts">
  import { query } from '../state/engine.svelte.ts';
  import Picker from './Picker.svelte';

  let {
    title,
    others = {},
    onpick,
    onclose,
  }: {
    title: string;
    others?: Record<string, string>;
    onpick: (id: string) => unknown;
    onclose: () => void;
  } = $props();

  let search = $state('');
  const found = query('sets.find', () => ({ search }));
  const sets = query('sets.rows', () => ({ rows: [...(found.value?.subarray(0, 50) ?? [])] }));
  const items = $derived([
    ...Object.entries(search ? {} : others).map(([id, label]) => ({ id, label, words: '' })),
    ...(sets.value ?? []).flatMap((set) =>
      set ? { id: set.id, label: set.label, words: set.words.map(({ form }) => form).join(', ') } : [],
    ),
  ]);
</script>

<Picker {title} bind:search {items} loading={!found.current || !sets.current} onpick={({ id }) => onpick(id)} {onclose}>
  {#snippet item({ label, words })}{label} <i class="form muted">{words}</i>{/snippet}
</Picker>
