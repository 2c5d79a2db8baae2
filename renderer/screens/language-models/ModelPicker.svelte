<!-- @component Chooses an installed language model by name, starting with the first. It is '' while there is none. -->
<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import { query } from '../../state/engine.svelte.ts';

  interface Props {
    model: string;
    label?: string;
    labelled?: 'beside' | 'above' | 'none';
  }

  let { model = $bindable(), label = 'Language model', labelled }: Props = $props();

  const models = query('lm.list', () => ({}), ['models']);
  const names = $derived(models.value?.map(({ name }) => name));

  $effect.pre(() => {
    if (names && !names.includes(model)) model = names[0] ?? '';
  });
</script>

<Choice {label} {labelled} options={names ?? []} disabled={!names?.length} bind:value={model} />
