<!-- @component Chooses a corpus by name, starting with the first. `none` labels a choice of no corpus, which is ''. -->
<script lang="ts">
  import { query } from '../state/engine.svelte.ts';
  import Choice from './Choice.svelte';

  let { value = $bindable(), none }: { value: string; none?: string } = $props();

  const resources = query('resources.list', () => ({}), ['resource']);
  const names = $derived(
    resources.value?.filter(({ kind, present }) => kind === 'corpus' && present).map(({ name }) => name),
  );

  $effect.pre(() => {
    if (names && !names.includes(value)) value = none ? '' : (names[0] ?? '');
  });
</script>

{#if names?.length}
  <Choice
    label="Corpus"
    options={[...(none ? [''] : []), ...names].map((name): [string, string] => [name, name || (none ?? '')])}
    bind:value
  />
{/if}
