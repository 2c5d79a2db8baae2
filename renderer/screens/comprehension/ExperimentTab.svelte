<!-- @component Exports the experiment, takes its responses and shows them by answer, respondent and item. -->
<script lang="ts">
  import type { Respondent } from '#core/contract/comprehension.ts';
  import { count } from '#core/text/normalise.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import AnswerReview from './AnswerReview.svelte';
  import ExperimentDialog from './ExperimentDialog.svelte';
  import { SOURCES, WORD_COLUMNS, type Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const VIEWS = { answers: 'Answers', respondents: 'Respondents', items: 'By item' };
  let view = $state<keyof typeof VIEWS>('answers');
  let exporting = $state(false);
  let respondent = $state.raw<Respondent>();
  const responses = query('responses.list', () => ({}), SOURCES);
  const { answers, respondents } = $derived(responses.value ?? { answers: [], respondents: [] });

  async function importResponses() {
    const files = handlesOf(await pickFiles('Import responses', ['json', 'zip', 'csv', 'tsv', 'xlsx'], true));
    const result = files.length ? (await act('responses.import', { files }))?.value : undefined;
    if (!result) return;
    notify(
      `Imported ${count(result.added, 'respondent')}${result.known ? `; ${result.known} had been imported before` : ''}.`,
    );
    if (result.unmatched) notify(`This project has no stimulus for ${count(result.unmatched, 'answer')}.`, true);
  }

  const toggle = ({ id, exclusion }: Respondent) => act('responses.exclude', { id, excluded: !exclusion });

  useActions(() => [
    { label: 'Export the experiment…', run: () => (exporting = true) },
    { label: 'Import responses…', run: importResponses },
  ]);

  const BACKGROUND = { age: 'Age', gender: 'Gender', native: 'Native language', others: 'Other languages' };
  const RESPONDENTS: Column<Respondent>[] = [
    { label: 'Respondent', value: ({ name }) => name },
    ...Object.entries(BACKGROUND).map(([field, label]) => ({
      label,
      value: ({ background }: Respondent) => background[field] ?? '',
    })),
    { label: 'Answers', value: ({ answers }) => answers, places: 0, width: '80px' },
    {
      label: 'Right',
      value: ({ answers, right }) => (answers ? right / answers : null),
      places: 2,
      width: '70px',
      help: 'The share of their answers that are right',
    },
    {
      label: 'Left out',
      value: ({ exclusion }) => exclusion,
      width: '150px',
      help: 'Those who speak the language tested do not count',
    },
  ];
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
    <DataTable
      label="Respondents"
      rows={respondents}
      columns={RESPONDENTS}
      key={({ id }) => id}
      bind:selected={respondent}
    >
      {#snippet footer()}
        {#if respondent}
          <button type="button" class="link" onclick={() => respondent && toggle(respondent)}>
            {respondent.exclusion ? 'Count' : 'Leave out'}
            {respondent.name}
          </button>
        {/if}
      {/snippet}
    </DataTable>
  {:else}
    <DataTable
      label="Intelligibility by item"
      rows={study.items}
      columns={[
        ...WORD_COLUMNS,
        ...study.columns('mark', 'context', 'context answers', 'alone', 'alone answers', 'gain'),
      ]}
      onopen={({ id }) => study.open(id)}
    />
  {/if}
{:else if responses.value}
  <Empty
    title="No responses yet"
    text="Export the experiment as one HTML file and send it to your readers. It runs offline in any browser and saves their answers as a small file, which they send back for you to import here."
  >
    {@render steps(true)}
  </Empty>
{/if}

{#if exporting}<ExperimentDialog {study} onclose={() => (exporting = false)} />{/if}
