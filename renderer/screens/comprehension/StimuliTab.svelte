<!-- @component The stimuli, with the chosen one's alignment and fields. -->
<script lang="ts">
  import { pairName } from '#core/comprehension/stimuli/stimulus.ts';
  import { ANSWER_TASKS } from '#core/lexicon/study-records.ts';
  import { sum } from '#core/stats/basic.ts';
  import { count } from '#core/text/normalise.ts';
  import DataTable from '../../components/DataTable.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, call } from '../../state/engine.svelte.ts';
  import { pickOut } from '../../state/files.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';
  import FilterField from './FilterField.svelte';
  import PairChoice from './PairChoice.svelte';
  import Recordings from './Recordings.svelte';
  import RecordingsDialog from './RecordingsDialog.svelte';
  import StimulusFields from './StimulusFields.svelte';
  import { WORD_COLUMNS, type Study } from './study.svelte.ts';
  import WordLinks from './WordLinks.svelte';

  let { study }: { study: Study } = $props();

  const { items, problem } = $derived(study.where(study.view.filter));
  const rows = $derived(
    items.filter(({ stimulus }) => study.view.pair !== study.pair || pairName(stimulus) === study.pair),
  );
  const columns = $derived([
    ...study.columns(...(study.pairs.length > 1 ? ['language'] : [])),
    ...WORD_COLUMNS,
    ...study.columns('mark', 'distance', ...ANSWER_TASKS, 'gain'),
  ]);
  const selected = $derived(study.selected ?? rows[0]);

  let importingSound = $state(false);

  async function remove() {
    if (!selected) return;
    const { id, stimulus } = selected;
    const listed = await call('responses.list', {});
    const answers = sum(listed.answers.map((answer) => (answer.stimulus === id ? answer.count : 0)));
    const text = `Its ${count(answers, 'answer')} will no longer count. Undo brings both back.`;
    if (!answers || (await ask({ title: `Remove “${stimulus.target}”?`, text, confirm: 'Remove' })) !== null)
      await act('stimuli.remove', { ids: [id] });
  }

  async function save() {
    const file = await pickOut('Export the stimuli with every measure', 'stimuli.xlsx');
    if (file && (await act('stimuli.export', { out: file.handle }))) notify(`Saved ${file.name}.`);
  }

  useActions(() => [
    { label: 'Remove the stimulus', key: 'Delete', enabled: Boolean(selected), run: remove },
    { label: 'Export the stimuli…', run: save },
    { label: 'Import recordings…', run: () => (importingSound = true) },
  ]);
</script>

<div class="split">
  <div class="fill">
    <div class="toolbar">
      <PairChoice {study} all />
      <FilterField {study} label="Filter" bind:value={study.view.filter} />
      <span class="spacer"></span>
      <button type="button" onclick={() => (importingSound = true)}>Import recordings…</button>
      <button type="button" title="Every measure of every stimulus, as a workbook" onclick={save}>Export…</button>
    </div>
    {#if problem}<p class="notice warning clipped" title={problem}>{problem}</p>{/if}
    <DataTable
      label="Stimuli"
      {rows}
      {columns}
      key={({ id }) => id}
      bind:selected={() => selected, (item) => item?.id !== selected?.id && (study.selected = item)}
    />
    {#if selected}<WordLinks item={selected} />{/if}
  </div>
  {#if selected}
    <aside class="panel" aria-label="The stimulus">
      {#key selected.id}<StimulusFields item={selected} /><Recordings item={selected} />{/key}
      <button type="button" class="danger" onclick={remove}>Remove the stimulus</button>
    </aside>
  {/if}
</div>

{#if importingSound}<RecordingsDialog {study} onclose={() => (importingSound = false)} />{/if}
