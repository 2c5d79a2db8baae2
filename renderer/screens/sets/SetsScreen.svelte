<script lang="ts">
  import { untrack } from 'svelte';
  import { commonest, range } from '#core/collections.ts';
  import { count } from '#core/text/normalise.ts';
  import Empty from '../../components/Empty.svelte';
  import Grid from '../../components/Grid.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import SearchBox from '../../components/SearchBox.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { startOfDay } from '../../state/format.ts';
  import { go, navigation } from '../../state/navigation.svelte.ts';
  import { languageTag, remembered } from '../../state/project.svelte.ts';
  import { longList } from '../../state/rows.svelte.ts';
  import SetPage from './SetPage.svelte';

  const view = remembered('sets', { search: '', date: '', id: '' });
  const list = longList(
    'sets',
    () => ({ search: view.search, since: startOfDay(view.date) }),
    ['cognateSet', 'member'],
    ['word'],
  );
  const row = query('row.of', () => (view.id ? { table: 'cognateSet' as const, id: view.id } : null), [
    'cognateSet count',
  ]);
  let cursor = $state(0);
  let grid = $state<Grid>();
  let page = $state<SetPage>();
  /** Whether the page follows the cursor, as against the cursor following the page. */
  let following = $state(false);

  $effect.pre(() => {
    const { id } = navigation.route.params;
    if (id) untrack(() => Object.assign(view, { id, search: '', date: '' }));
  });
  $effect(() => {
    const rows = list.found.value;
    if (!rows || row.loading || list.found.loading) return;
    untrack(() => {
      if (following) return;
      const place = rows.indexOf(row.value ?? -1);
      [cursor, following] =
        place >= 0 ? [place, false] : [view.search ? 0 : Math.max(0, Math.min(cursor, rows.length - 1)), true];
    });
  });
  $effect(() => {
    const set = list.at(cursor);
    if (following && set) [view.id, following] = [set.id, false];
  });

  const exported = async () => [
    ['Set', 'Gloss', 'Words'],
    ...(await list.fetch(range(list.count))).map((set) => [
      set.label,
      set.gloss,
      set.words.map(({ language, form }) => `${languageTag(language)} ${form}`).join('; '),
    ]),
  ];
</script>

<Screen title="Sets">
  {#snippet controls()}
    <SearchBox label="Search sets" bind:value={view.search} onleave={() => grid?.focus()} />
    <label class="muted">Changed since <input type="date" bind:value={view.date} /></label>
  {/snippet}

  {#if list.found.value?.length === 0 && !view.search && !view.date && !list.found.loading}
    <NoWords
      title="No cognate sets yet"
      text="Import a coded list, let Kinword propose sets, or choose words on the Words screen and press G."
    >
      <button onclick={() => go('proposals')}>Get proposals</button>
    </NoWords>
  {:else}
    <div class="split">
      <div class="list">
        <Grid
          bind:this={grid}
          label="Sets"
          focused
          count={list.count}
          columns={[{ label: 'Set', width: '140px' }, { label: 'Words' }]}
          bind:cursor={() => cursor, (place) => ([cursor, following] = [place, true])}
          onrange={list.show}
          onopen={() => page?.focus()}
        >
          {#snippet cell(index, column)}
            {const set = $derived(list.at(index))}
            {#if set && column === 0}
              <span class="clipped">
                <span class="form">{set.label}</span>
                {#if !set.etymon && set.name}<small class="muted">
                    {commonest(set.words.map(({ gloss }) => gloss))}
                  </small>{/if}
              </span>
            {:else if set}<span class="form muted">
                {set.words
                  .slice(0, 6)
                  .map(({ form }) => form)
                  .join(', ') || '(empty)'}
              </span>{/if}
          {/snippet}
        </Grid>
        <div class="foot muted">
          {#if list.found.value}{count(list.count, 'set')}{/if}<span class="spacer"></span><TableExport
            label="Sets"
            rows={exported}
          />
        </div>
      </div>
      {#if list.count && view.id}<SetPage
          bind:this={page}
          id={view.id}
        />{:else if list.found.value?.length === 0}<Empty title="No set matches" />{/if}
    </div>
  {/if}
</Screen>

<style>
  .list {
    display: flex;
    flex-direction: column;
    width: 300px;
    border-right: 1px solid var(--border);
  }
</style>
