<script lang="ts">
  import type { DivergenceRun, ListRequest } from '#core/contract/divergence.ts';
  import { caseOf, recordFinder, type Case } from '#core/divergence/cases.ts';
  import { MEANING_NAMES, type LookAlikesFrom, type Meaning } from '#core/divergence/run.ts';
  import type { Both } from '#core/meaning/both.ts';
  import { languageLabel } from '#core/text/languages.ts';
  import Choice from '../../components/Choice.svelte';
  import CorpusChoice from '../../components/CorpusChoice.svelte';
  import Empty from '../../components/Empty.svelte';
  import Screen from '../../components/Screen.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { go, navigation } from '../../state/navigation.svelte.ts';
  import { languageTag, remembered } from '../../state/project.svelte.ts';
  import CardsDialog from './CardsDialog.svelte';
  import CaseList from './CaseList.svelte';
  import CasePage from './CasePage.svelte';
  import CompareDialog from './CompareDialog.svelte';
  import { MEANING_HELP } from './help.ts';
  import LanguageChoice from './LanguageChoice.svelte';
  import RunBar from './RunBar.svelte';
  import type { RunFacts } from './words.ts';

  const options = remembered('divergence', {
    a: '',
    b: '',
    corpus: '',
    model: '',
    meaning: 'combined' as Meaning,
  });
  /** The user's own pairs, shown in place of the lexicon's. */
  let own = $state.raw<Both<string>[]>();
  /** Undefined leaves the choice to the engine. */
  let lookAlikes = $state<LookAlikesFrom>();
  /** The ID of the saved run that is shown in place of the list. */
  let savedId = $state('');
  let dialog = $state<'compare' | 'cards'>();
  let opened = $state.raw<Pick<Case, 'a' | 'b'> & Partial<Pick<Case, 'words'>>>();
  let list = $state<CaseList>();

  const offered = query('divergence.languages', () => ({}), ['language', 'resource']);
  const models = query('models.list', () => ({}), ['models']);
  const encoders = $derived(models.value?.filter(({ kind }) => kind === 'encoder') ?? []);

  $effect.pre(() => {
    if (models.value && !encoders.some(({ name, isDefault }) => name === options.model && !isDefault))
      options.model = '';
  });

  const scope = $derived(
    offered.value && options.a && options.b && options.a !== options.b && models.value
      ? { languages: [options.a, options.b], corpus: options.corpus, model: options.model }
      : null,
  );
  const request: ListRequest | null = $derived(scope && { ...scope, meaning: options.meaning, pairs: own, lookAlikes });
  const TOPICS = ['resource', 'models', 'member count'] as const;
  const allRuns = query('divergence.runs', () => ({}), ['run', 'resource', 'models', 'member', 'pair', 'word']);
  const runs = $derived(
    allRuns.value?.filter(({ languages }) => String(languages.map(languageLabel)) === String(scope?.languages)) ?? [],
  );
  const saved = $derived(runs.find(({ id }) => id === savedId));
  const run = query('divergence.score', () => request, TOPICS);
  const records = query('divergence.records', () => scope && { languages: scope.languages }, ['pair']);
  const recordOf = $derived(recordFinder(records.value ?? []));
  const scored = $derived(saved ?? (run.loading ? (run.detail as DivergenceRun | undefined) : run.value));
  const cases = $derived(scored?.cases.map((pair) => caseOf(pair, recordOf(pair))) ?? []);

  const listed = $derived(
    cases.find(
      ({ a, b, words }) => a === opened?.a && b === opened.b && String(opened.words ?? words) === String(words),
    ),
  );
  const single = query(
    'divergence.score',
    () => (request && opened && !listed ? { ...request, pairs: [[opened.a, opened.b] as Both<string>] } : null),
    TOPICS,
  );
  const shown = $derived.by((): { pair: Case; run: RunFacts } | undefined => {
    if (listed && scored) return { pair: listed, run: scored };
    const found = single.loading ? undefined : single.value?.cases[0];
    const pair = found && { ...found, words: opened?.words ?? found.words };
    return pair && single.value && { pair: caseOf(pair, recordOf(pair)), run: single.value };
  });

  async function openWords(ids: Both<string>) {
    const [a, b] = await Promise.all(ids.map(async (id) => (await act('word.get', { id }))?.value?.word));
    if (!a || !b) return;
    [options.a, options.b] = [languageTag(a.language), languageTag(b.language)];
    [own, opened] = [undefined, { a: a.form, b: b.form, words: ids }];
  }

  $effect(() => {
    const { a, b } = navigation.route.params;
    if (a && b) void openWords([a, b]);
  });

  function swap() {
    [options.a, options.b] = [options.b, options.a];
    own = own?.map(([a, b]) => [b, a]);
    opened = opened && { a: opened.b, b: opened.a, words: opened.words && [opened.words[1], opened.words[0]] };
  }

  function compare(pairs: Both<string>[]) {
    dialog = undefined;
    if (pairs.length > 1) [own, opened, savedId] = [pairs, undefined, ''];
    else opened = { a: pairs[0]![0], b: pairs[0]![1] };
  }

  function close() {
    opened = undefined;
    requestAnimationFrame(() => list?.focus());
  }

  useActions(() => [
    { label: 'Compare any words', key: 'c', enabled: scope !== null, run: () => (dialog = 'compare') },
  ]);
</script>

<Screen title="Divergence">
  {#snippet controls()}
    {#if offered.value}
      <LanguageChoice
        offered={offered.value}
        bind:a={options.a}
        bind:b={options.b}
        onchange={() => ([opened, lookAlikes] = [undefined, undefined])}
        onswap={swap}
      />
    {/if}
    {#if scope}
      <CorpusChoice none="All" bind:value={options.corpus} />
      <Choice
        label="Meaning"
        help={MEANING_HELP[options.meaning]}
        options={MEANING_NAMES}
        bind:value={options.meaning}
      />
      {#if encoders.length > 1}
        <span class="narrow">
          <Choice
            label="Encoder"
            options={encoders.map(({ name, isDefault }): [string, string] =>
              isDefault ? ['', 'Default'] : [name, (name.split('/').at(-1) ?? name).replace('multilingual-', '')],
            )}
            bind:value={options.model}
          />
        </span>
      {/if}
      <span class="spacer"></span>
      <button aria-keyshortcuts="c" onclick={() => (dialog = 'compare')}>Compare…</button>
    {/if}
  {/snippet}

  {#if offered.value && !(options.a && options.b)}
    <Empty
      title="Choose two languages"
      text="Kinword lists their cognates and false friends, the most worth teaching first. The languages above need no files and no download. For any other, import a lexicon, a corpus or an extract of Wiktionary."
    />
  {:else if scope && request}
    {#if !opened && (scored || runs.length)}
      <RunBar
        {runs}
        bind:shown={() => saved?.id ?? '', (id) => (savedId = id)}
        {request}
        oncards={() => (dialog = 'cards')}
      />
    {/if}
    {#if opened && shown}
      <CasePage
        {...shown}
        {scope}
        record={recordOf(shown.pair)}
        shifts={records.value?.map(({ shift }) => shift) ?? []}
        hasEncoder={encoders.length > 0}
        onclose={close}
        onopen={(a, b) => (opened = { a, b })}
        onstep={listed && ((by) => (opened = list?.step(by, listed) ?? opened))}
      />
    {:else if opened ? single.error : !saved && run.error}
      <Empty title="These words are not scored" text={opened ? single.error : run.error}>
        <button onclick={() => (opened ? single : run).refresh()}>Try again</button>
        <button onclick={() => go('models')}>Go to Models</button>
      </Empty>
    {:else if opened || (run.loading && !scored)}
      <Empty title="Weighing the evidence…" text="What is worked out now is remembered, so the next time is quick." />
    {/if}
    {#if scored}
      <div class="fill" style:display={opened && 'none'}>
        <CaseList
          bind:this={list}
          run={scored}
          {cases}
          active={!opened}
          onlookalikes={saved ? undefined : (from) => (lookAlikes = from)}
          onopen={(pair) => (opened = pair)}
          onleave={!saved && own ? () => (own = undefined) : undefined}
        />
      </div>
    {/if}
  {/if}
</Screen>

{#if dialog === 'compare' && scope}
  <CompareDialog
    {scope}
    names={scope.languages.map((label) => offered.value?.find((one) => languageLabel(one) === label)?.name ?? label)}
    oncompare={compare}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'cards' && request}
  <CardsDialog {request} {cases} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .narrow :global(select) {
    width: 96px;
  }
</style>
