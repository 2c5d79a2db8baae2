<!-- @component Tests what explains the human scores: one choice of columns serves regression, correlation and prediction. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../../components/Empty.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import Correlations from './Correlations.svelte';
  import ModelForm, { type ModelChoice } from './ModelForm.svelte';
  import Predictions from './Predictions.svelte';
  import RegressionView from './RegressionView.svelte';
  import { SOURCES, type Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const VIEWS = { regression: 'Regression', correlations: 'Correlations', predictions: 'Predictions' };
  const view = remembered('statistics view', { tab: 'regression' as keyof typeof VIEWS });
  const predictors = untrack(() =>
    study.data.has('non-cognates') ? ['distance', 'non-cognates'] : ['edits', 'edit share', 'gaps', 'rivals'],
  );
  const choice = remembered<ModelChoice>('statistics', { outcome: '', predictors, family: 'linear', filters: [''] });

  const outcome = $derived([choice.outcome, 'context', 'alone'].find((name) => study.data.has(name)) ?? '');
  const model = $derived({
    formula: {
      outcome,
      predictors: choice.predictors.filter((name) => name !== outcome),
      family: choice.family,
      // Shares are weighted by their numbers of answers only where all of them have one.
      trials: study.data.get(`${outcome} answers`)?.every((n, i) => n || study.data.get(outcome)?.[i] === null)
        ? `${outcome} answers`
        : undefined,
    },
    filters: choice.filters,
  });
  const fits = query('statistics.regress', () => (outcome ? model : null), SOURCES);
</script>

<div class="split">
  <aside class="panel" style:--width="270px" aria-label="The model"><ModelForm {study} {choice} {model} /></aside>
  <div class="fill">
    <div class="toolbar"><Tabs label="Statistics" tabs={VIEWS} bind:value={view.tab} /></div>
    {#if view.tab === 'predictions'}
      <Predictions {study} fit={fits.value?.[0]} />
    {:else if !outcome}
      <Empty
        title="No human scores yet"
        text="Import a table with the share of right answers for each stimulus, import an experiment’s responses, or choose another outcome."
      />
    {:else if view.tab === 'correlations'}
      <Correlations {study} {model} />
    {:else if fits.error}
      <p class="notice bad">{fits.error}</p>
    {:else if fits.value}
      <RegressionView {study} fits={fits.value} />
    {/if}
  </div>
</div>
