<!-- @component The word pairs behind a score, by contribution, beside the chosen pair's sentences and verdicts. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { pairKey } from '#core/collections.ts';
  import { nameIn, type IntelligibilityRun, type PairRow } from '#core/intelligibility/run.ts';
  import { INDEX_NAMES } from '#core/intelligibility/options.ts';
  import { fold } from '#core/text/normalise.ts';
  import { decimal, whole } from '#core/text/numbers.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import Examples from '../../components/Examples.svelte';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import { verdictsOf } from '../../components/verdicts.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { HELP, type Direction } from './explanations.ts';

  let { run, speaker, listener }: { run: IntelligibilityRun } & Direction = $props();

  const pairs = query('intelligibility.pairs', () => ({ run: run.id, speaker, listener }));
  const judged = query('intelligibility.verdicts', () => ({}), ['pair']);
  const verdicts = $derived(new Map(judged.value?.map((pair) => [pairKey(pair.a, pair.b), verdictsOf(pair)])));
  let search = $state('');
  let selected = $state.raw<PairRow>();
  let table = $state<DataTable<PairRow>>();

  const rows = $derived.by(() => {
    const [all = [], wanted] = [pairs.value, fold(search)];
    return wanted ? all.filter(({ formA, formB }) => fold(`${formA} ${formB}`).includes(wanted)) : all;
  });
  $effect(() => void (selected = untrack(() => selected) ?? rows[0]));

  const TIERS = { exact: 'exact form', lemma: 'lemma', stem: 'stem' };
  const BASES = { source: '', verdict: ', by your verdict', median: ', the median, for want of evidence' };
  const indexName = $derived(run.options.index === 'dli' ? INDEX_NAMES.dli : 'Index');
  const columns = $derived<Column<PairRow>[]>([
    { label: nameIn(run, speaker), value: (row) => row.formA, form: true },
    { label: nameIn(run, listener), value: (row) => row.formB, cell: relative },
    { label: 'Count', value: (row) => row.tokens, places: 0, width: '60px', help: HELP.tokens },
    { label: 'Form', value: (row) => row.form, places: 2, width: '52px', help: HELP.form },
    { label: 'Sense', value: (row) => row.meaning, places: 2, width: '58px', help: HELP.meaning, cell: meaning },
    { label: 'Adds', value: (row) => row.contribution * 100, places: 3, width: '58px', help: HELP.contribution },
  ]);
</script>

{#snippet relative(row: PairRow)}
  {const given = $derived(verdicts.get(pairKey(row.a, row.b)) ?? [])}
  {#each given as { label, tone, key } (key)}<span class="badge {tone}" title={label}>{key.toUpperCase()}</span>{/each}
  <span class="form" title={row.formB}>{row.formB}</span>
{/snippet}

{#snippet meaning(row: PairRow)}
  <span title={HELP.meaning}>{row.basis === 'median' ? `(${decimal(row.meaning)})` : decimal(row.meaning)}</span>
{/snippet}

{#if pairs.error}
  <Empty title="The word pairs cannot be shown" text={pairs.error} />
{:else if !pairs.value}
  <Empty title="Finding the word pairs…" />
{:else if !pairs.value.length}
  <Empty title="No related words in this text" text="Import a lexicon, or let Kinword propose pairs from the corpus.">
    <button onclick={() => go('proposals')}>Open the proposals</button>
  </Empty>
{:else}
  <div class="fill">
    <div class="toolbar">
      <input class="spacer" type="search" aria-label="Find a pair" placeholder="Find a pair" bind:value={search} />
    </div>
    <DataTable
      bind:this={table}
      label="Word pairs by contribution"
      {rows}
      {columns}
      key={({ a, b }) => a + b}
      focused
      bind:selected
    />
  </div>
  <aside class="panel" aria-label="The chosen pair" style:--width="336px">
    {#if selected}
      {const pair = $derived(selected)}
      <div>
        <h2 class="row">
          <span class="form"><bdi>{pair.formA}</bdi> – <bdi>{pair.formB}</bdi></span>
          {#if pair.falseFriend}<span class="badge bad">false friend</span>{/if}
          {#if pair.borrowed}<span class="badge">borrowed</span>{/if}
          {#if pair.doubt}<span class="badge warning">doubtful</span>{/if}
        </h2>
        <p class="muted">
          <span class="explained" title={HELP.value}>{indexName} {decimal(pair.value)}</span>:
          <span class="explained" title={HELP.form}>form {decimal(pair.form)}</span>
          (<span class="form">{pair.compared[0]} / {pair.compared[1]}</span>),
          <span class="explained" title={HELP.meaning}>meaning {decimal(pair.meaning)}</span>{BASES[pair.basis]}.
        </p>
        <p class="muted">
          Met as
          {#each pair.forms.slice(0, 8) as { key, tokens, tier }, i (key)}{i ? ', ' : ''}<span
              title="Matched by {TIERS[tier]}"
            >
              <span class="form">{key}</span>
              {whole(tokens)}
            </span>{/each}{pair.forms.length > 8 ? ', …' : '.'}
        </p>
      </div>
      {#if pair.suspect.length}
        <p class="notice warning">
          eSpeak NG may have mispronounced {pair.suspect.join(' and ')}. A transcription typed under Words wins.
        </p>
      {/if}
      <PairVerdict a={pair.a} b={pair.b} onverdict={() => table?.step()} />
      <Examples a={pair.a} b={pair.b} corpus={run.corpus.name} spellings={pair.spellings} />
    {:else}
      <p class="muted">Choose a pair to see its sentences and judge it.</p>
    {/if}
  </aside>
{/if}

<style>
  .badge {
    margin-right: 3px;
  }
</style>
