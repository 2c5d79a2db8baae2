<!-- @component A set's alignment, with the sounds that defy their patterns and each word's regularity. -->
<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import type { Snippet } from 'svelte';
  import { describeDeviation } from '#core/comparison/wording.ts';
  import type { SetView } from '#core/contract/comparison.ts';
  import { percent } from '#core/text/numbers.ts';
  import Alignment from '../../components/Alignment.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import { REGULARITY_HELP } from './view.svelte.ts';

  interface Props {
    id: string;
    spelling: boolean;
    /** The column that is outlined. */
    column?: number;
    /** The words that come first. */
    first?: string[];
    /** Rows above the words, each of three cells: a label, an `Alignment` and a figure. */
    above?: Snippet<[SetView]>;
  }

  let { id, spelling, column = -1, first = [], above }: Props = $props();

  /** A larger set shows an even sample of its regular words. */
  const MOST_ROWS = 60;
  const found = query('comparison.set', () => ({ id, spelling }), COMPARED_TABLES);
  const set = $derived(found.value);
  const isFirst = ({ word }: SetView['rows'][number]) => first.includes(word.id);
  const others = $derived(set?.rows.filter((row) => !isFirst(row)) ?? []);
  const rows = $derived([
    ...(set?.rows.filter(isFirst) ?? []),
    ...others.filter((_, i) => i % Math.ceil(others.length / MOST_ROWS) === 0),
  ]);
</script>

{#if set}
  <!-- A long alignment scrolls sideways, which the keyboard must be able to do. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="words" role="group" aria-label="Alignment" aria-busy={!found.current} tabindex="0">
    {#if found.current}{@render above?.(set)}{/if}
    {#each rows as row, i (i)}
      <span
        class={['clipped', { first: isFirst(row) }]}
        title="{languageName(row.word.language)} {row.word.form} ‘{row.word.concept}’"
      >
        <bdi class="language clipped muted">{languageName(row.word.language)}</bdi>
        <i class="form">{row.word.form}</i>
      </span>
      <span class="aligned">
        <Alignment sounds={row.cells} marked={found.current ? column : -1} />
        {#each row.deviations as own (own.column)}
          <span
            class={['deviation', { explained: own.explanation !== null }]}
            role="img"
            aria-label={describeDeviation(own)}
            title="{describeDeviation(own)}{own.explanation === null
              ? ''
              : `. Explained${own.explanation && `: ${own.explanation}`}`}"
            style:left="{own.column * 29}px"
          ></span>
        {/each}
      </span>
      {#if row.status === 'computed'}
        <small class="muted" title="Kinword computed this etymon, and nobody has checked it">computed</small>
      {:else}
        <small class="muted" title={REGULARITY_HELP}>{row.status === 'loan' ? 'loan' : percent(row.regularity)}</small>
      {/if}
    {/each}
  </div>
  {#if rows.length < set.rows.length}<p class="muted">These are {rows.length} of its {set.rows.length} words.</p>{/if}
{/if}

<style>
  .words {
    display: grid;
    grid-template-columns: 170px max-content max-content;
    gap: 2px 8px;
    align-items: center;
    overflow: auto hidden;
  }
  /* A long name leaves room for the word. */
  .language {
    display: inline-block;
    max-width: 90px;
    vertical-align: bottom;
  }
  .first {
    font-weight: 700;
  }
  .aligned {
    position: relative;
  }
  .deviation {
    position: absolute;
    inset-block: 0;
    width: 28px;
    border-bottom: 3px solid var(--bad);
  }
  .deviation.explained {
    border-bottom: 3px dotted var(--good);
    text-decoration: none;
  }
</style>
