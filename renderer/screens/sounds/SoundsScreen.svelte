<script lang="ts">
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import LanguagePair from '../../components/LanguagePair.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { project, remembered } from '../../state/project.svelte.ts';
  import Correspondences from './Correspondences.svelte';
  import Faults from './Faults.svelte';
  import Inventory from './Inventory.svelte';

  const view = remembered('sounds', {
    tab: 'correspondences' as 'correspondences' | 'inventory' | 'faults',
    a: '',
    b: '',
    language: '',
    doubtful: false,
    spelling: false,
  });
  const faults = query('sounds.faults', () => ({}), ['word']);
  const tabs = $derived({
    correspondences: 'Correspondences',
    inventory: 'Inventory',
    faults: `Faulty segments${faults.value?.length ? ` (${faults.value.length})` : ''}`,
  });
  const languages = $derived(project.languages.map(({ id, name }): [string, string] => [id, name]));
  const language = $derived((languages.find(([id]) => id === view.language) ?? languages[0])?.[0] ?? '');
  const onspelling = (spelling: boolean) => (view.spelling = spelling);
</script>

<Screen title="Sounds">
  {#snippet controls()}
    <Tabs label="View" {tabs} bind:value={view.tab} />
    {#if view.tab === 'correspondences' && languages.length > 1}
      <LanguagePair bind:a={view.a} bind:b={view.b} />
      <label><input type="checkbox" bind:checked={view.doubtful} /> With doubtful links</label>
    {:else if view.tab === 'inventory' && language}
      <Choice
        label="Language"
        labelled="none"
        options={languages}
        value={language}
        onchange={(id) => (view.language = id)}
      />
    {/if}
  {/snippet}

  {#if view.tab === 'faults'}
    {#if faults.error}<Empty title="The segments could not be checked" text={faults.error} />
    {:else if faults.value}<Faults faults={faults.value} />{/if}
  {:else if view.tab === 'inventory'}
    {#if language}<Inventory {language} spelling={view.spelling} {onspelling} />
    {:else}<NoWords title="No sounds yet" text="They are counted in each language’s words." />{/if}
  {:else if languages.length < 2}
    <NoWords
      title="No correspondences yet"
      text="They are counted from the alignments of related words in two languages."
    />
  {:else}
    <Correspondences {view} {onspelling} />
  {/if}
</Screen>
