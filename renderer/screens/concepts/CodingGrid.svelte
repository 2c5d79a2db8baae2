<!-- @component The words or morphemes of a concept, group by group. -->
<script lang="ts" module>
  import type { CodedSet, CodedWord } from '#core/contract/curation/queries.ts';
  import type { Mark } from '#core/phonology/alignment/marks.ts';

  export interface CodingRow {
    word: CodedWord;
    group: number;
    set: CodedSet | null;
    /** Its place in its group. */
    nth: number;
    sounds: string[];
    marks: Mark[] | undefined;
  }
</script>

<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import Alignment from '../../components/Alignment.svelte';
  import Grid from '../../components/Grid.svelte';
  import LinkBadges from '../../components/LinkBadges.svelte';
  import { languageName } from '../../state/project.svelte.ts';
  import Morphemes from './Morphemes.svelte';
  import { hueOf } from './regroup.ts';

  interface Props {
    rows: CodingRow[];
    byMorpheme: boolean;
    groupOf: (word: string, morpheme: number) => number;
    cursor: number;
    selection: SvelteSet<number>;
  }
  let { rows, byMorpheme, groupOf, cursor = $bindable(), selection }: Props = $props();

  let grid = $state<Grid>();
  /** A basis that all the words have is said once, above them. */
  const isMixed = $derived(rows.some(({ word }) => word.basis !== rows[0]!.word.basis));
  const widest = $derived(Math.max(4, ...rows.map(({ sounds }) => sounds.length)));
  const columns = $derived([
    { label: 'Group', width: byMorpheme ? '200px' : '170px' },
    { label: 'Language', width: byMorpheme ? '120px' : '150px' },
    { label: 'Word', width: byMorpheme ? '220px' : '190px' },
    ...(byMorpheme ? [{ label: 'Gloss', width: '90px' }] : []),
    { label: 'Alignment', width: `minmax(${widest * 29 + 16}px, 1fr)` },
  ]);

  export const focus = () => grid?.focus();
</script>

<Grid
  bind:this={grid}
  label="{byMorpheme ? 'Morphemes' : 'Words'} by set"
  focused
  count={rows.length}
  {columns}
  bind:cursor
  {selection}
>
  {#snippet cell(index, column)}
    {const { word, group, set, nth, sounds, marks } = $derived(rows[index]!)}
    {const name = $derived(columns[column]?.label)}
    {#if name === 'Group'}
      {const elsewhere = $derived(set?.elsewhere.join(', '))}
      <kbd class={{ repeated: nth, tinted: byMorpheme && !nth }} style:--hue={hueOf(group)}>{group + 1}</kbd>
      {#if !nth && set}
        {#if elsewhere}<span class="badge" title="The set also has words for: {elsewhere}">
            +{set.elsewhere.length}
          </span>{/if}
        <span class="muted" title="The set {set.label}">{set.label}</span>
      {:else if nth === 1 && elsewhere}<span class="muted" title={elsewhere}>also in {elsewhere}</span>{/if}
    {:else if name === 'Language'}{languageName(word.language)}
    {:else if name === 'Word'}
      {#if byMorpheme}<Morphemes {word} groupOf={(morpheme) => groupOf(word.id, morpheme)} />
      {:else}<span class="form" title={word.gloss}>{word.form}</span>{/if}
      {#if word.subset}<span class="badge" title="Its subset">{word.subset}</span>{/if}
      <LinkBadges {...word} basis={isMixed ? word.basis : ''} />
    {:else if name === 'Gloss'}{word.morphemes[word.morpheme - 1]?.gloss}
    {:else}<Alignment {sounds} {marks} />{/if}
    {#if !nth && index}<span class="rule"></span>{/if}
  {/snippet}
</Grid>

<style>
  .repeated {
    border-color: transparent;
    color: var(--muted);
  }
  .rule {
    position: absolute;
    inset: 0 0 auto;
    border-top: 1px solid var(--muted);
  }
</style>
