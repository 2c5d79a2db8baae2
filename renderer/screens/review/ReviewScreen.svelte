<script lang="ts">
  import type { QueueItem, QUEUES } from '#core/contract/curation/queries.ts';
  import { whole } from '#core/text/numbers.ts';
  import CorpusChoice from '../../components/CorpusChoice.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import Examples from '../../components/Examples.svelte';
  import LanguagePair from '../../components/LanguagePair.svelte';
  import LinkBadges from '../../components/LinkBadges.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import VerdictBadges from '../../components/VerdictBadges.svelte';
  import { BASES, verdictsOf } from '../../components/verdicts.ts';
  import WordLabel from '../../components/WordLabel.svelte';
  import { call, query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName, project, remembered } from '../../state/project.svelte.ts';

  const view = remembered('review', { a: '', b: '', corpus: '', queue: 'unjudged' as (typeof QUEUES)[number] });
  // A pair stays in the list once judged, so that the verdict can be seen and changed.
  const queue = query('pairs.queue', () => (view.a && view.b ? { ...view, limit: 5000 } : null), [
    'member',
    'resource',
  ]);
  const items = $derived(queue.value?.items ?? []);
  const keyOf = ({ a, b }: QueueItem) => a.id + b.id;
  let selected = $derived<QueueItem | undefined>(items[0]);
  let table = $state<DataTable<QueueItem>>();
  let visited = $state.raw<QueueItem[]>([]);
  const fresh = query('pairs.verdicts', () => ({ pairs: visited.map(({ a, b }): [string, string] => [a.id, b.id]) }), [
    'pair',
  ]);
  const verdicts = $derived(new Map(fresh.value?.map((pair, i) => [keyOf(visited[i]!), pair])));
  const verdictOf = (item: QueueItem) => (verdicts.has(keyOf(item)) ? verdicts.get(keyOf(item)) : item.verdict);

  function onverdict(item: QueueItem) {
    if (!visited.includes(item)) visited = [...visited, item];
    table?.step();
  }
</script>

{#snippet verdict(item: QueueItem)}
  <VerdictBadges pair={verdictOf(item)} />
  <LinkBadges doubt={item.doubt && !verdictOf(item)?.relation} borrowed={item.borrowed} />
{/snippet}

<Screen title="Review">
  {#snippet controls()}
    {#if project.languages.length > 1}
      <LanguagePair bind:a={view.a} bind:b={view.b} />
      <CorpusChoice bind:value={view.corpus} />
      <Tabs
        label="Queue"
        tabs={{ unjudged: 'Unjudged', doubtful: 'Doubtful', judged: 'Judged' }}
        bind:value={view.queue}
      />
    {/if}
  {/snippet}

  {#if project.languages.length < 2}
    <NoWords
      title="Nothing to review yet"
      text="Here related words of two languages are judged, one key a verdict. That needs a lexicon with two languages."
    />
  {:else if queue.error}
    <Empty title="The queue cannot be shown" text={queue.error}>
      <button onclick={queue.refresh}>Try again</button>
    </Empty>
  {:else if queue.value && !items.length}
    <Empty
      title="No {view.queue} pairs"
      text="Choose other languages or another queue, or look for more related words."
    >
      <button onclick={() => go('proposals')}>Get proposals</button>
    </Empty>
  {:else if queue.value}
    <div class="split">
      <DataTable
        bind:this={table}
        label="Pairs to review"
        focused
        rows={items}
        allRows={async () => (await call('pairs.queue', { ...view })).items}
        key={keyOf}
        bind:selected
        columns={[
          { label: languageName(items[0]?.a.language ?? ''), form: true, value: ({ a }) => a.form },
          { label: languageName(items[0]?.b.language ?? ''), form: true, value: ({ b }) => b.form },
          { label: 'Meaning', value: ({ a, b }) => (a.gloss === b.gloss ? a.gloss : `${a.gloss} | ${b.gloss}`) },
          {
            label: 'Frequency',
            width: '96px',
            places: 0,
            value: ({ frequency }) => frequency,
            help: 'How often the two words occur in the corpus, in any of their forms',
          },
          {
            label: 'Verdict',
            width: '1.4fr',
            cell: verdict,
            value: (item) =>
              verdictsOf(verdictOf(item))
                .map(({ label }) => label)
                .join(', '),
          },
        ]}
      >
        {#snippet footer()}
          {#if (queue.value?.total ?? 0) > items.length}<span>of {whole(queue.value?.total ?? 0)}</span>{/if}
          <button class="link" onclick={queue.refresh}>Refresh the queue</button>
        {/snippet}
      </DataTable>
      {#if selected}
        {const item = $derived(selected)}
        <aside class="panel" style:--width="420px" aria-label="The pair">
          <div class="words">
            <p><WordLabel word={item.a} /></p>
            <p><WordLabel word={item.b} /></p>
          </div>
          <div class="row">
            {#if item.basis}<span class="badge">{BASES[item.basis]}</span>{/if}
            {#if item.set}<button class="link" onclick={() => go('sets', { id: item.set })}>Open their set</button>{/if}
            <button class="link" onclick={() => go('divergence', { a: item.a.id, b: item.b.id })}>
              Compare their meanings
            </button>
          </div>
          <PairVerdict a={item.a.id} b={item.b.id} onverdict={() => onverdict(item)} />
          {#if item.frequency !== null}<Examples a={item.a.id} b={item.b.id} corpus={view.corpus} />{/if}
        </aside>
      {/if}
    </div>
  {/if}
</Screen>

<style>
  .words :global(.form) {
    font-size: 21px;
  }
</style>
