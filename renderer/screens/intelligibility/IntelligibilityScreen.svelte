<script lang="ts">
  import type { Progress } from '#core/contract/events.ts';
  import type { ScoresSoFar } from '#core/contract/intelligibility.ts';
  import { sameData } from '#core/collections.ts';
  import { cellOf, type ListedRun } from '#core/intelligibility/run.ts';
  import { INDEX_NAMES, inEffect, scoreOptions, type ScoreOptions } from '#core/intelligibility/options.ts';
  import Choice from '../../components/Choice.svelte';
  import CorpusChoice from '../../components/CorpusChoice.svelte';
  import Empty from '../../components/Empty.svelte';
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { moment } from '../../state/format.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { project, remembered } from '../../state/project.svelte.ts';
  import Asymmetry from './Asymmetry.svelte';
  import Compare from './Compare.svelte';
  import { HELP, type Direction } from './explanations.ts';
  import OptionsDialog from './OptionsDialog.svelte';
  import Reading from './Reading.svelte';
  import RelatedWords from './RelatedWords.svelte';
  import Runs from './Runs.svelte';
  import Scores from './Scores.svelte';
  import SoFar from './SoFar.svelte';
  import ToLearn from './ToLearn.svelte';

  const TABS = {
    scores: 'Scores',
    asymmetry: 'Asymmetry',
    related: 'Related words',
    geometry: 'Tree and map',
    learn: 'To learn',
    reading: 'Reading',
    validation: 'Validation',
    compare: 'Compare',
    runs: 'Runs',
  };

  const kept = remembered('study', { tab: 'scores' as keyof typeof TABS, options: scoreOptions.parse({}) });
  // Options that were remembered before a newer one existed lack it.
  kept.options = scoreOptions.parse(kept.options);
  const runs = query('intelligibility.runs', () => ({}), [
    ...(['run', 'models', 'resource', 'language', 'word'] as const),
    ...(['cognateSet', 'member', 'pair', 'borrowing'] as const),
  ]);
  const resources = query('resources.list', () => ({}), ['resource']);
  const corpora = $derived(resources.value?.filter(({ kind, present }) => kind === 'corpus' && present));
  const absent = $derived(
    resources.value?.flatMap(({ kind, present, name }) => (kind === 'corpus' && !present ? name : [])) ?? [],
  );
  let pinned = $state('');
  let busy = $state(false);
  let soFar = $state.raw<ScoresSoFar>();
  let choosing = $state(false);
  let opened = $state.raw<Direction>();
  let chosen = $state.raw<Direction>();

  /** A corpus that this computer lacks cannot be chosen, but its saved runs can still be shown. */
  const isChosen = ({ id, options }: ListedRun) =>
    sameData(options, {
      ...inEffect(kept.options),
      ...(absent.includes(options.corpus) && (id === pinned || !corpora?.length) && { corpus: options.corpus }),
    });
  /** The newest run with the chosen options, unless an older one was opened. */
  const matching = $derived(runs.value?.filter(isChosen) ?? []);
  const run = $derived(matching.find(({ id }) => id === pinned) ?? matching.find(({ stale }) => !stale) ?? matching[0]);
  const direction = $derived.by(() => {
    const wanted = chosen ?? opened;
    const { speaker = '', listener = '' } =
      (run && wanted && cellOf(run, wanted.speaker, wanted.listener)) ?? run?.scores[0] ?? {};
    return { speaker, listener };
  });

  async function compute(all: ScoreOptions[] = [kept.options]) {
    [busy, pinned] = [true, ''];
    const onprogress = ({ detail }: Progress) => void (detail && all.length === 1 && (soFar = detail as ScoresSoFar));
    await act('intelligibility.scoreAll', { runs: all }, { onprogress });
    [busy, soFar] = [false, undefined];
  }

  const everyCombination = () =>
    (corpora ?? []).flatMap(({ name: corpus }) =>
      [{ form: 'spelling' as const }, { form: 'sound' as const }, { index: 'listener' as const }].map((own) => ({
        ...kept.options,
        corpus,
        index: 'dli' as const,
        ...own,
      })),
    );

  function open({ id, options }: ListedRun, cell?: Direction) {
    [kept.options, kept.tab, pinned, opened] = [structuredClone(options), 'scores', id, cell];
  }

  useActions(() => [{ label: 'Compute the scores', key: 'Mod+Enter', enabled: !busy, run: () => compute() }]);
</script>

<Screen title="Intelligibility">
  {#snippet controls()}
    <CorpusChoice bind:value={kept.options.corpus} />
    <Choice label="Index" options={INDEX_NAMES} help={HELP[kept.options.index]} bind:value={kept.options.index} />
    <Choice
      label="Form"
      options={{ spelling: 'Spelling', sound: 'Sound' }}
      help="What is compared. The listener index always listens."
      disabled={kept.options.index === 'listener'}
      bind:value={() => inEffect(kept.options).form, (form) => (kept.options.form = form)}
    />
    <Choice
      label="Meaning"
      options={{ corpus: 'Corpus', static: 'Static vectors', contextual: 'Contextual' }}
      help="Corpus meaning needs no download. Static meaning needs aligned word vectors, and contextual meaning an encoder."
      bind:value={kept.options.meaning}
    />
    <button onclick={() => (choosing = true)}>Options…</button>
    <span class="spacer"></span>
    <button
      class={{ primary: !run || run.stale }}
      disabled={busy || !corpora?.length}
      title="Ctrl+Enter"
      onclick={() => compute()}
    >
      {busy ? 'Computing…' : run ? 'Recompute' : 'Compute'}
    </button>
  {/snippet}

  {#if runs.value?.length}
    <div class="toolbar">
      <Tabs label="Views of the scores" tabs={TABS} bind:value={kept.tab} />
      <span class="spacer"></span>
      {#if kept.tab === 'runs'}
        <button
          disabled={busy}
          title="D_LI by spelling and by sound, and the listener index, on every corpus, with the chosen meaning"
          onclick={() => compute(everyCombination())}
        >
          Compute every combination
        </button>
      {:else if run}
        <span role="status">
          {#if run.stale}
            <span class="badge warning" title="{run.changes.join(' ')} Recomputing works out only the hatched cells.">
              Stale: {run.staleCells.length ? `${run.staleCells.length} of ${run.scores.length} scores` : 'see Runs'}
            </span>
          {:else}<span class="muted">Up to date, {moment(run.time)}</span>{/if}
        </span>
      {/if}
    </div>
  {/if}

  {#if soFar && (kept.tab === 'scores' || !run)}
    <SoFar {...soFar} />
  {:else if runs.error}
    <Empty title="The runs cannot be read" text={runs.error} />
  {:else if kept.tab === 'runs' && runs.value?.length}
    <Runs runs={runs.value} onopen={open} />
  {:else if run && runs.value}
    {#if kept.tab === 'scores'}<Scores
        {run}
        bind:opened={() => opened, (own) => ([opened, chosen] = [own, own ?? chosen])}
      />
    {:else if kept.tab === 'asymmetry'}<Asymmetry {run} />
    {:else if kept.tab === 'related'}<RelatedWords {run} />
    {:else if kept.tab === 'learn'}<ToLearn {run} bind:direction={() => direction, (own) => (chosen = own)} />
    {:else if kept.tab === 'reading'}<Reading {run} bind:direction={() => direction, (own) => (chosen = own)} />
    {:else if kept.tab === 'compare'}<Compare
        {run}
        runs={runs.value}
        bind:direction={() => direction, (own) => (chosen = own)}
      />
    {:else if kept.tab === 'geometry'}
      {#await import('./Geometry.svelte') then { default: Geometry }}<Geometry {run} />{/await}
    {:else}
      {#await import('./Validation.svelte') then { default: Validation }}<Validation {run} />{/await}
    {/if}
  {:else if corpora && !corpora.length}
    <Empty
      title={absent.length ? 'The corpus is not on this computer' : 'There is no corpus yet'}
      text={absent.length
        ? 'The Data screen names the files that it needs.'
        : 'Scores need related words and a text that is translated line by line.'}
    >
      <button class="primary" onclick={() => go('data')}>Import data</button>
    </Empty>
  {:else if corpora && project.languages.length < 2}
    <NoWords
      title="There are no related words yet"
      text="Scores rest on the words that two languages share. Import them, or let Kinword propose them from the corpus and accept those that you agree with."
    >
      <button onclick={() => go('proposals')}>Find them in the corpus</button>
    </NoWords>
  {:else if corpora && runs.value}
    <Empty
      title={runs.value.length ? 'No scores with these options yet' : 'No scores yet'}
      text="See how much of a text in each language the speakers of the others understand, and which words are behind it."
    >
      <button class="primary" disabled={busy} onclick={() => compute()}>Compute the scores</button>
    </Empty>
  {/if}
</Screen>

{#if choosing}<OptionsDialog bind:options={kept.options} onclose={() => (choosing = false)} />{/if}
