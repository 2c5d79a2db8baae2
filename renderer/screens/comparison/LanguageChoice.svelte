<!-- @component Chooses the language that a tab is about, from a list or by the bracket keys. -->
<script lang="ts">
  import type { Language } from '#core/lexicon/records.ts';
  import Choice from '../../components/Choice.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { useView } from './view.svelte.ts';

  let { label, languages, value }: { label: string; languages: Language[]; value: string } = $props();

  const view = useView();
  const step = (by: number) => () =>
    (view.language = languages.at((languages.findIndex(({ id }) => id === value) + by) % languages.length)?.id ?? '');

  useActions(() => [
    { label: 'Next language', key: ']', repeats: true, run: step(1) },
    { label: 'Previous language', key: '[', repeats: true, run: step(-1) },
  ]);
</script>

<Choice
  {label}
  help="The keys [ and ] go to the previous and the next"
  options={languages.map(({ id, name }): [string, string] => [id, name])}
  {value}
  onchange={(id) => (view.language = id)}
/>
