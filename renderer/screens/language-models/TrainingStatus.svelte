<!-- @component The latest training: its progress and loss curve, and then its result. -->
<script lang="ts">
  import { CANCELLED } from '#core/errors.ts';
  import { count } from '#core/text/normalise.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Chart from '../../components/Chart.svelte';
  import type { ChartOption } from '../../components/charts.ts';
  import PerplexityFigures from './PerplexityFigures.svelte';
  import { training } from './training.svelte.ts';

  const { request, progress, curve, result, error } = $derived(training);
  const resumable = $derived(error === CANCELLED && request?.kind !== 'ngram');

  const option: ChartOption = $derived.by(() => {
    const series = (['training', 'validation'] as const).map((name) => ({
      type: 'line' as const,
      name,
      showSymbol: curve.length < 2,
      data: curve.map((point) => [point.step, point[name]]),
    }));
    return () => ({
      grid: { left: 52, right: 24, top: 28, bottom: 40 },
      legend: { top: 0 },
      tooltip: { trigger: 'axis', valueFormatter: (loss) => decimal(Number(loss), 3) },
      xAxis: { type: 'value', name: 'Step', nameLocation: 'middle', nameGap: 24, minInterval: 1 },
      yAxis: { type: 'value', scale: true, name: 'Loss (nats a subword)', nameLocation: 'middle', nameGap: 36 },
      series,
    });
  });
</script>

{#if request}
  <section class="stack padded" aria-label="Training">
    <div class="row">
      <h2>{request.name}</h2>
      {#if progress}
        <progress aria-label="Training progress" value={progress.fraction ?? undefined}></progress>
        <span class="muted">{progress.message}</span>
        <button onclick={training.stop}>Stop training</button>
      {:else if result}
        <span role="status">Trained on {count(result.sentences, 'sentence')}.</span>
      {:else}
        <span role="alert" class={{ error: error !== CANCELLED }}>
          {resumable ? 'Stopped at a checkpoint.' : error}
        </span>
        <button onclick={() => training.start(request)}>{resumable ? 'Continue' : 'Try again'}</button>
        {#if resumable && curve.length}
          <button
            title="Keep the best weights so far as the model"
            onclick={() => training.start({ ...request, sizes: { ...request.sizes, steps: curve.at(-1)?.step } })}
          >
            Finish here
          </button>
        {/if}
      {/if}
    </div>
    <div class="results">
      {#if curve.length}<div class="fill"><Chart label="Loss curve" {option} height={220} /></div>{/if}
      {#if result}
        <div class="stack">
          <h3>{result.measuredOn === 'training' ? 'On its only sentence' : 'On held-out text'}</h3>
          <PerplexityFigures figures={result} />
        </div>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    border-top: 1px solid var(--border);
  }
  .results {
    display: flex;
    gap: 16px;
  }
</style>
