<!-- @component Chooses a model's outcome, predictors and subsets, and keeps models by name. -->
<script lang="ts" module>
  import type { Family } from '#core/stats/formula.ts';

  export interface ModelChoice {
    outcome: string;
    predictors: string[];
    family: Family;
    filters: string[];
  }
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { KeptModel } from '#core/contract/comprehension.ts';
  import { describeColumn } from '#core/comprehension/stimuli/columns.ts';
  import Choice from '../../components/Choice.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { ask } from '../../state/messages.svelte.ts';
  import FilterField from './FilterField.svelte';
  import type { Study } from './study.svelte.ts';
  import SurprisalDialog from './SurprisalDialog.svelte';

  let { study, choice, model }: { study: Study; choice: ModelChoice; model: KeptModel } = $props();

  const kept = query('statistics.models', () => ({}), ['document']);
  let scoring = $state(false);

  const { outcome, predictors } = $derived(model.formula);
  const products = $derived(
    predictors
      .flatMap((a, i) => predictors.slice(i + 1).map((b) => [a, b]))
      .filter((pair) => pair.every((name) => study.data.has(name)))
      .map((pair) => pair.join(' × ')),
  );
  const distanceBySurprisal = $derived(
    study.numericColumns.filter((name) => name.startsWith('surprisal')).map((name) => `distance × ${name}`),
  );
  const offered = $derived(
    [...new Set([...study.data.keys(), ...distanceBySurprisal, ...products])].filter(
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

  const restore = ({ formula: { outcome, predictors, family = 'linear' }, filters }: KeptModel) =>
    Object.assign(choice, structuredClone({ outcome, predictors, family, filters }));
</script>

{#snippet remove(label: string, onclick: () => unknown)}
  <button type="button" class="quiet muted" aria-label="Remove {label}" title="Remove" {onclick}><X /></button>
{/snippet}

<div class="fields">
  <Choice
    label="Outcome"
    labelled="above"
    help={describeColumn(outcome)}
    options={study.numericColumns}
    value={outcome}
    onchange={(name) => (choice.outcome = name)}
  />
  <Choice
    label="Model"
    labelled="above"
    help="A binomial model suits shares: its predictions stay between 0 and 1, and its coefficients are log-odds."
    options={{ linear: 'Linear', binomial: 'Binomial' }}
    value={choice.family}
    onchange={(family) => (choice.family = family)}
  />
</div>

<section class="stack" aria-label="Predictors">
  <h2>Predictors</h2>
  <div>
    {#each predictors as name (name)}
      <div class="line">
        <span class="spacer explained" title={study.data.has(name) ? describeColumn(name) : 'A product of columns.'}>
          {name}
        </span>
        {@render remove(name, () => (choice.predictors = predictors.filter((other) => other !== name)))}
      </div>
    {/each}
  </div>
  <select
    aria-label="Add a predictor"
    onchange={({ currentTarget }) => {
      choice.predictors.push(currentTarget.value);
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
  {#each choice.filters.keys() as i (i)}
    <div class="line">
      <FilterField
        {study}
        label="Subset {i + 1}"
        bind:value={() => choice.filters[i] ?? '', (filter) => (choice.filters[i] = filter)}
      />
      {#if choice.filters.length > 1}{@render remove(`subset ${i + 1}`, () => choice.filters.splice(i, 1))}{/if}
    </div>
  {/each}
  <button type="button" disabled={choice.filters.length >= 8} onclick={() => choice.filters.push('mark != cognate')}>
    Overlay a subset
  </button>
</section>

<section class="stack" aria-label="Kept models">
  <h2>Kept models</h2>
  {#each kept.value ?? [] as one (one.name)}
    <div class="line">
      <button type="button" class="link spacer" onclick={() => restore(one)}>{one.name}</button>
      {@render remove(`the model ${one.name}`, () => act('statistics.keep', { name: one.name, model: null }))}
    </div>
  {/each}
  <button type="button" disabled={!outcome} onclick={keep}>Keep this model…</button>
</section>

{#if scoring}
  <SurprisalDialog
    {study}
    onclose={() => (scoring = false)}
    onscored={(name) => predictors.includes(name) || choice.predictors.push(name)}
  />
{/if}

<style>
  .line {
    display: flex;
    gap: 4px;
    align-items: center;
  }
</style>
