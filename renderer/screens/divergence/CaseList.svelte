<script lang="ts">
  import type { DivergenceRun } from '#core/contract/divergence.ts';
  import { isRejected, type Case } from '#core/divergence/cases.ts';
  import { fold } from '#core/text/normalise.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import VerdictBadges from '../../components/VerdictBadges.svelte';
  import { go } from '../../state/navigation.svelte.ts';
  import { HELP, MEANING_HELP } from './help.ts';
  import Reasons from './Reasons.svelte';
  import Scatter, { type Box } from './Scatter.svelte';
  import { keyOf, wordsOf } from './words.ts';

  interface Props {
    run: DivergenceRun;
    cases: Case[];
    /** False while a case page covers the list, which keeps its filters and its place. */
    active: boolean;
    lookAlikes: boolean;
    onopen: (pair: Case) => void;
    /** Given while the list is the user's own. */
    onleave: (() => void) | undefined;
  }

  let { run, cases, active, lookAlikes = $bindable(), onopen, onleave }: Props = $props();

  const FILTERS: Record<string, (pair: Case) => unknown> = {
    'All pairs': () => true,
    Flagged: ({ falseFriend }) => falseFriend,
    'Flagged, not judged': ({ falseFriend, verdict }) => falseFriend && !verdict,
    Judged: (pair) => pair.verdict || isRejected(pair),
    'Judged against the score': ({ falseFriend, verdict }) => verdict === (falseFriend ? 'equivalent' : 'false-friend'),
    'Without evidence': ({ score }) => score === null,
  };

  let search = $state('');
  let filter = $state('All pairs');
  let least = $state<number | null>(null);
  let box = $state.raw<Box>();
  let selected = $state.raw<Case>();
  let table = $state<DataTable<Case>>();

  const wanted = $derived(fold(search));
  const filtered = $derived(
    cases.filter(
      (pair) =>
        FILTERS[filter]?.(pair) &&
        Math.min(...pair.frequency) >= (least ?? 0) &&
        (!wanted || fold(`${pair.a} ${pair.b} ${pair.shift}`).includes(wanted)),
    ),
  );
  const within = (value: number | null, [low, high]: Box[0]) => value !== null && value >= low && value <= high;
  const rows = $derived(
    filtered.filter(({ form, meaning }) => !box || (within(form, box[0]) && within(meaning, box[1]))),
  );

  $effect.pre(() => {
    selected ??= rows[0];
  });

  export const focus = () => table?.focus();
  export function step(by: number, from = selected): Case | undefined {
    selected = from;
    table?.step(by);
    return selected;
  }

  const columns: Column<Case>[] = $derived([
    { label: run.languages[0].name, form: true, width: '1.2fr', value: ({ a }) => a },
    { label: run.languages[1].name, form: true, width: '1.2fr', value: ({ b }) => b },
    { label: 'Score', width: '70px', places: 2, help: HELP.score, value: ({ score }) => score, cell: scoreCell },
    { label: 'Form', width: '62px', places: 2, help: HELP.form, value: ({ form }) => form },
    { label: 'Meaning', width: '84px', places: 2, help: MEANING_HELP[run.meaning], value: ({ meaning }) => meaning },
    { label: 'D_LI', width: '58px', places: 2, help: HELP.dli, value: ({ dli }) => dli },
    {
      label: 'Count',
      width: '66px',
      places: 0,
      help: `${HELP.frequency} This is the rarer word’s.`,
      value: ({ frequency }) => Math.min(...frequency),
    },
    { label: 'Rests on', value: ({ basis }) => basis },
    { label: 'Verdict', width: '94px', value: ({ verdict }) => verdict, cell: verdictCell },
  ]);
</script>

{#snippet scoreCell({ score, falseFriend }: Case)}
  <span class={{ error: falseFriend }} title={HELP.score}>{falseFriend ? '⚑ ' : ''}{decimal(score)}</span>
{/snippet}
{#snippet verdictCell(pair: Case)}
  <VerdictBadges pair={{ relation: isRejected(pair) ? pair.relation : '', meaning: pair.verdict, bases: pair.bases }} />
{/snippet}

<div class="toolbar">
  <input type="search" aria-label="Search the pairs" placeholder="Search" bind:value={search} />
  <Choice label="Show" options={Object.keys(FILTERS)} bind:value={filter} />
  <label title={HELP.frequency}>
    <span class="muted">Least count</span><input class="count" type="number" min="0" bind:value={least} />
  </label>
  {#if onleave}
    <button onclick={onleave}>Leave your list</button>
  {:else}
    <label title="Adds words that look alike in the corpora, whether or not the lexicon relates them.">
      <input type="checkbox" bind:checked={lookAlikes} /> Corpus look-alikes
    </label>
  {/if}
  {#if box}<button onclick={() => (box = undefined)}>Clear the box</button>{/if}
</div>
{#each run.advice as advice (advice)}
  <p class="notice">{advice} <button class="link" onclick={() => go('models')}>Go to Models</button></p>
{/each}

{#if cases.length}
  <div class="split">
    <DataTable bind:this={table} label="Divergence" {rows} {columns} key={keyOf} bind:selected {onopen} focused>
      {#snippet footer()}
        {#if run.model}<span class="clipped" title="{run.model}, hash {run.hash.slice(0, 12)}">
            {run.model.split('/').at(-1)} on {run.provider}
          </span>{/if}
      {/snippet}
    </DataTable>
    <aside class="panel" aria-label="The chosen pair" style:--width="350px">
      {#if active}
        <Scatter cases={filtered} {selected} bind:box onpick={(pair) => (selected = pair)} />
        {#if selected}
          <div class="row">
            <h2 class="form spacer">{selected.a} – {selected.b}</h2>
            <button onclick={() => selected && onopen(selected)}>Open the case <kbd aria-hidden="true">↵</kbd></button>
          </div>
          <Reasons pair={selected} />
          <PairVerdict
            {...wordsOf(selected, run)}
            onverdict={({ meaning, relation }) => (meaning || relation === 'unrelated') && step(1)}
          />
        {/if}
      {/if}
    </aside>
  </div>
{:else}
  <Empty
    title="No related words yet"
    text="Import a lexicon or a corpus for these languages, or press C to compare any words."
  />
{/if}

<style>
  .count {
    width: 64px;
  }
  .notice {
    border-radius: 0;
  }
</style>
