<!-- @component One index's matrix, under the question that it answers. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { INDEX_NAMES, INDEX_QUESTIONS, type ScoreOptions } from '#core/intelligibility/options.ts';
  import { HELP } from './explanations.ts';

  let { options, children }: { options: ScoreOptions; children: Snippet } = $props();

  const name = $derived(options.index === 'dli' ? `${INDEX_NAMES.dli} by ${options.form}` : INDEX_NAMES.listener);
</script>

<section class="stack" aria-label={name}>
  <h2><span class="explained" title={HELP[options.index]}>{name}</span></h2>
  <p>{INDEX_QUESTIONS[options.index]}</p>
  {@render children()}
</section>

<style>
  section {
    align-items: center;
  }
  p {
    max-width: 440px;
    text-align: center;
  }
</style>
