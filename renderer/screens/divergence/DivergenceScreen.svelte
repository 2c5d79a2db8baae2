<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import type { Both, DivergenceRun, Meaning } from '#core/contract/divergence.ts';
  import { caseOf, recordFinder, type Case } from '#core/divergence/cases.ts';
  import { languageLabel } from '#core/text/languages.ts';
  import Choice from '../../components/Choice.svelte';
  import CorpusChoice from '../../components/CorpusChoice.svelte';
  import Empty from '../../components/Empty.svelte';
  import Screen from '../../components/Screen.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { startImport } from '../../state/dialogs.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { go, navigation } from '../../state/navigation.svelte.ts';
  import { languageTag, remembered } from '../../state/project.svelte.ts';
  import CaseList from './CaseList.svelte';
  import CasePage from './CasePage.svelte';
  import CompareDialog from './CompareDialog.svelte';
  import { MEANING_HELP, MEANING_NAMES } from './help.ts';

  const options = remembered('divergence', {
    a: '',
    b: '',
    corpus: '',
    model: '',
    meaning: 'combined' as Meaning,
    lookAlikes: false,
  });
  /** The user's own pairs, shown in place of the lexicon's. */
  let own = $state.raw<Both<string>[]>();
  let comparing = $state(false);
  let opened = $state.raw<Pick<Case, 'a' | 'b'> & Partial<Pick<Case, 'words'>>>();
  let list = $state<CaseList>();

  const offered = query('divergence.languages', () => ({}), ['language', 'resource']);
  const models = query('models.list', () => ({}), ['models']);
  const languages = $derived(offered.value?.map((one): [string, string] => [languageLabel(one), one.name]) ?? []);
  const encoders = $derived(models.value?.filter(({ kind }) => kind === 'encoder') ?? []);

  $effect.pre(() => {
    const labels = languages.map(([label]) => label);
    if (!labels.length) return;
    if (!labels.includes(options.a)) options.a = labels[0]!;
    if (!labels.includes(options.b) || options.a === options.b)
      options.b = labels.find((label) => label !== options.a) ?? '';
  });
  $effect.pre(() => {
    if (models.value && !encoders.some(({ name, isDefault }) => name === options.model && !isDefault))
      options.model = '';
  });

  const scope = $derived(
    languages.length > 1 && models.value
      ? { languages: [options.a, options.b], corpus: options.corpus, model: options.model }
      : null,
  );
  const request = $derived(scope && { ...scope, meaning: options.meaning });
  const TOPICS = ['resource', 'models', 'member count'] as const;
  const run = query(
    'divergence.score',
    () => request && { ...request, pairs: own, lookAlikes: options.lookAlikes },
    TOPICS,
  );
  const records = query('divergence.records', () => scope && { languages: scope.languages }, ['pair']);
  const recordOf = $derived(recordFinder(records.value ?? []));
  const scored = $derived(run.loading ? (run.detail as DivergenceRun | undefined) : run.value);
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
  const shown = $derived.by((): { pair: Case; run: DivergenceRun } | undefined => {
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
    comparing = false;
    if (pairs.length > 1) [own, opened] = [pairs, undefined];
    else opened = { a: pairs[0]![0], b: pairs[0]![1] };
  }

  function close() {
    opened = undefined;
    requestAnimationFrame(() => list?.focus());
  }

  useActions(() => [{ label: 'Compare any words', key: 'c', enabled: scope !== null, run: () => (comparing = true) }]);
</script>

<Screen title="Divergence">
  {#snippet controls()}
    {#if scope}
      <Choice
        label="First language"
        labelled="none"
        options={languages}
        bind:value={options.a}
        onchange={() => (opened = undefined)}
      />
      <button class="quiet" aria-label="Swap the languages" title="Swap the languages" onclick={swap}>
        <ArrowLeftRight />
      </button>
      <Choice
        label="Second language"
        labelled="none"
        options={languages.filter(([label]) => label !== options.a)}
        bind:value={options.b}
        onchange={() => (opened = undefined)}
      />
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
      <button aria-keyshortcuts="c" onclick={() => (comparing = true)}>Compare…</button>
    {/if}
  {/snippet}

  {#if offered.value && languages.length < 2}
    <Empty
      title="Two languages are needed"
      text="Import a lexicon or a parallel corpus to see which words look alike but have drifted apart."
    >
      <button class="primary" onclick={() => startImport('lexicon')}>Import a lexicon…</button>
      <button onclick={() => startImport('corpus')}>Import a corpus…</button>
    </Empty>
  {:else if scope}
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
    {:else if opened ? single.error : run.error}
      <Empty title="These words are not scored" text={opened ? single.error : run.error}>
        <button onclick={() => (opened ? single : run).refresh()}>Try again</button>
        <button onclick={() => go('models')}>Go to Models</button>
      </Empty>
    {:else if opened || (run.loading && !scored)}
      <Empty
        title="Weighing the evidence…"
        text="Each word is embedded once and remembered, so the next time is quick."
      />
    {/if}
    {#if scored}
      <div class="fill" style:display={opened && 'none'}>
        <CaseList
          bind:this={list}
          run={scored}
          {cases}
          active={!opened}
          bind:lookAlikes={options.lookAlikes}
          onopen={(pair) => (opened = pair)}
          onleave={own && (() => (own = undefined))}
        />
      </div>
    {/if}
  {/if}
</Screen>

{#if comparing && scope}
  <CompareDialog
    {scope}
    names={scope.languages.map((label) => new Map(languages).get(label) ?? label)}
    oncompare={compare}
    onclose={() => (comparing = false)}
  />
{/if}

<style>
  .narrow :global(select) {
    width: 96px;
  }
</style>
