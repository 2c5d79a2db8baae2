<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { WordQuery, WordRow } from '#core/contract/curation/queries.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import Screen from '../../components/Screen.svelte';
  import SearchBox from '../../components/SearchBox.svelte';
  import SetPicker from '../../components/SetPicker.svelte';
  import { keyLabel, useActions } from '../../state/actions.svelte.ts';
  import { editing } from '../../state/drafts.svelte.ts';
  import { act, call, query } from '../../state/engine.svelte.ts';
  import { startOfDay } from '../../state/format.ts';
  import { ask, notify, report } from '../../state/messages.svelte.ts';
  import { navigation } from '../../state/navigation.svelte.ts';
  import { languageName, project, remembered } from '../../state/project.svelte.ts';
  import { longList } from '../../state/rows.svelte.ts';
  import AddWords from './AddWords.svelte';
  import WordPanel from './WordPanel.svelte';
  import WordTable from './WordTable.svelte';

  const STATES: Record<WordQuery['state'], string> = {
    '': 'All words',
    coded: 'In a set',
    uncoded: 'In no set',
    doubtful: 'Doubtful',
    borrowed: 'Borrowed',
    'false-friend': 'False friends',
    commented: 'With comments',
  };
  const UNFILTERED = { search: '', language: '', tag: '', state: '' as WordQuery['state'], date: '' };

  const view = remembered('words', { ...UNFILTERED, sort: [] as WordQuery['sort'], cursor: 0 });
  const filters = $derived({
    search: view.search,
    language: view.language,
    tag: view.tag,
    state: view.state,
    since: startOfDay(view.date),
  });
  const filtered = $derived(Object.values(filters).some(Boolean));
  const list = longList(
    'words',
    () => ({ ...filters, sort: view.sort }),
    ['word count', 'language'],
    ['word', 'concept', 'member', 'cognateSet', 'borrowing'],
  );
  let tagsWanted = $state(false);
  const tags = query('tags.list', () => (tagsWanted ? {} : null));

  const selection = new SvelteSet<number>();
  let table = $state<WordTable>();
  let panel = $state<HTMLElement>();
  let dialog = $state<'add' | 'move' | null>(null);
  /** The row number of a word to put the cursor on. */
  let sought = $state<number | null>(null);
  let [shown, shownFor] = [new Int32Array() as Int32Array, ''];

  // The cursor stays on its word when rows come and go, and returns to the top for a new search.
  $effect(() => {
    const [rows, wanted] = [list.found.value, sought];
    if (!rows || list.found.loading) return;
    untrack(() => {
      const searched = shownFor !== '' && shownFor !== JSON.stringify(filters);
      const place = rows.indexOf(wanted ?? (searched ? -1 : (shown[view.cursor] ?? -1)));
      if (wanted !== null && place < 0 && filtered) return void Object.assign(view, UNFILTERED);
      view.cursor = place >= 0 ? place : searched ? 0 : Math.max(0, Math.min(view.cursor, rows.length - 1));
      [shown, shownFor] = [rows, JSON.stringify(filters)];
      if (place >= 0) sought = null;
      selection.clear();
      if (rows.length) selection.add(view.cursor);
    });
  });

  async function seek(id: string | undefined) {
    if (id) sought = await call('row.of', { table: 'word', id });
  }

  $effect(() => void seek(navigation.route.params['id']));

  /** Does something to the chosen words, which are fetched first because they may be out of view. */
  const withChosen = (work: (ids: string[], words: WordRow[]) => Promise<unknown>) =>
    editing(
      list.fetch(selection).then(async (words) => {
        if (words.length)
          await work(
            words.map(({ id }) => id),
            words,
          );
      }),
    ).catch(report);
  const current = $derived(list.at(view.cursor));
  const two = query(
    'words.rows',
    () => (selection.size === 2 ? { rows: [...selection].map((row) => list.found.value?.[row] ?? 0) } : null),
    ['word'],
  );

  async function mergeSets(_: string[], words: WordRow[]) {
    const sets = words.flatMap((word) => word.sets[0]?.id ?? []);
    if (new Set(sets).size > 1) await act('sets.merge', { sets });
    else notify('Choose words of two or more sets to merge those sets.');
  }

  async function markBorrowed() {
    const donorLanguage = await ask({
      title: 'Mark as borrowed',
      field: 'From which language? Write ? if it is not known.',
      value: '?',
      options: project.languages.map(({ name }) => name),
    });
    if (donorLanguage)
      await withChosen((words) => act('borrowings.add', { words, donorLanguage: donorLanguage.replace(/^\?$/, '') }));
  }

  const move = (to: string) => withChosen((words) => act('sets.move', { words, to }));

  async function remove(ids: string[]) {
    if (await act('records.remove', { table: 'word', ids }))
      notify(`Deleted ${count(ids.length, 'word')}. ${keyLabel('Mod+Z')} takes it back.`);
  }

  const gestures = $derived(
    [
      { label: 'Group as a new set', key: 'g', run: () => move('new') },
      { label: 'Move to a set…', key: 'm', run: () => (dialog = 'move') },
      { label: 'Merge their sets', key: 'Shift+M', run: () => withChosen(mergeSets) },
      { label: 'Doubtful or sure', key: 'd', run: () => withChosen((words) => act('words.doubt', { words })) },
      { label: 'Mark as borrowed…', key: 'b', run: markBorrowed },
      { label: 'Delete the words', key: 'Delete', run: () => withChosen(remove) },
    ].map((action) => ({ ...action, enabled: selection.size > 0 })),
  );

  useActions(() => [{ label: 'Add words…', key: 'w', run: () => (dialog = 'add') }]);
  useActions(
    () => gestures,
    () => [table?.element(), selection.size > 1 ? panel : undefined],
  );
</script>

<Screen title="Words">
  {#snippet controls()}
    <SearchBox label="Search words" bind:value={view.search} onleave={() => table?.focus()} />
    <Choice
      label="Language"
      labelled="none"
      bind:value={view.language}
      options={[['', 'All languages'], ...project.languages.map(({ id, name }): [string, string] => [id, name])]}
    />
    <Choice label="Show" labelled="none" options={STATES} bind:value={view.state} />
    <input
      class="tag"
      type="search"
      list="tags"
      aria-label="Tag"
      placeholder="Tag"
      value={view.tag}
      onfocus={() => (tagsWanted = true)}
      onblur={() => (tagsWanted = false)}
      oninput={(event) => (view.tag = event.currentTarget.value.trim())}
    />
    <datalist id="tags">
      {#each tags.value ?? [] as tag (tag)}<option value={tag}></option>{/each}
    </datalist>
    <label class="muted">Changed since <input type="date" bind:value={view.date} /></label>
    <span class="spacer"></span>
    <button onclick={() => (dialog = 'add')}><Plus /> Add words</button>
  {/snippet}

  {#if list.found.error}
    <Empty title="The words cannot be listed" text={list.found.error} />
  {:else if list.found.value?.length === 0 && !filtered && !list.found.loading}
    <NoWords
      title="No words yet"
      text="Import a word list, a spreadsheet, an EDICTOR file, CLDF or LIFT, or drop the file on this window."
    >
      <button onclick={() => (dialog = 'add')}>Type or paste words…</button>
    </NoWords>
  {:else}
    <div class="split">
      <WordTable bind:this={table} {list} {selection} bind:sort={view.sort} bind:cursor={view.cursor} />
      <aside bind:this={panel} class="panel" style:--width="310px" aria-label="Details">
        {#if selection.size > 1}
          <h2>{count(selection.size, 'word')}</h2>
          {#each gestures as { label, key, run } (key)}
            <button onclick={run}>
              {label}<span class="spacer"></span><kbd aria-hidden="true">{keyLabel(key)}</kbd>
            </button>
          {/each}
          {#if two.current?.[0] && two.current[1]}
            <h2><i class="form">{two.current[0].form}</i> and <i class="form">{two.current[1].form}</i></h2>
            <PairVerdict a={two.current[0].id} b={two.current[1].id} />
          {/if}
        {:else if current}
          <WordPanel id={current.id} />
        {:else if list.found.value?.length === 0}
          <Empty title="No word matches">
            <button onclick={() => Object.assign(view, UNFILTERED)}>Show all words</button>
          </Empty>
        {/if}
      </aside>
    </div>
  {/if}
</Screen>

{#if dialog === 'add'}
  <AddWords
    initial={{ language: view.language || current ? languageName(view.language || (current?.language ?? '')) : '' }}
    onadded={([id]) => seek(id)}
    onclose={() => (dialog = null)}
  />
{:else if dialog === 'move'}
  <SetPicker
    title="Move to a set"
    others={{ new: 'A new set', none: 'No set' }}
    onpick={move}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  .tag {
    width: 90px;
  }
</style>
