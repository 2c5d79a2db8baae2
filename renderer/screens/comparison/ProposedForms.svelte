<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import type { Snippet } from 'svelte';
  import { isAccepted, shownForm } from '#core/comparison/wording.ts';
  import type { PredictionRow } from '#core/contract/comparison.ts';
  import type { Language } from '#core/lexicon/records.ts';
  import { count } from '#core/text/normalise.ts';
  import { percent } from '#core/text/numbers.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Empty from '../../components/Empty.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { leavingRows } from '../../state/leaving.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import Keys from './Keys.svelte';
  import NoteDialog from './NoteDialog.svelte';
  import PredictedWord from './PredictedWord.svelte';
  import { CONFIDENCE_HELP, SUPPORT_HELP, useView } from './view.svelte.ts';
  import WitnessChoice from './WitnessChoice.svelte';

  let { proto, controls }: { proto: Language; controls: Snippet } = $props();

  const view = useView();
  const found = query(
    'comparison.reconstruct',
    () => ({ spelling: view.spelling, language: proto.id, witnesses: Number(view.witnesses) }),
    COMPARED_TABLES,
  );
  const figureOf = ({ confidence, support }: PredictionRow) => confidence ?? support!;
  const figure = $derived(
    found.value?.byPatterns ? { label: 'Support', help: SUPPORT_HELP } : { label: 'Confidence', help: CONFIDENCE_HELP },
  );

  const leaving = leavingRows(found);
  const rows = $derived(
    (found.value?.rows ?? []).filter(({ set }) => !leaving.has(set.id)).sort((a, b) => figureOf(b) - figureOf(a)),
  );

  let chosen = $state.raw<PredictionRow>();
  const row = $derived(chosen ?? rows[0]);
  let table = $state<DataTable<PredictionRow>>();
  let editing = $state.raw<PredictionRow>();
  let bulk = $state(false);
  let least = $state<number | null>(50);
  const inBulk = $derived(rows.filter((own) => !isAccepted(own) && figureOf(own) >= (least ?? 0) / 100));

  async function accept({ set }: PredictionRow, segments: string) {
    table?.step();
    return leaving.after(set.id, () =>
      act('comparison.acceptEtyma', { language: proto.id, forms: [{ set: set.id, segments }] }),
    );
  }

  async function acceptAll() {
    const forms = inBulk.map(({ set, segments }) => ({ set: set.id, segments }));
    if (await act('comparison.acceptEtyma', { language: proto.id, forms, bulk: true })) bulk = false;
  }
</script>

{#snippet share(own: PredictionRow)}{percent(figureOf(own))}{/snippet}
{#snippet proposed(own: PredictionRow)}
  <span class="form">*{shownForm(own.segments)}</span>
  {#if isAccepted(own)}
    <span class="badge" title="This form was accepted in bulk">in bulk</span>
  {:else if own.unchecked}
    <span class="badge" title="The set still has the etymon {own.unchecked}, which was accepted in bulk">
      was {own.unchecked}
    </span>
  {/if}
{/snippet}

<div class="toolbar">
  {@render controls()}
  <WitnessChoice />
  <span class="spacer"></span>
  {#if row && rows.length && found.current}
    <Keys
      actions={[
        { label: 'Accept the form as the etymon', short: 'Accept', key: 'a', run: () => accept(row, row.segments) },
        { label: 'Correct the form and accept it…', short: 'Correct…', key: 'e', run: () => (editing = row) },
        { label: 'Accept in bulk…', key: 'Shift+A', run: () => (bulk = true) },
      ]}
    />
  {/if}
</div>

{#if found.error}
  <Empty title="No forms can be proposed" text={found.error} />
{:else if row && rows.length}
  <div class="split">
    <DataTable
      bind:this={table}
      label="Proposed proto-forms"
      focused
      {rows}
      key={({ set }) => set.id}
      bind:selected={() => row, (own) => (chosen = own)}
      onopen={({ set }) => go('sets', { id: set.id })}
      columns={[
        { label: 'Meaning', value: ({ set }) => set.concept || set.label },
        { label: 'Proposed', value: ({ segments }) => `*${shownForm(segments)}`, cell: proposed },
        { ...figure, width: '96px', places: 2, value: figureOf, cell: share },
        { label: 'Languages', width: '90px', places: 0, value: ({ witnesses }) => witnesses },
        {
          label: 'Reflexes',
          width: '1.5fr',
          form: true,
          value: ({ cognates }) => [...new Set(cognates.map(({ form }) => form))].join(', '),
        },
      ]}
    >
      {#snippet footer()}
        <span>
          {found.value!.byPatterns
            ? 'From your proto-sounds, the tree and the usual directions of change'
            : `Learned from ${count(found.value!.known, 'known proto-form')}`}
        </span>
      {/snippet}
    </DataTable>
    <aside class="panel" style:--width="480px" aria-label="The proto-form">
      <h2>
        {proto.name}
        {#if row.set.concept}‘{row.set.concept}’{:else}in the set {row.set.label}{/if}
      </h2>
      <PredictedWord set={row.set.id} language={proto.id} asProtoForm />
    </aside>
  </div>
{:else if found.current && !leaving.size}
  <Empty title="No form is left to propose" text="Every set with enough daughters has a proto-form or an etymon." />
{:else}
  <Empty title="Reconstructing…" />
{/if}

{#if editing}
  <NoteDialog
    title="Correct the proto-form"
    label="Proto-form"
    form
    value={shownForm(editing.segments)}
    onsave={(typed) => accept(editing!, typed)}
    onclose={() => (editing = undefined)}
  />
{:else if bulk}
  <Dialog
    title="Accept proto-forms in bulk"
    confirm="Accept {count(inBulk.length, 'form')}"
    disabled={!inBulk.length}
    onclose={() => (bulk = false)}
    onconfirm={acceptAll}
  >
    <label title={figure.help}>
      Least {figure.label.toLowerCase()} <input type="number" min="0" max="100" required bind:value={least} /> %
    </label>
    <p class="muted">
      They become etyma, tagged as computed. Reports say so, and nothing is learned from them until you accept them one
      by one.
    </p>
  </Dialog>
{/if}
