<!-- @component Sets up the experiment, in the readers' own language if wished, and exports it. -->
<script lang="ts">
  import { experimentOptions, PAGE_TEXTS, type PageText } from '#core/comprehension/experiment/plan.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { pickOut } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import FilterField from './FilterField.svelte';
  import PairChoice from './PairChoice.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, onclose }: { study: Study; onclose: () => void } = $props();

  const TASKS = { both: 'One of the two, at random', context: 'The word in its sentence', alone: 'The word alone' };
  const pair = $derived(study.pair);
  const kept = query('experiment.options', () => ({ pair }));
  let options = $state(experimentOptions.parse({}));
  let filter = $state('');
  $effect(() => void (kept.value && (options = structuredClone(kept.value))));

  async function confirm() {
    // The wording is the user's work, so it is kept even if no file is written.
    if (!project.info?.readOnly && !(await act('experiment.configure', { pair, options }))) return;
    const file = await pickOut('Export the experiment', 'experiment.html');
    const tasks = file && (await act('experiment.export', { out: file.handle, pair, filter, options }))?.value;
    if (!tasks?.[0]) return;
    notify(
      `Saved ${file?.name}: ${count(tasks[0].items, 'stimulus', 'stimuli')} in ${count(tasks[0].blocks, 'block')}.`,
    );
    onclose();
  }
</script>

<Dialog title="Export the experiment" width={600} confirm="Export…" onconfirm={confirm} {onclose}>
  <div class="row"><PairChoice {study} /><FilterField {study} label="Stimuli to include" bind:value={filter} /></div>
  <Choice label="Each respondent translates" labelled="above" options={TASKS} bind:value={options.task} />
  <div class="fields">
    <label class="field" title="A respondent gets one block at random, in random order, and may go on to others.">
      Stimuli in a block, about <input type="number" min="1" max="1000" required bind:value={options.blockSize} />
    </label>
    <label class="field">
      Seconds to answer <input
        type="number"
        min="1"
        max="3600"
        placeholder="20 to 30, by length"
        bind:value={options.seconds}
      />
    </label>
  </div>
  <details>
    <summary>Reword or translate the page</summary>
    <div class="stack">
      {#each Object.keys(PAGE_TEXTS) as PageText[] as name (name)}
        <label class="field">
          {PAGE_TEXTS[name]}
          <input dir="auto" bind:value={() => options.texts[name] ?? '', (text) => (options.texts[name] = text)} />
        </label>
      {/each}
    </div>
  </details>
</Dialog>
