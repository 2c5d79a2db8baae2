<script lang="ts">
  import { MADE_UP } from '#core/comprehension/made-up.ts';
  import type { Picked } from '#core/contract/bridge.ts';
  import Empty from '../../components/Empty.svelte';
  import { setExportNote } from '../../components/export-note.ts';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { pickFiles } from '../../state/files.ts';
  import { useGuide } from '../../state/help.ts';
  import { Curves, LanguageModels } from '../language-models/index.ts';
  import AddDialog from './AddDialog.svelte';
  import DistancesTab from './DistancesTab.svelte';
  import ExperimentTab from './ExperimentTab.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import Omissions from './Omissions.svelte';
  import StudyNotes from './StudyNotes.svelte';
  import StatisticsTab from './StatisticsTab.svelte';
  import StimuliTab from './StimuliTab.svelte';
  import { Study, TABS } from './study.svelte.ts';

  const study = new Study();
  const { view } = study;
  setExportNote(() =>
    ['stimuli', 'statistics', 'experiment'].includes(view.tab) && study.table.value?.notes.includes(MADE_UP)
      ? MADE_UP
      : '',
  );
  let files = $state.raw<Picked[]>([]);
  let adding = $state(false);
  // What an import left out is told on the tab where it was made.
  $effect(() => void (view.tab && (study.omitted = undefined)));

  const startImport = async () =>
    (files = await pickFiles('Import stimuli or scores', ['xlsx', 'csv', 'tsv', 'txt'], true));

  useActions(() => [
    { label: 'Import stimuli…', run: startImport },
    { label: 'Add a stimulus…', run: () => (adding = true) },
    ...(Object.keys(TABS) as (keyof typeof TABS)[]).map((tab) => ({
      label: `Show ${TABS[tab]}`,
      run: () => (view.tab = tab),
    })),
  ]);

  const GUIDES: Partial<Record<keyof typeof TABS, string>> = {
    experiment: 'run-an-experiment',
    statistics: 'explain-scores',
    surprisal: 'train-a-language-model',
    models: 'train-a-language-model',
  };
  useGuide(() => GUIDES[view.tab]);

  const sentences = $derived(
    study.ofPair.flatMap(({ id, stimulus: { sentence: own, target, literal, correct } }) =>
      own ? { id, label: target, target, texts: { own, literal, correct } } : [],
    ),
  );
</script>

{#snippet sources(primary: boolean)}
  <button type="button" class={{ primary }} onclick={startImport}>Import stimuli…</button>
  <button type="button" onclick={() => (adding = true)}>Add one…</button>
{/snippet}

<Screen title="Comprehension">
  {#snippet controls()}
    <Tabs label="Parts of the study" tabs={TABS} bind:value={view.tab} />
    <span class="spacer"></span>
    {#if study.items.length}{@render sources(false)}{/if}
  {/snippet}
  <Omissions bind:omitted={study.omitted} />
  {#if !['models', 'surprisal'].includes(view.tab)}<StudyNotes {study} />{/if}
  {#if view.tab === 'models'}
    <LanguageModels />
  {:else if study.table.error}
    <Empty title="The stimuli could not be measured" text={study.table.error}>
      <button type="button" onclick={study.table.refresh}>Try again</button>
    </Empty>
  {:else if !study.table.value}
    <p class="padded muted">Aligning the stimuli…</p>
  {:else if view.tab === 'surprisal'}
    {const [foreign, native] = $derived(study.pair.split(':'))}
    <Curves {sentences} {foreign} {native} bind:selected={view.id} />
  {:else if !study.items.length}
    <Empty
      title="No stimuli yet"
      text="Import a table of foreign sentences or words with their translations and, if you have them, the shares of readers who understood them. Kinword aligns the words, measures their distances and tests what explains the scores."
    >
      {@render sources(true)}
    </Empty>
  {:else if view.tab === 'distances'}
    <DistancesTab {study} />
  {:else if view.tab === 'statistics'}
    <StatisticsTab {study} />
  {:else if view.tab === 'experiment'}
    <ExperimentTab {study} />
  {:else}
    <StimuliTab {study} />
  {/if}
</Screen>

{#if files.length}<ImportDialog {files} onclose={() => (files = [])} />{/if}
{#if adding}<AddDialog {study} onclose={() => (adding = false)} />{/if}
