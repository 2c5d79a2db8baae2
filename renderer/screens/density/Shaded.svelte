<!-- @component A text with each sentence shaded by its percentile. -->
<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { ScoredSentence } from '#core/density/run.ts';
  import { chunks } from '#core/collections.ts';
  import { count } from '#core/text/normalise.ts';
  import { decimal, percent } from '#core/text/numbers.ts';

  let { sentences }: { sentences: ScoredSentence[] } = $props();

  // A book with no paragraph breaks would otherwise be one huge row.
  const paragraphs = $derived(
    [...Map.groupBy(sentences, ({ paragraph }) => paragraph).values()].flatMap((all) => [...chunks(all, 40)]),
  );
  const shade = (percentile: number) =>
    `color-mix(in srgb, var(--accent) ${Math.round(percentile * 42)}%, transparent)`;
</script>

<div class="row muted key">
  Less dense
  {#each [0, 0.25, 0.5, 0.75, 1] as step (step)}<span class="swatch" style:background={shade(step)}></span>{/each}
  denser. Point at a sentence for its score.
</div>
<div class="fill">
  <VList data={paragraphs} tabindex={0} role="region" aria-label="The text, shaded by density">
    {#snippet children(paragraph)}
      <p class="form" dir="auto">
        {#each paragraph as sentence (sentence)}<span
            style:background={shade(sentence.percentile)}
            title="Score {decimal(sentence.score)}, denser than {percent(sentence.percentile)}; {count(
              sentence.syllables,
              'syllable',
            )}"
          >
            {sentence.text}
          </span>{/each}
      </p>
    {/snippet}
  </VList>
</div>

<style>
  .key {
    gap: 4px;
    padding: 6px 16px;
  }
  .swatch {
    width: 18px;
    height: 12px;
    border: 1px solid var(--border);
  }
  p {
    max-width: 90ch;
    padding: 4px 16px;
    font-style: normal;
    line-height: 1.6;
    user-select: text;
  }
  p span::after {
    content: ' ';
  }
</style>
