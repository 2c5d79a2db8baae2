<!-- @component Two words' senses side by side: those that they share, and those that only one of them has. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import type { SenseComparison } from '#core/divergence/inspection.ts';
  import { describeDirection } from '#core/divergence/senses.ts';
  import type { Both } from '#core/meaning/both.ts';
  import { count } from '#core/text/normalise.ts';
  import { percent } from '#core/text/numbers.ts';
  import MarkedText from '../../components/MarkedText.svelte';
  import type { Pins } from './Sentences.svelte';

  interface Props {
    comparison: SenseComparison;
    names: Both<string>;
    pins: (corpus: string) => Pins;
    /** Opens the case of one word with a translation of it. */
    onopen: (side: 0 | 1, translation: string) => void;
  }

  let { comparison, names, pins, onopen }: Props = $props();

  const SIDES = [0, 1] as const;
  const PARTS = { n: 'noun', v: 'verb', a: 'adjective', r: 'adverb', f: '', '': '' };
  const SHARE =
    'This sense’s share of the word’s translations in the dictionary, which only estimates how common it is.';
  const SENTENCES =
    'Aligned sentences in which the word is rendered by one of these translations. A translation that serves several senses counts for each.';
</script>

<div class="senses" role="group" aria-label="The senses side by side">
  {#each [true, false] as shared (shared)}
    {#if comparison.senses.flat().some((sense) => sense.shared === shared)}
      {#each SIDES as side (side)}
        {const own = $derived(comparison.senses[side].filter((sense) => sense.shared === shared))}
        {const title = $derived(shared ? `Shared senses of ${names[side]}` : `Only ${names[side]}`)}
        <section aria-label={title} class={{ shared }}>
          <h4>{title}</h4>
          {#each own as { label, pos, share, sentences, translations, attested, example }, i (i)}
            <div class="sense">
              <p>
                <strong>‘{label}’</strong>
                <span class="muted">
                  {PARTS[pos]}
                  <span class="explained" title={SHARE}>{percent(share)}</span>{#if sentences !== null},
                    <span class="explained" title={SENTENCES}>{count(sentences, 'sentence')}</span>{/if}
                </span>
              </p>
              <p class="row">
                {#each translations as word (word)}
                  <button class="link form" onclick={() => onopen(side, word)}>{word}</button>
                {/each}
              </p>
              {#if attested}
                <div class="example">
                  <p><MarkedText pieces={side ? attested.second : attested.first} /></p>
                  <button
                    class="quiet"
                    aria-label="Pin the example of ‘{label}’"
                    title="Pin it to the case"
                    aria-pressed={pins(attested.corpus).has(attested)}
                    onclick={() => pins(attested.corpus).toggle(attested)}
                  >
                    <Pin />
                  </button>
                  <p class="muted"><MarkedText pieces={side ? attested.first : attested.second} /></p>
                </div>
              {:else if example}<p class="form">“{example}”</p>{/if}
            </div>
          {:else}<p class="muted">The dictionary lists none.</p>{/each}
        </section>
      {/each}
    {/if}
  {/each}
  {#each SIDES as side (side)}
    <p class="muted">{describeDirection(comparison.directions[side], names[side], names[side ? 0 : 1])}</p>
  {/each}
</div>

<style>
  .senses {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px 14px;
    overflow-wrap: anywhere;
  }
  section {
    padding-left: 10px;
    border-left: 3px solid var(--bad);
  }
  section.shared {
    border-color: var(--good);
  }
  h4 {
    margin: 0 0 2px;
  }
  .sense + .sense {
    margin-top: 8px;
  }
  .row {
    gap: 0 10px;
  }
  .example {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
  }
</style>
