<!-- @component Surprisal along a sentence and across sentences, for several models and translations at once. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { UNIT_NAMES } from '#core/contract/language-models.ts';
  import type { Unit } from '#core/language-models/model.ts';
  import { SUMMARIES, type Summary } from '#core/language-models/summary.ts';
  import Chart from '../../components/Chart.svelte';
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import TextField from '../../components/TextField.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import { curveChart, curveName, parseTyped, VERSIONS, type Curve, type Sentence } from './curves.ts';
  import LetterMapEditor from './LetterMapEditor.svelte';
  import ModelPicker from './ModelPicker.svelte';
  import ScoreTable from './ScoreTable.svelte';
  import { scores } from './scores.svelte.ts';

  interface Props {
    sentences?: Sentence[];
    /** The ID of the sentence that is drawn. */
    selected?: string;
    /** The language of the sentences and that of their reader. */
    foreign?: string;
    native?: string;
  }

  let { sentences: stimuli = [], selected = $bindable(''), foreign = '', native = '' }: Props = $props();

  const view = remembered('surprisal', {
    source: 'stimuli' as 'stimuli' | 'typed',
    typed: '',
    foreign: 'Polish',
    native: 'Czech',
    curves: [{ model: '', version: 'own' }] as Curve[],
    unit: 'nats' as Unit,
    by: 'word' as 'word' | 'subword',
    summary: 'total' as Summary,
  });
  let typedChoice = $state('');

  const typing = $derived(view.source === 'typed' || !stimuli.length);
  const sentences = $derived(typing ? parseTyped(view.typed) : stimuli);
  const languages = $derived(typing || !foreign || !native ? view : { foreign, native });
  const reading = $derived(view.curves.some(({ version }) => version === 'reader'));
  const models = query('lm.list', () => ({}), ['models']);
  const letters = query(
    'reader.letters',
    () => (reading ? { reader: `${languages.foreign}:${languages.native}` } : null),
    ['letterMap'],
  );

  const scored = scores(() =>
    sentences.length && !letters.loading
      ? view.curves.flatMap(({ model, version }) => {
          const hash = models.value?.find(({ name }) => name === model)?.hash;
          const texts = sentences.map(({ texts }) => texts[version === 'reader' ? 'own' : version]);
          const map = (version === 'reader' && letters.value) || [];
          return hash ? { hash, input: { model, sentences: texts, unit: view.unit, letters: map } } : [];
        })
      : [],
  );
  const columns = $derived(view.curves.map((curve, i) => ({ name: curveName(curve), ...scored.answers[i] })));
  const error = $derived(letters.error || columns.find(({ error }) => error)?.error);

  const current = $derived(
    Math.max(
      0,
      sentences.findIndex(({ id }) => id === (typing ? typedChoice : selected)),
    ),
  );
  const drawn = $derived(
    columns.map(({ name, sentences }, place) => ({ name, place, words: sentences?.[current]?.words ?? [] })),
  );
  /** Room for every word's label: a long sentence scrolls. */
  const width = $derived(Math.max(...drawn.map(({ words }) => words.length)) * (view.by === 'word' ? 66 : 84) + 72);

  function addCurve() {
    const { model } = view.curves.at(-1)!;
    const used = (curve: Curve) => view.curves.some((other) => curveName(other) === curveName(curve));
    const translations = (['literal', 'correct'] as const).filter((version) =>
      sentences.some(({ texts }) => texts[version]),
    );
    const candidates: Curve[] = [
      ...translations.map((version) => ({ model, version })),
      ...(models.value ?? []).map(({ name }) => ({ model: name, version: 'own' as const })),
    ];
    view.curves.push(candidates.find((curve) => !used(curve)) ?? { model, version: 'reader' });
  }
</script>

{#if models.value?.length === 0}
  <Empty
    title="No language model yet"
    text="Surprisal is how unexpected a word is to a language model. Train or add one under Language models; an n-gram model takes seconds."
  />
{:else if models.value}
  <div class="split">
    <aside class="panel" style:--width="264px" aria-label="What to score">
      {#if stimuli.length}
        <Choice
          label="Sentences"
          labelled="above"
          options={{ stimuli: 'The stimuli', typed: 'Typed here' }}
          bind:value={view.source}
        />
      {/if}
      {#if typing}
        <TextField
          label="Sentences, one a line"
          placeholder="sentence | literal | correct"
          help="Enter scores them, and Shift+Enter starts a new line. Translations follow their sentence after a bar or a tab."
          multiline
          form
          value={view.typed}
          onsave={(text) => (view.typed = text)}
        />
      {/if}
      <h2>Curves</h2>
      {#each view.curves as curve, i (curve)}
        <div class="curve" role="group" aria-label="Curve {i + 1}">
          <div class="stack">
            <ModelPicker labelled="none" bind:model={curve.model} />
            <Choice label="Text" labelled="none" options={VERSIONS} bind:value={curve.version} />
          </div>
          <button
            class="quiet"
            aria-label="Remove curve {i + 1}"
            title="Remove"
            disabled={view.curves.length === 1}
            onclick={() => view.curves.splice(i, 1)}
          >
            <X />
          </button>
        </div>
      {/each}
      <button onclick={addCurve} disabled={view.curves.length === 8}><Plus /> Add a curve</button>
      {#if reading}
        <h2>Reader</h2>
        {#if languages === view}
          <div class="fields">
            <TextField label="Text in" value={view.foreign} onsave={(name) => (view.foreign = name)} />
            <TextField label="Reader of" value={view.native} onsave={(name) => (view.native = name)} />
          </div>
        {/if}
        <LetterMapEditor foreign={languages.foreign} native={languages.native} />
      {/if}
    </aside>
    {#if sentences.length}
      <div class="fill">
        <div class="toolbar">
          <Choice label="Draw by" options={{ word: 'Word', subword: 'Subword' }} bind:value={view.by} />
          <Choice label="Unit" options={UNIT_NAMES} bind:value={view.unit} />
          <Choice label="Table" options={SUMMARIES} bind:value={view.summary} />
          <span class="muted" role="status">
            {columns.some(({ sentences, error }) => !sentences && !error) ? 'Scoring…' : ''}
          </span>
        </div>
        {#if error}
          <p class="notice bad" role="alert">{error} <button class="link" onclick={scored.retry}>Try again</button></p>
        {/if}
        <div class="chart">
          <div class="fill" style:min-width="{width}px">
            <Chart label="Surprisal curves" option={curveChart(drawn, view.unit, view.by === 'subword')} />
          </div>
        </div>
        <ScoreTable
          {sentences}
          {columns}
          {current}
          summary={view.summary}
          unit={view.unit}
          onselect={(id) => (typing ? (typedChoice = id) : (selected = id))}
        />
      </div>
    {:else}
      <Empty title="No sentences yet" text="Type or paste sentences on the left and press Enter, or import stimuli." />
    {/if}
  </div>
{/if}

<style>
  .curve {
    display: flex;
    gap: 2px;
    align-items: start;
  }
  .curve .stack {
    flex: 1;
    gap: 3px;
  }
  .curve :global(select) {
    flex: 1;
  }
  .chart {
    display: flex;
    flex: 1.7;
    min-height: 190px;
    padding: 6px 6px 0 0;
    overflow-x: auto;
    border-bottom: 1px solid var(--border);
  }
</style>
