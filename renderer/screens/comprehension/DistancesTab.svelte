<!-- @component One language pair's distances, with the alignment drawn, the costs and the letters' entropies. -->
<script lang="ts">
  import type { LetterUncertainty } from '#core/comprehension/distance/adaptation.ts';
  import { pairLabel } from '#core/comprehension/stimuli/stimulus.ts';
  import { decimal, percent } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import CostDialog from './CostDialog.svelte';
  import DrawnAlignment from './DrawnAlignment.svelte';
  import PairChoice from './PairChoice.svelte';
  import { STUDY_CHANGES, WORD_COLUMNS, type Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const GROUPS = {
    'Pronunciation-based': ['distance', 'distance 2', 'distance 3', 'distance sentence', 'non-cognates'],
    Plain: ['plain', 'plain 2', 'plain 3', 'plain sentence', 'non-cognate share'],
    'Adaptation surprisal': ['normalised', 'was', 'modified was', 'reverse was'],
    Recognition: ['edits', 'edit share', 'gaps', 'rivals'],
  };
  const view = remembered('distances', { group: 'Pronunciation-based' as keyof typeof GROUPS, reverse: false });
  let editing = $state(false);

  const pair = $derived(study.pair);
  const selected = $derived(study.ofPair.find(({ id }) => id === study.view.id) ?? study.ofPair[0]);
  // Typing over the two words tries any others.
  let a = $derived(selected?.stimulus.target ?? '');
  let b = $derived(selected?.translation ?? '');
  const summary = query('distance.summary', () => ({ pair }), STUDY_CHANGES);
  const drawn = query('distance.try', () => (a && b ? { pair, a, b } : null), STUDY_CHANGES);

  const directions = $derived([pair, pair.split(':').reverse().join(':')].map(pairLabel));
  const letters = $derived(
    ((view.reverse ? summary.value?.reverseLetters : summary.value?.letters) ?? []).toSorted(
      (x, y) => y.entropy - x.entropy,
    ),
  );
  const LETTER_COLUMNS: Column<LetterUncertainty>[] = [
    { label: 'Letter', value: ({ letter }) => letter || '–', form: true, width: '60px' },
    {
      label: 'Bits',
      value: ({ entropy }) => entropy,
      places: 2,
      width: '52px',
      help: 'The entropy of this letter’s readings',
    },
    {
      label: 'Read as',
      cell: readAs,
      value: ({ readings }) =>
        readings.map(({ letter, probability }) => `${letter || '–'} ${percent(probability)}`).join(', '),
    },
  ];
</script>

{#snippet readAs({ readings }: LetterUncertainty)}
  {#each readings as { letter, probability }, i (letter)}{i ? ', ' : ''}<bdi>{letter || '–'}</bdi>
    {percent(probability)}{/each}
{/snippet}

<div class="split">
  <div class="fill">
    <div class="toolbar">
      <PairChoice {study} />
      <Choice label="Measures" options={Object.keys(GROUPS) as (keyof typeof GROUPS)[]} bind:value={view.group} />
    </div>
    <DataTable
      label="Distances"
      rows={study.ofPair}
      columns={[...WORD_COLUMNS, ...study.columns(...GROUPS[view.group])]}
      key={({ id }) => id}
      bind:selected={() => selected, (item) => item?.id !== selected?.id && (study.selected = item)}
      onopen={({ id }) => study.open(id)}
    />
    <section class="stack padded" aria-label="The alignment">
      <div class="row">
        <label><span class="muted">Foreign word</span><input class="form" maxlength="500" bind:value={a} /></label>
        <label><span class="muted">Reader’s word</span><input class="form" maxlength="500" bind:value={b} /></label>
        <span class="muted">{a.includes(' ') ? 'In the table, a phrase has the mean of its words.' : ''}</span>
      </div>
      {#if drawn.value}<DrawnAlignment alignment={drawn.value} letters={summary.value?.letters ?? []} />{/if}
    </section>
  </div>
  {#if summary.value}
    {const { form, costs, units, entropy, reverseEntropy } = $derived(summary.value)}
    <aside class="panel" style:--width="284px" aria-label="Costs and entropy">
      <div class="row">
        <Choice
          label="Compare"
          options={{ spelling: 'Letters', sound: 'Sounds' }}
          value={form}
          onchange={(form) => act('distance.configure', { pair, form })}
        />
        <button type="button" onclick={() => (editing = true)}>Costs…</button>
      </div>
      <p class="muted">Compared as {units}.</p>
      <h2>Conditional entropy</h2>
      {#each [entropy, reverseEntropy] as bits, i (i)}
        <label title="How uncertain a reader is, on average, which of their letters stands for a foreign one">
          <input type="radio" value={i === 1} bind:group={view.reverse} />
          <span class="spacer">{directions[i]}</span>
          <span class="explained">{decimal(bits, 3)} bits</span>
        </label>
      {/each}
      <DataTable label="Letter correspondences" rows={letters} columns={LETTER_COLUMNS} height={13} />
    </aside>
    {#if editing}<CostDialog {pair} {costs} onclose={() => (editing = false)} />{/if}
  {/if}
</div>

<style>
  section {
    flex: none;
    height: 170px;
    overflow: auto;
    border-top: 1px solid var(--border);
  }
</style>
