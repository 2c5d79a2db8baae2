<script lang="ts">
  import { SORTS, type RankedProposal, type Sort, type STATUSES } from '#core/contract/proposals.ts';
  import { count } from '#core/text/normalise.ts';
  import { percent, whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import SearchBox from '../../components/SearchBox.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, call, query } from '../../state/engine.svelte.ts';
  import { leavingRows } from '../../state/leaving.svelte.ts';
  import { navigation } from '../../state/navigation.svelte.ts';
  import { languageTag, project } from '../../state/project.svelte.ts';
  import BulkDialog from './BulkDialog.svelte';
  import Evidence from './Evidence.svelte';
  import { CONFIDENCE_HELP, SORT_NAMES } from './labels.ts';
  import Words from './Words.svelte';

  let { searching, onsearch }: { searching: boolean; onsearch: () => unknown } = $props();

  const SHOWN = 500;
  const view = $state({
    status: 'pending' as (typeof STATUSES)[number],
    order: 'confident' as 'confident' | 'doubtful',
    sort: SORTS.find((sort): boolean => sort === navigation.route.params['sort']) ?? ('' as Sort | ''),
    language: '',
    search: '',
  });
  const filters = $derived({
    sort: view.sort || undefined,
    languages: view.language ? [view.language] : [],
    search: view.search,
  });
  const wanted = $derived({ ...filters, status: view.status, order: view.order });
  const queue = query('proposals.queue', () => ({ ...wanted, limit: SHOWN }), ['proposal', 'acceptance']);
  const sorts = $derived(queue.value?.sorts ?? {});
  const isFiltered = $derived(Boolean(view.sort || view.language || view.search || view.status !== 'pending'));

  const leaving = leavingRows(queue);
  const rows = $derived((queue.value?.items ?? []).filter(({ id }) => !leaving.has(id)));

  let chosen = $state.raw<RankedProposal>();
  const selected = $derived(chosen ?? rows[0]);
  const selectedId = $derived(selected?.id);
  let without = $derived<string[]>((void selectedId, []));
  let table = $state<DataTable<RankedProposal>>();
  let bulk = $state(false);
  const isOpen = $derived(selected?.status === '' && rows.some(({ id }) => id === selectedId));

  async function judge(accept: boolean) {
    if (!selected) return;
    const [{ id }, leftOut] = [selected, without];
    table?.step();
    await leaving.after(id, () => act('proposals.judge', { ids: [id], accept, without: accept ? leftOut : [] }));
  }

  useActions(() => [
    { label: 'Accept the proposal', key: 'a', enabled: isOpen, run: () => judge(true) },
    { label: 'Reject the proposal', key: 'r', enabled: isOpen, run: () => judge(false) },
    { label: 'Skip the proposal', key: 's', repeats: true, run: () => table?.step() },
    { label: 'Accept proposals in bulk…', key: 'Shift+A', enabled: isOpen, run: () => (bulk = true) },
  ]);
</script>

{#snippet words(proposal: RankedProposal)}<Words words={proposal.words} />{/snippet}
{#snippet sort({ sort: own }: RankedProposal)}
  <span class={['badge', { warning: own === 'look-alike' }]} title={SORT_NAMES[own].help}>{SORT_NAMES[own].one}</span>
{/snippet}
{#snippet confidence(proposal: RankedProposal)}<span title={CONFIDENCE_HELP}>
    {percent(proposal.confidence)}
  </span>{/snippet}

<div class="toolbar">
  <SearchBox label="Search proposals" bind:value={view.search} onleave={() => table?.focus()} />
  <Choice
    label="Status"
    labelled="none"
    options={{
      pending: 'Waiting',
      accepted: 'Accepted one by one',
      bulk: 'Accepted in bulk',
      rejected: 'Rejected',
      all: 'All',
    }}
    bind:value={view.status}
  />
  <Choice
    label="Sort of proposal"
    labelled="none"
    options={[
      ['', 'Every sort'],
      ...SORTS.filter((own) => sorts[own] || own === view.sort).map((own): [Sort, string] => [
        own,
        `${SORT_NAMES[own].many} (${whole(sorts[own] ?? 0)} waiting)`,
      ]),
    ]}
    bind:value={view.sort}
  />
  <Choice
    label="Language"
    labelled="none"
    options={[['', 'Every language'], ...project.languages.map(({ id, name }): [string, string] => [id, name])]}
    bind:value={view.language}
  />
  <Choice
    label="Order"
    labelled="none"
    help="The ranking learns most from verdicts on the least certain"
    options={{ confident: 'Likeliest first', doubtful: 'Least certain first' }}
    bind:value={view.order}
    onchange={() => (chosen = undefined)}
  />
  <span class="spacer"></span>
  <button disabled={!isOpen} onclick={() => (bulk = true)}>Accept in bulk…</button>
</div>

{#if queue.error}
  <Empty title="The proposals cannot be shown" text={queue.error} />
{:else if selected && rows.length}
  <div class="split">
    <DataTable
      bind:this={table}
      label="Proposals"
      focused
      allRows={async () => (await call('proposals.queue', wanted)).items}
      {rows}
      key={({ id }) => id}
      bind:selected={() => selected, (row) => (chosen = row)}
      columns={[
        {
          label: 'Confidence',
          width: '100px',
          places: 2,
          value: (row) => row.confidence,
          cell: confidence,
          help: CONFIDENCE_HELP,
        },
        { label: 'Sort', width: '96px', value: (row) => row.sort, cell: sort },
        ...(rows.some(({ concept }) => concept)
          ? [
              {
                label: 'Concept',
                width: sorts.across || sorts.family ? '170px' : '110px',
                value: (row: RankedProposal) => row.concept,
              },
            ]
          : []),
        {
          label: 'Words',
          value: (row) => row.words.map(({ language, form }) => `${languageTag(language)} ${form}`).join(', '),
          cell: words,
        },
      ]}
    >
      {#snippet footer()}
        {#if (queue.value?.total ?? 0) > SHOWN}<span>of {whole(queue.value?.total ?? 0)}</span>{/if}
        {#if queue.value?.verdicts}<span>Ranking learned from {count(queue.value.verdicts, 'verdict')}</span>{/if}
      {/snippet}
    </DataTable>
    <Evidence proposal={selected} bind:without onjudge={judge} />
  </div>
{:else if searching}
  <Empty title="Searching…" text="You can go on working meanwhile." />
{:else if queue.loading || leaving.size}
  <!-- What is waiting is not known yet. -->
{:else if queue.value && isFiltered}
  <Empty title="No such proposals" text="Change the search or the filters above." />
{:else if queue.value}
  <Empty
    title="No proposals are waiting"
    text="Kinword looks for related words and shows its reasons. Each takes one key to accept or reject."
  >
    <button onclick={onsearch}>Search now…</button>
  </Empty>
{/if}

{#if bulk}<BulkDialog {filters} onclose={() => (bulk = false)} />{/if}
