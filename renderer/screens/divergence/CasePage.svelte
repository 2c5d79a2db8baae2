<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { CaseRecord, DivergenceRun, Scope } from '#core/contract/divergence.ts';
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
  import Concordance from './Concordance.svelte';
  import { HELP, MEANING_HELP } from './help.ts';
  import Overview from './Overview.svelte';
  import Senses from './Senses.svelte';
  import type { Pins } from './Sentences.svelte';
  import { wordsOf } from './words.ts';

  interface Props {
    pair: Case;
    run: DivergenceRun;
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

  const TABS = { overview: 'Overview', senses: 'Senses', concordance: 'Concordance' };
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
  const quoteOf = ({ line, first, second }: Example) => ({
    a: plainText(first),
    b: plainText(second),
    source: `${subject.corpus}, line ${line}`,
  });
  const pins: Pins = {
    has: (example) => quotes.some(({ source }) => source === quoteOf(example).source),
    toggle: (example) =>
      void act('pairs.pin', { ...wordsOf(pair, run), quote: quoteOf(example), pinned: !pins.has(example) }),
  };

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
  <h2 class="form">{pair.a} – {pair.b}</h2>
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
        <label title="Other words may share a stem. This counts only the two spellings, here but not in the score.">
          <input type="checkbox" bind:checked={exact} /> Exact forms
        </label>
      {/if}
    </div>
    {#if evidence.error}
      <Empty title="The evidence cannot be shown" text={evidence.error} />
    {:else if !evidence.value || evidence.loading}
      <Empty title="Gathering the evidence…" />
    {:else if tab === 'overview'}
      <Overview {pair} {run} subject={words} evidence={evidence.value} {corpus} {onopen} />
    {:else if !corpus}
      <Empty title="No corpus has both languages" text="Import a parallel corpus to see these words in use.">
        <button onclick={() => go('data')}>Go to Data</button>
      </Empty>
    {:else if tab === 'concordance'}
      <Concordance {subject} {pins} />
    {:else if hasEncoder}
      <Senses {subject} {pins} />
    {:else}
      <Empty
        title="Senses need an encoder"
        text="It reads each occurrence in its sentence, and like uses are clustered."
      >
        <button class="primary" onclick={() => go('models')}>Go to Models</button>
      </Empty>
    {/if}
  </div>
  <CaseForm {pair} {run} {record} {shifts} {save} />
</div>

<style>
  h2 {
    font-size: 18px;
  }
</style>
