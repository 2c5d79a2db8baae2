<!-- @component The installed language models: training, adding and testing them. -->
<script lang="ts">
  import type { ModelInfo } from '#core/contract/models.ts';
  import type { Perplexity } from '#core/language-models/model.ts';
  import { KINDS, type Kind } from '#core/language-models/training.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles, pickOut } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import PerplexityFigures from './PerplexityFigures.svelte';
  import TextChoice, { type ChosenText } from './TextChoice.svelte';
  import TrainDialog from './TrainDialog.svelte';
  import { training } from './training.svelte.ts';
  import TrainingStatus from './TrainingStatus.svelte';

  const models = query('lm.list', () => ({}), ['models']);
  let chosen = $state('');
  let asking = $state(false);
  let text = $state.raw<ChosenText>();
  let pretokenised = $state(false);
  let measuring = $state(false);
  /** Perplexities on the chosen text, by the model's hash. */
  let measured = $state.raw<Record<string, Perplexity>>({});

  const selected = $derived(models.value?.find(({ name }) => name === chosen) ?? models.value?.[0]);
  const kindOf = ({ architecture }: ModelInfo) => KINDS[architecture.replace('kinword-', '') as Kind] ?? architecture;

  $effect(() => void (training.result && (chosen = training.result.out)));

  async function importArpa() {
    const files = handlesOf(await pickFiles('Add an ARPA file', ['arpa', 'lm', 'gz']));
    if (files.length) chosen = (await act('lm.import', { files }))?.value.name ?? chosen;
  }

  async function exportArpa({ name }: ModelInfo) {
    const file = await pickOut('Save as ARPA', `${name}.arpa`);
    if (file && (await act('lm.export', { model: name, out: file.handle }))) notify(`Saved ${file.name}.`);
  }

  async function measure({ name, hash }: ModelInfo) {
    measuring = true;
    const done = await act('lm.perplexity', { ...text, model: name, pretokenised });
    if (done) measured = { ...measured, [hash]: done.value };
    measuring = false;
  }

  useActions(() => [
    { label: 'Train a language model…', key: 't', enabled: !training.progress, run: () => (asking = true) },
    { label: 'Add an ARPA file…', run: importArpa },
  ]);
</script>

<div class="toolbar">
  <button class="primary" disabled={Boolean(training.progress)} onclick={() => (asking = true)}>Train a model…</button>
  <button onclick={importArpa}>Add an ARPA file…</button>
  <button onclick={() => go('models')} title="GPT-2 from the hub, or a folder with an ONNX model">
    Download or remove models
  </button>
</div>
<div class="split">
  <div class="fill">
    {#if models.value?.length}
      <DataTable
        label="Language models"
        rows={models.value}
        key={({ name }) => name}
        bind:selected={() => selected, (model) => (chosen = model?.name ?? '')}
        columns={[
          { label: 'Name', value: ({ name }) => name },
          { label: 'Kind', width: '130px', value: kindOf },
          { label: 'MB', width: '80px', places: 1, value: ({ bytes }) => bytes / 1e6 },
          {
            label: 'Perplexity',
            width: '100px',
            places: 1,
            help: "On the held-out text chosen on the right, over the model's own tokens.",
            value: ({ hash }) => measured[hash]?.perplexity ?? null,
          },
        ]}
      />
    {:else if models.value}
      <Empty
        title="No language model yet"
        text="Train one on a corpus in the reader's language, add an ARPA file from KenLM or SRILM, or download GPT-2."
      />
    {:else if models.error}
      <p class="notice bad" role="alert">{models.error}</p>
    {/if}
    <TrainingStatus />
  </div>
  {#if selected}
    <aside class="panel" style:--width="290px" aria-label="The chosen model">
      <h2 class="clipped">{selected.name}</h2>
      <fieldset class="stack" disabled={measuring}>
        <TextChoice label="Held-out text" onchange={(picked) => ([text, measured] = [picked, {}])} />
        <label title="For n-gram models: split at spaces only, and keep case.">
          <input type="checkbox" bind:checked={pretokenised} onchange={() => (measured = {})} /> The text is tokenised
        </label>
        <button disabled={!text} onclick={() => measure(selected)}>Measure perplexity</button>
      </fieldset>
      {#if measured[selected.hash]}<PerplexityFigures figures={measured[selected.hash]!} />{/if}
      {#if selected.architecture === 'n-gram'}<button onclick={() => exportArpa(selected)}>Save as ARPA…</button>{/if}
    </aside>
  {/if}
</div>

{#if asking}
  <TrainDialog installed={models.value?.map(({ name }) => name) ?? []} onclose={() => (asking = false)} />
{/if}

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
