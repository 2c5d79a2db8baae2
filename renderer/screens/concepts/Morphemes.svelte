<!-- @component A word's morphemes, each in the colour of its group. The one that the row is about stands out. -->
<script lang="ts">
  import type { CodedWord } from '#core/contract/curation/queries.ts';
  import { hueOf } from './regroup.ts';

  let { word, groupOf }: { word: CodedWord; groupOf: (morpheme: number) => number } = $props();
</script>

<span class="form" title={word.form}>
  {#each word.morphemes as { sounds, gloss }, n (n)}
    {const group = $derived(groupOf(n + 1))}
    <span
      class={['tinted', { own: n + 1 === word.morpheme }]}
      style:--hue={hueOf(group)}
      title={[`Group ${group + 1}`, gloss].filter(Boolean).join(': ')}
    >
      {sounds.join('')}
    </span>
  {:else}{word.form}{/each}
</span>

<style>
  .tinted {
    margin-right: 3px;
    padding: 0 4px;
    border-radius: 3px;
  }
  .own {
    box-shadow: inset 0 0 0 1px var(--text);
  }
</style>
