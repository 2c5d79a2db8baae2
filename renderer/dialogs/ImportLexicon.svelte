<script lang="ts">
  import type { Picked } from '#core/contract/bridge.ts';
  import type { ImportAs, LexiconOptions } from '#core/contract/data.ts';
  import type { Skipped } from '#core/formats/draft.ts';
  import { describeImport, describeImported, nameLanguages } from '#core/text/describe.ts';
  import { count } from '#core/text/normalise.ts';
  import DataTable from '../components/DataTable.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Tasks from '../components/Tasks.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import { handlesOf } from '../state/files.ts';
  import { notify } from '../state/messages.svelte.ts';
  import ImportChoices from './ImportChoices.svelte';
  import ImportDifferences from './ImportDifferences.svelte';
  import MappingTable from './MappingTable.svelte';

  let { files, as }: { files: Picked[]; as?: ImportAs | undefined } = $props();

  let options = $state.raw<LexiconOptions>({});
  let encoding = $state('');
  let restore = $state(false);
  let reviewer = $state('');
  let correct = $state.raw<string[]>([]);
  /** The doubts that the user has settled. */
  let confirmed = $state('');
  /** Text is being typed that the preview has not seen yet. */
  let typing = $state(false);
  let skippedRow = $state.raw<Skipped>();
  let wanted = $state(false);
  const request = $derived({ files: handlesOf(files), options: { ...options, encoding }, as, restore, reviewer });
  const preview = query('lexicon.preview', () => request);
  const summary = $derived(preview.value);
  const table = $derived(summary?.files[0]?.table);
  const problem = $derived(preview.error || summary?.problem);
  const doubts = $derived(summary?.questions.join() ?? '');
  const isHeld = $derived(Boolean(problem) || (doubts !== '' && doubts !== confirmed));

  async function run() {
    const chosen = { ...request, options: { ...request.options, confirmed: doubts !== '' }, correct };
    closeDialog();
    const done = await act('lexicon.import', chosen);
    if (done) notify(describeImported(done.value));
  }

  // The click on Import is also what ends the typing of a language, so it waits for the preview of that.
  $effect(() => {
    if (!wanted || preview.loading || !(preview.current ?? preview.error)) return;
    wanted = false;
    if (!isHeld) void run();
  });
</script>

<Dialog
  title="Import {files.length > 3 ? count(files.length, 'file') : files.map(({ name }) => name).join(', ')}"
  width={1020}
  confirm="Import"
  disabled={isHeld && !typing && !preview.loading}
  onconfirm={() => (wanted = true)}
  onclose={closeDialog}
>
  <div
    class="stack"
    oninput={({ target }) => (typing = (target as HTMLInputElement).type === 'text')}
    onchange={() => (typing = false)}
  >
    {#if summary}
      <ImportChoices {summary} bind:options bind:encoding bind:as bind:reviewer />
      {#if table}<MappingTable
          table={{ ...table, mapping: options.mapping ?? table.mapping }}
          onchange={(mapping) => (options = { ...options, mapping })}
        />{/if}
    {/if}
    {#if problem}
      <p class="notice bad" role="alert">{problem}</p>
    {:else if summary}
      {#if doubts}
        <div class="notice warning" role="alert">
          {#each summary.questions as question, i (i)}<p>{question}</p>{/each}
          <label>
            <input
              type="checkbox"
              checked={doubts === confirmed}
              onchange={(event) => (confirmed = event.currentTarget.checked ? doubts : '')}
            /> I have checked the preview, and it is right
          </label>
        </div>
      {/if}
      <p class="notice" role="status">
        This adds {describeImport(summary)}{summary.languages.length
          ? ` in ${nameLanguages(summary.languageNames)}`
          : ''}.
        {correct.length
          ? `It makes ${count(correct.length, 'correction')}, after taking a backup.`
          : 'No judgement of yours is changed.'}
        {#if summary.repeats}{count(summary.repeats, 'pair')} repeated an earlier one.{/if}
      </p>
      {#if summary.differences.length}<ImportDifferences differences={summary.differences} bind:correct />{/if}
      {#if restore || summary.skipped.some(({ reason }) => reason.endsWith('by hand'))}
        <label><input type="checkbox" bind:checked={restore} /> Bring back the words that were deleted by hand</label>
      {/if}
      {#if summary.notes.length}
        <h2>How it was read</h2>
        <ul aria-label="How it was read">
          {#each summary.notes as note, i (i)}<li>{note}</li>{/each}
        </ul>
      {/if}
      {#if summary.skipped.length}
        <h2>{count(summary.skipped.length, 'row')} will be skipped</h2>
        <DataTable
          label="Skipped rows"
          height={4}
          rows={summary.skipped}
          bind:selected={skippedRow}
          columns={[
            { label: 'File', value: ({ file }) => file },
            { label: 'Line', width: '70px', places: 0, value: ({ line }) => line },
            { label: 'Reason', width: '3fr', value: ({ reason }) => reason },
          ]}
        />
      {/if}
    {/if}
    <Tasks />
  </div>
</Dialog>

<style>
  /* The dialog keeps its height, so that its buttons never move from under the pointer. */
  .stack {
    flex: none;
    height: min(680px, 100vh - 190px);
    overflow-y: auto;
  }
  .stack > :global(*) {
    flex: none;
  }
  ul {
    margin: 0;
    padding-left: 20px;
  }
</style>
