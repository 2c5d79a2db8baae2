<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import { useView } from './view.svelte.ts';

  const view = useView();
</script>

<Choice
  label="Sets with"
  options={['1', '2', '3', '5', '10'].map((n): [string, string] => [
    n,
    n === '1' ? 'any word' : `${n} or more languages`,
  ])}
  bind:value={view.witnesses}
/>
