<!-- @component Chooses a model's outcome, predictors and subsets, and keeps models by name. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { describeColumn } from '#core/comprehension/stimuli/columns.ts';
  import Choice from '../../components/Choice.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { ask } from '../../state/messages.svelte.ts';
  import FilterField from './FilterField.svelte';
  import { GROUPINGS, type ModelChoice } from './model-choice.svelte.ts';
  import { STUDY_CHANGES, type Study } from './study.svelte.ts';
  import SurprisalDialog from './SurprisalDialog.svelte';

  let { study, choice }: { study: Study; choice: ModelChoice } = $props();

  const { model, choices, ofAnswers } = $derived(choice);
  const columns = $derived([
    ...(ofAnswers ? choice.answerColumns.filter((name) => !GROUPINGS.includes(name)) : []),
    ...study.data.keys(),
  ]);
  const kept = query('statistics.models', () => ({}), STUDY_CHANGES);
  let scoring = $state(false);

  const { outcome, predictors } = $derived(model.formula);
  const products = $derived(
    predictors
      .flatMap((a, i) => predictors.slice(i + 1).map((b) => [a, b]))
      .filter((pair) => pair.every((name) => columns.includes(name)))
      .map((pair) => pair.join(' × ')),
  );
  const distanceBySurprisal = $derived(
    study.numericColumns.filter((name) => name.startsWith('surprisal')).map((name) => `distance × ${name}`),
  );
  const offered = $derived(
    [...new Set([...columns, ...distanceBySurprisal, ...products])].filter(
      (name) => name !== outcome && !predictors.includes(name),
    ),
  );

  async function keep() {
    const name = await ask({
      title: 'Keep this model',
      text: 'It is saved in the project, and reports can show it.',
      field: 'Name',
      confirm: 'Keep',
    });
    if (name) await act('statistics.keep', { name, model });
  }
</script>

{#snippet remove(label: string, onclick: () => unknown)}
  <button type="button" class="quiet muted" aria-label="Remove {label}" title="Remove" {onclick}><X /></button>
{/snippet}

{#if choice.answerColumns.length}
  <Choice
    label="One row for each"
    labelled="above"
    help="Single answers share respondents and items, so they are fitted with a mixed model."
    options={{ stimuli: 'Stimulus', answers: 'Answer (mixed model)' }}
    value={choice.view.rows}
    onchange={(rows) => (choice.view.rows = rows)}
  />
{/if}
<div class="fields">
  <Choice
    label="Outcome"
    labelled="above"
    help={describeColumn(outcome)}
    options={choice.outcomes}
    value={outcome}
    onchange={(name) => (choices.outcome = name)}
  />
  <Choice
    label="Model"
    labelled="above"
    help="A binomial (logistic) model suits shares and right or wrong answers: its predictions stay between 0 and 1, and its coefficients are log-odds."
    options={{ linear: 'Linear', binomial: ofAnswers ? 'Logistic' : 'Binomial' }}
    disabled={ofAnswers}
    value={model.formula.family ?? 'linear'}
    onchange={(family) => (choices.family = family)}
  />
</div>
{#if ofAnswers || choices.random.length}
  <section class="stack" aria-label="Random intercepts">
    <h2>Random intercepts</h2>
    <div class="row">
      {#each ofAnswers ? GROUPINGS : choices.random as name (name)}
        <label>
          <input
            type="checkbox"
            bind:checked={
              () => choices.random.includes(name),
              (on) =>
                (choices.random = on ? [...choices.random, name] : choices.random.filter((other) => other !== name))
            }
          />
          {name}
        </label>
      {/each}
    </div>
  </section>
{/if}

<section class="stack" aria-label="Predictors">
  <h2>Predictors</h2>
  <div>
    {#each predictors as name (name)}
      <div class="line">
        <span class="spacer explained" title={name.includes(' × ') ? 'A product of columns.' : describeColumn(name)}>
          {name}
        </span>
        {@render remove(name, () => (choices.predictors = predictors.filter((other) => other !== name)))}
      </div>
    {/each}
  </div>
  <select
    aria-label="Add a predictor"
    onchange={({ currentTarget }) => {
      choices.predictors.push(currentTarget.value);
      currentTarget.value = '';
    }}
  >
    <option value="">Add a predictor…</option>
    {#each offered as name (name)}<option value={name} title={describeColumn(name)}>{name}</option>{/each}
  </select>
  <button type="button" onclick={() => (scoring = true)}>Add surprisal from a model…</button>
</section>

<section class="stack" aria-label="Subsets">
  <h2>Subsets</h2>
  {#each choices.filters.keys() as i (i)}
    <div class="line">
      <FilterField
        {study}
        {ofAnswers}
        label="Subset {i + 1}"
        bind:value={() => choices.filters[i] ?? '', (filter) => (choices.filters[i] = filter)}
      />
      {#if choices.filters.length > 1}{@render remove(`subset ${i + 1}`, () => choices.filters.splice(i, 1))}{/if}
    </div>
  {/each}
  <button type="button" disabled={choices.filters.length >= 8} onclick={() => choices.filters.push('mark != cognate')}>
    Overlay a subset
  </button>
</section>

<section class="stack" aria-label="Kept models">
  <h2>Kept models</h2>
  {#each kept.value ?? [] as one (one.id)}
    <div class="line">
      <button type="button" class="link spacer" onclick={() => choice.restore(one)}>{one.name}</button>
      {#if one.stale}
        <button
          type="button"
          title="Out of date. {one.changes.join(' ')}"
          onclick={() =>
            act('statistics.keep', { name: one.name, model: { formula: one.formula, filters: one.filters } })}
        >
          Fit again
        </button>
      {/if}
      {@render remove(`the model ${one.name}`, () => act('runs.remove', { id: one.id }))}
    </div>
  {/each}
  <button type="button" disabled={!outcome} onclick={keep}>Keep this model…</button>
</section>

{#if scoring}
  <SurprisalDialog
    {study}
    onclose={() => (scoring = false)}
    onscored={(name) => predictors.includes(name) || choices.predictors.push(name)}
  />
{/if}

<style>
  .line {
    display: flex;
    gap: 4px;
    align-items: center;
  }
</style>
