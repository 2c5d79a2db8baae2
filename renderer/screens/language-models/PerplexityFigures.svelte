<!-- @component A perplexity, with the figures needed to compare it with another. -->
<script lang="ts">
  import type { Perplexity } from '#core/language-models/model.ts';
  import { decimal, percent, whole } from '#core/text/numbers.ts';

  let { figures }: { figures: Perplexity & { unigramPerplexity?: number } } = $props();

  const rows = $derived(
    [
      [
        'Perplexity',
        decimal(figures.perplexity, 1),
        "exp(mean surprisal) over the model's own tokens. Lower is better, between models with the same vocabulary.",
      ],
      figures.unigramPerplexity && [
        'Unigram baseline',
        decimal(figures.unigramPerplexity, 1),
        'The same subwords by frequency alone. A model that uses context is below it.',
      ],
      figures.unknown && [
        'Without unknown tokens',
        decimal(figures.knownPerplexity, 1),
        'Leaves out the tokens that the model has never seen.',
      ],
      figures.unknown && [
        'Unknown tokens',
        percent(figures.unknown / figures.tokens, 1),
        'They share one probability, which flatters a model with a small vocabulary.',
      ],
      [
        'Per word',
        whole(Math.round(figures.wordPerplexity)),
        'The same surprisal over space-separated words. It compares models whose tokens differ, if few are unknown.',
      ],
      ['Tokens', whole(figures.tokens), 'How many were scored.'],
    ].filter((row) => Array.isArray(row)),
  );
</script>

<table>
  <tbody>
    {#each rows as [label, value, help] (label)}
      <tr><th scope="row"><span class="explained" title={help}>{label}</span></th><td class="number">{value}</td></tr>
    {/each}
  </tbody>
</table>
