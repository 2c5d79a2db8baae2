<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { CaseRecord, Scope } from '#core/contract/divergence.ts';
  import { plainText, type Example } from '#core/corpus/concordance.ts';
  import type { Case } from '#core/divergence/cases.ts';
  import type { Fields } from '#core/lexicon/records.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import CaseForm from './CaseForm.svelte';
  import Clusters from './Clusters.svelte';
  import Concordance from './Concordance.svelte';
  import { HELP, MEANING_HELP } from './help.ts';
  import Overview from './Overview.svelte';
  import type { Pins } from './Sentences.svelte';
  import { namesOf, wordsOf, type RunFacts } from './words.ts';

  interface Props {
    pair: Case;
    run: RunFacts;
    scope: Scope;
    record: CaseRecord | undefined;
    /** The kinds of shift in use. */
    shifts: string[];
    hasEncoder: boolean;
    onclose: () => void;
    onopen: (a: string, b: string) => void;
    onstep: ((by: number) => void) | undefined;
  }

  let { pair, run, scope, record, shifts, hasEncoder, onclose, onopen, onstep }: Props = $props();

  const TABS = { overview: 'Overview', concordance: 'Concordance', clusters: 'Clusters' };
  let tab = $state<keyof typeof TABS>('overview');
  let exact = $state(false);
  let chosen = $state('');

  const words = $derived({ ...scope, a: pair.a, b: pair.b, exact });
  const evidence = query('divergence.evidence', () => ({ ...words, corpus: '', words: pair.words }), ['resource']);
  const corpora = $derived(evidence.value?.corpora ?? []);
  const corpus = $derived(
    corpora.find((one) => one.corpus === (chosen || scope.corpus)) ??
      corpora.toSorted((x, y) => Math.min(...y.frequency) - Math.min(...x.frequency) || y.sentences - x.sentences)[0],
  );
  const subject = $derived({ ...words, corpus: corpus?.corpus ?? '' });

  /** Bound to this pair, so that text saved late does not go to the next. */
  const save = $derived.by(() => {
    const own = wordsOf(pair, run);
    return (values: Partial<Fields<'pair'>>) => act('pairs.judge', { ...own, values });
  });

  const quotes = $derived(record?.quotes ?? []);
  const names = $derived(namesOf(pair, run));

  function pinsIn(corpus: string): Pins {
    const sourceOf = ({ line }: Example) => `${corpus}, line ${line}`;
    const has = (example: Example) => quotes.some(({ source }) => source === sourceOf(example));
    function toggle(example: Example) {
      const quote = { a: plainText(example.first), b: plainText(example.second), source: sourceOf(example) };
      void act('pairs.pin', { ...wordsOf(pair, run), quote, pinned: !has(example) });
    }
    return { has, toggle };
  }

  useActions(() => [
    { label: 'Back to the list', key: 'Escape', run: onclose },
    { label: 'Next case', key: 'j', enabled: Boolean(onstep), run: () => onstep?.(1) },
    { label: 'Previous case', key: 'k', enabled: Boolean(onstep), run: () => onstep?.(-1) },
  ]);
</script>

<div class="toolbar">
  <button
    class="quiet"
    aria-label="Back to the list"
    title="Back to the list (Esc)"
    onclick={onclose}
    {@attach (button) => button.focus()}
  >
    <ArrowLeft />
  </button>
  <h2 class="form">{names[0]} – {names[1]}</h2>
  <span class={['badge', { bad: pair.falseFriend }]} title={HELP.score}>Score {decimal(pair.score)}</span>
  <span class="badge" title={HELP.form}>Form {decimal(pair.form)}</span>
  <span class="badge" title={MEANING_HELP[run.meaning]}>Meaning {decimal(pair.meaning)}</span>
  <span class="badge" title={HELP.dli}>D_LI {decimal(pair.dli)}</span>
  <span class="spacer"></span>
  {#if onstep}
    <button class="quiet" data-repeats aria-label="Previous case" title="Previous case (K)" onclick={() => onstep(-1)}>
      <ChevronUp />
    </button>
    <button class="quiet" data-repeats aria-label="Next case" title="Next case (J)" onclick={() => onstep(1)}>
      <ChevronDown />
    </button>
  {/if}
</div>

<div class="split">
  <div class="fill">
    <div class="toolbar">
      <Tabs label="The case" tabs={TABS} bind:value={tab} />
      <span class="spacer"></span>
      {#if corpus}
        <Choice
          label="Look in"
          options={corpora.map((one) => one.corpus)}
          value={corpus.corpus}
          onchange={(name) => (chosen = name)}
        />
        <label title="Counts only these two spellings and not the words’ other forms, here but not in the score.">
          <input type="checkbox" bind:checked={exact} /> Exact forms
        </label>
      {/if}
    </div>
    {#if evidence.error}
      <Empty title="The evidence cannot be shown" text={evidence.error} />
    {:else if !evidence.value || evidence.loading}
      <Empty title="Gathering the evidence…" />
    {:else if tab === 'overview'}
      <Overview {pair} {run} subject={words} evidence={evidence.value} {corpus} {hasEncoder} pins={pinsIn} {onopen} />
    {:else if !corpus}
      <Empty title="No corpus has both languages" text="Import a parallel corpus to see these words in use.">
        <button onclick={() => go('data')}>Go to Data</button>
      </Empty>
    {:else if tab === 'concordance'}
      <Concordance {subject} {names} pins={pinsIn(corpus.corpus)} />
    {:else if hasEncoder}
      <Clusters {subject} {names} pins={pinsIn(corpus.corpus)} />
    {:else}
      <Empty
        title="Clusters need an encoder"
        text="It reads each occurrence in its sentence, and like uses are clustered."
      >
        <button class="primary" onclick={() => go('models')}>Go to Models</button>
      </Empty>
    {/if}
  </div>
  <CaseForm {pair} {run} {record} evidence={evidence.current} {shifts} {save} />
</div>

<style>
  h2 {
    font-size: 18px;
  }
</style>
