<!-- @component The frequent words that have no relative: for a learner to learn, and for a curator to look into. -->
<script lang="ts">
  import type { LearnerWord } from '#core/contract/intelligibility.ts';
  import { nameIn, cellOf, type IntelligibilityRun } from '#core/intelligibility/run.ts';
  import { sum } from '#core/stats/basic.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import DirectionChoice from './DirectionChoice.svelte';
  import { HELP, type Direction } from './explanations.ts';

  let { run, direction = $bindable() }: { run: IntelligibilityRun; direction: Direction } = $props();

  type Row = LearnerWord & { rank: number; reached: number };

  let limit = $state<'100' | '250' | '500'>('100');
  let selected = $state.raw<Row>();
  let table = $state<DataTable<Row>>();
  const words = query('intelligibility.gaps', () => ({ run: run.id, ...direction, limit: Number(limit) }));
  const score = $derived(cellOf(run, direction.speaker, direction.listener)?.score ?? 0);
  const rows = $derived(
    (words.value ?? []).map((word, i, all) => ({
      ...word,
      rank: i + 1,
      reached: score + sum(all.slice(0, i + 1).map(({ gain }) => gain)),
    })),
  );
  let [word, relative] = $derived([selected?.forms[0] ?? '', selected?.translation ?? '']);
  const idOf = (label: string) => run.languages.find((language) => language.label === label)?.id ?? label;

  const columns = $derived<Column<Row>[]>([
    { label: 'Rank', value: (row) => row.rank, places: 0, width: '60px' },
    { label: nameIn(run, direction.speaker), value: (row) => row.forms.join(', '), form: true, width: '2fr' },
    {
      label: 'Usual translation',
      value: (row) => row.translation,
      form: true,
      help: 'The word that most often stands opposite it in aligned sentences, unless the dictionary contradicts it.',
    },
    { label: 'Count', value: (row) => row.tokens, places: 0, width: '76px', help: HELP.tokens },
    { label: 'Gain in points', value: (row) => row.gain * 100, places: 2, width: '112px', help: HELP.gain },
    {
      label: 'Score then',
      value: (row) => row.reached,
      places: 3,
      width: '92px',
      help: 'The score once this word and all above it are known.',
    },
  ]);
</script>

<div class="toolbar">
  <DirectionChoice {run} bind:value={direction} />
  <Choice label="Words" options={{ 100: '100', 250: '250', 500: '500' }} bind:value={limit} />
  {#if rows.length && !words.loading}
    <span class="muted">
      Learning these {rows.length} takes the score from {decimal(score, 3)} to {decimal(rows.at(-1)?.reached, 3)}.
    </span>
  {/if}
</div>
{#if words.error}
  <Empty title="The words cannot be shown" text={words.error} />
{:else if words.loading}
  <Empty title="Finding the words…" />
{:else if !rows.length}
  <Empty title="Every word has a relative" />
{:else}
  <div class="split">
    <DataTable
      bind:this={table}
      label="Words to learn first"
      {rows}
      {columns}
      key={(row) => row.forms[0]}
      bind:selected
    />
    <aside class="panel" aria-label="Add a relative">
      <h2>Does it have a relative after all?</h2>
      {#if selected}
        <div class="fields">
          <label class="field">{nameIn(run, direction.speaker)} <input class="form" bind:value={word} /></label>
          <label class="field">{nameIn(run, direction.listener)} <input class="form" bind:value={relative} /></label>
        </div>
        {#if word.trim() && relative.trim()}
          <PairVerdict
            a={{ language: idOf(direction.speaker), form: word }}
            b={{ language: idOf(direction.listener), form: relative }}
            onverdict={() => table?.step()}
          />
        {/if}
        <p class="muted">Give the dictionary forms. A verdict adds both words to the lexicon.</p>
      {:else}
        <p class="muted">Choose a word to record a relative that the lexicon lacks.</p>
      {/if}
    </aside>
  </div>
{/if}
