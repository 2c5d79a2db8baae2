<!-- @component A field for conditions on the stimuli's columns, which suggests the usual subsets. -->
<script lang="ts">
  import { unique } from '#core/collections.ts';
  import { ANSWER_TASKS } from '#core/lexicon/study-records.ts';
  import type { Study } from './study.svelte.ts';

  let {
    study,
    label,
    value = $bindable(),
    ofAnswers = false,
  }: { study: Study; label: string; value: string; ofAnswers?: boolean } = $props();

  const id = $props.id();
  const usual = $derived([
    ...(ofAnswers
      ? ['right = 1', ...ANSWER_TASKS.filter((task) => study.data.has(task)).map((task) => `task = ${task}`)]
      : []),
    'mark != cognate',
    'guessed = 0',
    ...study.numericColumns.filter((name) => /^(total )?unknown /.test(name)).map((name) => `${name} = 0`),
    ...['mark', 'language'].flatMap((name) =>
      unique(study.data.get(name) ?? []).flatMap((level) => (level ? `${name} = ${level}` : [])),
    ),
    ...study.numericColumns.filter((name) => /^(distance$|surprisal)/.test(name)).map((name) => `${name} > mean`),
  ]);
</script>

<input
  aria-label={label}
  list={id}
  placeholder="All, or such as: distance > 0.5"
  title="Conditions joined by “and”. Compare a column with a number, “mean” or “median”, or with values such as pl|cs."
  spellcheck="false"
  bind:value
/>
<datalist {id}>
  {#each usual as filter (filter)}<option value={filter}></option>{/each}
</datalist>

<style>
  input {
    flex: 1;
    max-width: 320px;
  }
</style>
