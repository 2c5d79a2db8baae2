<script lang="ts">
  import { count } from '#core/text/normalise.ts';
  import { decimal } from '#core/text/numbers.ts';
  import Empty from '../../components/Empty.svelte';
  import { query } from '../../state/engine.svelte.ts';

  const evaluation = query('proposals.evaluate', () => ({}), ['member']);
  const MEASURES = [
    ['precision', 'Precision', 'Of the words grouped with a word, the share that are in its curated set'],
    ['recall', 'Recall', 'Of the words in a word’s curated set, the share that are grouped with it'],
    ['f', 'F', 'The harmonic mean of precision and recall'],
  ] as const;
</script>

{#if evaluation.error}
  <Empty title="No score" text={evaluation.error}><button onclick={evaluation.refresh}>Try again</button></Empty>
{:else if !evaluation.value}
  <Empty title="Detecting cognates without looking at the sets…" />
{:else}
  {const { baseline, partial, partialAcrossConcepts, words } = $derived(evaluation.value)}
  {const rows = $derived({
    Detection: evaluation.value,
    'One set for each concept': baseline,
    'Detection of morphemes': partial,
    'Detection of morphemes, joined across concepts': partialAcrossConcepts,
  })}
  <div class="stack padded">
    <h2>How well detection agrees with your sets</h2>
    <p class="muted">
      Kinword grouped the word list without looking at its sets, and was scored against those of {count(words, 'word')}.
      Sets accepted in bulk do not count. The scores are B-cubed, as LingPy computes them; 1 is full agreement.
    </p>
    <table>
      <thead>
        <tr>
          <th>Method</th>
          {#each MEASURES as [key, label, help] (key)}
            <th class="number"><span class="explained" title={help}>{label}</span></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each Object.entries(rows) as [method, scores] (method)}
          {#if scores}
            <tr>
              <td>{method}</td>
              {#each MEASURES as [key] (key)}<td class="number">{decimal(scores[key], 3)}</td>{/each}
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  .stack {
    max-width: 560px;
  }
</style>
