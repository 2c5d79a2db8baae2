<!-- @component One language pair's experiment in the figures that a report gives, and the choices of how it is scored. -->
<script lang="ts">
  import { CLASSES, type AnswerClass } from '#core/comprehension/experiment/classify.ts';
  import { EXPERIMENT_CHOICES as CHOICES, type ExperimentOptions } from '#core/comprehension/experiment/options.ts';
  import { describeRespondents, TASK_NAMES } from '#core/comprehension/method.ts';
  import type { PairSummary } from '#core/comprehension/summary.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { pickOut } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { figure } from './figures.ts';
  import PairChoice from './PairChoice.svelte';
  import { STUDY_CHANGES, type Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const pair = $derived(study.pair);
  const all = query('stimuli.summary', () => ({}), STUDY_CHANGES);
  const options = query('experiment.options', () => ({ pair }), ['experiment']);
  const summary = $derived(all.value?.pairs.find((one) => one.pair === pair));
  const hasImported = $derived(
    study.ofPair.some(({ stimulus }) => stimulus.context !== null || stimulus.alone !== null),
  );

  const change = (changes: Partial<ExperimentOptions>) =>
    act('experiment.configure', { pair, options: { ...options.current, ...changes } });

  async function save() {
    const file = await pickOut('Export the answers', 'answers.csv');
    const result = file && (await act('responses.export', { out: file.handle }))?.value;
    if (result) notify(`Saved ${count(result.answers, 'answer')} in ${file?.name}.`);
  }

  const TASKS: Column<PairSummary['tasks'][0]>[] = [
    { label: 'Task', value: ({ task }) => TASK_NAMES[task] },
    figure('Stimuli', ({ scored }) => scored, 0, 'The stimuli that have a score'),
    figure('Mean score', ({ share }) => share, 2, 'The share of right answers, averaged over the stimuli', 100),
    figure('Respondents', ({ respondents }) => respondents, 0, 'Those who count', 110),
    figure('Answers', ({ answers }) => answers, 0, 'Their answers'),
    figure('Out of time', ({ timedOut }) => timedOut, 0, 'The answers that the clock ended', 100),
    figure('Median seconds', ({ seconds }) => seconds, 1, 'The median time of the right answers', 130),
  ];
  const SCORING: Column<PairSummary['classes'][0]>[] = [
    { label: 'Kind of answer', value: ({ name }) => CLASSES[name as AnswerClass].label },
    figure('Answers', ({ answers }) => answers, 0, 'Of the respondents who count'),
    figure('Counted right', ({ right }) => right, 0, 'By rule or by a verdict', 120),
    figure('Judged by a person', ({ judged }) => judged, 0, 'Those that have a verdict', 150),
  ];
</script>

<div class="toolbar">
  <PairChoice {study} />
  {#if options.current}
    <Choice
      label="Leave out those who"
      options={CHOICES.excludeFrom}
      value={options.current.excludeFrom}
      onchange={(excludeFrom) => change({ excludeFrom })}
    />
    {#if hasImported}
      <Choice
        label="With an imported score"
        options={CHOICES.scores}
        value={options.current.scores}
        onchange={(scores) => change({ scores })}
      />
    {/if}
  {/if}
  <span class="spacer"></span>
  <button type="button" title="An answer a row, with its time and its stimulus’s measures" onclick={save}>
    Export the answers…
  </button>
</div>
{#if summary}
  <div class="scroll stack padded">
    <p>{describeRespondents(summary)}</p>
    <DataTable label="Tasks" rows={summary.tasks} columns={TASKS} height={4} />
    <DataTable label="Scoring" rows={summary.classes} columns={SCORING} height={20} />
  </div>
{/if}
