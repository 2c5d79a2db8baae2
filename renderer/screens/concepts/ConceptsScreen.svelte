<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ConceptRow } from '#core/contract/curation/queries.ts';
  import { fold } from '#core/text/normalise.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import SearchBox from '../../components/SearchBox.svelte';
  import TextField from '../../components/TextField.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { update } from '../../state/editing.ts';
  import { act, query, watch } from '../../state/engine.svelte.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';
  import { navigation } from '../../state/navigation.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import Coding from './Coding.svelte';

  const WORDS_PER_MILLISECOND = 30;

  const view = remembered('concepts', { id: '', search: '' });
  $effect(() => {
    const { id } = navigation.route.params;
    if (id) Object.assign(view, { id, search: '' });
  });
  const concepts = query('concepts.list', () => ({}), ['concept', 'word']);
  let counting = $state(false);
  const coded = query('concepts.coded', () => (counting ? {} : null));
  const listed = $derived(concepts.value?.filter(({ name }) => fold(name).includes(fold(view.search))) ?? []);
  const concept = $derived(listed.find(({ id }) => id === view.id) ?? listed[0]);
  let coding = $state<Coding>();
  let table = $state<DataTable<ConceptRow>>();
  let editedId = $state('');
  const edited = $derived(concepts.value?.find(({ id }) => id === editedId));
  const edit = () => (editedId = concept?.id ?? '');

  // Counting reads every word, so it waits for a pause in coding, and the longer the list, the longer the pause.
  $effect(() => {
    watch(['member']);
    if (!concepts.value) return;
    const pause = concepts.value.reduce((total, { words }) => total + words, 0) / WORDS_PER_MILLISECOND;
    const timer = setTimeout(() => (counting ? coded.refresh() : (counting = true)), pause);
    return () => clearTimeout(timer);
  });

  function codedState({ id, words }: ConceptRow): string {
    if (!coded.value) return '';
    const count = coded.value[id] ?? 0;
    return !count ? 'no' : count < words ? 'partly' : 'yes';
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

  async function remove(id: string) {
    editedId = '';
    if (await act('records.remove', { table: 'concept', ids: [id] }))
      notify('Deleted the concept. Its words stay in the lexicon.');
  }

  useActions(() => [
    { label: 'Next concept', key: ']', repeats: true, run: () => step(1) },
    { label: 'Previous concept', key: '[', repeats: true, run: () => step(-1) },
    { label: 'Add a concept…', run: add },
    { label: 'Edit the concept…', key: 'F2', enabled: Boolean(concept), run: edit },
  ]);
</script>

<Screen title="Concepts">
  {#snippet controls()}
    <SearchBox label="Search concepts" bind:value={view.search} onleave={() => coding?.focus()} />
    <span class="spacer"></span>
    <button disabled={!concept} onclick={edit}>Edit the concept</button>
    <button onclick={add}><Plus /> Add a concept</button>
  {/snippet}

  {#if concepts.value?.length === 0}
    <NoWords
      title="No concepts yet"
      text="Here a word list is coded concept by concept. Import a list with a concept column, or give words a concept on the Words screen."
    />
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
              width: '72px',
              help: 'Whether all, some or none of its words have been put in cognate sets',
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
{#each edited ? [edited] : [] as { id, name, concepticon, note } (id)}
  <Dialog title="Edit the concept" onclose={() => (editedId = '')}>
    <TextField label="Name" value={name} onsave={(name) => update('concept', id, { name })} />
    <TextField
      label="Concepticon ID"
      value={concepticon}
      onsave={(concepticon) => update('concept', id, { concepticon })}
    />
    <TextField label="Note" multiline value={note} onsave={(note) => update('concept', id, { note })} />
    <div><button type="button" class="danger" onclick={() => remove(id)}>Delete the concept</button></div>
  </Dialog>
{/each}

<style>
  .list {
    display: flex;
    width: 280px;
    border-right: 1px solid var(--border);
  }
</style>
