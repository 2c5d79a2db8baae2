<script lang="ts">
  import type { Picked } from '#core/contract/bridge.ts';
  import type { Difference, ImportAs, LexiconOptions } from '#core/contract/data.ts';
  import { LAYOUTS } from '#core/formats/table/mapping.ts';
  import { describeImport, nameLanguages } from '#core/text/describe.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../components/Choice.svelte';
  import DataTable from '../components/DataTable.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Tasks from '../components/Tasks.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import { handlesOf } from '../state/files.ts';
  import { notify } from '../state/messages.svelte.ts';
  import EncodingChoice from './EncodingChoice.svelte';
  import MappingTable from './MappingTable.svelte';

  let { files }: { files: Picked[] } = $props();

  const KINDS: Record<ImportAs, string> = {
    judgements: 'Judgements',
    proposals: 'Proposals to review',
    'false-friends': 'False friends',
    dictionary: 'A bilingual dictionary',
  };

  let options = $state.raw<LexiconOptions>({});
  let encoding = $state('');
  let as = $state<ImportAs>();
  let restore = $state(false);
  let reviewer = $state('');
  let correct = $state.raw<string[]>([]);
  const request = $derived({ files: handlesOf(files), options: { ...options, encoding }, as, restore, reviewer });
  const preview = query('lexicon.preview', () => request);
  const summary = $derived(preview.value);
  const first = $derived(summary?.files[0]);
  const problem = $derived(preview.error || summary?.problem);
  const correctable = $derived(
    summary?.differences.filter(({ field }) => field !== 'missing').map(({ key }) => key) ?? [],
  );

  /** Reads the table again in another shape; the columns are then recognised afresh. */
  const reshape = (changes: LexiconOptions) => (options = { ...options, mapping: undefined, ...changes });
  const toggle = ({ key }: Difference) =>
    (correct = correct.includes(key) ? correct.filter((other) => other !== key) : [...correct, key]);

  async function run() {
    const chosen = { ...request, correct };
    closeDialog();
    const done = await act('lexicon.import', chosen);
    if (done)
      notify(
        `Added ${describeImport(done.value)}.${done.value.skipped.length ? ` Skipped ${count(done.value.skipped.length, 'row')}.` : ''}`,
      );
  }
</script>

{#snippet take(difference: Difference)}
  {#if difference.field !== 'missing'}<input
      type="checkbox"
      aria-label="Correct {difference.subject}"
      checked={correct.includes(difference.key)}
      onchange={() => toggle(difference)}
    />{/if}
{/snippet}

<Dialog
  title="Import {files.length > 3 ? count(files.length, 'file') : files.map(({ name }) => name).join(', ')}"
  width={1020}
  confirm="Import"
  disabled={preview.loading || Boolean(problem)}
  onconfirm={run}
  onclose={closeDialog}
>
  {#if summary}
    <div class="row">
      {#if first?.format === 'Review sheet'}
        <label>
          Reviewer, if the sheet names nobody <input
            onchange={(event) => (reviewer = event.currentTarget.value.trim())}
          />
        </label>
      {:else if first?.format !== 'BibTeX'}
        <Choice
          label="It holds"
          options={KINDS}
          value={summary.as}
          onchange={(kind) => (as = kind)}
          help="Proposals wait for your review. A dictionary adds no words: it is evidence of meaning."
        />
      {/if}
      {#if first?.table}
        {const { mapping, sheets, sheet } = $derived(first.table)}
        <Choice label="Layout" options={LAYOUTS} value={mapping.layout} onchange={(layout) => reshape({ layout })} />
        {#if sheets.length > 1}<Choice
            label="Sheet"
            options={sheets}
            value={sheet}
            onchange={(sheet) => (options = { sheet })}
          />{/if}
        <label>
          <input
            type="checkbox"
            checked={mapping.hasHeader}
            onchange={(event) => reshape({ hasHeader: event.currentTarget.checked })}
          /> Header row
        </label>
        <label>
          <input
            type="checkbox"
            checked={mapping.transposed}
            onchange={(event) => reshape({ transposed: event.currentTarget.checked, layout: undefined })}
          /> Languages in rows
        </label>
      {:else if first}<span class="badge">{first.format}</span>{/if}
      {#if first?.encoding !== ''}<EncodingChoice guessed={first?.encoding ?? ''} bind:value={encoding} />{/if}
    </div>
    {#if first?.table}<MappingTable
        table={{ ...first.table, mapping: options.mapping ?? first.table.mapping }}
        onchange={(mapping) => (options = { ...options, mapping })}
      />{/if}
  {/if}
  {#if problem}
    <p class="notice bad" role="alert">{problem}</p>
  {:else if summary}
    <p class="notice" role="status">
      This adds {describeImport(summary)}{summary.languages.length ? ` in ${nameLanguages(summary.languages)}` : ''}. No
      judgement of yours is changed.
      {#if summary.repeats}{count(summary.repeats, 'pair')} repeated an earlier one.{/if}
    </p>
    {#if summary.differences.length}
      <div class="row">
        <h2 class="spacer">
          {count(summary.differences.length, 'difference')} from the project. A corrected word keeps its judgements.
        </h2>
        <button type="button" class="link" onclick={() => (correct = correct.length ? [] : correctable)}>
          {correct.length ? 'Correct none' : 'Correct all'}
        </button>
      </div>
      <DataTable
        label="Differences"
        height={5}
        rows={summary.differences}
        onopen={toggle}
        columns={[
          { label: 'Correct', width: '76px', cell: take, value: ({ key }) => (correct.includes(key) ? 'yes' : '') },
          { label: 'Line', width: '64px', places: 0, value: ({ line }) => line },
          { label: 'About', form: true, value: ({ subject }) => subject },
          { label: 'Field', value: ({ field }) => (field === 'missing' ? 'no longer in the file (kept)' : field) },
          { label: 'In the project', form: true, value: ({ here }) => here },
          { label: 'In the file', form: true, value: ({ there }) => there },
        ]}
      />
    {/if}
    {#if summary.skipped.length}
      <h2>{count(summary.skipped.length, 'row')} will be skipped</h2>
      <DataTable
        label="Skipped rows"
        height={4}
        rows={summary.skipped}
        columns={[
          { label: 'File', value: ({ file }) => file },
          { label: 'Line', width: '70px', places: 0, value: ({ line }) => line },
          { label: 'Reason', width: '3fr', value: ({ reason }) => reason },
        ]}
      />
    {/if}
    {#if restore || summary.skipped.some(({ reason }) => reason.endsWith('by hand'))}
      <label><input type="checkbox" bind:checked={restore} /> Bring back the words that were deleted by hand</label>
    {/if}
  {/if}
  <Tasks />
</Dialog>
