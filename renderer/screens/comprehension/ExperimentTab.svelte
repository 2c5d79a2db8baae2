<!-- @component Exports the experiment, takes its responses and shows them by answer, respondent and item. -->
<script lang="ts">
  import { count } from '#core/text/normalise.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import AnswerReview from './AnswerReview.svelte';
  import ExperimentDialog from './ExperimentDialog.svelte';
  import ExperimentSummary from './ExperimentSummary.svelte';
  import Respondents from './Respondents.svelte';
  import { STUDY_CHANGES, WORD_COLUMNS, type Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const VIEWS = { answers: 'Answers', respondents: 'Respondents', items: 'By item', summary: 'Summary' };
  const scoresOf = (prefix: string) => [
    ...['context', 'alone'].flatMap((task) => ['', ' answers', ' seconds'].map((part) => prefix + task + part)),
    `${prefix}gain`,
  ];
  let view = $state<keyof typeof VIEWS>('answers');
  let exporting = $state(false);
  const responses = query('responses.list', () => ({}), STUDY_CHANGES);
  const { answers, respondents } = $derived(responses.value ?? { answers: [], respondents: [] });

  async function importResponses() {
    const files = handlesOf(
      await pickFiles('Import responses', ['json', 'zip', 'jrzip', 'txt', 'csv', 'tsv', 'xlsx'], true),
    );
    const result = files.length ? (await act('responses.import', { files }))?.value : undefined;
    if (!result) return;
    const { added, updated, known, unmatched, skipped } = result;
    notify(
      `Imported ${count(added, 'respondent')}${updated ? `, and further answers of ${updated}` : ''}${known ? `; ${known} had been imported before` : ''}.`,
    );
    const strays = unmatched ? [`This project has no stimulus for ${count(unmatched, 'answer')}.`] : [];
    study.omitted = { heading: 'Not everything could be used', lines: [...skipped, ...strays] };
  }

  useActions(() => [
    { label: 'Export the experiment…', run: () => (exporting = true) },
    { label: 'Import responses…', run: importResponses },
  ]);
</script>

{#snippet steps(first: boolean)}
  <button type="button" class={{ primary: first }} onclick={() => (exporting = true)}>Export the experiment…</button>
  <button type="button" onclick={importResponses}>Import responses…</button>
{/snippet}

{#if responses.error}
  <p class="notice bad">{responses.error}</p>
{:else if respondents.length}
  <div class="toolbar">
    <Tabs label="Responses" tabs={VIEWS} bind:value={view} />
    <span class="spacer"></span>
    {@render steps(false)}
  </div>
  {#if view === 'answers'}
    <AnswerReview {study} {answers} />
  {:else if view === 'respondents'}
    <Respondents {respondents} />
  {:else if view === 'summary'}
    <ExperimentSummary {study} />
  {:else}
    <DataTable
      label="Intelligibility by item"
      rows={study.items}
      columns={[...WORD_COLUMNS, ...study.columns('mark', ...scoresOf(''), ...scoresOf('heard '))]}
      onopen={({ id }) => study.open(id)}
    />
  {/if}
{:else if !responses.loading}
  <Empty
    title="No responses yet"
    text="Export the experiment as one page that your respondents read or listen to in any browser. It runs offline and saves their answers as a small file for you to import here, or it sends them to JATOS or DataPipe."
  >
    {@render steps(true)}
  </Empty>
{/if}

{#if exporting}<ExperimentDialog {study} onclose={() => (exporting = false)} />{/if}
