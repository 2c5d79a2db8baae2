<script lang="ts">
  import { isJudged, isRejected, type Case } from '#core/divergence/cases.ts';
  import type { LookAlikesFrom } from '#core/divergence/run.ts';
  import { fold } from '#core/text/normalise.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import VerdictBadges from '../../components/VerdictBadges.svelte';
  import { go } from '../../state/navigation.svelte.ts';
  import { RunNotes } from '../runs/index.ts';
  import { HELP, MEANING_HELP } from './help.ts';
  import Reasons from './Reasons.svelte';
  import Scatter, { type Box } from './Scatter.svelte';
  import { keyOf, namesOf, wordsOf, type RunFacts } from './words.ts';

  interface Props {
    run: RunFacts;
    cases: Case[];
    /** False while a case page covers the list, which keeps its filters and its place. */
    active: boolean;
    /** Not given for a saved run. */
    onlookalikes: ((from: LookAlikesFrom) => void) | undefined;
    onopen: (pair: Case) => void;
    /** Given while the list is the user's own. */
    onleave: (() => void) | undefined;
  }

  let { run, cases, active, onlookalikes, onopen, onleave }: Props = $props();

  const FILTERS: Record<string, (pair: Case) => unknown> = {
    'All pairs': () => true,
    Flagged: ({ falseFriend }) => falseFriend,
    'Flagged, not judged': (pair) => pair.falseFriend && !isJudged(pair),
    Judged: isJudged,
    'Not flagged': ({ falseFriend }) => falseFriend === false,
    'Judged against the score': ({ score, falseFriend, verdict }) =>
      score !== null && verdict === (falseFriend ? 'equivalent' : 'false-friend'),
    'Without evidence': ({ score }) => score === null,
  };

  const LOOK_ALIKES = { corpus: 'From the corpus', dictionary: 'From the dictionary', none: 'None' };

  let showsFigures = $state(false);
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
        Math.min(...pair.frequency) >= ((run.resources.length && least) || 0) &&
        (!wanted || fold(`${pair.a} ${pair.b} ${pair.meanings.join(' ')} ${pair.shift}`).includes(wanted)),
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

  const kindOf = ({ falseFriend, suggested }: Case) =>
    falseFriend === null
      ? 'unknown'
      : falseFriend && suggested
        ? suggested === 'false-friend'
          ? 'full'
          : 'partial'
        : '';

  const wordColumn = (side: 0 | 1): Column<Case> => ({
    label: run.languages[side].name,
    form: true,
    value: ({ a, b }) => (side ? b : a),
  });
  const meaningColumn = (side: 0 | 1): Column<Case> => ({
    label: `${run.languages[side].name} sense`,
    width: '1.4fr',
    help: HELP.means,
    value: ({ meanings }) => meanings[side],
  });
  const scoreColumn: Column<Case> = {
    label: 'Score',
    width: '70px',
    places: 2,
    help: HELP.score,
    value: ({ score }) => score,
    cell: scoreCell,
  };
  const figures: Column<Case>[] = $derived([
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
  ]);
  const senses: Column<Case>[] = $derived([
    meaningColumn(0),
    meaningColumn(1),
    { label: 'Kind', width: '70px', help: HELP.kind, value: kindOf },
  ]);
  const columns: Column<Case>[] = $derived([
    wordColumn(0),
    wordColumn(1),
    scoreColumn,
    ...(showsFigures ? figures : senses),
    {
      label: 'Verdict',
      width: '104px',
      value: (pair) => pair.verdict || (isRejected(pair) ? 'not cognate' : ''),
      cell: verdictCell,
    },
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
  {#if run.resources.length}
    <label title={HELP.frequency}>
      <span class="muted">Least count</span><input class="count" type="number" min="0" bind:value={least} />
    </label>
  {/if}
  {#if onleave}
    <button onclick={onleave}>Leave your list</button>
  {:else if onlookalikes}
    <Choice
      label="Look-alikes"
      help="Where to seek words that look or sound alike, whether or not the lexicon relates them."
      options={LOOK_ALIKES}
      value={run.options.lookAlikes}
      onchange={onlookalikes}
    />
  {/if}
  <label title="Shows form, meaning, D_LI, counts and evidence in place of the meanings.">
    <input type="checkbox" bind:checked={showsFigures} /> Figures
  </label>
  {#if box}<button onclick={() => (box = undefined)}>Clear the box</button>{/if}
</div>
<div class="notes"><RunNotes {run} /></div>
{#each run.advice as advice (advice)}
  <p class="notice">
    {advice}
    {#if advice.includes('Models')}<button class="link" onclick={() => go('models')}>Go to Models</button>{/if}
    {#if advice.includes('catalogue')}<button class="link" onclick={() => go('data')}>Go to Data</button>{/if}
  </p>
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
            <h2 class="form spacer">{namesOf(selected, run).join(' – ')}</h2>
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
    title="No pairs were found"
    text="Choose where to seek look-alikes, import a lexicon or a corpus for these languages, or press C to compare any words."
  />
{/if}

<style>
  .count {
    width: 64px;
  }
  .notes :global(p) {
    padding: 6px 12px;
  }
  .notice {
    border-radius: 0;
  }
</style>
