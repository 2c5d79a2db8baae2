<!-- @component Chooses a language pair, where there are several. With `all`, none need be chosen. -->
<script lang="ts">
  import { pairLabel } from '#core/comprehension/stimuli/stimulus.ts';
  import Choice from '../../components/Choice.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, all = false }: { study: Study; all?: boolean } = $props();

  const options = $derived(
    (all ? ['', ...study.pairs] : study.pairs).map((pair): [string, string] => [pair, pair ? pairLabel(pair) : 'All']),
  );
</script>

{#if study.pairs.length > 1}
  <Choice
    label="Languages"
    help="The language of the stimuli, and that of their readers"
    {options}
    value={all && study.view.pair !== study.pair ? '' : study.pair}
    onchange={(pair) => (study.view.pair = pair)}
  />
{:else}
  <span class="muted">{pairLabel(study.pair)}</span>
{/if}
