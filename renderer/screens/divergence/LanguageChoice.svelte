<!-- @component Chooses the two languages. A project's own first two are chosen until the user picks others. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import type { OfferedLanguage } from '#core/contract/divergence.ts';
  import { languageLabel } from '#core/text/languages.ts';
  import Choice from '../../components/Choice.svelte';

  interface Props {
    offered: OfferedLanguage[];
    a: string;
    b: string;
    onchange: () => void;
    onswap: () => void;
  }

  let { offered, a = $bindable(), b = $bindable(), onchange, onswap }: Props = $props();

  const all = $derived(offered.map((one): [string, string] => [languageLabel(one), one.name]));
  const own = $derived(offered.filter(({ inProject }) => inProject).map(languageLabel));
  const prompt = (chosen: string): [string, string][] => (chosen ? [] : [['', 'Choose…']]);

  $effect.pre(() => {
    const isOffered = (label: string) => all.some(([known]) => known === label);
    if (!isOffered(a)) a = own[0] ?? '';
    if (!isOffered(b) || a === b) b = own.find((label) => label !== a) ?? '';
  });
</script>

<Choice label="First language" labelled="none" options={[...prompt(a), ...all]} bind:value={a} {onchange} />
<button class="quiet" aria-label="Swap the languages" title="Swap the languages" onclick={onswap}>
  <ArrowLeftRight />
</button>
<Choice
  label="Second language"
  labelled="none"
  options={[...prompt(b), ...all.filter(([label]) => label !== a)]}
  bind:value={b}
  {onchange}
/>
