<!-- @component Chooses two different languages of the project, by ID. It starts with the first two. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { project } from '../state/project.svelte.ts';
  import Choice from './Choice.svelte';

  let {
    a = $bindable(),
    b = $bindable(),
    labels = ['First language', 'Second language'],
  }: { a: string; b: string; labels?: [string, string] } = $props();

  const options = $derived(project.languages.map(({ id, name }): [string, string] => [id, name]));

  $effect.pre(() => {
    const ids = options.map(([id]) => id);
    if (!ids.includes(a)) a = ids[0] ?? '';
    if (!ids.includes(b) || a === b) b = ids.find((id) => id !== a) ?? '';
  });
</script>

<Choice label={labels[0]} labelled="none" {options} bind:value={a} />
<button class="quiet" aria-label="Swap the languages" title="Swap the languages" onclick={() => ([a, b] = [b, a])}>
  <ArrowLeftRight />
</button>
<Choice label={labels[1]} labelled="none" options={options.filter(([id]) => id !== a)} bind:value={b} />
