<!-- @component Sets up the experiment, in the readers' own language if wished, and exports it. -->
<script lang="ts">
  import {
    DATAPIPE_SERVER,
    EXPERIMENT_CHOICES as CHOICES,
    experimentOptions,
    PAGE_TEXTS,
    PUBLISHED_EXPERIMENT,
    textsUsed,
  } from '#core/comprehension/experiment/options.ts';
  import { TASK_NAMES } from '#core/comprehension/method.ts';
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

  const pair = $derived(study.pair);
  const kept = query('experiment.options', () => ({ pair }));
  let options = $state(experimentOptions.parse({}));
  let filter = $state('');
  $effect(() => void (kept.value && (options = structuredClone(kept.value))));

  const isPublished = $derived(
    Object.entries(PUBLISHED_EXPERIMENT).every(([name, value]) => options[name as keyof typeof options] === value),
  );

  async function confirm() {
    // The wording is the user's work, so it is kept even if no file is written.
    if (!project.info?.readOnly && !(await act('experiment.configure', { pair, options }))) return;
    const file = await pickOut(
      'Export the experiment',
      options.platform === 'jatos' ? 'experiment.jzip' : 'experiment.html',
    );
    const result = file && (await act('experiment.export', { out: file.handle, pair, filter, options }))?.value;
    if (!result) return;
    const sizes = result.tasks.map(
      ({ task, items, blocks }) => `${task}: ${count(items, 'stimulus', 'stimuli')} in ${count(blocks, 'block')}`,
    );
    notify(`Saved ${file?.name} (${sizes.join('; ')}).`);
    const lines = result.leftOut.map(
      ({ target, task, reason }) => `${target} is not ${TASK_NAMES[task].toLowerCase()}, as ${reason}.`,
    );
    study.omitted = { heading: 'These stimuli were left out of the experiment', lines };
    onclose();
  }
</script>

<Dialog
  title="Export the experiment"
  width={640}
  confirm="Export…"
  disabled={!kept.current}
  onconfirm={confirm}
  {onclose}
>
  <div class="row"><PairChoice {study} /><FilterField {study} label="Stimuli to include" bind:value={filter} /></div>
  <div class="fields">
    <Choice label="Each respondent translates" labelled="above" options={CHOICES.task} bind:value={options.task} />
    <Choice label="The stimuli are" labelled="above" options={CHOICES.presentation} bind:value={options.presentation} />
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
    {#if options.presentation === 'spoken'}
      <label class="field">
        Times that a recording is played <input type="number" min="1" max="5" required bind:value={options.plays} />
      </label>
    {:else}
      <Choice
        label="The answer box opens"
        labelled="above"
        options={CHOICES.answerBox}
        bind:value={options.answerBox}
      />
    {/if}
    <Choice
      label="Leave out respondents who"
      labelled="above"
      options={CHOICES.excludeFrom}
      bind:value={options.excludeFrom}
    />
  </div>
  {#if isPublished}
    <p class="muted">This is the design of Jágrová et al. (2021).</p>
  {:else}
    <p>
      <button type="button" class="link" onclick={() => Object.assign(options, PUBLISHED_EXPERIMENT)}>
        Use the published design (Jágrová et al. 2021)
      </button>
    </p>
  {/if}
  <div class="fields">
    <Choice label="The answers go to" labelled="above" options={CHOICES.platform} bind:value={options.platform} />
    <label class="field" title="Respondents are sent here when they have finished.">
      Prolific’s completion link (optional) <input
        type="url"
        placeholder="https://…"
        bind:value={options.completionLink}
      />
    </label>
    {#if options.platform === 'datapipe'}
      <label class="field">DataPipe’s experiment ID <input required bind:value={options.datapipeId} /></label>
      <label class="field">
        DataPipe’s server <input type="url" placeholder={DATAPIPE_SERVER} bind:value={options.datapipeServer} />
      </label>
    {/if}
  </div>
  <details>
    <summary>Reword or translate the page</summary>
    <div class="stack">
      {#each textsUsed(options) as name (name)}
        <label class="field">
          {PAGE_TEXTS[name]}
          <input dir="auto" bind:value={() => options.texts[name] ?? '', (text) => (options.texts[name] = text)} />
        </label>
      {/each}
    </div>
  </details>
</Dialog>
