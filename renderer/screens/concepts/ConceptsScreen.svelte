<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ConceptRow } from '#core/contract/curation/queries.ts';
  import { fold } from '#core/text/normalise.ts';
  import DataTable from '../../components/DataTable.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import SearchBox from '../../components/SearchBox.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query, watch } from '../../state/engine.svelte.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';
  import { navigation } from '../../state/navigation.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import AddList from './AddList.svelte';
  import Coding from './Coding.svelte';
  import ConceptForm from './ConceptForm.svelte';
  import MapConcepts from './MapConcepts.svelte';
  import Wordlist from './Wordlist.svelte';

  const WORDS_PER_MILLISECOND = 30;
  const TABS = { coding: 'Code', words: 'Type words' };

  const view = remembered('concepts', { id: '', search: '', tab: 'coding' as keyof typeof TABS });
  let dialog = $state<'list' | 'concepticon'>();
  $effect(() => {
    const { id, start } = navigation.route.params;
    if (id) Object.assign(view, { id, search: '', tab: 'coding' });
    if (start) dialog = 'list';
  });
  const concepts = query('concepts.list', () => ({}), ['concept', 'word']);
  let counting = $state(false);
  const coded = query('concepts.coded', () => (counting ? {} : null));
  const unchecked = query('concepts.unchecked', () => (coded.value ? {} : null));
  const isUnchecked = $derived(new Set(unchecked.value));
  const listed = $derived(concepts.value?.filter(({ name }) => fold(name).includes(fold(view.search))) ?? []);
  const concept = $derived(listed.find(({ id }) => id === view.id) ?? listed[0]);
  let coding = $state<Coding>();
  let wordlist = $state<Wordlist>();
  let table = $state<DataTable<ConceptRow>>();
  let editedId = $state('');
  const edited = $derived(concepts.value?.find(({ id }) => id === editedId));
  const edit = () => (editedId = concept?.id ?? '');

  // Counting reads every word, so it waits for a pause in coding, and the longer the list, the longer the pause.
  $effect(() => {
    watch(['member']);
    if (!concepts.value) return;
    const pause = concepts.value.reduce((total, { words }) => total + words, 0) / WORDS_PER_MILLISECOND;
    const timer = setTimeout(() => (counting ? (coded.refresh(), unchecked.refresh()) : (counting = true)), pause);
    return () => clearTimeout(timer);
  });

  function codedState({ id, words }: ConceptRow): string {
    if (!coded.value || !unchecked.value) return '';
    const count = coded.value[id] ?? 0;
    return !count ? 'no' : count < words ? 'partly' : isUnchecked.has(id) ? 'unchecked' : 'yes';
  }

  function step(by: number) {
    const before = concept?.id;
    table?.step(by);
    if (concept?.id === before) notify(`That is the ${by > 0 ? 'last' : 'first'} concept.`);
  }

  async function add() {
    const name = await ask({ title: 'Add a concept', field: 'Its name', confirm: 'Add' });
    const added = name && (await act('concepts.add', { name }));
    if (added) Object.assign(view, { id: added.value, search: '' });
  }

  const addList = () => (dialog = 'list');
  const mapConcepts = () => (dialog = 'concepticon');
  const isCoding = $derived(view.tab === 'coding');

  useActions(() => [
    { label: 'Next concept', key: ']', repeats: true, enabled: isCoding, run: () => step(1) },
    { label: 'Previous concept', key: '[', repeats: true, enabled: isCoding, run: () => step(-1) },
    { label: 'Add a concept…', run: add },
    { label: 'Add a standard list of concepts…', run: addList },
    { label: 'Link the concepts to Concepticon…', enabled: Boolean(concept), run: mapConcepts },
    { label: 'Edit the concept…', key: 'F2', enabled: Boolean(concept) && isCoding, run: edit },
  ]);
</script>

<Screen title="Concepts">
  {#snippet controls()}
    <Tabs label="View" tabs={TABS} bind:value={view.tab} />
    <SearchBox label="Search concepts" bind:value={view.search} onleave={() => (coding ?? wordlist)?.focus()} />
    <span class="spacer"></span>
    <button disabled={!concept} onclick={mapConcepts}>Link to Concepticon…</button>
    {#if isCoding}<button disabled={!concept} onclick={edit}>Edit the concept</button>
    {:else}<button onclick={addList}>Add a standard list…</button>{/if}
    <button onclick={add}><Plus /> Add a concept</button>
  {/snippet}

  {#if concepts.value?.length === 0}
    <NoWords
      title="No concepts yet"
      text="Here a word list is coded concept by concept. Import a list with a concept column, or start from Swadesh’s or the Leipzig–Jakarta list."
    >
      <button onclick={addList}>Start from a standard list…</button>
    </NoWords>
  {:else if concepts.value && !isCoding}
    <Wordlist bind:this={wordlist} concepts={listed} />
  {:else if concepts.value}
    <div class="split">
      <div class="list">
        <DataTable
          bind:this={table}
          label="Concepts"
          rows={listed}
          key={({ id }) => id}
          columns={[
            { label: 'Concept', value: ({ name }) => name },
            { label: 'Words', width: '64px', places: 0, value: ({ words }) => words },
            {
              label: 'Coded',
              width: '92px',
              help: 'Whether all, some or none of its words are in cognate sets. Unchecked sets were accepted in bulk or are model-labelled',
              value: codedState,
            },
          ]}
          bind:selected={() => concept, (chosen) => (view.id = chosen?.id ?? '')}
          onopen={() => coding?.focus()}
        />
      </div>
      {#if concept}<Coding bind:this={coding} {concept} onaccepted={() => step(1)} />{/if}
    </div>
  {/if}
</Screen>

<!-- An each block ties every field to its concept, even while the dialog closes. -->
{#each edited ? [edited] : [] as own (own.id)}<ConceptForm concept={own} onclose={() => (editedId = '')} />{/each}
{#if dialog === 'list'}
  <AddList onadded={() => Object.assign(view, { tab: 'words', search: '' })} onclose={() => (dialog = undefined)} />
{:else if dialog === 'concepticon'}<MapConcepts onclose={() => (dialog = undefined)} />{/if}

<style>
  .list {
    display: flex;
    width: 280px;
    border-right: 1px solid var(--border);
  }
</style>
