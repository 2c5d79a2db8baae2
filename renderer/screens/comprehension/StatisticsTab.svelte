<!-- @component Tests what explains the human scores: one choice of columns serves regression, correlation and prediction. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../../components/Empty.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import Correlations from './Correlations.svelte';
  import { ModelChoice } from './model-choice.svelte.ts';
  import ModelForm from './ModelForm.svelte';
  import Predictions from './Predictions.svelte';
  import RegressionView from './RegressionView.svelte';
  import { STUDY_CHANGES, type Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const VIEWS = { regression: 'Regression', correlations: 'Correlations', predictions: 'Predictions' };
  const view = remembered('statistics view', { tab: 'regression' as keyof typeof VIEWS });
  const choice = new ModelChoice(untrack(() => study));
  const { model, ofAnswers } = $derived(choice);
  const tab = $derived(ofAnswers ? 'regression' : view.tab);
  const fits = query('statistics.regress', () => (model.formula.outcome ? model : null), STUDY_CHANGES);
  // The last fit stays while the next is awaited, unless its rows are of the other kind.
  let shown = $state.raw({ fits: undefined as typeof fits.value, ofAnswers: false });
  $effect(() => void (fits.current && (shown = { fits: fits.current, ofAnswers })));
</script>

<div class="split">
  <aside class="panel" style:--width="270px" aria-label="The model"><ModelForm {study} {choice} /></aside>
  <div class="fill">
    {#if !ofAnswers}<div class="toolbar"><Tabs label="Statistics" tabs={VIEWS} bind:value={view.tab} /></div>{/if}
    {#if tab === 'predictions'}
      <Predictions {study} fit={fits.current?.[0]} />
    {:else if !model.formula.outcome}
      <Empty
        title="No human scores yet"
        text="Import a table with the share of right answers for each stimulus, import an experiment’s responses, or choose another outcome."
      />
    {:else if tab === 'correlations'}
      <Correlations {study} {model} />
    {:else if fits.error}
      <p class="notice bad">{fits.error}</p>
    {:else if shown.fits && shown.ofAnswers === ofAnswers}
      <RegressionView {study} fits={shown.fits} {ofAnswers} />
    {:else}
      <p class="padded muted">Fitting the model…</p>
    {/if}
  </div>
</div>
